import SheenKit
import SheenSystem

/// This machine's fonts, for all threads.
package enum Fonts {
  private struct Key: Hashable {
    let text: String
    let font: Font
  }

  private struct State {
    var pango: Pango?
    /// The latest that was shaped.
    var memory: [Key: ShapedText] = [:]
    var checkedFamilies: Set<String> = []
    var hasLackedGlyphs: Bool = false
    var fileCount: Int = 0
  }

  private static let memoryLimit: Int = 512
  /// A style might name a new family in every frame.
  private static let mostFamiliesChecked: Int = 32
  private static let state: Monitor<State> = .init(State())
  private static let warnings: Monitor<[String]> = .init([])

  /// What text has been drawn in spite of since the last call. A process gives each only once.
  package static func takeWarnings() -> [String] {
    warnings.with { warnings in
      defer { warnings = [] }
      return warnings
    }
  }

  package static func standing(of family: String) throws(StyleError) -> FontStanding {
    try withPango { pango, _ throws(StyleError) in try Fontconfig(in: pango.library).standing(of: family) }
  }

  package static func families() throws(StyleError) -> [String] {
    try withPango { pango, _ throws(StyleError) in try Fontconfig(in: pango.library).families() }
  }

  /// Returns a family that stands for the file's fonts and no others, or nil if it holds none.
  package static func add(file path: String) throws(StyleError) -> String? {
    try withPango { pango, state throws(StyleError) in
      state.fileCount += 1
      let family = "sheen file \(state.fileCount)"
      guard try Fontconfig(in: pango.library).add(file: path, as: family) else { return nil }
      // It knows only the fonts that there were when it was made.
      state.pango = nil
      return family
    }
  }

  /// What a line takes and what it inks, in ems, with the left end of its baseline at zero.
  package static func extents(of text: String, font: Font) throws(StyleError) -> (room: Rect, ink: Rect) {
    let shaped = try shape(text, font: font)
    return (shaped.room, shaped.ink)
  }

  /// The text in lines of `width` ems. A word may be wider.
  package static func lines(of text: String, font: Font, width: Double) throws(StyleError) -> [String] {
    guard try shape(text, font: font).room.width > width else { return [text] }
    return try withPango { pango, _ throws(StyleError) in
      try pango.lines(of: text, font: font, width: width).map(\.trimmed)
    }
  }

  static func shape(_ text: String, font: Font) throws(StyleError) -> ShapedText {
    var unsized = font
    unsized.size = 1
    let key = Key(text: text, font: unsized)
    return try withPango { pango, state throws(StyleError) in
      if let known = state.memory[key] { return known }
      let shaped = try pango.shape(text, font: unsized)
      if state.memory.count >= memoryLimit { state.memory = [:] }
      state.memory[key] = shaped
      try warnIfMissing(font.family, in: pango.library, &state)
      if shaped.lacksGlyphs && !state.hasLackedGlyphs {
        state.hasLackedGlyphs = true
        warn("no font here has all the characters of '\(text.prefix(60))', so some are boxes; install one that does")
      }
      return shaped
    }
  }

  /// For text that another library draws.
  package static func warnIfMissing(_ list: String) {
    try? withPango { pango, state throws(StyleError) in try warnIfMissing(list, in: pango.library, &state) }
  }

  /// Pango takes a list of families too, of which one is enough.
  private static func warnIfMissing(_ list: String, in library: LateLibrary, _ state: inout State) throws(StyleError) {
    guard state.checkedFamilies.count < mostFamiliesChecked, state.checkedFamilies.insert(list).inserted else { return }
    let fonts = try Fontconfig(in: library)
    guard !list.split(separator: ",").contains(where: { fonts.standing(of: $0.trimmed) == .present }) else { return }
    warn("the font '\(list)' is not installed, so another stands in for it")
  }

  private static func warn(_ text: String) { warnings.with { $0.append(text) } }

  private static func withPango<Value: Sendable>(_ body: (Pango, inout State) throws(StyleError) -> Value)
    throws(StyleError)
    -> Value
  {
    try state.with { state in
      Result { () throws(StyleError) in
        let pango = if let pango = state.pango { pango } else { try Pango() }
        state.pango = pango
        return try body(pango, &state)
      }
    }.get()
  }
}
