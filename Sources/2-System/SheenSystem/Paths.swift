import Glibc

extension String {
  /// A path up to and including its last slash. Empty for a bare file name.
  package var folderPart: String { utf8.lastIndex(of: UInt8(ascii: "/")).map { String(unicodeScalars[...$0]) } ?? "" }

  /// A path after its last slash.
  package var filePart: String {
    utf8.lastIndex(of: UInt8(ascii: "/")).map { String(unicodeScalars[utf8.index(after: $0)...]) } ?? self
  }

  /// From the root, with links followed. Nil when there is no such file.
  package var resolvedPath: String? {
    guard let resolved = realpath(self, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }
}

extension String {
  /// From the root, with links in its folders followed, but under its own file name.
  package var absolutePath: String {
    (folderPart.isEmpty ? "." : folderPart).resolvedPath.map { ($0 == "/" ? "" : $0) + "/" + filePart } ?? self
  }

  /// The names in the folder at this path, sorted. Empty when it cannot be read.
  package var folderEntries: [String] {
    guard let folder = opendir(isEmpty ? "." : self) else { return [] }
    defer { closedir(folder) }
    var names: [String] = []
    while let entry = readdir(folder), let name = entry.pointer(to: \.d_name) {
      names.append(String(cString: UnsafeRawPointer(name).assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { $0 != "." && $0 != ".." }.sorted()
  }
}
