import SheenKit
import SheenRaster

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// All frames in a grid, with an atlas that both Phaser (as Aseprite data) and PixiJS load.
struct SpriteSheet {
  private let source: FrameSource
  private let gap: Int
  private let columns: Int
  private let size: Atlas.Box

  var pixelCount: Int { size.w * size.h }

  init(_ source: FrameSource) throws(ExportSettingError) {
    let count = source.indices.count
    gap = min(max(0, source.export.gap), Format.sheet.longestSide)
    let pitch = SIMD2(source.width, source.height) &+ gap
    let square = Int((Double(count * pitch.y) / Double(pitch.x)).squareRoot().rounded())
    self.source = source
    columns = max(1, min(count, source.export.columns ?? square))
    size = Atlas.Box(w: columns * pitch.x - gap, h: (count + columns - 1) / columns * pitch.y - gap)
    guard max(size.w, size.h) <= Format.sheet.longestSide else {
      throw .sheetTooLarge(width: size.w, height: size.h, longestSide: Format.sheet.longestSide)
    }
  }

  func png(_ renderer: FrameRenderer) throws -> [UInt8] {
    var sheet = Image(width: size.w, height: size.h)
    var position = 0
    try renderer.forEachImage { image in
      for (row, span) in area(position).spans(width: sheet.width).enumerated() {
        sheet.pixels.replaceSubrange(span, with: image.pixels[(row * image.width)...].prefix(image.width))
      }
      position += 1
    }
    return PNGEncoder().file(sheet)
  }

  func atlas(imageName: String) throws -> [UInt8] {
    let count = source.indices.count
    let frames = (0..<count).map { position in
      let whole = Atlas.Box(w: source.width, h: source.height)
      let frame = Atlas.Frame(
        frame: Atlas.Box(
          x: area(position).columns.lowerBound, y: area(position).rows.lowerBound, w: whole.w, h: whole.h),
        spriteSourceSize: Atlas.Box(x: 0, y: 0, w: whole.w, h: whole.h), sourceSize: whole,
        duration: source.export.schedule.rate.delay(of: source.indices.lowerBound + position, ticksPerSecond: 1000))
      return (String(position), frame)
    }
    let tags = tags(named: String(imageName[..<(imageName.lastIndex(of: ".") ?? imageName.endIndex)]))
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let atlas = Atlas(
      frames: Dictionary(uniqueKeysWithValues: frames),
      animations: Dictionary(tags.map { ($0.name, ($0.from...$0.to).map(String.init)) }) { first, _ in first },
      meta: Atlas.Meta(image: imageName, size: size, scale: source.export.density.spelled(), frameTags: tags))
    return Array(String(decoding: try encoder.encode(atlas), as: UTF8.self).harmlessJSON.utf8) + [.lineFeed]
  }

  /// Phaser's names of animations hold for a whole game, so each bears the sheet's name.
  private func tags(named name: String) -> [Atlas.Tag] {
    let plan = source.plan
    let isLoop = if case .loop = source.export.schedule.length { true } else { false }
    let parts = [
      (name, 0..<plan.count), (name + (isLoop ? "-loop" : "-run"), 0..<plan.runningCount),
      (name + (source.export.schedule.outcome == .failed ? "-fail" : "-outro"), plan.outro),
      (name + "-fail", plan.failure),
      (name + "-loop", plan.loop),
    ]
    return parts.compactMap { name, frames in
      let written = frames.clamped(to: source.indices)
      let first = source.indices.lowerBound
      return written.isEmpty
        ? nil : Atlas.Tag(name: name, from: written.lowerBound - first, to: written.upperBound - 1 - first)
    }
  }

  private func area(_ position: Int) -> PixelArea {
    let x = position % columns * (source.width + gap)
    let y = position / columns * (source.height + gap)
    return PixelArea(columns: x..<x + source.width, rows: y..<y + source.height)
  }
}

/// Phaser wants frames named from "0" and a tag. PixiJS wants `animations`.
private struct Atlas: Encodable {
  struct Box: Encodable {
    var x: Int?
    var y: Int?
    let w: Int
    let h: Int
  }

  struct Frame: Encodable {
    let frame: Box
    let rotated: Bool = false
    let trimmed: Bool = false
    let spriteSourceSize: Box
    let sourceSize: Box
    let duration: Int
  }

  struct Tag: Encodable {
    let name: String
    let from: Int
    let to: Int
    let direction: String = "forward"
  }

  struct Meta: Encodable {
    let app: String = "sheen"
    let image: String
    let format: String = "RGBA8888"
    let size: Box
    let scale: String
    let frameTags: [Tag]
  }

  let frames: [String: Frame]
  let animations: [String: [String]]
  let meta: Meta
}
