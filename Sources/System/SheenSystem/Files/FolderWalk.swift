extension SystemString {
  /// The path without its last part. Nil at the top.
  package var enclosingFolder: SystemString? {
    guard bytes.count > 1, let slash = bytes.lastIndex(of: UInt8(ascii: "/")) else { return nil }
    return SystemString(bytes: bytes[..<max(1, slash)])
  }

  /// The bytes in all the regular files at or below this path that `counts` accepts. It is given each file's path
  /// from here, which is empty or starts with a slash. Links inside a folder are not followed.
  package func treeSize(counting counts: (SystemString, FileStatus) -> Bool = { _, _ in true }) -> Int {
    var total = 0
    var pending = [self]
    while let path = pending.popLast() {
      guard let status = FileStatus(path: path, followingLinks: path == self) else { continue }
      if status.isDirectory { pending += path.folderEntries.map(path.appending) }
      if status.isRegular && counts(SystemString(bytes: path.bytes.dropFirst(bytes.count)), status) {
        total += status.size
      }
    }
    return total
  }
}
