internal import CSheenSystem

extension SystemString {
  /// The path without its last part. Nil at the top.
  package var enclosingFolder: SystemString? {
    guard bytes.count > 1, let slash = bytes.lastIndex(of: UInt8(ascii: "/")) else { return nil }
    return SystemString(bytes: bytes[..<max(1, slash)])
  }

  /// The bytes in all the regular files at or below this path that `counts` accepts. It is given each file's path
  /// from here, which is empty or starts with a slash. Links inside a folder are not followed.
  package func treeSize(
    skipping skipped: Redundancy = [], while isWanted: () -> Bool = { true },
    counting counts: (SystemString, FileStatus) -> Bool = { _, _ in true }
  ) -> Int {
    var total = 0
    var pending = [self]
    var linked: Set<FileStatus.Identity> = []
    while isWanted(), let path = pending.popLast() {
      guard let status = FileStatus(path: path, followingLinks: path == self) else { continue }
      if status.isDirectory { pending += path.folderEntries.map(path.appending) }
      guard status.isRegular && counts(SystemString(bytes: path.bytes.dropFirst(bytes.count)), status) else { continue }
      if skipped.contains(.links) && status.hasOtherNames && !linked.insert(status.identity).inserted { continue }
      let size = (skipped.contains(.holes) && status.isCompact ? path.dataSize : nil) ?? status.size
      total += min(size, .max - total)
    }
    return total
  }

  private var dataSize: Int? {
    guard let file = try? Descriptor(opening: self, .nonBlocking) else { return nil }
    defer { file.close() }
    let size = sheen_data_size(file.raw)
    return size < 0 ? nil : Int(size)
  }
}

/// What a program need not read of a tree of files.
package struct Redundancy: OptionSet, Sendable {
  /// Those of sparse files.
  package static let holes: Redundancy = .init(rawValue: 1)
  /// A file's second name, and any further one.
  package static let links: Redundancy = .init(rawValue: 2)

  package let rawValue: Int

  package init(rawValue: Int) { self.rawValue = rawValue }
}
