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
    let (low, high) = (self[index], self[index + 1])
    return low.beside(high).mixed(with: high.beside(low), by: exact - Double(index))
  }
}

extension Timing {
  /// The time since the outcome that a frame is given once the ending is over. A colour has then turned, however short
  /// the outro is.
  package var settled: Double { max(outro, Frame.timeToTurn) }
}

/// How all styles show the states that they have in common, in the colours of the frame's theme.
extension Frame {
  static let timeToTurn: Double = 0.25
  /// How near to white a colour comes that stays through a success.
  private static let flash: Double = 0.55

  /// From 0 to 1 as a failure shows.
  public var failure: Double { outcome == .failed ? outro(over: Self.timeToTurn) : 0 }

  /// From 0 to 1 as the completion of all the work shows. Work that was stopped short is no success.
  public var success: Double { outcome == .finished && value ?? 1 >= 1 ? outro(over: Self.timeToTurn) : 0 }

  /// Whether the output is a single row of text, where characters look better than any picture.
  public var isOneRow: Bool { cell.map { size.height < 1.5 * $0.height } ?? false }

  /// The colours to run along a bar: the theme's, or else the style's `own`. Where they would break into bands, only the
  /// first.
  public func gradient(_ own: [Color]) -> [Color] {
    let colors = theme.colors ?? own
    return hasFewColors ? Array(colors.prefix(1)) : colors
  }

  /// The colour to draw a track in: the theme's, or else `color`. Text cells cannot blend with a background that is
  /// unknown, so there the faint default becomes a solid grey. A failure tints it, and a faint one more when it is empty.
  public func track(_ color: Color) -> Color {
    let base = theme.track ?? (cell != nil && color == .faintTrack ? .gray : color)
    let emptiness = 1 - ((value ?? 1) / 0.05).clamped()
    let tint = (theme.failure ?? .red).opacity(max(base.alpha, 0.6 * emptiness))
    return base.mixed(with: tint, by: 0.25.mixed(with: 0.8, by: emptiness * (1 - base.alpha)) * failure)
  }

  /// The value, or where that is unknown a swing to and fro, which the closing animation brings to 1.
  public func level(_ timing: Timing) -> Double {
    value ?? swing(period: timing.period).mixed(with: 1, by: outro(over: timing.outro))
  }

  /// `color`, turning red once the work has failed, or into the theme's colour for either ending. It keeps its opacity.
  public func ink(_ color: Color) -> Color {
    switch outcome {
    case .running: color
    case .finished: theme.success.map { color.mixed(with: $0.opacity(color.alpha), by: success) } ?? color
    case .failed: color.mixed(with: (theme.failure ?? .red).opacity(color.alpha), by: failure)
    }
  }

  /// The same, with a success that can always be seen. It turns into `usual`, unless the theme has a colour for that.
  /// Where that is nil, or the user has chosen the colours, it flashes and stays.
  public func ink(_ color: Color, success usual: Color?) -> Color {
    guard outcome == .finished, theme.success == nil else { return ink(color) }
    if let usual, usual != color, !theme.keepsColors, theme.colors == nil {
      return color.mixed(with: usual.opacity(color.alpha), by: success)
    }
    return color.mixed(with: Color.white.opacity(color.alpha), by: Self.flash * 4 * success * (1 - success))
  }
}
