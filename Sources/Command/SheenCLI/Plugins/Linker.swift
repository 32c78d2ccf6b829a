/// What the system's linker is told for a plugin, which shows only its entry and needs only the system's libraries.
enum Linker {
  #if canImport(Darwin)
    /// Apple's linker refuses a missing symbol by itself, and Swift's runtime is a part of the system.
    static let cFlags: [String] = []
    static let swiftReleaseFlags: [String] = ["-Xlinker", "-dead_strip", "-Xlinker", "-x"]
    /// Of a library that cargo builds.
    static let libraryEnding: String = ".dylib"

    static func swiftFlags(of sdk: SDK) -> [String] { ["-Xlinker", "-exported_symbol", "-Xlinker", "_sheen_plugin"] }
  #else
    static let cFlags: [String] = ["-Wl,--no-undefined"]
    static let swiftReleaseFlags: [String] = [
      "-static-stdlib", "-no-toolchain-stdlib-rpath", "-Xlinker", "--gc-sections", "-Xlinker", "--strip-all",
    ]
    /// Of a library that cargo builds.
    static let libraryEnding: String = ".so"

    static func swiftFlags(of sdk: SDK) -> [String] { ["-Xlinker", "--version-script=\(sdk.folder)/exports.map"] }
  #endif
}
