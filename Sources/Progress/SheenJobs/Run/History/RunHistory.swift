import SheenDetection
import SheenKit
import SheenSystem

/// The earlier runs of one command in one folder, as they are kept on disk.
///
/// It is a cache: whatever goes wrong, it forgets, and says nothing. A file is replaced whole, so of two runs that end
/// at one moment, one may be forgotten.
package struct RunHistory: Sendable {
  package static let mostRuns: Int = 4
  /// Past this many commands, those that were run longest ago are forgotten.
  package static let mostCommands: Int = 300
  private static let largestFile: Int = 256 << 10
  /// A name of about 31 bits is shared by many commands, so it tells little of a long secret among the arguments.
  private static let nameLength: Int = 6

  private let folder: String
  private let name: String

  /// Nil where the user has no folder for caches.
  package init?(of command: [SystemString], in workingFolder: SystemString) {
    guard let base = baseFolder("XDG_CACHE_HOME", usual: ".cache", environment: environmentValue) else { return nil }
    folder = base + "/sheen/runs"
    name = String(([workingFolder] + command).flatMap { $0.bytes + [0] }.fingerprint.suffix(Self.nameLength))
  }

  private var path: String { folder + "/" + name }

  /// Oldest first.
  package func load() -> [RunRecord] {
    guard let file = try? Descriptor(opening: path, [.nonBlocking, .refusingLinks]) else { return [] }
    defer { file.close() }
    guard file.status?.isRegular == true, let bytes = try? file.readAll(limit: Self.largestFile) else { return [] }
    return ([RunRecord](text: String(decoding: bytes, as: UTF8.self)) ?? []).suffix(Self.mostRuns)
  }

  /// False if it could not be kept.
  package func add(_ run: RunRecord) -> Bool {
    guard makeFolder() else { return false }
    let runs = Array((load() + [run]).suffix(Self.mostRuns))
    let scratch = "\(path).\(ThisProcess.id)"
    guard let file = try? Descriptor(opening: scratch, [.write, .mustBeNew], permissions: 0o600) else { return false }
    let isWritten = (try? file.write(runs.text)) != nil
    guard (try? file.closeChecking()) != nil, isWritten, (try? renameFile(scratch, to: path)) != nil else {
      try? removeFile(scratch)
      return false
    }
    prune()
    return true
  }

  /// Under sudo the home may be another user's, who could not remove what root left there.
  private func makeFolder() -> Bool {
    let chain = sequence(first: SystemString(folder), next: \.enclosingFolder).prefix(3).reversed()
    let isShared = { (status: FileStatus) in status.permissions & 0o002 != 0 }
    for path in chain where FileStatus(path: path) == nil {
      guard let parent = path.enclosingFolder.flatMap({ FileStatus(path: $0) }), parent.isOwn || isShared(parent)
      else {
        return false
      }
      makePrivateFolder(path.text)
    }
    return FileStatus(path: folder, followingLinks: false).map { $0.isDirectory && $0.isOwn } == true
  }

  private func prune() {
    let names = folder.folderEntries
    guard names.count > Self.mostCommands else { return }
    let dated = names.compactMap { name in FileStatus(path: "\(folder)/\(name)").map { (time: $0.modified, name: name) }
    }
    for old in dated.sorted(by: >).dropFirst(Self.mostCommands * 9 / 10) { try? removeFile("\(folder)/\(old.name)") }
  }
}
