// swift-tools-version: 6.0
import PackageDescription

/// A folder of `Sources`. Each module names all that it imports, and `make test` has the compiler check that.
enum Subject: String {
  case drawing = "Drawing"
  case progress = "Progress"
  case export = "Export"
  case plugins = "Plugins"
  case system = "System"
  case command = "Command"

  func path(_ module: String) -> String { "Sources/\(rawValue)/\(module)" }

  func module(_ name: String, _ dependencies: Target.Dependency...) -> Target {
    .target(name: name, dependencies: dependencies, path: path(name))
  }

  /// A C library from the system, with the Debian package that provides it.
  func library(_ name: String, debian package: String) -> Target {
    .systemLibrary(name: name, path: path(name), providers: [.apt([package])])
  }
}

let libraries = [
  "SheenProgress", "SheenKit", "SheenStyles", "SheenPixels", "SheenRaster", "SheenPictures", "SheenSVG", "SheenExport",
  "SheenPlugins", "SheenTesting",
]

let sources: [Target] = [
  Subject.system.module("CSheenSystem"),
  Subject.system.module("SheenSystem", "CSheenSystem"),

  .systemLibrary(name: "CSheenPlugin", path: Subject.drawing.path("CSheenPlugin")),
  Subject.drawing.library("CCairo", debian: "libcairo2-dev"),
  Subject.drawing.library("CDeflate", debian: "libdeflate-dev"),
  Subject.drawing.library("CExpat", debian: "libexpat1-dev"),
  Subject.drawing.module("SheenKit", "CSheenPlugin"),
  Subject.drawing.module("SheenStyles", "SheenKit"),
  Subject.drawing.module("SheenFonts", "SheenKit", "SheenSystem"),
  Subject.drawing.module("SheenRaster", "SheenKit", "SheenFonts", "CCairo", "CDeflate"),
  Subject.drawing.module("SheenPictures", "SheenKit", "SheenFonts", "SheenSystem", "CDeflate", "CExpat"),
  Subject.drawing.module("SheenSVG", "SheenKit", "SheenFonts", "SheenPictures", "SheenRaster"),

  Subject.progress.library("CPCRE2", debian: "libpcre2-dev"),
  Subject.progress.module("SheenTerminal", "SheenKit", "SheenSystem"),
  Subject.progress.module("SheenProgress", "SheenKit", "SheenStyles", "SheenSystem", "SheenTerminal"),
  Subject.progress.module("SheenPixels", "SheenKit", "SheenFonts", "SheenRaster", "SheenTerminal"),
  Subject.progress.module("SheenGauge", "SheenKit", "SheenProgress", "SheenSystem", "CPCRE2"),

  Subject.export.library("CWebP", debian: "libwebp-dev"),
  Subject.export.module(
    "SheenExport", "SheenKit", "SheenFonts", "SheenProgress", "SheenRaster", "SheenSVG", "SheenSystem", "CWebP"),

  Subject.plugins.library("CFFI", debian: "libffi-dev"),
  .target(name: "CSheenLua", path: Subject.plugins.path("CSheenLua"), linkerSettings: [.linkedLibrary("lua5.4")]),
  Subject.plugins.module(
    "SheenPlugins", "SheenKit", "SheenFonts", "SheenPictures", "SheenStyles", "SheenSystem", "CFFI", "CSheenLua",
    "CSheenPlugin"),
  Subject.plugins.module("SheenTesting", "SheenKit", "SheenRaster", "SheenSVG", "SheenSystem"),

  .executableTarget(
    name: "SheenCLI",
    dependencies: [
      "SheenExport", "SheenFonts", "SheenGauge", "SheenKit", "SheenPictures", "SheenPixels", "SheenPlugins",
      "SheenProgress",
      "SheenSVG", "SheenStyles", "SheenSystem", "SheenTerminal", "SheenTesting",
    ],
    path: Subject.command.path("SheenCLI")),
]

let examples: [Target] = ["Loop", "Downloads", "CustomStyle"].map {
  .executableTarget(name: "\($0)Example", dependencies: ["SheenProgress"], path: "Examples/\($0)")
}

var checks: [Target] = [
  .systemLibrary(name: "CVTerm", path: "Tests/Libraries/CVTerm"),
  .systemLibrary(name: "CUTF8Proc", path: "Tests/Libraries/CUTF8Proc"),
  .executableTarget(
    name: "SheenBenchmarks", dependencies: ["SheenProgress", "SheenSystem"], path: "Benchmarks/Library"),
  .executableTarget(
    name: "Puppet", dependencies: ["SheenProgress", "SheenSystem", "SheenTesting"], path: "Tests/Puppet"),
  .target(
    name: "SheenFuzzTargets",
    dependencies: [
      "SheenExport", "SheenGauge", "SheenKit", "SheenPlugins", "SheenProgress", "SheenRaster", "SheenSVG",
      "SheenSystem", "SheenTerminal",
    ], path: "Fuzz/Targets"),
  .testTarget(
    name: "SheenTests",
    dependencies: (libraries + [
      "SheenFuzzTargets", "SheenGauge", "SheenSystem", "SheenTerminal", "CVTerm", "CUTF8Proc",
    ]).map { .target(name: $0) }),
]

// This links only with libFuzzer, as `Fuzz/run` builds it.
if Context.environment["SHEEN_FUZZ"] != nil {
  checks.append(
    .executableTarget(name: "SheenFuzz", dependencies: ["SheenFuzzTargets", "SheenSystem"], path: "Fuzz/Entry"))
}

let package = Package(
  name: "sheen",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "sheen", targets: ["SheenCLI"])] + libraries.map { .library(name: $0, targets: [$0]) },
  targets: sources + examples + checks
)
