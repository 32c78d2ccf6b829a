import SheenKit
import SheenRaster
import SheenSVG
import SheenSystem

/// Where an export goes, and in what format, as read from the output's name.
public struct Destination: Sendable {
  /// File names with a number in them.
  struct Pattern: Sendable {
    let prefix: String
    /// Nil takes four, or more when the last frame needs them.
    let digits: Int?
    let suffix: String

    func path(_ index: Int, of count: Int) -> String {
      prefix + index.spelled(digits: digits ?? max(4, String(count - 1).count)) + suffix
    }

    /// The files now on disk whose names fit.
    var existing: [(path: String, index: Int)] {
      let (folder, lead): (String, String) = (prefix.folderPart, prefix.filePart)
      return folder.folderEntries.compactMap { (name: String) -> (String, Int)? in
        let number: Substring = name.dropFirst(lead.count).dropLast(suffix.count)
        guard let index = Int(number), index >= 0,
          name == lead + index.spelled(digits: digits ?? max(4, number.count)) + suffix
        else { return nil }
        return (folder + name, index)
      }
    }
  }

  enum Target: Sendable {
    case standardOutput
    case file(String)
    case sequence(Pattern)
  }

  public let format: Format
  let target: Target

  /// `output` is a file, `-`, a folder such as `frames/`, or a pattern such as `frames/bar-%03d.png`.
  /// Without a `format`, its ending decides.
  public init(_ output: String, format given: Format? = nil) throws(InputError) {
    let isFolder: Bool = output.hasSuffix("/") || output != "-" && FileStatus(path: output)?.isDirectory == true
    let ending: String =
      output.filePart.contains(".") ? output.filePart.split(separator: ".").last?.lowercased() ?? "" : ""
    guard !output.isEmpty, let format = given ?? (isFolder ? .png : Format(rawValue: ending)) else {
      throw InputError(
        "cannot tell the format of '\(output)'",
        fix: "end it in .png, .svg, .gif, .apng, .webp, .mp4, .webm, .mov or /, or give --format")
    }
    self.format = format
    if isFolder {
      target = .sequence(
        Pattern(prefix: output.hasSuffix("/") ? output : output + "/", digits: nil, suffix: "." + format.rawValue))
    } else {
      target = try Self.pattern(in: output).map(Target.sequence) ?? (output == "-" ? .standardOutput : .file(output))
    }
    switch (target, format) {
    case (.sequence, .png), (.sequence, .svg), (.file, _): break
    case (.sequence, _):
      throw InputError("\(format.rawValue) is one file, but '\(output)' names many", fix: "give a plain file name")
    case (.standardOutput, .sheet):
      throw InputError("a sheet is two files, so it cannot go to standard output", fix: "give a file name")
    case (.standardOutput, _): break
    }
    if format == .sheet && ending == "json" {
      throw InputError("the sheet and its atlas would both be '\(output)'", fix: "end the name in .png")
    }
  }

  /// Whether it is a single picture.
  public var isStill: Bool {
    if case .sequence = target { return false }
    return format == .png || format == .svg
  }

  func paths(for frames: Range<Int>, of count: Int) -> [String] {
    switch target {
    case .standardOutput: return []
    case .sequence(let pattern): return frames.map { pattern.path($0, of: count) }
    case .file(let path):
      let stem: Substring = path.filePart.lastIndex(of: ".").map { path.filePart[..<$0] } ?? path.filePart[...]
      return format == .sheet ? [path, path.folderPart + stem + ".json"] : [path]
    }
  }

  /// Refuses to touch what is there unless `replaces`. Returns the frames of an earlier export that would be left over.
  /// With a `range`, other frames are some other job's, and are neither in the way nor stale.
  func clearTheWay(for paths: [String], range: Range<Int>?, replaces: Bool) throws(InputError) -> [String] {
    var others: [String] = []
    if case .sequence(let pattern) = target {
      others = pattern.existing.filter { range?.contains($0.index) ?? true }.map(\.path)
    }
    let wanted: Set<String> = others.isEmpty ? [] : Set(paths)
    for path in others.isEmpty && paths.count <= 2 ? paths : others {
      guard let status = FileStatus(path: path) else { continue }
      if status.isDirectory && (others.isEmpty || wanted.contains(path)) {
        throw InputError("'\(path)' is a folder", fix: "choose another name")
      }
      if status.isRegular && !replaces {
        throw InputError("'\(path)' exists", fix: "add --force to replace it, or choose another name")
      }
    }
    return range == nil ? others.filter { !wanted.contains($0) && Self.hasOwnMark($0) } : []
  }

  private static func hasOwnMark(_ path: String) -> Bool {
    guard FileStatus(path: path, followingLinks: false)?.isRegular == true,
      let start = try? Descriptor.contents(of: path, limit: 0)
    else { return false }
    return start.starts(with: Scene.svgMark.utf8) || start.dropFirst(33).starts(with: PNGEncoder.mark)
  }

  private static func pattern(in output: String) throws(InputError) -> Pattern? {
    let name: String = output.filePart
    let patterns: [Pattern] = name.indices.filter { name[$0] == "%" }.compactMap { (sign: String.Index) -> Pattern? in
      let width: Substring = name[sign...].dropFirst().prefix { $0.isASCII && $0.isNumber }
      guard name[width.endIndex...].first == "d", width.count <= 2 else { return nil }
      return Pattern(
        prefix: output.folderPart + name[..<sign], digits: Int(width) ?? 1,
        suffix: String(name[width.endIndex...].dropFirst()))
    }
    guard patterns.count <= 1 else {
      throw InputError("'\(output)' has two places for the frame's number", fix: "keep one %d")
    }
    return patterns.first
  }
}
