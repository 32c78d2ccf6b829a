internal import CSheenSystem

extension SystemString {
  /// The path without its last part. Nil at the top.
  package var enclosingFolder: SystemString? {
    guard bytes.count > 1, let slash = bytes.lastIndex(of: UInt8(ascii: "/")) else { return nil }
    return SystemString(bytes: bytes[..<max(1, slash)])
  }

  /// The bytes in all the regular files at or below this path that `counts` accepts. It is given each file's path
  /// from here, which is empty or starts with a slash.
  package func treeSize(
    followingLinks followsLinks: Bool = false, skippingHoles skipsHoles: Bool = false,
    while isWanted: () -> Bool = { true },
    counting counts: (SystemString, FileStatus) -> Bool = { _, _ in true }
  ) -> Int {
    var total = 0
    walk(followingLinks: followsLinks, while: isWanted) { path, status in
      if status.isRegular && counts(SystemString(bytes: path.bytes.dropFirst(bytes.count)), status) {
        total += min((skipsHoles && status.isCompact ? path.dataSize : nil) ?? status.size, .max - total)
      }
      return true
    }
    return total
  }

  /// Visits this path and all below it, but for what is in the folders for which `visit` returns false. Returns whether it
  /// came to the end, within `limit` entries.
  @discardableResult
  package func walk(
    followingLinks followsLinks: Bool = false, limit: Int = .max, while isWanted: () -> Bool,
    visit: (SystemString, FileStatus) -> Bool
  ) -> Bool {
    var pending: [(path: SystemString, folders: [FileStatus.Identity])] = [(self, [])]
    var room = limit
    while let (path, folders) = pending.popLast() {
      guard room > 0, isWanted() else { return false }
      guard let status = FileStatus(path: path, followingLinks: followsLinks || path == self) else { continue }
      // A link may lead back to a folder that it is in.
      if visit(path, status) && status.isDirectory && !folders.contains(status.identity) {
        let inner = folders + [status.identity]
        let entries = path.folderEntries(limit: room)
        room -= entries.count
        pending += entries.map { (path.appending($0), inner) }
      }
    }
    return true
  }

  /// A file's bytes without its holes.
  package var dataSize: Int? {
    guard let file = try? Descriptor(opening: self, .nonBlocking) else { return nil }
    defer { file.close() }
    let size = sheen_data_size(file.raw)
    return size < 0 ? nil : Int(size)
  }
}
