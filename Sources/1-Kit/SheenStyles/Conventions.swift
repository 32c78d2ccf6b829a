import SheenKit

extension Color {
  /// The default track of most styles: faint on any background.
  static let faintTrack: Color = .init(hex: 0x8E8E93, alpha: 77.0 / 255)
}

extension Frame {
  /// The colour to draw a track in. Text cells cannot blend with a background that is unknown, so there the faint
  /// default becomes a solid grey. A failure tints it, which shows even when nothing is filled.
  func track(_ color: Color) -> Color {
    let base = cell != nil && color == .faintTrack ? .gray : color
    return outcome == .failed ? base.mixed(with: Color.red.opacity(base.alpha), by: 0.25 * outro(over: 0.25)) : base
  }

  /// The value, or where that is unknown a swing to and fro, which the closing animation brings to 1.
  func level(_ timing: Timing) -> Double {
    value ?? swing(period: timing.period).mixed(with: 1, by: outro(over: timing.outro))
  }

  /// `color`, turning red once the work has failed.
  func ink(_ color: Color) -> Color { outcome == .failed ? color.mixed(with: .red, by: outro(over: 0.25)) : color }
}
