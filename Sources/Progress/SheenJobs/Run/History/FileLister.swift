import SheenDetection
import SheenSystem

/// Lists folders for one look, and gives up before the job would notice the cost.
struct FileLister {
  /// For the whole look.
  private static let most: (entries: Int, seconds: Double) = (80_000, 2)
  /// Tools keep these for themselves, as they do hidden ones.
  private static let caches: Set<SystemString> = Set(["__pycache__", "node_modules"].map(SystemString.init))

  private let deadline: Double = monotonicTime() + most.seconds
  private var entryCount: Int = 0
  private var trees: [SystemString: [ListedFile]?] = [:]
  private var folders: [SystemString: [ListedFile]?] = [:]

  /// Nil if there are more than `limit` entries, the look is over, or the folder changes for reasons of its own. Links in it
  /// are not followed.
  mutating func tree(at folder: SystemString, limit: Int) -> [ListedFile]? {
    if let known = trees[folder] { return known }
    let tree = Self.isCommonGround(folder) ? nil : list(folder, limit: limit) { _ in true }
    trees[folder] = tree
    return tree
  }

  /// As `tree`, of any folder, and without what is in its folders.
  mutating func files(in folder: SystemString, limit: Int) -> [ListedFile]? {
    if let known = folders[folder] { return known }
    let files = list(folder, limit: limit) { !$0.isDirectory }
    folders[folder] = files
    return files
  }

  /// Call it before each entry is looked up. False once the look is over.
  mutating func takeEntry() -> Bool {
    entryCount += 1
    return entryCount <= Self.most.entries && monotonicTime() < deadline
  }

  private mutating func list(_ folder: SystemString, limit: Int, taking takes: (FileStatus) -> Bool) -> [ListedFile]? {
    var files: [ListedFile] = []
    func goesOn() -> Bool { takeEntry() }
    let isWhole = folder.walk(limit: limit, while: goesOn) { path, status in
      let file = ListedFile(path, status)
      let isCache = file.name.starts(with: ".".utf8) || Self.caches.contains(SystemString(bytes: file.name))
      guard path == folder || !isCache && takes(status) else { return false }
      if status.isRegular { files.append(file) }
      return true
    }
    return isWhole ? files : nil
  }

  private static func isCommonGround(_ folder: SystemString) -> Bool {
    guard let status = FileStatus(path: folder) else { return false }
    let common = ["/", environmentValue("HOME"), environmentValue("TMPDIR")].compactMap { $0 }
    return status.isSharedFolder || common.contains { FileStatus(path: $0)?.identity == status.identity }
  }
}

extension ListedFile {
  init(_ path: SystemString, _ status: FileStatus) {
    self.init(path: path.bytes, size: status.size, changed: status.touched.seconds, date: status.modified.seconds)
  }
}
