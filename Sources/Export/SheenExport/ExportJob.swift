import SheenFonts
import SheenKit
import SheenRaster
import SheenSVG
import SheenSystem

/// An export that has been checked and is ready to run, once.
public final class ExportJob: Sendable {
  /// The files that it writes. Empty for standard output.
  public let files: [String]

  private let source: FrameSource
  private let destination: Destination
  private let budget: MemoryBudget
  private let staging: Staging
  private let noted: Monitor<[String]> = .init([])

  /// What `run` went on in spite of, such as a flaw in the video that is drawn on. Each is one sentence.
  public var warnings: [String] { noted.with { $0 } }
  /// How many frames it draws, and so how often `run` reports progress.
  public var frameCount: Int { source.indices.count }
  /// The output's frames and their rate. A video that is drawn on keeps its own.
  package var footage: (frameCount: Int, rate: FrameRate) {
    source.export.video.map { ($0.frameCount, $0.rate) } ?? (frameCount, source.export.schedule.rate)
  }
  /// A frame's, in pixels.
  public var width: Int { Int(size.width) }
  /// A frame's, in pixels.
  public var height: Int { Int(size.height) }

  private var size: Size {
    let video = source.export.video
    let drawn = video?.storedSize ?? Size(Double(source.width), Double(source.height))
    return Padding(for: destination.format, over: video).padded(drawn)
  }

  init(_ source: FrameSource, destination: Destination) throws {
    let sheet = destination.format == .sheet ? try SpriteSheet(source) : nil
    self.source = source
    self.destination = destination
    budget = try MemoryBudget(for: source, format: destination.format, sheetPixels: sheet?.pixelCount ?? 0)
    staging = Staging(replaces: source.export.replaces)
    files = destination.paths(for: source.indices, of: source.plan.count)
    try destination.keepClearOfInputs(writing: files, over: source.export.video)
    try destination.checkTheWay(for: files, range: source.export.range, replaces: source.export.replaces)
  }

  /// Writes the output whole or not at all: after an error, earlier files are as they were.
  /// `progress` is called on this thread after each frame.
  public func run(progress: @escaping () -> Void = {}) throws {
    defer { staging.discard() }
    let renderer = FrameRenderer(source, budget: budget, progress: progress)
    defer { renderer.finish() }
    try write(renderer)
    noted.with { $0 += source.warnings + Fonts.takeWarnings() }

    if source.export.replaces { clearLeftovers() }
    do { try staging.commit() } catch let error as SystemError where error.reason == .exists {
      throw ExportSettingError.outputExists(path: error.subject)
    }
  }

  /// Removes everything written so far, before it returns, and makes `run` throw. Any thread may call it.
  /// Output that is already being moved into place is finished instead.
  public func cancel() {
    source.cancel()
    staging.discard()
  }

  /// The job for a range removes nothing, as others may be at work in the folder.
  private func clearLeftovers() {
    guard let pattern = destination.pattern else { return }
    let whole = destination.paths(for: 0..<source.plan.count, of: source.plan.count)
    let leftovers = pattern.leftovers(beside: whole)
    let isWhole = source.export.range == nil
    if isWhole { leftovers.spent.forEach(staging.remove) }
    let kept = (leftovers.kept + (isWhole ? [] : leftovers.spent)).sorted()
    guard let first = kept.first else { return }
    let others = kept.count > 1 ? " and \(kept.count - 1) more" : ""
    noted.with { $0.append("kept '\(first)'\(others), which may be yours, beside the new frames") }
  }

  private func write(_ renderer: FrameRenderer) throws {
    switch destination.format {
    case .svg where destination.pattern == nil && destination.animatesSVG, .lottie, .element:
      let writer = TrackWriter(renderer, format: destination.format, spareMemory: budget.spare)
      let text = try writer.document(named: files.first?.filePart)
      noted.with { $0 += writer.warnings }
      try stream(to: files.first) { try $0.write(text) }
    case .png, .svg: try writeStills(renderer)
    case .gif: try stream(to: files.first) { try GIFWriter.write(renderer, to: $0) }
    case .apng: try stream(to: files.first) { try APNGWriter.write(renderer, to: $0) }
    case .webp: try stream(to: files.first) { try WebPWriter.write(renderer, to: $0) }
    case .rgba:
      try stream(to: files.first) { file in
        try renderer.forEachImage { image in try image.pixels.withUnsafeBytes { try file.write($0) } }
      }
    case .sheet:
      let sheet = try SpriteSheet(source)
      try stream(to: files[0]) { try $0.write(sheet.png(renderer)) }
      try stream(to: files[1]) { try $0.write(sheet.atlas(imageName: files[0].filePart)) }
    case .mp4, .webm, .mov:
      let warnings = try VideoWriter(format: destination.format, staging: staging).write(renderer, to: files.first)
      noted.with { $0 += warnings }
    }
  }

  private func writeStills(_ renderer: FrameRenderer) throws {
    let time = FileTime.now
    try renderer.forEach { [self] index, painter in
      let bytes = try still(index, painter)
      try stream(to: files.dropFirst(index - source.indices.lowerBound).first) { file in
        try file.write(bytes)
        guard !destination.isStill else { return }
        file.setModificationTime(FramePattern.stamp(ofFrame: index, size: bytes.count, byJobAt: time))
      }
    } inOrder: { _ in
    }
  }

  private func still(_ index: Int, _ painter: FramePainter) throws -> [UInt8] {
    guard destination.format == .svg else { return try painter.pngFile(index) }
    return Array(try source.scene(index).svg(size: source.size, background: source.export.background).utf8)
  }

  /// A nil path is standard output.
  private func stream(to path: String?, _ body: (Descriptor) throws -> Void) throws {
    guard let path else { return try body(.standardOutput) }
    try staging.stage(path, body)
  }
}
