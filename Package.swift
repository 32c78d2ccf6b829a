// swift-tools-version: 6.0
import PackageDescription

/// A folder of `Sources`. A module imports only from its own layer and from those before it.
enum Layer: String {
  case kit = "1-Kit"
  case system = "2-System"
  case progress = "3-Progress"
  case pixels = "4-Pixels"
  case art = "5-Art"
  case hosts = "6-Hosts"
  case command = "7-Command"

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
  .systemLibrary(name: "CSheenPlugin", path: Layer.kit.path("CSheenPlugin")),
  Layer.kit.module("SheenKit", "CSheenPlugin"),
  Layer.kit.module("SheenStyles", "SheenKit"),

  Layer.system.module("CSheenSystem"),
  Layer.system.module("SheenSystem", "CSheenSystem"),

  Layer.progress.module("SheenTerminal", "SheenKit", "SheenSystem"),
  Layer.progress.module("SheenProgress", "SheenKit", "SheenStyles", "SheenSystem", "SheenTerminal"),

  Layer.pixels.library("CCairo", debian: "libcairo2-dev"),
  Layer.pixels.library("CDeflate", debian: "libdeflate-dev"),
  Layer.pixels.module("SheenFonts", "SheenKit", "SheenSystem"),
  Layer.pixels.module("SheenRaster", "SheenKit", "SheenFonts", "CCairo", "CDeflate"),
  Layer.pixels.module("SheenPixels", "SheenKit", "SheenRaster", "SheenTerminal"),

  Layer.art.library("CExpat", debian: "libexpat1-dev"),
  Layer.art.module("SheenPictures", "SheenKit", "SheenFonts", "SheenSystem", "CDeflate", "CExpat"),
  Layer.art.module("SheenSVG", "SheenKit", "SheenFonts", "SheenPictures", "SheenRaster"),

  Layer.hosts.library("CWebP", debian: "libwebp-dev"),
  Layer.hosts.library("CFFI", debian: "libffi-dev"),
  Layer.hosts.module(
    "SheenExport", "SheenKit", "SheenFonts", "SheenProgress", "SheenRaster", "SheenSVG", "SheenSystem", "CWebP"),
  .target(name: "CSheenLua", path: Layer.hosts.path("CSheenLua"), linkerSettings: [.linkedLibrary("lua5.4")]),
  Layer.hosts.module(
    "SheenPlugins", "CSheenLua", "SheenKit", "SheenFonts", "SheenPictures", "SheenStyles", "SheenSystem", "CFFI"),
  Layer.hosts.module("SheenTesting", "SheenKit", "SheenRaster", "SheenSVG", "SheenSystem"),

  Layer.command.library("CPCRE2", debian: "libpcre2-dev"),
  Layer.command.module("SheenGauge", "SheenKit", "SheenProgress", "SheenSystem", "SheenTerminal", "CPCRE2"),
  .executableTarget(
    name: "SheenCLI",
    dependencies: [
      "SheenExport", "SheenFonts", "SheenGauge", "SheenPixels", "SheenPlugins", "SheenProgress", "SheenTesting",
    ],
    path: Layer.command.path("SheenCLI")),
]

let examples: [Target] = ["Loop", "Downloads", "CustomStyle"].map {
  .executableTarget(name: "\($0)Example", dependencies: ["SheenProgress"], path: "Examples/\($0)")
}

var checks: [Target] = [
  .systemLibrary(name: "CVTerm", path: "Tests/Libraries/CVTerm"),
  .systemLibrary(name: "CUTF8Proc", path: "Tests/Libraries/CUTF8Proc"),
  .executableTarget(name: "SheenBenchmarks", dependencies: ["SheenProgress"], path: "Benchmarks/Library"),
  .executableTarget(name: "Puppet", dependencies: ["SheenProgress", "SheenTesting"], path: "Tests/Puppet"),
  .target(name: "SheenFuzzTargets", dependencies: ["SheenExport", "SheenGauge", "SheenPlugins"], path: "Fuzz/Targets"),
  .testTarget(
    name: "SheenTests",
    dependencies: [
      "SheenExport", "SheenGauge", "SheenPlugins", "SheenFuzzTargets", "SheenPixels", "SheenTesting", "CVTerm",
      "CUTF8Proc",
    ]),
]

// This links only with libFuzzer, as `Fuzz/run` builds it.
if Context.environment["SHEEN_FUZZ"] != nil {
  checks.append(.executableTarget(name: "SheenFuzz", dependencies: ["SheenFuzzTargets"], path: "Fuzz/Entry"))
}

let package = Package(
  name: "sheen",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "sheen", targets: ["SheenCLI"])] + libraries.map { .library(name: $0, targets: [$0]) },
  targets: sources + examples + checks
)
