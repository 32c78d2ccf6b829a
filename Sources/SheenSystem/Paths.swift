import Glibc

extension String {
  /// A path up to and including its last slash. Empty for a bare file name.
  package var folderPart: String { String(decoding: utf8.dropLast(filePart.utf8.count), as: UTF8.self) }

  /// A path after its last slash.
  package var filePart: String {
    String(decoding: utf8.reversed().prefix { $0 != UInt8(ascii: "/") }.reversed(), as: UTF8.self)
  }

  /// From the root, with links followed. Nil when there is no such file.
  package var resolvedPath: String? {
    guard let resolved = realpath(self, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }
}
