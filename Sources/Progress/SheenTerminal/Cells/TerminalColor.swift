import SheenKit

/// A colour as a terminal is told it.
package enum TerminalColor: Equatable, Sendable {
  /// The terminal's own foreground or background.
  case standard
  case indexed(UInt8)
  case rgb(UInt8, UInt8, UInt8)

  package init(_ color: Color, depth: ColorDepth) {
    let bytes = color.bytes
    let channels = SIMD3(Int(bytes.x), Int(bytes.y), Int(bytes.z))
    switch depth {
    case .none: self = .standard
    case .sixteen: self = .indexed(SixteenColors.nearest(to: channels))
    case .indexed: self = .indexed(IndexedColors.nearest(to: channels))
    case .full: self = .rgb(bytes.x, bytes.y, bytes.z)
    }
  }

  /// One of xterm's 256, or the nearest that the terminal has.
  init(index: UInt8, depth: ColorDepth) {
    let needsMatch = depth == .sixteen && index >= IndexedColors.cubeStart
    self = .indexed(needsMatch ? SixteenColors.nearest(to: IndexedColors.channels(of: Int(index))) : index)
  }

  /// Adds the parameters of the sequence that selects this colour.
  func appendCode(isBackground: Bool, to output: inout [UInt8]) {
    let base = isBackground ? 40 : 30
    let brightOffset = 60
    switch self {
    case .standard: output.append(numbers: base + 9)
    case .indexed(let index) where index < 16:
      output.append(numbers: base + Int(index % 8) + (index < 8 ? 0 : brightOffset))
    case .indexed(let index): output.append(numbers: base + 8, 5, Int(index))
    case .rgb(let red, let green, let blue): output.append(numbers: base + 8, 2, Int(red), Int(green), Int(blue))
    }
  }
}

extension [UInt8] {
  /// Adds numbers of up to three digits, each with a semicolon after it.
  mutating func append(numbers: Int...) {
    for number in numbers {
      if number >= 100 { append(UInt8(ascii: "0") + UInt8(number / 100)) }
      if number >= 10 { append(UInt8(ascii: "0") + UInt8(number / 10 % 10)) }
      append(UInt8(ascii: "0") + UInt8(number % 10))
      append(UInt8(ascii: ";"))
    }
  }
}

/// xterm's 6×6×6 cube and its ramp of 24 greys. The first 16 entries are left out, as themes change them.
private enum IndexedColors {
  static let cubeStart: Int = 16
  private static let greyStart: Int = 232

  static func channels(of index: Int) -> SIMD3<Int> {
    guard index < greyStart else { return SIMD3(repeating: 8 + 10 * (index - greyStart)) }
    func level(_ step: Int) -> Int { step == 0 ? 0 : 55 + 40 * step }
    let place = index - cubeStart
    return SIMD3(level(place / 36), level(place / 6 % 6), level(place % 6))
  }

  static func nearest(to color: SIMD3<Int>) -> UInt8 {
    // The first step is the widest by far. It is split by light, not by number, which keeps strong colours strong.
    func step(_ channel: Int) -> Int { channel < 66 ? 0 : channel < 115 ? 1 : (channel - 35) / 40 }
    func distance(to index: Int) -> Int {
      let difference = color &- channels(of: index)
      return (difference &* difference).wrappedSum()
    }
    let inCube = cubeStart + 36 * step(color.x) + 6 * step(color.y) + step(color.z)
    let grey = greyStart + max(0, min(23, (color.wrappedSum() / 3 - 3) / 10))
    return UInt8(distance(to: grey) < distance(to: inCube) ? grey : inCube)
  }
}

/// The basic colours are matched by hue and lightness, not by distance: every theme has its own, but its blue is
/// still blue.
private enum SixteenColors {
  private enum Hue: UInt8 {
    case red = 1
    case green, yellow, blue, magenta, cyan
  }

  private static let bright: UInt8 = 8
  /// Below this difference between channels, a colour is a grey.
  private static let leastChroma: Int = 56
  /// Black, dark grey and light grey, and then white.
  private static let greys: [(belowLightness: Int, index: UInt8)] = [(48, 0), (168, 8), (240, 7)]
  private static let hues: [(belowDegrees: Int, hue: Hue)] = [
    (22, .red), (75, .yellow), (165, .green), (195, .cyan), (262, .blue), (335, .magenta),
  ]

  static func nearest(to color: SIMD3<Int>) -> UInt8 {
    let chroma = color.max() - color.min()
    let lightness = (color.max() + color.min()) / 2
    guard chroma >= leastChroma else { return greys.first { lightness < $0.belowLightness }?.index ?? 15 }
    let degrees = degrees(of: color, chroma: chroma)
    let hue = hues.first { degrees < $0.belowDegrees }?.hue ?? .red
    // A very pale blue is nearer to cyan, and bright yellow cannot be read on white.
    if hue == .blue && lightness > 205 { return Hue.cyan.rawValue + bright }
    return hue.rawValue + (lightness > 140 && hue != .yellow ? bright : 0)
  }

  private static func degrees(of color: SIMD3<Int>, chroma: Int) -> Int {
    switch color.max() {
    case color.x: (360 + 60 * (color.y - color.z) / chroma) % 360
    case color.y: 120 + 60 * (color.z - color.x) / chroma
    default: 240 + 60 * (color.x - color.y) / chroma
    }
  }
}
