/// Where a picture has ink when it is printed in one colour: from 0 to 1 for each pixel.
package struct InkMap {
  /// Colours whose channels differ by more than this are told apart.
  private static let contrast: Double = 0.3
  /// A mark differs from its plate by more than a shade of that plate does.
  private static let markContrast: Double = 0.55
  /// A colour whose channels are all above this counts as white.
  private static let whiteness: Double = 0.8

  package let width: Int
  package let height: Int
  package private(set) var levels: [Float]
  private let bitmap: Bitmap

  package init(_ bitmap: Bitmap) {
    self.bitmap = bitmap
    width = bitmap.width
    height = bitmap.height
    levels = bitmap.pixels.map { Float($0 >> 24) / 255 }
    let solid = bitmap.pixels.filter { $0 >> 24 > 200 }
    guard let first = solid.first, solid.contains(where: { Self.differ($0, first) }) else { return }
    if let background = plainBackground, clear(where: { !Self.differ($0, background) }, onlyIfEnclosed: false) {
      return
    }
    if clear(where: Self.isWhite, onlyIfEnclosed: true) { return }
    // A mark on a plate of another colour would otherwise leave a bare square or disc.
    if let plate = plateColour(among: solid) {
      clear(where: { Self.differ($0, plate, by: Self.markContrast) }, onlyIfEnclosed: true)
    }
  }

  /// The colour that all four sides have, if they do. The last row and column may be only partly covered.
  private var plainBackground: UInt32? {
    guard width > 4, height > 4 else { return nil }
    func index(_ column: Int, _ row: Int) -> Int { row * width + column }
    let across = (1..<width - 2).flatMap { [index($0, 1), index($0, height - 3)] }
    let border = across + (1..<height - 2).flatMap { [index(1, $0), index(width - 3, $0)] }
    let corner = bitmap.pixels[width + 1]
    let alike = border.count { bitmap.pixels[$0] >> 24 == 255 && !Self.differ(bitmap.pixels[$0], corner, by: 0.04) }
    return corner >> 24 == 255 && alike * 100 >= border.count * 97 ? corner : nil
  }

  /// The colour of most of a picture that nearly fills its bounds.
  private func plateColour(among solid: [UInt32]) -> UInt32? {
    let places = levels.indices.lazy.filter { levels[$0] > 0.5 }.map { Point(Double($0 % width), Double($0 / width)) }
    guard let bounds = Rect(around: places), Double(solid.count) >= 0.7 * bounds.width * bounds.height else {
      return nil
    }
    let sample = stride(from: 0, to: solid.count, by: max(1, solid.count / 200)).map { solid[$0] }
    return sample.first { colour in 2 * sample.count { !Self.differ($0, colour) } > sample.count }
  }

  /// Takes the ink from the pixels that match. With `onlyIfEnclosed`, an area is spared unless most of what it touches
  /// is other ink. False, with nothing done, if that takes next to nothing or leaves next to nothing.
  @discardableResult
  private mutating func clear(where matches: (UInt32) -> Bool, onlyIfEnclosed: Bool) -> Bool {
    let isMatch = bitmap.pixels.map { $0 != 0 && matches($0) }
    var isSeen = [Bool](repeating: false, count: levels.count)
    var cleared: [Int] = []
    for start in levels.indices where isMatch[start] && !isSeen[start] {
      let area = area(from: start, isMatch: isMatch, isSeen: &isSeen)
      if !onlyIfEnclosed || area.inkedSides > area.clearSides { cleared += area.pixels }
    }
    let inked = levels.count { $0 > 0 }
    guard cleared.count * 200 > inked, (inked - cleared.count) * 200 > inked else { return false }
    for index in cleared { levels[index] = 0 }
    return true
  }

  private func area(from start: Int, isMatch: [Bool], isSeen: inout [Bool]) -> (
    pixels: [Int], inkedSides: Int, clearSides: Int
  ) {
    var area = (pixels: [start], inkedSides: 0, clearSides: 0)
    isSeen[start] = true
    var next = 0
    while next < area.pixels.count {
      let index = area.pixels[next]
      next += 1
      let column = index % width
      for other in [column > 0 ? index - 1 : -1, column < width - 1 ? index + 1 : -1, index - width, index + width] {
        if other < 0 || other >= levels.count || bitmap.pixels[other] == 0 {
          area.clearSides += 1
        } else if !isMatch[other] {
          area.inkedSides += 1
        } else if !isSeen[other] {
          isSeen[other] = true
          area.pixels.append(other)
        }
      }
    }
    return area
  }

  private static func isWhite(_ pixel: UInt32) -> Bool {
    func channel(at shift: UInt32) -> Double { Double(UInt8(truncatingIfNeeded: pixel >> shift)) }
    return min(channel(at: 16), channel(at: 8), channel(at: 0)) > whiteness * channel(at: 24)
  }

  private static func differ(_ first: UInt32, _ second: UInt32, by least: Double = contrast) -> Bool {
    guard first != second else { return false }
    let one = Bitmap.color(of: first)
    let other = Bitmap.color(of: second)
    return max(abs(one.red - other.red), abs(one.green - other.green), abs(one.blue - other.blue)) > least
  }
}
