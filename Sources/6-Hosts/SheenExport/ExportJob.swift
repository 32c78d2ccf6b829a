import SheenKit
import SheenRaster
import SheenSVG
import SheenSystem

/// An export that has been checked and is ready to run, once.
public final class ExportJob: Sendable {
  /// The files that it writes. Empty for standard output.
  public let files: [String]
  /// How many frames it writes, and so how often `run` reports progress.
  public var frameCount: Int { source.indices.count }
  public var width: Int { source.width }
  public var height: Int { source.height }

  private let source: FrameSource
  private let destination: Destination
  private let stale: [String]
  private let staging: Staging = Staging()

  init(_ source: FrameSource, destination: Destination) throws {
    if destination.format == .sheet { _ = try SpriteSheet(source) }
    (self.source, self.destination) = (source, destination)
    files = destination.paths(for: source.indices, of: source.plan.count)
    stale = try destination.clearTheWay(
      for: files, range: source.export.range.map(Range.init), replaces: source.export.replaces)
  }

  /// Writes the output whole or not at all: after an error, earlier files are as they were.
  /// `progress` is called on this thread after each frame.
  public func run(progress: @escaping () -> Void = {}) throws {
    defer { staging.discard() }
    let renderer: FrameRenderer = FrameRenderer(source, progress: progress)
    defer { renderer.finish() }
    switch destination.format {
    case .png, .svg: try writeStills(renderer)
    case .gif: try stream(to: files.first) { try GIFWriter.write(renderer, to: $0) }
    case .apng: try stream(to: files.first) { try APNGWriter.write(renderer, to: $0) }
    case .webp: try stream(to: files.first) { try WebPWriter.write(renderer, to: $0) }
    case .rgba:
      try stream(to: files.first) { (file: Descriptor) in
        try renderer.forEachImage { try $0.pixels.withUnsafeBytes { try file.write($0) } }
      }
    case .sheet:
      let sheet: SpriteSheet = try SpriteSheet(source)
      try stream(to: files[0]) { try $0.write(sheet.png(renderer)) }
      try stream(to: files[1]) { try $0.write(sheet.atlas(imageName: files[0].filePart)) }
    case .mp4, .webm, .mov:
      try VideoWriter(format: destination.format, staging: staging).write(renderer, to: files.first)
    }
    for path in stale { staging.remove(path) }
    try staging.commit()
  }

  /// Removes everything written so far, before it returns, and makes `run` throw. Any thread may call it.
  /// Output that is already being moved into place is finished instead.
  public func cancel() {
    source.cancel()
    staging.discard()
  }

  private func writeStills(_ renderer: FrameRenderer) throws {
    try renderer.forEach { (index: Int, studio: Studio) in
      let bytes: [UInt8] =
        self.destination.format == .png
        ? studio.png.file(try studio.image(index))
        : Array(
          try self.source.scene(index).svg(
            size: self.source.plan[index].size, background: self.source.export.background
          ).utf8)
      try self.stream(to: self.files.dropFirst(index - self.source.indices.lowerBound).first) { try $0.write(bytes) }
    } inOrder: { _ in
    }
  }

  /// A nil path is standard output.
  private func stream(to path: String?, _ body: (Descriptor) throws -> Void) throws {
    guard let path else { return try body(.standardOutput) }
    try staging.stage(path, body)
  }
}
