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
    case .sixteen: self = .indexed(Self.basic(channels))
    case .indexed: self = .indexed(Self.nearestIndexed(channels))
    case .full: self = .rgb(bytes.x, bytes.y, bytes.z)
    }
  }

  /// The parameters of the sequence that selects this colour.
  func code(isBackground: Bool) -> String {
    let base = isBackground ? 40 : 30
    switch self {
    case .standard: return String(base + 9)
    case .indexed(let index) where index < 16: return String(base + Int(index % 8) + (index < 8 ? 0 : 60))
    case .indexed(let index): return "\(base + 8);5;\(index)"
    case .rgb(let red, let green, let blue): return "\(base + 8);2;\(red);\(green);\(blue)"
    }
  }

  /// The nearer of the 6×6×6 cube and the grey ramp. The first 16 entries are left out, as themes change them.
  private static func nearestIndexed(_ color: SIMD3<Int>) -> UInt8 {
    // The first step is the widest by far. It is split by light, not by number, which keeps strong colours strong.
    func step(_ channel: Int) -> Int { channel < 66 ? 0 : channel < 115 ? 1 : (channel - 35) / 40 }
    func distance(to other: SIMD3<Int>) -> Int { ((color &- other) &* (color &- other)).wrappedSum() }
    let steps = SIMD3(step(color.x), step(color.y), step(color.z))
    let cube = (steps &* 40 &+ 55).replacing(with: 0, where: steps .== 0)
    let grey = max(0, min(23, (color.wrappedSum() / 3 - 3) / 10))
    let isGrey = distance(to: SIMD3(repeating: 8 + 10 * grey)) < distance(to: cube)
    return UInt8(isGrey ? 232 + grey : 16 + 36 * steps.x + 6 * steps.y + steps.z)
  }

  /// By hue and lightness, not by distance: every theme has its own sixteen, but its blue is still blue.
  private static func basic(_ color: SIMD3<Int>) -> UInt8 {
    let chroma = color.max() - color.min()
    let lightness = (color.max() + color.min()) / 2
    guard chroma >= 56 else { return lightness < 48 ? 0 : lightness < 168 ? 8 : lightness < 240 ? 7 : 15 }
    let hue =
      color.x == color.max()
      ? (360 + 60 * (color.y - color.z) / chroma) % 360
      : color.y == color.max() ? 120 + 60 * (color.z - color.x) / chroma : 240 + 60 * (color.x - color.y) / chroma
    let bands: [(below: Int, index: UInt8)] = [(22, 1), (75, 3), (165, 2), (195, 6), (262, 4), (335, 5)]
    let index = bands.first { hue < $0.below }?.index ?? 1
    // Bright yellow cannot be read on white.
    return index == 4 && lightness > 205 ? 14 : lightness > 140 && index != 3 ? index + 8 : index
  }
}
