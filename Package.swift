// swift-tools-version: 6.0
import PackageDescription

/// A C library from the system, with the Debian package that provides it.
func systemLibrary(_ name: String, debian package: String) -> Target {
  .systemLibrary(name: name, path: "Sources/CLibraries/\(name)", providers: [.apt([package])])
}

let package: Package = Package(
  name: "sheen",
  products: [],
  targets: [
    systemLibrary("CCairo", debian: "libcairo2-dev"),
    systemLibrary("CDeflate", debian: "libdeflate-dev"),
    systemLibrary("CUTF8Proc", debian: "libutf8proc-dev"),
    systemLibrary("CExpat", debian: "libexpat1-dev"),
    systemLibrary("CWebP", debian: "libwebp-dev"),
    .target(name: "CSheenSystem"),
    .target(name: "SheenKit"),
    .target(name: "SheenStyles", dependencies: ["SheenKit"]),
    .target(name: "SheenSystem", dependencies: ["CSheenSystem"]),
    .target(name: "SheenRaster", dependencies: ["SheenKit", "CCairo", "CDeflate"]),
    .target(name: "SheenTerminal", dependencies: ["SheenKit", "SheenRaster", "SheenSystem", "CUTF8Proc"]),
    .target(name: "SheenProgress", dependencies: ["SheenKit", "SheenStyles", "SheenSystem", "SheenTerminal"]),
    .target(name: "SheenSVG", dependencies: ["SheenKit", "SheenSystem", "CExpat"]),
    .target(name: "SheenExport", dependencies: ["SheenKit", "SheenRaster", "SheenSVG", "SheenSystem", "CWebP"]),
  ]
)
