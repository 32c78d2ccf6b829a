import SheenKit

/// What a family's name leads to on this machine.
package enum FontStanding {
  /// It is installed, or is an alias of one that is.
  case present
  /// fontconfig knows only what kind of font it is, as it does of Helvetica.
  case known
  case unknown
}

/// The fontconfig that Pango uses.
struct Fontconfig {
  private typealias Pointer = LateLibrary.Pointer
  private typealias Text = UnsafePointer<CChar>

  private static let generics: Set<String> = [
    "sans-serif", "sans serif", "sans", "serif", "monospace", "mono", "system-ui", "cursive", "fantasy", "emoji",
    "math",
  ]
  private static let family: String = "family"

  private let makePattern: @convention(c) () -> Pointer
  private let destroyPattern: @convention(c) (Pointer) -> Void
  private let addText: @convention(c) (Pointer, Text, Text) -> Int32
  private let remove: @convention(c) (Pointer, Text) -> Int32
  /// Its value is a type and then a pointer, in two words.
  private let getValue:
    @convention(c) (Pointer, Text, Int32, UnsafeMutablePointer<UInt>, UnsafeMutablePointer<Int32>) -> Int32
  private let substitute: @convention(c) (Pointer?, Pointer, Int32) -> Int32
  private let fonts: @convention(c) (Pointer?, Int32) -> Pointer?
  private let addFile: @convention(c) (Pointer?, Text) -> Int32

  init(in library: LateLibrary) throws(StyleError) {
    makePattern = try library.function("FcPatternCreate")
    destroyPattern = try library.function("FcPatternDestroy")
    addText = try library.function("FcPatternAddString")
    remove = try library.function("FcPatternDel")
    getValue = try library.function("FcPatternGetWithBinding")
    substitute = try library.function("FcConfigSubstitute")
    fonts = try library.function("FcConfigGetFonts")
    addFile = try library.function("FcConfigAppFontAddFile")
  }

  func families() -> [String] {
    Set((patterns(added: false) + patterns(added: true)).flatMap(names).map(\.name)).sorted()
  }

  func standing(of name: String) -> FontStanding {
    guard !Self.generics.contains(name.lowercased()) else { return .present }
    let installed = Set(families().map(Self.plain))
    let wishes = wishes(for: name)
    // What comes later, and is bound weakly, is only a stand-in of the same kind.
    let own = wishes.firstIndex { $0.name == name } ?? 0
    let equals = wishes.enumerated().filter { $0 <= own || $1.isStrong }.map { Self.plain($1.name) }
    if equals.contains(where: installed.contains) { return .present }
    return wishes.count == self.wishes(for: name + " that there is not").count ? .unknown : .known
  }

  /// False if the file holds no font.
  func add(file path: String, as name: String) -> Bool {
    let earlier = patterns(added: true).count
    _ = addFile(nil, path)
    let added = patterns(added: true).dropFirst(earlier)
    for pattern in added {
      _ = remove(pattern, Self.family)
      _ = addText(pattern, Self.family, name)
    }
    return !added.isEmpty
  }

  /// The families that are tried for a name, in order.
  private func wishes(for name: String) -> [(name: String, isStrong: Bool)] {
    let pattern = makePattern()
    defer { destroyPattern(pattern) }
    _ = addText(pattern, Self.family, name)
    let forPatterns: Int32 = 0
    _ = substitute(nil, pattern, forPatterns)
    return names(in: pattern)
  }

  private func names(in pattern: Pointer) -> [(name: String, isStrong: Bool)] {
    var names: [(name: String, isStrong: Bool)] = []
    var value = [UInt](repeating: 0, count: HeaderFact.valueWords.value)
    var binding: Int32 = 0
    while getValue(pattern, Self.family, Int32(names.count), &value, &binding) == 0,
      let text = Text(bitPattern: value[HeaderFact.valueTextWord.value])
    {
      names.append((String(cString: text), binding != 0))
    }
    return names
  }

  /// The system's fonts, or those that were `added` from files.
  private func patterns(added: Bool) -> [Pointer] {
    guard let set = fonts(nil, added ? 1 : 0) else { return [] }
    let count = Int(set.field(.fontCount, as: Int32.self))
    return Array(UnsafeBufferPointer(start: set.field(.fontPatterns, as: UnsafePointer<Pointer>?.self), count: count))
  }

  /// fontconfig ignores case and blanks.
  private static func plain(_ name: String) -> String { name.lowercased().filter { $0 != " " } }
}
