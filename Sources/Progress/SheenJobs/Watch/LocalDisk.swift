import SheenDetection
import SheenSystem
import SheenText

/// This machine's files. Each folder is sized once, on another thread, and one at a time.
package final class LocalDisk: Disk {
  private struct Survey: Sendable {
    var bytes: Int = 0
    var mix: FileMix = .init()
  }

  /// In seconds. Most folders take no time, and their percent can then be shown at once.
  private static let patience: Double = 0.02
  /// A process is taken to have run for this many seconds when it is first seen.
  private static let headStart: Double = 0.3
  private static let longestList: Int = 4 << 20

  /// What has been copied since is a part of the work, and not something that the destination had.
  private let start: FileTime
  private var surveys: [SystemString: Monitor<Survey?>] = [:]
  /// The latest to be asked for.
  private var latest: Monitor<Survey?> = .init(Survey())
  private let isWanted: Monitor<Bool> = .init(true)
  /// The files that count only once, of all its surveys.
  private let counted: Monitor<Set<FileStatus.Identity>> = .init([])

  /// No process of a job is older than the job, which has run for `jobAge` seconds.
  package init(jobAge: Double = .infinity) { start = .now.earlier(by: min(Self.headStart, jobAge)) }

  deinit { isWanted.with { $0 = false } }

  package func entry(at path: SystemString) -> DiskEntry? {
    guard let status = FileStatus(path: path), status.isRegular || status.isDirectory else { return nil }
    var entry = DiskEntry(
      identity: status.identity, size: status.isRegular ? status.size : nil, modified: status.modified)
    if FileStatus(path: path, followingLinks: false)?.identity != status.identity { entry.isLinked = true }
    return entry
  }

  package func size(of path: SystemString, skipping skipped: Redundancy, lackingIn counterpart: SystemString?) -> Int? {
    if let survey = surveys[path] { return survey.with { $0?.bytes } }
    guard latest.with({ $0 }) != nil else { return nil }
    let measure: @Sendable () -> Survey = { [isWanted, start, counted] in
      func goesOn() -> Bool { isWanted.with { $0 } }
      var mix = FileMix()
      let (followsLinks, skipsHoles) = (!skipped.contains(.linkTargets), skipped.contains(.holes))
      let bytes = path.treeSize(followingLinks: followsLinks, skippingHoles: skipsHoles, while: goesOn) {
        inner, status in
        if skipped.skipsRepeat(of: status) && !counted.with({ $0.insert(status.identity).inserted }) { return false }
        let copy = counterpart.flatMap { FileStatus(path: SystemString(bytes: $0.bytes + inner.bytes)) }
        let isLacking =
          copy.map { $0.size != status.size || $0.modified != status.modified || $0.touched > start } ?? true
        if isLacking { mix.add(inner, size: status.size) }
        if isLacking, status.isCompact, !skipsHoles,
          let data = SystemString(bytes: path.bytes + inner.bytes).dataSize
        {
          mix.add(holeBytes: Double(status.size - data))
        }
        return isLacking
      }
      return Survey(bytes: bytes, mix: mix)
    }
    latest = FileStatus(path: path)?.isDirectory == true ? startWork(measure) : Monitor(measure())
    surveys[path] = latest
    return latest.take(by: monotonicTime() + Self.patience) { $0?.bytes }
  }

  package func mix(in path: SystemString) -> FileMix { surveys[path]?.with { $0?.mix } ?? FileMix() }

  package func lines(in path: SystemString) -> [SystemString] {
    guard entry(at: path)?.size ?? .max <= Self.longestList, let file = try? Descriptor(opening: path, .nonBlocking)
    else {
      return []
    }
    defer { file.close() }
    return ((try? file.readAll(limit: Self.longestList)) ?? []).split { $0.endsLine || $0 == 0 }.map(
      SystemString.init(bytes:))
  }
}
