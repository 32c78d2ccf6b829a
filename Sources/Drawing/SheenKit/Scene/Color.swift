/// An sRGB colour with straight alpha. Each channel runs from 0 to 1.
public struct Color: Hashable, Sendable {
  public var red: Double
  public var green: Double
  public var blue: Double
  public var alpha: Double

  public static let clear: Color = .init(hex: 0, alpha: 0)
  public static let black: Color = .init(hex: 0)
  public static let white: Color = .init(hex: 0xFFFFFF)
  /// A mid grey that shows on dark and on light backgrounds.
  public static let gray: Color = .init(hex: 0x7C7C82)
  public static let red: Color = .init(hex: 0xFF3B30)
  public static let orange: Color = .init(hex: 0xFF9500)
  public static let yellow: Color = .init(hex: 0xFFCC00)
  public static let green: Color = .init(hex: 0x34C759)
  public static let blue: Color = .init(hex: 0x007AFF)
  public static let purple: Color = .init(hex: 0xAF52DE)

  /// In SVG output it is written as `currentColor`, and so takes the colour of a page's text. Elsewhere it is a grey.
  ///
  /// Its channels mean nothing, so it is never lightened, dimmed or mixed: it only fades, or gives way to another.
  public static let current: Color = .init(red: 0.500_1, green: 0.500_2, blue: 0.500_3)
  /// Stands for the same. A style that draws otherwise with this has done sums on the channels.
  package static let otherCurrent: Color = .init(red: 0.300_1, green: 0.300_2, blue: 0.300_3)

  /// Whether it is `current`, at any opacity.
  public var isCurrent: Bool { isNear(.current) || isNear(.otherCurrent) }

  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// From `0xRRGGBB`.
  public init(hex: UInt32, alpha: Double = 1) {
    func channel(_ shift: UInt32) -> Double { Double(hex >> shift & 0xFF) / 255 }
    self.init(red: channel(16), green: channel(8), blue: channel(0), alpha: alpha)
  }

  /// With alpha multiplied by `factor`.
  public func opacity(_ factor: Double) -> Color { Color(red: red, green: green, blue: blue, alpha: alpha * factor) }

  /// With alpha at 1.
  public var opaque: Color { Color(red: red, green: green, blue: blue) }

  /// This colour at `amount` 0, and `other` at 1.
  public func mixed(with other: Color, by amount: Double) -> Color {
    guard amount < 1 else { return other }
    if isCurrent || other.isCurrent { return nearer(of: other, by: amount) }
    return Color(
      red: red.mixed(with: other.red, by: amount), green: green.mixed(with: other.green, by: amount),
      blue: blue.mixed(with: other.blue, by: amount), alpha: alpha.mixed(with: other.alpha, by: amount))
  }

  /// With `amount` added to red, green and blue.
  public func lightened(by amount: Double) -> Color { mapped { $0 + amount } }

  /// With red, green and blue multiplied by `factor`.
  public func dimmed(to factor: Double) -> Color { mapped { $0 * factor } }

  package var isDark: Bool { red + green + blue < 1.5 }

  /// Red, green, blue and alpha from 0 to 255.
  package var bytes: SIMD4<UInt8> {
    func byte(_ channel: Double) -> UInt8 { UInt8((channel.clamped() * 255).rounded()) }
    return SIMD4(byte(red), byte(green), byte(blue), byte(alpha))
  }

  private func isNear(_ other: Color) -> Bool {
    abs(red - other.red) + abs(green - other.green) + abs(blue - other.blue) < 1e-9
  }

  /// A highlight on the current colour shows as a fading.
  private func nearer(of other: Color, by amount: Double) -> Color {
    if other.opaque == .white { return opacity(1 - amount) }
    return (amount < 0.5 ? self : other).opaque.opacity(alpha.mixed(with: other.alpha, by: amount))
  }

  private func mapped(_ change: (Double) -> Double) -> Color {
    isCurrent
      ? self
      : Color(red: change(red).clamped(), green: change(green).clamped(), blue: change(blue).clamped(), alpha: alpha)
  }
}

extension Color: CustomStringConvertible {
  /// `#rrggbb`, or `#rrggbbaa` when not opaque.
  public var description: String {
    let bytes = bytes
    return "#" + (0..<(bytes.w == 255 ? 3 : 4)).map { String(256 + Int(bytes[$0]), radix: 16).dropFirst() }.joined()
  }
}
