import SheenKit
import SheenRaster
import SheenSVG
import SheenSystem

/// File names with a frame's number in them.
struct FramePattern: Sendable {
  private static let usualDigits: Int = 4

  private let prefix: String
  /// Nil takes the usual number, or more when the last frame needs them.
  private let digits: Int?
  private let suffix: String

  init(folder: String, format: Format) {
    prefix = folder.hasSuffix("/") ? folder : folder + "/"
    digits = nil
    suffix = "." + format.rawValue
  }

  /// Nil unless the file's name has a `%d` or `%0Nd` with no letter after it.
  init?(in output: String) throws(ExportSettingError) {
    let name = output.filePart
    let places = name.indices.filter { name[$0] == "%" }.compactMap { Self.number(at: $0, in: name) }
    guard places.count <= 1 else { throw .twoFrameNumbers(output: output) }
    guard let place = places.first else { return nil }
    prefix = output.folderPart + name[..<place.range.lowerBound]
    digits = place.digits
    suffix = String(name[place.range.upperBound...])
  }

  func path(_ index: Int, of count: Int) -> String {
    prefix + index.spelled(digits: digits ?? max(Self.usualDigits, String(count - 1).count)) + suffix
  }

  /// The files now on disk whose names fit.
  var existing: [(path: String, index: Int)] {
    let folder = prefix.folderPart
    let lead = prefix.filePart
    return folder.folderEntries.compactMap { name in
      let number = name.dropFirst(lead.count).dropLast(suffix.count)
      guard let index = Int(number), index >= 0,
        name == lead + index.spelled(digits: digits ?? max(Self.usualDigits, number.count)) + suffix
      else { return nil }
      return (folder + name, index)
    }
  }

  /// The modification time of a frame, by which a later export knows its job, its number and its size.
  static func stamp(ofFrame index: Int, size: Int, byJobAt time: FileTime) -> FileTime {
    let spread = 7919
    return time.marked(with: index * spread + size)
  }

  /// The files that carry on a sequence past those that are `written` now, with no gap since frame 0.
  ///
  /// A leftover is `spent` if it is sheen's own, and bears the stamp that it had from the job that wrote frame 0, or a
  /// frame that is now replaced. Any other may have been edited or put there on purpose, and is `kept`.
  func leftovers(beside written: [String]) -> (spent: [String], kept: [String]) {
    let replaced = Set(written)
    // A folder's frames can differ in their number of digits, and each number makes a sequence of its own.
    let sequences = Dictionary(grouping: existing) { digits ?? $0.path.utf8.count }
    var (spent, kept) = ([String](), [String]())
    for files in sequences.values {
      let unbroken = files.sorted { $0.index < $1.index }.enumerated().prefix { $0 == $1.index }.map(\.element.path)
      let jobs = unbroken.enumerated().map { Self.job(ofFrame: $0, at: $1) }
      let replacedJobs = Set(unbroken.indices.filter { $0 == 0 || replaced.contains(unbroken[$0]) }.map { jobs[$0] })
      for (job, path) in zip(jobs, unbroken) where !replaced.contains(path) {
        let isSpent = job != nil && replacedJobs.contains(job) && Self.isOwn(path)
        if isSpent { spent.append(path) } else { kept.append(path) }
      }
    }
    return (spent, kept)
  }

  /// What all frames of one job share. Nil for a file that has lost its stamp.
  private static func job(ofFrame index: Int, at path: String) -> FileTime? {
    guard let status = FileStatus(path: path),
      status.modified == stamp(ofFrame: index, size: status.size, byJobAt: status.modified)
    else { return nil }
    return status.modified.marked(with: 0)
  }

  private static func number(at sign: String.Index, in name: String) -> (range: Range<String.Index>, digits: Int)? {
    let width = name[sign...].dropFirst().prefix { $0.isASCII && $0.isNumber }
    let rest = name[width.endIndex...]
    guard width.count <= 2, rest.first == "d", rest.dropFirst().first?.isLetter != true else { return nil }
    return (sign..<rest.dropFirst().startIndex, Int(width) ?? 1)
  }

  /// Whether sheen wrote the file, and has not been given it to read.
  private static func isOwn(_ path: String) -> Bool {
    guard let status = FileStatus(path: path, followingLinks: false), status.isRegular,
      InputFiles.name(of: status) == nil, let start = try? Descriptor.contents(of: path, limit: 0)
    else { return false }
    return start.starts(with: Scene.svgMark.utf8)
      || start.dropFirst(PNGEncoder.markOffset).starts(with: PNGEncoder.mark)
  }
}
