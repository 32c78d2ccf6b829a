/// The offsets and codes of late libraries, whose headers an app need not have. Each is named by its expression in C,
/// which the tests evaluate against those headers.
package enum HeaderFact: String, CaseIterable {
  case glyphItemItem = "offsetof(PangoGlyphItem, item)"
  case glyphItemGlyphs = "offsetof(PangoGlyphItem, glyphs)"
  case itemFont = "offsetof(PangoItem, analysis.font)"
  case lineStart = "offsetof(PangoLayoutLine, start_index)"
  case lineLength = "offsetof(PangoLayoutLine, length)"
  case rectangleNumbers = "sizeof(PangoRectangle) / sizeof(int32_t)"
  case pangoScale = "PANGO_SCALE"
  case wrapAtWords = "PANGO_WRAP_WORD"
  case wrapAtWordsOrLetters = "PANGO_WRAP_WORD_CHAR"
  case italic = "PANGO_STYLE_ITALIC"

  case pathSlots = "offsetof(cairo_path_t, data)"
  case pathSlotCount = "offsetof(cairo_path_t, num_data)"
  case pathSlotSize = "sizeof(cairo_path_data_t)"
  case pathVerb = "offsetof(cairo_path_data_t, header.type)"
  case pathElementLength = "offsetof(cairo_path_data_t, header.length)"
  case moveTo = "CAIRO_PATH_MOVE_TO"
  case lineTo = "CAIRO_PATH_LINE_TO"
  case curveTo = "CAIRO_PATH_CURVE_TO"
  case noHinting = "CAIRO_HINT_STYLE_NONE"
  case noHintedMetrics = "CAIRO_HINT_METRICS_OFF"
  case alphaOnly = "CAIRO_CONTENT_ALPHA"
  case formatARGB32 = "CAIRO_FORMAT_ARGB32"

  case fontCount = "offsetof(FcFontSet, nfont)"
  case fontPatterns = "offsetof(FcFontSet, fonts)"
  case valueWords = "sizeof(FcValue) / sizeof(size_t)"
  case valueTextWord = "offsetof(FcValue, u.s) / sizeof(size_t)"

  case errorMessage = "offsetof(GError, message)"
  case timeWords = "sizeof(GTimeVal) / sizeof(size_t)"
  case viewportNumbers = "sizeof(RsvgRectangle) / sizeof(double)"
  case pixelsRGBA = "TYPE_RGBA_8"
  case pixelsGrey = "TYPE_GRAY_8"

  /// On a 64-bit system.
  package var value: Int {
    switch self {
    case .glyphItemItem, .wrapAtWords, .pathVerb, .moveTo, .formatARGB32, .fontCount: 0
    case .lineTo, .noHinting, .noHintedMetrics, .valueTextWord: 1
    case .wrapAtWordsOrLetters, .italic, .curveTo, .valueWords, .timeWords: 2
    case .rectangleNumbers, .pathElementLength, .viewportNumbers: 4
    case .glyphItemGlyphs, .lineStart, .pathSlots, .fontPatterns, .errorMessage: 8
    case .lineLength: 12
    case .pathSlotCount, .pathSlotSize: 16
    case .itemFont: 32
    case .pangoScale: 1024
    case .alphaOnly: 0x2000
    case .pixelsRGBA: 0x4_0099
    case .pixelsGrey: 0x3_0009
    }
  }

  /// For one that is passed as an `int`.
  package var code: Int32 { Int32(value) }
}

extension UnsafeMutableRawPointer {
  /// A field of the struct that this points to.
  package func field<Value>(_ offset: HeaderFact, as type: Value.Type) -> Value {
    load(fromByteOffset: offset.value, as: type)
  }
}
