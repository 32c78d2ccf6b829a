// swift-tools-version: 6.0
import PackageDescription

/// A folder of `Sources`. Each module names all that it imports, and `make test` has the compiler check that.
enum Subject: String {
  case text = "Text"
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

  /// A C library from the system, by its names in pkg-config, Debian and Homebrew.
  func library(_ name: String, _ pkgConfig: String, apt: String, brew: String) -> Target {
    .systemLibrary(name: name, path: path(name), pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
  }
}

/// Systems differ in their name for Lua 5.4, and `make` finds it.
let lua: String = Context.environment["SHEEN_LUA"] ?? "lua5.4"

let libraries = [
  "SheenTasks", "SheenProgress", "SheenFoundation", "SheenKit", "SheenStyles", "SheenPixels", "SheenRaster",
  "SheenPictures", "SheenSVG", "SheenExport",
  "SheenPlugins", "SheenTesting",
]

let sources: [Target] = [
  Subject.system.module("CSheenSystem"),
  Subject.system.module("SheenSystem", "CSheenSystem"),

  Subject.text.module("SheenText"),

  .systemLibrary(name: "CSheenPlugin", path: Subject.drawing.path("CSheenPlugin")),
  Subject.drawing.library("CCairo", "cairo", apt: "libcairo2-dev", brew: "cairo"),
  Subject.drawing.library("CDeflate", "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
  Subject.drawing.library("CExpat", "expat", apt: "libexpat1-dev", brew: "expat"),
  Subject.drawing.module("SheenKit", "SheenText", "CSheenPlugin"),
  Subject.drawing.module("SheenStyles", "SheenKit"),
  Subject.drawing.module("SheenFonts", "SheenKit", "SheenSystem"),
  Subject.drawing.module("SheenRaster", "SheenKit", "SheenFonts", "CCairo", "CDeflate"),
  Subject.drawing.module("SheenPictures", "SheenKit", "SheenFonts", "SheenSystem", "CDeflate", "CExpat"),
  Subject.drawing.module("SheenTracks", "SheenKit", "SheenFonts"),
  Subject.drawing.module("SheenSVG", "SheenKit", "SheenFonts", "SheenPictures", "SheenRaster", "SheenTracks"),

  Subject.progress.library("CPCRE2", "libpcre2-8", apt: "libpcre2-dev", brew: "pcre2"),
  Subject.progress.module("SheenTerminal", "SheenKit", "SheenSystem"),
  Subject.progress.module("SheenTasks", "SheenText"),
  Subject.progress.module("SheenColumns", "SheenSystem", "SheenTasks", "SheenText"),
  Subject.progress.module("SheenGauge", "SheenTasks", "SheenText"),
  Subject.progress.module(
    "SheenProgress", "SheenColumns", "SheenGauge", "SheenKit", "SheenStyles", "SheenSystem", "SheenTasks",
    "SheenTerminal", "SheenText"),
  Subject.progress.module("SheenFoundation", "SheenProgress", "SheenSystem", "SheenTasks", "SheenText"),
  Subject.progress.module("SheenPixels", "SheenKit", "SheenFonts", "SheenRaster", "SheenTerminal"),
  Subject.progress.module(
    "SheenDetection", "SheenGauge", "SheenKit", "SheenSystem", "SheenTasks", "SheenText", "CPCRE2"),
  Subject.progress.module(
    "SheenJobs", "SheenColumns", "SheenDetection", "SheenGauge", "SheenKit", "SheenProgress", "SheenSystem",
    "SheenTerminal",
    "SheenText"),

  Subject.export.library("CWebP", "libwebp", apt: "libwebp-dev", brew: "webp"),
  Subject.export.module(
    "SheenExport", "SheenColumns", "SheenKit", "SheenFonts", "SheenRaster", "SheenSVG", "SheenSystem", "SheenTasks",
    "SheenTracks", "CWebP"),

  Subject.plugins.library("CFFI", "libffi", apt: "libffi-dev", brew: "libffi"),
  Subject.plugins.library("CLua", lua, apt: "liblua5.4-dev", brew: "lua@5.4"),
  Subject.plugins.module("CSheenLua", "CLua"),
  Subject.plugins.module(
    "SheenPlugins", "SheenKit", "SheenFonts", "SheenPictures", "SheenSVG", "SheenStyles", "SheenSystem", "CFFI",
    "CSheenLua",
    "CSheenPlugin"),
  Subject.plugins.module("SheenTesting", "SheenKit", "SheenRaster", "SheenSVG", "SheenSystem", "SheenTerminal"),

  .executableTarget(
    name: "SheenCLI",
    dependencies: [
      "SheenDetection", "SheenExport", "SheenFonts", "SheenGauge", "SheenJobs", "SheenKit", "SheenPictures",
      "SheenPixels", "SheenPlugins", "SheenProgress", "SheenSVG", "SheenStyles", "SheenSystem", "SheenTerminal",
      "SheenTesting",
    ],
    path: Subject.command.path("SheenCLI")),
]

let examples: [Target] = ["Loop", "Downloads", "CustomStyle"].map {
  .executableTarget(name: "\($0)Example", dependencies: ["SheenProgress"], path: "Examples/\($0)")
}

let installer: [Target] = [
  .target(name: "InstallerSteps", dependencies: ["SheenFoundation"], path: "Examples/Installer/Steps"),
  .executableTarget(
    name: "InstallerExample", dependencies: ["InstallerSteps", "SheenProgress"], path: "Examples/Installer/App"),
  .testTarget(
    name: "InstallerTests", dependencies: ["InstallerSteps", "SheenTasks"], path: "Examples/Installer/Tests"),
]

var checks: [Target] = [
  .systemLibrary(name: "CVTerm", path: "Tests/Libraries/CVTerm"),
  .systemLibrary(name: "CUTF8Proc", path: "Tests/Libraries/CUTF8Proc"),
  .executableTarget(
    name: "SheenBenchmarks", dependencies: ["SheenProgress", "SheenSystem"], path: "Benchmarks/Library"),
  .executableTarget(
    name: "Puppet", dependencies: ["SheenProgress", "SheenSystem", "SheenTesting"], path: "Tests/Puppet"),
  .executableTarget(name: "Launcher", dependencies: ["SheenFoundation", "SheenProgress"], path: "Tests/Launcher"),
  .target(
    name: "SheenFuzzTargets",
    dependencies: [
      "SheenDetection", "SheenExport", "SheenGauge", "SheenKit", "SheenPlugins", "SheenProgress", "SheenRaster",
      "SheenSVG",
      "SheenSystem", "SheenTerminal",
    ], path: "Fuzz/Targets"),
  .testTarget(
    name: "SheenTests",
    dependencies: (libraries + [
      "SheenDetection", "SheenFonts", "SheenFuzzTargets", "SheenGauge", "SheenJobs", "SheenSystem", "SheenTerminal",
      "CVTerm", "CUTF8Proc",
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
  targets: sources + examples + installer + checks
)
