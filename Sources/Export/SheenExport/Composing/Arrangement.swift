import SheenKit

/// Where the parts of a composition lie in the output.
struct Arrangement: Sendable {
  /// A logo takes at most this share of the canvas's shorter side.
  private static let logoShare: Double = 0.3
  private static let leastFontSize: Double = 13
  /// A caption that has to shrink below this cannot be read.
  private static let leastShrunkSize: Double = 6
  /// The most of a canvas's width that a caption takes, and of a style's that it stands on. One whose size was
  /// chosen may come closer to a ring.
  private static let captionShare: (canvas: Double, round: Double, chosen: Double, straight: Double) = (
    0.94, 0.9, 0.97, 0.94
  )
  /// The size of a caption's letters on a style, as a share of the height that it stands in.
  private static let letterShare: (round: Double, straight: Double) = (0.34, 0.6)

  /// The output's. Over a video, that is only the part that is drawn on.
  private(set) var size: Size
  /// Where that part lies in the video.
  private(set) var offset: Point = .zero
  /// From where the parts lie to the output's pixels, which in a video need not be square.
  private(set) var toOutput: Transform = .identity
  private(set) var style: Rect
  private(set) var caption: Rect = .init(width: 0, height: 0)
  private(set) var backdrop: Rect = .init(width: 0, height: 0)
  /// Nil without a caption.
  private(set) var block: CaptionBlock?
  private(set) var captionAlignment: TextLine.Alignment = .center
  /// Whether the backdrop fills the canvas. One with clear parts is a logo, and does not.
  let isCovered: Bool

  /// `texts` are captions that it must have room for.
  init(_ export: Export, texts: [CaptionBlock.Text]) throws {
    let picture = export.backdrop
    isCovered =
      try !picture.isBlank
      && picture.bitmap(for: .init(box: Rect(width: 32, height: 32))).pixels.allSatisfy { $0 >> 24 > 250 }
    let canvas = export.canvas ?? export.video?.size ?? (isCovered ? picture.size : nil)
    let anchor = export.anchor ?? (export.video == nil ? .center : .bottom)
    style = Rect(width: export.size.width.rounded(), height: export.size.height.rounded())
    size = Size(0, 0)
    if let wanted = export.caption {
      block = try fit(wanted, texts: texts, export, canvas: canvas)
      placeCaption(at: wanted.place, export, anchor: anchor)
    }

    let logoSide = canvas.map { Self.logoShare * min($0.width, $0.height) } ?? max(96, 0.4 * style.width)
    let logo = picture.fitted(in: Rect(width: 2 * logoSide, height: logoSide))
    let stacksLogo = !picture.isBlank && !isCovered && (anchor == .center || canvas == nil)
    if stacksLogo {
      let top = min(style.y, caption.y) - logoSide / 4 - logo.height
      backdrop = Rect(x: style.center.x - logo.width / 2, y: top.rounded(), width: logo.width, height: logo.height)
    }
    let whole = Self.wholePixels(around: [style] + (texts.isEmpty ? [] : [caption]) + (stacksLogo ? [backdrop] : []))
    size =
      canvas.map { Size($0.width.rounded(), $0.height.rounded()) }
      ?? Size(whole.width + 2 * export.margin, whole.height + 2 * export.margin)
    let bounds = Rect(width: size.width, height: size.height)
    let room = bounds.inset(by: export.margin)
    guard whole.width <= room.width && whole.height <= room.height else {
      throw CompositionError.canvasTooSmall(
        needed: Size(whole.width + 2 * export.margin, whole.height + 2 * export.margin), canvas: size)
    }
    let placed = anchor.place(Size(whole.width, whole.height), in: room)
    move(by: Point(placed.x - whole.x, placed.y - whole.y))
    if !stacksLogo {
      backdrop =
        isCovered
        ? Self.covering(bounds, with: picture) : Anchor.center.place(Size(logo.width, logo.height), in: bounds)
    }
    if let video = export.video { crop(to: placed.inset(by: -fontSize / 2), of: video) }
  }

  /// Holds the style, and the caption with room for its shadow and for tall letters.
  var foreground: Rect {
    Self.wholePixels(around: [style] + (caption.width > 0 ? [caption.inset(by: -2 * fontSize)] : []))
  }

  var fontSize: Double { block?.font.size ?? 0 }

  var warnings: [String] {
    guard block != nil, fontSize < Self.leastShrunkSize else { return [] }
    return [
      "the caption is \(fontSize.spelled(places: 1)) pixels high, too small to be read at this size; a larger --size or --caption-at below gives it room"
    ]
  }

  private func fit(_ wanted: Caption, texts: [CaptionBlock.Text], _ export: Export, canvas: Size?) throws
    -> CaptionBlock
  {
    let isRound = export.style.layout.keepsAspect
    let isChosen = wanted.font.size > 0
    var font = wanted.font
    if wanted.place == .center, let block = try fit(texts, inMiddleOf: export.style.layout, font: font) { return block }
    if !isChosen {
      let forCanvas = canvas.map { min($0.width, $0.height) / 32 } ?? 0
      font.size = max(Self.leastFontSize, style.height * (isRound ? 0.17 : 0.62), forCanvas).rounded(.down)
    }
    let longestSide = Double(Format.webp.longestSide)
    let whole = canvas ?? Size(longestSide, longestSide)
    var room = Size(Self.captionShare.canvas * (whole.width - 2 * export.margin), whole.height - 2 * export.margin)
    if [.left, .right].contains(wanted.place) { room.width -= style.width + 2 * Self.gap(for: font.size) }
    if [.above, .below].contains(wanted.place) { room.height -= style.height + Self.gap(for: font.size) }
    let block = try CaptionBlock(texts, font: font, room: room, prefersOneLine: !isChosen)
    guard block.font.size >= min(font.size, Self.leastShrunkSize) else {
      throw CompositionError.noRoomForCaption(wanted.place, canvas: whole)
    }
    return block
  }

  /// Nil for a size that the user has chosen, unless the style has a hole that it must fit.
  private func fit(_ texts: [CaptionBlock.Text], inMiddleOf layout: Layout, font given: Font) throws -> CaptionBlock? {
    var font = given
    let scale = min(style.width / layout.size.width, style.height / layout.size.height)
    let drawn =
      layout.keepsAspect ? Size(scale * layout.size.width, scale * layout.size.height) : Size(style.width, style.height)
    guard font.size == 0 else {
      guard case .hole(let share, _) = layout.middle else { return nil }
      return try CaptionBlock(texts, font: font, diameter: Self.captionShare.chosen * share * drawn.height)
    }
    guard let share = layout.middle.diameter else {
      font.size = Self.letterShare.straight * drawn.height
      let room = Size(
        Self.captionShare.straight * drawn.width, (Self.captionShare.straight * drawn.height).rounded(.up))
      return try CaptionBlock(texts, font: font, room: room, prefersOneLine: true)
    }
    let diameter = share * drawn.height
    font.size = Self.letterShare.round * diameter
    return try CaptionBlock(texts, font: font, diameter: Self.captionShare.round * diameter)
  }

  private static func gap(for fontSize: Double) -> Double { (fontSize * 0.4).rounded() }

  private mutating func placeCaption(at place: Caption.Place, _ export: Export, anchor: Anchor) {
    let gap = Self.gap(for: fontSize)
    caption = Rect(center: style.center, width: block?.size.width ?? 0, height: block?.size.height ?? 0)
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
    let outgrowsShape = export.style.layout.keepsAspect && caption.width + 4 * gap >= style.width
    guard captionAlignment == .center, side != 0.5, !outgrowsShape else { return }
    let inset = export.margin == 0 && export.video != nil ? 2 * gap : 0
    captionAlignment = side == 0 ? .left : .right
    caption.x = side == 0 ? min(caption.x, style.x + inset) : max(caption.x, style.maxX - inset - caption.width)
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
