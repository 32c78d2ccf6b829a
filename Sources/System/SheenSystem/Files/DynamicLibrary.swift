internal import CSheenSystem

/// A shared library in this process. It is never closed.
package struct DynamicLibrary {
  /// Why the system would not load it, in the system's words.
  package struct Refusal: Error {
    package let reason: String
  }

  private let handle: UnsafeMutableRawPointer

  package init(path: String) throws(Refusal) {
    guard let handle = dlopen(path, RTLD_NOW | RTLD_LOCAL) else {
      throw Refusal(reason: String(SystemString(cString: dlerror(), limit: 1024).text.trimmingPrefix(path + ": ")))
    }
    self.handle = handle
  }

  /// One of the system's, by its name without `lib` and the ending.
  package init?(named name: String, version: Int) {
    #if canImport(Darwin)
      // The loader does not look where Homebrew and MacPorts put them.
      let paths = ["", "/opt/homebrew/lib/", "/usr/local/lib/", "/opt/local/lib/"].map {
        $0 + "lib\(name).\(version).dylib"
      }
    #else
      let paths = ["lib\(name).so.\(version)"]
    #endif
    guard let found = paths.lazy.compactMap({ try? Self(path: $0) }).first else { return nil }
    self = found
  }

  package func symbol(_ name: String) -> UnsafeMutableRawPointer? { dlsym(handle, name) }

  /// Whether a file that starts with these bytes is in the format of Linux's libraries, or of macOS's.
  package static func isLibrary(startingWith bytes: [UInt8]) -> Bool {
    [[0x7F, 0x45, 0x4C, 0x46], [0xCF, 0xFA, 0xED, 0xFE], [0xCA, 0xFE, 0xBA, 0xBE]].contains { bytes.starts(with: $0) }
  }
}
