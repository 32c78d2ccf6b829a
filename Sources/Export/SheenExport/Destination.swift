import SheenKit
import SheenSystem

/// Where an export goes, and in what format, as read from the output's name.
public struct Destination: Sendable {
  enum Target: Sendable {
    case standardOutput
    case file(String)
    case sequence(FramePattern)
  }

  /// Endings that promise a picture which is no PNG.
  private static let otherPictures: Set<String?> = ["webp", "jpg", "jpeg", "gif", "avif", "svg"]

  /// The one that was given, or else the one that the name implies.
  public let format: Format
  /// Whether one SVG file is an animation, and not a still.
  public var animatesSVG: Bool = false
  let target: Target

  /// `output` is a file, `-`, a folder such as `frames/`, or a pattern such as `frames/bar-%03d.png`.
  /// Without a `format`, its ending decides.
  public init(_ output: String, format given: Format? = nil) throws(ExportSettingError) {
    let output = output.withoutDetours
    let isFolder = output.hasSuffix("/") || output != "-" && FileStatus(path: output)?.isDirectory == true
    let ending = output.filePart.split(separator: ".", omittingEmptySubsequences: false).dropFirst().last?.lowercased()
    guard !output.isEmpty, let format = given ?? (isFolder ? .png : Format(ending: ending ?? "")) else {
      throw .unknownFormat(output: output)
    }
    self.format = format
    if isFolder {
      target = .sequence(FramePattern(folder: output, format: format))
    } else if let pattern = try FramePattern(in: output) {
      target = .sequence(pattern)
    } else {
      target = output == "-" ? .standardOutput : .file(output)
    }

    switch target {
    case .sequence where format != .png && format != .svg: throw .manyNamesForOneFile(format, output: output)
    case .standardOutput where format == .sheet: throw .sheetToStandardOutput
    case .file where format == .sheet && Descriptor(namedBy: output) != nil: throw .sheetToStandardOutput
    case .file where format == .sheet && ending == "json": throw .sheetNamedAsAtlas(output: output)
    case .file where format == .sheet && Self.otherPictures.contains(ending): throw .sheetNamedAsOther(output: output)
    default: break
    }
  }

  /// Whether it is a single picture.
  public var isStill: Bool { pattern == nil && (format == .png || format == .svg && !animatesSVG) }

  var pattern: FramePattern? {
    guard case .sequence(let pattern) = target else { return nil }
    return pattern
  }

  func paths(for frames: Range<Int>, of count: Int) -> [String] {
    switch target {
    case .standardOutput: return []
    case .sequence(let pattern): return frames.map { pattern.path($0, of: count) }
    case .file(let path):
      let stem = path.filePart[..<(path.filePart.lastIndex(of: ".") ?? path.filePart.endIndex)]
      return format == .sheet ? [path, path.folderPart + stem + ".json"] : [path]
    }
  }

  /// Refuses to touch what is there unless `replaces`. With a `range`, other frames are some other job's.
  func checkTheWay(for paths: [String], range: ClosedRange<Int>?, replaces: Bool) throws(ExportSettingError) {
    let present = pattern?.existing.filter { range?.contains($0.index) ?? true }.map(\.path) ?? paths
    let wanted = present.isEmpty ? [] : Set(paths)
    for path in present {
      guard let status = FileStatus(path: path) else { continue }
      if status.isDirectory && wanted.contains(path) { throw .outputIsFolder(path: path) }
      if status.isRegular && !replaces && Descriptor(namedBy: path) == nil { throw .outputExists(path: path) }
    }
  }

  /// Refuses to write to a file that the export is made from, under whatever name.
  func keepClearOfInputs(writing paths: [String], over video: Video?) throws {
    let outputs = paths.isEmpty ? [Descriptor.standardOutput.status] : paths.map { FileStatus(path: $0) }
    for case let output? in outputs where output.isRegular {
      if let input = InputFiles.name(of: output) { throw ExportSettingError.outputIsInput(path: input) }
      guard let video else { continue }
      if output.identity == FileStatus(path: video.path)?.identity {
        throw CompositionError.videoIsOutput(path: video.path)
      }
      if video.isPlaylist && output.size > 0 { throw CompositionError.playlistMayNameOutput(path: video.path) }
    }
  }
}
