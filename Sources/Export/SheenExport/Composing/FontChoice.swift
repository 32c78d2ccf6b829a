import SheenFonts
import SheenKit
import SheenSystem

extension Font {
  private static let weights: [String: Int] = [
    "thin": 100, "extralight": 200, "light": 300, "regular": 400, "normal": 400, "book": 400, "medium": 500,
    "semibold": 600,
    "demibold": 600, "bold": 700, "extrabold": 800, "black": 900, "heavy": 900,
  ]
  private static let slants: Set<String> = ["italic", "oblique"]
  private static let fileEndings: [String] = [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"]
  /// How TrueType and OpenType files start.
  private static let fileMarks: [String] = ["\0\u{1}\0\0", "OTTO", "ttcf", "true"]

  /// Reads a family, a weight and a slant, and a size in pixels, as in `DejaVu Serif Bold Italic 18`. Each may be left
  /// out; the size is then 0.
  public init(parsing text: String) throws(SpellingError) {
    var words = Self.words(in: text)
    self.init(size: 0)
    if let last = words.last, let (number, unit) = Spelling.quantity(last), ["", "px", "pt"].contains(unit) {
      guard (1...4096).contains(number) else { throw .notAWholeNumber(String(last), allowed: 1...4096) }
      size = number
      words.removeLast()
    }
    if let degree = words.dropLast().lastIndex(where: { ["semi", "demi", "extra"].contains($0.lowercased()) }),
      Self.weights[(words[degree] + words[degree + 1]).lowercased()] != nil
    {
      words[degree...degree + 1] = [words[degree] + words[degree + 1]]
    }
    while let last = words.last?.lowercased(), Self.weights[last] != nil || Self.slants.contains(last) {
      weight = Self.weights[last] ?? weight
      isItalic = isItalic || Self.slants.contains(last)
      words.removeLast()
    }
    if !words.isEmpty { family = words.joined(separator: " ") }
  }

  /// Reads the same, where the path of a TrueType or OpenType file may stand for the family. Throws an `InputError`
  /// for a family that this machine does not know.
  public init(finding text: String) throws {
    let ends = text.indices.map(text.index(after:)).filter { $0 == text.endIndex || " ,".contains(text[$0]) }
    // A family's own name may end in a weight or a number, so the longest is tried first.
    for end in ends.reversed() {
      guard let rest = try? Font(parsing: String(text[end...])), rest.family == Font(size: 0).family else { continue }
      let name = text[..<end].trimmed
      let isFile = Self.fileEndings.contains(where: name.lowercased().hasSuffix)
      guard try isFile || Fonts.standing(of: name) == .present else { continue }
      self = rest
      family = isFile ? try Self.family(inFile: name) : name
      return
    }
    try self.init(parsing: text)
    guard try Fonts.standing(of: family) == .unknown else { return }
    throw CompositionError.unknownFont(family, near: try Self.families(near: family))
  }

  private static func words(in text: String) -> [Substring] { text.split { $0.isWhitespace || $0 == "," } }

  private static func family(inFile path: String) throws -> String {
    let start: [UInt8]
    do { start = try Descriptor.contents(of: path, limit: 0) } catch {
      throw CompositionError.badFontFile(reason: "\(error)")
    }
    guard fileMarks.contains(where: { start.starts(with: $0.utf8) }), let family = try Fonts.add(file: path) else {
      throw CompositionError.badFontFile(reason: "'\(path)' is no whole TrueType or OpenType font")
    }
    return family
  }

  /// The one that it may be a slip for, and those that start with the same word.
  private static func families(near name: String) throws -> [String] {
    let most = 4
    let all = try Fonts.families()
    let slip = UnknownNameError("font", name, among: all).suggestion
    let kin = all.filter { $0 != slip && $0.lowercased().hasPrefix((words(in: name).first ?? "").lowercased()) }
    return Array(([slip].compactMap { $0 } + kin).prefix(most))
  }
}
