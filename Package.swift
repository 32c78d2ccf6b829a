// swift-tools-version: 6.0
import PackageDescription

/// A C library from the system, with the Debian package that provides it.
func systemLibrary(_ name: String, debian package: String) -> Target {
  .systemLibrary(name: name, path: "Sources/CLibraries/\(name)", providers: [.apt([package])])
}

let libraries: [String] = [
  "SheenProgress", "SheenKit", "SheenStyles", "SheenRaster", "SheenSVG", "SheenExport", "SheenPlugins", "SheenTesting",
]

let package: Package = Package(
  name: "sheen",
  products: [.executable(name: "sheen", targets: ["SheenCLI"])] + libraries.map { .library(name: $0, targets: [$0]) },
  targets: [
    systemLibrary("CCairo", debian: "libcairo2-dev"),
    systemLibrary("CDeflate", debian: "libdeflate-dev"),
    systemLibrary("CUTF8Proc", debian: "libutf8proc-dev"),
    systemLibrary("CExpat", debian: "libexpat1-dev"),
    systemLibrary("CWebP", debian: "libwebp-dev"),
    systemLibrary("CFFI", debian: "libffi-dev"),
    systemLibrary("CPCRE2", debian: "libpcre2-dev"),
    systemLibrary("CVTerm", debian: "libvterm-dev"),
    .systemLibrary(name: "CSheenPlugin"),
    .target(name: "CSheenSystem"),
    .target(name: "SheenKit", dependencies: ["CSheenPlugin"]),
    .target(name: "SheenStyles", dependencies: ["SheenKit"]),
    .target(name: "SheenSystem", dependencies: ["CSheenSystem"]),
    .target(name: "SheenRaster", dependencies: ["SheenKit", "CCairo", "CDeflate"]),
    .target(name: "SheenTerminal", dependencies: ["SheenKit", "SheenRaster", "SheenSystem", "CUTF8Proc"]),
    .target(name: "SheenProgress", dependencies: ["SheenKit", "SheenStyles", "SheenSystem", "SheenTerminal"]),
    .target(name: "SheenSVG", dependencies: ["SheenKit", "SheenSystem", "CExpat"]),
    .target(name: "SheenExport", dependencies: ["SheenKit", "SheenRaster", "SheenSVG", "SheenSystem", "CWebP"]),
    .target(name: "SheenPlugins", dependencies: ["SheenKit", "SheenSystem", "CFFI"]),
    .target(name: "SheenGauge", dependencies: ["SheenKit", "SheenProgress", "SheenSystem", "SheenTerminal", "CPCRE2"]),
    .executableTarget(
      name: "SheenCLI", dependencies: ["SheenExport", "SheenGauge", "SheenPlugins", "SheenProgress", "SheenTesting"]),
    .executableTarget(name: "SheenBenchmarks", dependencies: ["SheenProgress"], path: "Benchmarks/Library"),
    .executableTarget(name: "Puppet", dependencies: ["SheenProgress", "SheenTesting"], path: "Tests/Puppet"),
    .testTarget(
      name: "SheenTests",
      dependencies: ["SheenExport", "SheenGauge", "SheenPlugins", "SheenFuzzTargets", "SheenTesting", "CVTerm"]),
    .target(
      name: "SheenFuzzTargets", dependencies: ["SheenExport", "SheenGauge", "SheenPlugins"], path: "Fuzz/Targets"),
    .target(name: "SheenTesting", dependencies: ["SheenKit", "SheenRaster", "SheenSVG", "SheenSystem"]),
  ]
)

for example in ["Loop", "Downloads", "CustomStyle"] {
  package.targets.append(
    .executableTarget(name: "\(example)Example", dependencies: ["SheenProgress"], path: "Examples/\(example)"))
}

// This links only with libFuzzer, as `Fuzz/run` builds it.
if Context.environment["SHEEN_FUZZ"] != nil {
  package.targets.append(.executableTarget(name: "SheenFuzz", dependencies: ["SheenFuzzTargets"], path: "Fuzz/Entry"))
}
