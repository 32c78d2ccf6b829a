import SheenKit

/// A line of text as Pango shapes it, in ems, with the left end of its baseline at zero.
struct ShapedText: Sendable {
  var room: Rect
  /// Slanted and stacked letters reach outside the room.
  var ink: Rect
  var lacksGlyphs: Bool = false
  var outline: Path = .init()
  /// The runs of colour emoji, which have no outline.
  var pictures: [(picture: Picture, box: Rect)] = []
}

/// Shapes text. Use it on one thread at a time.
final class Pango: @unchecked Sendable {
  private typealias Pointer = LateLibrary.Pointer
  private typealias Action = @convention(c) (Pointer) -> Void
  private typealias Setter = @convention(c) (Pointer, Int32) -> Void
  private typealias Maker = @convention(c) () -> Pointer
  private typealias Getter = @convention(c) (Pointer) -> Pointer
  /// The ink's and the logical rectangle, each four numbers.
  private typealias Extents =
    @convention(c) (Pointer, UnsafeMutablePointer<Int32>?, UnsafeMutablePointer<Int32>?) -> Void
  private typealias Glyphs = @convention(c) (Pointer, _ font: Pointer, _ glyphs: Pointer) -> Void

  /// Text is shaped at this many pixels to the em, and scaled.
  private static let em: Double = 128
  /// In ems.
  private static let widestWord: Double = 14
  private static let mostEmojiKept: Int = 64
  private static let unitsPerPixel: Double = .init(HeaderFact.pangoScale.value)

  let library: LateLibrary
  private let cairo: LateCairo
  private let layout: Pointer
  /// An emoji is one picture in every text that has it, so that an export stores it once.
  private var emoji: [Bitmap: Picture] = [:]

  init() throws(StyleError) {
    library = try LateLibrary("pangocairo-1.0", version: 0, package: "libpangocairo-1.0-0")
    cairo = try LateCairo(of: library)
    let fonts = try (library.function("pango_cairo_font_map_new") as Maker)()
    let context = try (library.function("pango_font_map_create_context") as Getter)(fonts)
    // With no hinting, outlines scale evenly and do not depend on the machine's font settings.
    let options = try (library.function("cairo_font_options_create") as Maker)()
    try (library.function("cairo_font_options_set_hint_style") as Setter)(options, HeaderFact.noHinting.code)
    try (library.function("cairo_font_options_set_hint_metrics") as Setter)(options, HeaderFact.noHintedMetrics.code)
    try (library.function("pango_cairo_context_set_font_options") as @convention(c) (Pointer, Pointer) -> Void)(
      context, options)
    try (library.function("pango_context_set_round_glyph_positions") as Setter)(context, 0)
    layout = try (library.function("pango_layout_new") as Getter)(context)
    try (library.function("pango_layout_set_single_paragraph_mode") as Setter)(layout, 1)
    try useTabularDigits()
  }

  /// A number that counts then holds still.
  private func useTabularDigits() throws(StyleError) {
    typealias Joiner = @convention(c) (Pointer, Pointer) -> Void
    let attributes = try (library.function("pango_attr_list_new") as Maker)()
    let feature = try
      (library.function("pango_attr_font_features_new") as @convention(c) (UnsafePointer<CChar>) -> Pointer)("tnum")
    try (library.function("pango_attr_list_insert") as Joiner)(attributes, feature)
    try (library.function("pango_layout_set_attributes") as Joiner)(layout, attributes)
  }

  /// The text, broken where its script allows into lines of `width` ems. A word that is wider stays whole, unless it is
  /// as long as an address.
  func lines(of text: String, font: Font, width: Double) throws(StyleError) -> [String] {
    let wrapping: HeaderFact = width < Self.widestWord ? .wrapAtWords : .wrapAtWordsOrLetters
    try (library.function("pango_layout_set_wrap") as Setter)(layout, wrapping.code)
    try lay(text, font: font, width: Int32((width * Self.em * Self.unitsPerPixel).clamped(to: 1...Double(Int32.max))))
    let count = try (library.function("pango_layout_get_line_count") as @convention(c) (Pointer) -> Int32)(layout)
    let line: @convention(c) (Pointer, Int32) -> Pointer = try library.function("pango_layout_get_line_readonly")
    let bytes = Array(text.utf8)
    return (0..<count).map { number in
      let start = line(layout, number).field(.lineStart, as: Int32.self)
      let length = line(layout, number).field(.lineLength, as: Int32.self)
      return String(decoding: bytes.dropFirst(Int(start)).prefix(Int(length)), as: UTF8.self)
    }
  }

  /// A `width` of -1 has no end.
  private func lay(_ text: String, font: Font, width: Int32) throws(StyleError) {
    try use(font)
    try (library.function("pango_layout_set_width") as Setter)(layout, width)
    try (library.function("pango_layout_set_text") as @convention(c) (Pointer, UnsafePointer<CChar>, Int32) -> Void)(
      layout, text, -1)
  }

  func shape(_ text: String, font: Font) throws(StyleError) -> ShapedText {
    try lay(text, font: font, width: -1)
    let baseline = Self.ems(
      try (library.function("pango_layout_get_baseline") as @convention(c) (Pointer) -> Int32)(layout))
    let whole = try extents("pango_layout_get_extents", of: layout, baseline: baseline)
    var shaped = ShapedText(room: whole.logical, ink: whole.ink)
    shaped.lacksGlyphs =
      try (library.function("pango_layout_get_unknown_glyphs_count") as @convention(c) (Pointer) -> Int32)(layout) > 0

    let cursor = try (library.function("pango_layout_get_iter") as Getter)(layout)
    let free: Action = try library.function("pango_layout_iter_free")
    let currentRun: @convention(c) (Pointer) -> Pointer? = try library.function("pango_layout_iter_get_run_readonly")
    let advance: @convention(c) (Pointer) -> Int32 = try library.function("pango_layout_iter_next_run")
    defer { free(cursor) }
    let mayHaveColour = text.unicodeScalars.contains {
      $0.value > 0x7F && ($0.properties.isEmoji || $0.properties.isVariationSelector)
    }
    while let run = currentRun(cursor) {
      let place = try extents("pango_layout_iter_get_run_extents", of: cursor, baseline: baseline)
      if mayHaveColour, let picture = try colourPicture(of: run, at: place.logical.x, ink: place.ink) {
        shaped.pictures.append(picture)
      } else {
        shaped.outline.append(try outline(of: run).transformed(by: .translation(place.logical.x, 0)))
      }
      if advance(cursor) == 0 { break }
    }
    return shaped
  }

  private func use(_ font: Font) throws(StyleError) {
    let description = try (library.function("pango_font_description_new") as Maker)()
    try
      (library.function("pango_font_description_set_family") as @convention(c) (Pointer, UnsafePointer<CChar>) -> Void)(
        description, font.family)
    try (library.function("pango_font_description_set_weight") as Setter)(
      description, Int32(min(1000, max(100, font.weight))))
    try (library.function("pango_font_description_set_style") as Setter)(
      description, font.isItalic ? HeaderFact.italic.code : 0)
    try (library.function("pango_font_description_set_absolute_size") as @convention(c) (Pointer, Double) -> Void)(
      description, Self.em * Self.unitsPerPixel)
    try (library.function("pango_layout_set_font_description") as @convention(c) (Pointer, Pointer) -> Void)(
      layout, description)
    try (library.function("pango_font_description_free") as Action)(description)
  }

  private func extents(_ function: String, of object: Pointer, baseline: Double) throws(StyleError) -> (
    ink: Rect, logical: Rect
  ) {
    var ink = [Int32](repeating: 0, count: HeaderFact.rectangleNumbers.value)
    var logical = ink
    try (library.function(function) as Extents)(object, &ink, &logical)
    let boxes = [ink, logical].map { $0.map(Self.ems) }.map {
      Rect(x: $0[0], y: $0[1] - baseline, width: $0[2], height: $0[3])
    }
    return (boxes[0], boxes[1])
  }

  /// Nil when the run, drawn in black, has no colour of its own.
  private func colourPicture(of run: Pointer, at x: Double, ink: Rect) throws(StyleError) -> (
    picture: Picture, box: Rect
  )? {
    let widestBitmap = 16_000.0
    let scale = min(Self.em, widestBitmap / max(1, ink.width))
    let show: Glyphs = try library.function("pango_cairo_show_glyph_string")
    let bitmap = cairo.bitmap(width: Int(ink.width * scale) + 1, height: Int(ink.height * scale) + 1) { context in
      cairo.translate(context, (x - ink.x) * scale, -ink.y * scale)
      cairo.scale(context, scale / Self.em, scale / Self.em)
      Self.draw(run, with: show, on: context)
    }
    guard bitmap.pixels.contains(where: { $0 & 0xFF_FFFF != 0 }) else { return nil }
    let size = Size(Double(bitmap.width), Double(bitmap.height))
    let picture = emoji[bitmap] ?? Picture(Frames(bitmaps: [bitmap]), size: size)
    if emoji.count >= Self.mostEmojiKept { emoji = [:] }
    emoji[bitmap] = picture
    return (picture, Rect(x: ink.x, y: ink.y, width: size.width / scale, height: size.height / scale))
  }

  private func outline(of run: Pointer) throws(StyleError) -> Path {
    let trace: Glyphs = try library.function("pango_cairo_glyph_string_path")
    let copy: Getter = try library.function("cairo_copy_path")
    let destroy: Action = try library.function("cairo_path_destroy")
    var path = Path()
    // cairo leaves out glyphs that lie far from a surface, so this one has no bounds.
    let makeSurface: @convention(c) (Int32, Pointer?) -> Pointer = try library.function(
      "cairo_recording_surface_create")
    cairo.draw(onAndDestroy: makeSurface(HeaderFact.alphaOnly.code, nil)) { context in
      Self.draw(run, with: trace, on: context)
      let copied = copy(context)
      path = Self.path(from: copied)
      destroy(copied)
    }
    return path.transformed(by: .scale(1 / Self.em))
  }

  private static func draw(_ run: Pointer, with function: Glyphs, on context: Pointer) {
    guard let font = run.field(.glyphItemItem, as: Pointer.self).field(.itemFont, as: Pointer?.self) else { return }
    function(context, font, run.field(.glyphItemGlyphs, as: Pointer.self))
  }

  /// In a `cairo_path_t`, each element is a slot with a verb and a length, and then a slot for each point.
  private static func path(from copied: Pointer) -> Path {
    guard let slots = copied.field(.pathSlots, as: Pointer?.self) else { return Path() }
    var path = Path()
    var index = 0
    func slot(_ offset: Int) -> Pointer { slots + (index + offset) * HeaderFact.pathSlotSize.value }
    func point(_ offset: Int) -> Point { slot(offset).load(as: Point.self) }
    while index < copied.field(.pathSlotCount, as: Int32.self) {
      switch slot(0).field(.pathVerb, as: Int32.self) {
      case HeaderFact.moveTo.code: path.move(to: point(1))
      case HeaderFact.lineTo.code: path.line(to: point(1))
      case HeaderFact.curveTo.code: path.curve(point(1), point(2), to: point(3))
      default: path.close()
      }
      index += Int(slot(0).field(.pathElementLength, as: Int32.self))
    }
    return path
  }

  private static func ems(_ units: Int32) -> Double { Double(units) / unitsPerPixel / em }
}
