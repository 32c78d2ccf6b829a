import SheenDetection
import SheenSystem

/// Lists folders for one look, and gives up before the job would notice the cost.
struct FileLister {
  /// So many entries are listed whatever the time, so that a busy machine sizes small folders as an idle one does.
  private static let freeEntries: Int = 1000
  private static let entriesBetweenChecks: Int = 200
  /// Tools keep these for themselves, as they do hidden ones.
  private static let caches: Set<SystemString> = Set(["__pycache__", "node_modules"].map(SystemString.init))

  private let deadline: Double
  private let isWanted: () -> Bool
  private var entryCount: Int = 0
  private var isSpent: Bool = false
  private var trees: [SystemString: [ListedFile]?] = [:]

  init(seconds: Double, while isWanted: @escaping () -> Bool = { true }) {
    deadline = monotonicTime() + seconds
    self.isWanted = isWanted
  }

  /// Nil if there are more than `limit` entries, or the look is over. Links in it are not followed.
  mutating func tree(at folder: SystemString, limit: Int) -> [ListedFile]? {
    if let known = trees[folder] { return known }
    let tree = list(folder, limit: limit) { _ in true }
    trees[folder] = tree
    return tree
  }

  /// As `tree`, without what is in its folders.
  mutating func files(in folder: SystemString, limit: Int) -> [ListedFile]? {
    list(folder, limit: limit) { !$0.isDirectory }
  }

  /// Call it before each entry is looked up. False once the look is over.
  mutating func takeEntry() -> Bool {
    entryCount += 1
    if entryCount > Self.freeEntries && entryCount.isMultiple(of: Self.entriesBetweenChecks) {
      isSpent = isSpent || monotonicTime() > deadline || !isWanted()
    }
    return !isSpent
  }

  private mutating func list(_ folder: SystemString, limit: Int, taking takes: (FileStatus) -> Bool) -> [ListedFile]? {
    let last = entryCount + limit
    var files: [ListedFile] = []
    let isWhole = folder.walk(while: { takeEntry() && entryCount <= last }) { path, status in
      let file = ListedFile(path, status)
      let isCache = file.name.starts(with: ".".utf8) || Self.caches.contains(SystemString(bytes: file.name))
      guard path == folder || !isCache && takes(status) else { return false }
      if status.isRegular { files.append(file) }
      return true
    }
    return isWhole ? files : nil
  }
}

extension ListedFile {
  init(_ path: SystemString, _ status: FileStatus) {
    self.init(path: path.bytes, size: status.size, changed: status.touched.seconds)
  }
}
