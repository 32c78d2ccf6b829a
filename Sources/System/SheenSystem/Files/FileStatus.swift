internal import CSheenSystem

/// When a file was last written.
package struct FileTime: Comparable, Hashable, Codable, Sendable {
  let nanoseconds: Int64

  private static let millisecond: Int64 = 1_000_000
  /// Some file systems count in steps of this many nanoseconds.
  private static let step: Int64 = 100
  private static let markCount: Int = 9973

  package static var now: FileTime { FileTime(nanoseconds: sheen_file_time()) }

  package var seconds: Double { Double(nanoseconds) / 1e9 }

  package func earlier(by seconds: Double) -> FileTime { FileTime(nanoseconds: nanoseconds - Int64(seconds * 1e9)) }

  package static func < (left: FileTime, right: FileTime) -> Bool { left.nanoseconds < right.nanoseconds }

  /// The same millisecond, with last digits that stand for `mark`, and are never all zero.
  package func marked(with mark: Int) -> FileTime {
    let digits = Int64(1 + mark % Self.markCount) * Self.step
    return FileTime(nanoseconds: nanoseconds / Self.millisecond * Self.millisecond + digits)
  }
}

/// What `stat` tells of a file.
package struct FileStatus: Sendable {
  /// The same for all the names of one file.
  package struct Identity: Hashable, Codable, Sendable {
    package let device: UInt64
    package let inode: UInt64
  }

  package let identity: Identity
  package let size: Int
  package let modified: FileTime
  /// When anything of it last changed. No program can set this.
  package let touched: FileTime
  /// Whether it has lost its last name, and lives on only while it is open.
  package let isRemoved: Bool
  /// Whether it takes less room than its length, as one with holes does.
  package let isCompact: Bool
  package let hasOtherNames: Bool
  let owner, group: UInt32
  private let mode: UInt32

  /// Follows symbolic links unless told otherwise. Nil when there is no such file.
  package init?(path: SystemString, followingLinks: Bool = true) {
    self.init { sheen_path_status(path.cString, followingLinks, $0) }
  }

  package init?(path: String, followingLinks: Bool = true) {
    self.init { sheen_path_status(path, followingLinks, $0) }
  }

  init?(_ fill: (UnsafeMutablePointer<SheenFileStatus>) -> Int32) {
    var status = SheenFileStatus()
    guard fill(&status) == 0 else { return nil }
    identity = Identity(device: status.device, inode: status.inode)
    size = Int(status.size)
    modified = FileTime(nanoseconds: status.modified)
    touched = FileTime(nanoseconds: status.touched)
    isRemoved = status.links == 0
    isCompact = status.allocated < status.size
    hasOtherNames = status.links > 1
    (owner, group) = (status.owner, status.group)
    mode = status.mode
  }

  package var isOwn: Bool { owner == Self.user }
  package var permissions: UInt32 { mode & 0o777 }
  package var isRegular: Bool { isKind(S_IFREG) }
  package var isDirectory: Bool { isKind(S_IFDIR) }
  /// Whether it is meant for all users' files, as `/tmp` is.
  package var isSharedFolder: Bool { isDirectory && mode & UInt32(S_ISVTX) != 0 }
  package var isPipe: Bool { isKind(S_IFIFO) }
  package var isSocket: Bool { isKind(S_IFSOCK) }
  package var isCharacterDevice: Bool { isKind(S_IFCHR) }
  package var isBlockDevice: Bool { isKind(S_IFBLK) }

  static let user: UInt32 = geteuid()

  private func isKind(_ kind: some BinaryInteger) -> Bool { mode & UInt32(S_IFMT) == kind }
}
