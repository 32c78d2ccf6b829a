extension Color {
  /// The default track of most styles: faint on any background.
  public static let faintTrack: Color = .init(hex: 0x8E8E93, alpha: 77.0 / 255)
}

extension [Color] {
  /// The colour at a place from 0 to 1 along an even gradient through these.
  public func color(at place: Double) -> Color {
    guard count > 1 else { return first ?? .clear }
    let exact = place.clamped() * Double(count - 1)
    let index = Swift.min(Int(exact), count - 2)
    return self[index].mixed(with: self[index + 1], by: exact - Double(index))
  }
}

/// How the built-in styles show the states that all have in common.
extension Frame {
  private static let timeToTurnRed: Double = 0.25

  /// From 0 to 1 as a failure shows.
  public var failure: Double { outcome == .failed ? outro(over: Self.timeToTurnRed) : 0 }

  /// Whether the output is a single row of text, where characters look better than any picture.
  public var isOneRow: Bool { cell.map { size.height < 1.5 * $0.height } ?? false }

  /// The colour to draw a track in. Text cells cannot blend with a background that is unknown, so there the faint
  /// default becomes a solid grey. A failure tints it, which shows even when nothing is filled.
  public func track(_ color: Color) -> Color {
    let base = cell != nil && color == .faintTrack ? .gray : color
    return outcome == .failed ? base.mixed(with: Color.red.opacity(base.alpha), by: 0.25 * failure) : base
  }

  /// The value, or where that is unknown a swing to and fro, which the closing animation brings to 1.
  public func level(_ timing: Timing) -> Double {
    value ?? swing(period: timing.period).mixed(with: 1, by: outro(over: timing.outro))
  }

  /// `color`, turning red once the work has failed.
  public func ink(_ color: Color) -> Color { outcome == .failed ? color.mixed(with: .red, by: failure) : color }
}
