/// A character that splits a cell into two flat areas.
struct BlockGlyph: Sendable {
  /// A bit for each of the cell's 8×8 samples that the character inks, row after row from the top left.
  let mask: UInt64
  let text: String
  /// The character that inks the rest of the cell, where fonts can be trusted to have one.
  let inverse: String?

  /// The glyph to use unless another is clearly better.
  static let lowerHalf: BlockGlyph = .init(0x2584, inverse: 0x2580) { _, y in y >= 4 }

  /// In order of preference, so that ties always break the same way.
  static let common: [BlockGlyph] = leftEighths + lowerEighths + quadrants

  static let withSextants: [BlockGlyph] = common + sextants

  private static let leftEighths: [BlockGlyph] = (1...7).map { (count: UInt32) in
    BlockGlyph(0x2590 - count, inverse: count == 4 ? 0x2590 : nil) { x, _ in x < count }
  }

  private static let lowerEighths: [BlockGlyph] = [1, 2, 3, 5, 6, 7].map { (count: UInt32) in
    BlockGlyph(0x2580 + count, inverse: nil) { _, y in y >= 8 - count }
  }

  private static let quadrants: [BlockGlyph] = [
    quadrant(1, 0x2598, 0x259F), quadrant(2, 0x259D, 0x2599), quadrant(4, 0x2596, 0x259C), quadrant(8, 0x2597, 0x259B),
    quadrant(6, 0x259E, 0x259A),
  ]

  /// Two by three. Only terminals that draw these themselves have them.
  private static let sextants: [BlockGlyph] = (1..<32).filter { $0 != 21 }.map { sixths in
    func code(_ bits: UInt32) -> UInt32 { 0x1FB00 + bits - 1 - (bits > 21 ? 1 : 0) - (bits > 42 ? 1 : 0) }
    return BlockGlyph(code(sixths), inverse: code(63 - sixths)) { x, y in
      has(sixths, column: x / 4, row: y < 3 ? 0 : y < 5 ? 1 : 2)
    }
  }

  private static func quadrant(_ quarters: UInt32, _ code: UInt32, _ inverse: UInt32) -> BlockGlyph {
    BlockGlyph(code, inverse: inverse) { x, y in has(quarters, column: x / 4, row: y / 4) }
  }

  /// `parts` has a bit for each, two to a row.
  private static func has(_ parts: UInt32, column: UInt32, row: UInt32) -> Bool {
    let bit: UInt32 = 1 << (2 * row + column)
    return parts & bit != 0
  }

  private init(_ code: UInt32, inverse: UInt32?, inks: (_ x: UInt32, _ y: UInt32) -> Bool) {
    mask = (0..<64).reduce(0) { mask, bit in inks(bit % 8, bit / 8) ? mask | 1 << bit : mask }
    text = String(scalar: code)
    self.inverse = inverse.map(String.init(scalar:))
  }
}

extension String {
  init(scalar code: UInt32) { self.init(Unicode.Scalar(code) ?? "?") }
}
