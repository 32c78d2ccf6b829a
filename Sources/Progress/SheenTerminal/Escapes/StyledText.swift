import SheenKit

extension Cell {
  /// Lays out text that may hold the sequences that set a colour or bold. They show as looks, as far as `depth` allows.
  /// Any other sequence is left out.
  package static func row(styled text: String, look base: Look, unicode: Bool, depth: ColorDepth) -> [Cell] {
    guard text.utf8.contains(.escape) else { return row(text, look: base, unicode: unicode) }
    var look = base
    var cells: [Cell] = []
    for piece in text.stretches {
      if depth != .none { look.apply(piece.sequence.lookCodes[...], base: base, depth: depth) }
      cells += row(String(piece.text), look: look, unicode: unicode)
    }
    return cells
  }
}

extension Substring.UTF8View {
  /// The codes of a sequence that sets colours and the like. Empty for any other.
  fileprivate var lookCodes: [Int] {
    let parameters = dropFirst(2).dropLast()
    guard dropFirst().first == UInt8(ascii: "["), last == UInt8(ascii: "m"),
      parameters.allSatisfy({ $0.isDigit || ";:".utf8.contains($0) })
    else { return [] }
    return Self.codes(in: Substring(parameters))
  }

  /// A code that is left out is 0. In the form with colons, an empty field is only a placeholder.
  private static func codes(in parameters: Substring) -> [Int] {
    parameters.split(separator: ";", omittingEmptySubsequences: false).flatMap { parameter -> [Int] in
      let fields = parameter.split(separator: ":").map { Int($0) ?? 0 }
      return fields.first == 38 || fields.first == 48 ? fields : [fields.first ?? 0]
    }
  }
}

extension Cell.Look {
  /// The codes are ECMA-48's Select Graphic Rendition.
  fileprivate mutating func apply(_ all: ArraySlice<Int>, base: Cell.Look, depth: ColorDepth) {
    var codes = all
    while let code = codes.popFirst() {
      switch code {
      case 0: self = base
      case 1: isBold = true
      case 22: isBold = false
      case 30...37: foreground = .indexed(UInt8(code - 30))
      case 38: foreground = Self.takeColor(from: &codes, depth: depth) ?? foreground
      case 39: foreground = base.foreground
      case 40...47: background = .indexed(UInt8(code - 40))
      case 48: background = Self.takeColor(from: &codes, depth: depth) ?? background
      case 49: background = base.background
      case 90...97: foreground = .indexed(UInt8(code - 90 + 8))
      case 100...107: background = .indexed(UInt8(code - 100 + 8))
      default: break
      }
    }
  }

  /// From `5;index` or `2;red;green;blue`.
  private static func takeColor(from codes: inout ArraySlice<Int>, depth: ColorDepth) -> TerminalColor? {
    let count = codes.popFirst() == 5 ? 1 : 3
    let values = codes.prefix(count).compactMap(UInt8.init(exactly:))
    codes = codes.dropFirst(count)
    guard values.count == count else { return nil }
    if count == 1 { return TerminalColor(index: values[0], depth: depth) }
    return TerminalColor(Color(hex: values.reduce(0) { $0 << 8 | UInt32($1) }), depth: depth)
  }
}
