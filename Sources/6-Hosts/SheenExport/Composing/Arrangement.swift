import SheenKit

/// Where the parts of a composition lie in the output.
struct Arrangement: Sendable {
  /// A logo takes at most this share of the canvas's shorter side.
  private static let logoShare: Double = 0.3
  private static let leastFontSize: Double = 13
  private static let lineHeight: Double = 1.3

  /// The output's. Over a video, that is only the part that is drawn on.
  private(set) var size: Size
  /// Where that part lies in the video.
  private(set) var offset: Point = .zero
  /// From where the parts lie to the output's pixels, which in a video need not be square.
  private(set) var toOutput: Transform = .identity
  private(set) var style: Rect
  private(set) var caption: Rect = .init(width: 0, height: 0)
  private(set) var backdrop: Rect = .init(width: 0, height: 0)
  private(set) var font: Font
  private(set) var captionAlignment: TextLine.Alignment = .center
  /// Whether the backdrop fills the canvas. One with clear parts is a logo, and does not.
  let isCovered: Bool

  /// `texts` are captions that it must have room for.
  init(_ export: Export, texts: [String]) throws {
    let picture = export.backdrop
    isCovered =
      try !picture.isBlank
      && picture.bitmap(for: .init(box: Rect(width: 32, height: 32))).pixels.allSatisfy { $0 >> 24 > 250 }
    let canvas = export.canvas ?? export.video?.size ?? (isCovered ? picture.size : nil)
    let anchor = export.anchor ?? (export.video == nil ? .center : .bottom)
    style = Rect(width: export.size.width.rounded(), height: export.size.height.rounded())
    size = Size(0, 0)
    font = export.caption?.font ?? Font(size: 0)
    if let place = export.caption?.place {
      placeCaption(at: place, texts: texts, export, canvas: canvas, anchor: anchor)
    }

    let logoSide = canvas.map { Self.logoShare * min($0.width, $0.height) } ?? max(96, 0.4 * style.width)
    let logo = picture.fitted(in: Rect(width: 2 * logoSide, height: logoSide))
    let stacksLogo = !picture.isBlank && !isCovered && (anchor == .center || canvas == nil)
    if stacksLogo {
      let top = min(style.y, caption.y) - logoSide / 4 - logo.height
      backdrop = Rect(x: style.center.x - logo.width / 2, y: top.rounded(), width: logo.width, height: logo.height)
    }
    let block = Self.wholePixels(around: [style] + (texts.isEmpty ? [] : [caption]) + (stacksLogo ? [backdrop] : []))
    size =
      canvas.map { Size($0.width.rounded(), $0.height.rounded()) }
      ?? Size(block.width + 2 * export.margin, block.height + 2 * export.margin)
    let bounds = Rect(width: size.width, height: size.height)
    let room = bounds.inset(by: export.margin)
    guard block.width <= room.width && block.height <= room.height else {
      throw CompositionError.canvasTooSmall(
        needed: Size(block.width + 2 * export.margin, block.height + 2 * export.margin), canvas: size)
    }
    let placed = anchor.place(Size(block.width, block.height), in: room)
    move(by: Point(placed.x - block.x, placed.y - block.y))
    if !stacksLogo {
      backdrop =
        isCovered
        ? Self.covering(bounds, with: picture) : Anchor.center.place(Size(logo.width, logo.height), in: bounds)
    }
    if let video = export.video { crop(to: placed.inset(by: texts.isEmpty ? 0 : -font.size / 2), of: video) }
  }

  /// Holds the style, and the caption with room for its shadow and for tall letters.
  var foreground: Rect {
    Self.wholePixels(around: [style] + (caption.width > 0 ? [caption.inset(by: -2 * font.size)] : []))
  }

  var captionAnchor: Point {
    Point(caption.x + captionAlignment.share * caption.width, (caption.center.y + 0.36 * font.size).rounded())
  }

  private mutating func placeCaption(
    at place: Caption.Place, texts: [String], _ export: Export, canvas: Size?, anchor: Anchor
  ) {
    let isRound = export.style.layout.keepsAspect
    var unit = font
    unit.size = 1
    let ems = max(0.01, texts.map { Composition.width(of: $0, font: unit) }.max() ?? 0)
    if font.size == 0 && place == .center {
      font.size = min(style.height * (isRound ? 0.26 : 0.6), style.width * (isRound ? 0.62 : 0.94) / ems)
    } else if font.size == 0 {
      let wanted = max(
        Self.leastFontSize, style.height * (isRound ? 0.17 : 0.62), canvas.map { min($0.width, $0.height) / 32 } ?? 0)
      font.size = min(wanted, canvas.map { 0.9 * ($0.width - 2 * export.margin) / ems } ?? .infinity).rounded(.down)
    }
    let gap = (font.size * 0.4).rounded()
    caption = Rect(
      center: style.center, width: (ems * font.size).rounded(.up) + 2,
      height: (Self.lineHeight * font.size).rounded(.up))
    switch place {
    case .center: return
    case .below: caption.y = style.maxY + gap
    case .above: caption.y = style.y - gap - caption.height
    case .left: caption.x = style.x - 2 * gap - caption.width
    case .right: caption.x = style.maxX + 2 * gap
    }
    if place == .left || place == .right { captionAlignment = place == .left ? .right : .left }
    // Over a video, or in a corner, a line above or below keeps to the side.
    let side = export.video != nil && anchor.shares.x == 0.5 ? 0 : anchor.shares.x
    guard captionAlignment == .center, side != 0.5, caption.width + 4 * gap < style.width else { return }
    let inset = export.margin == 0 && export.video != nil ? 2 * gap : 0
    captionAlignment = side == 0 ? .left : .right
    caption.x = side == 0 ? style.x + inset : style.maxX - inset - caption.width
  }

  private mutating func move(by shift: Point) {
    for part in [\Self.style, \.caption, \.backdrop] {
      self[keyPath: part].x += shift.x
      self[keyPath: part].y += shift.y
    }
  }

  /// To even pixels, as video keeps its colours at half the resolution.
  private mutating func crop(to area: Rect, of video: Video) {
    let squeeze = video.storedSize.width / video.size.width
    offset = Point(max(0, 2 * (area.x * squeeze / 2).rounded(.down)), max(0, 2 * (area.y / 2).rounded(.down)))
    size = Size(
      2 * ((min(video.storedSize.width, area.maxX * squeeze) - offset.x) / 2).rounded(.up),
      2 * ((min(size.height, area.maxY) - offset.y) / 2).rounded(.up))
    toOutput = Transform.scale(squeeze, 1).then(.translation(-offset.x, -offset.y))
  }

  private static func wholePixels(around boxes: [Rect]) -> Rect {
    let box = Rect(around: boxes.flatMap(\.corners)) ?? boxes[0]
    let corner = Point(box.x.rounded(.down), box.y.rounded(.down))
    return Rect(
      x: corner.x, y: corner.y, width: box.maxX.rounded(.up) - corner.x, height: box.maxY.rounded(.up) - corner.y)
  }

  private static func covering(_ bounds: Rect, with picture: Picture) -> Rect {
    let scale = max(bounds.width / picture.size.width, bounds.height / picture.size.height)
    return Rect(center: bounds.center, width: picture.size.width * scale, height: picture.size.height * scale)
  }
}
