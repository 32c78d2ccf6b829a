import SheenKit

/// How the picture moves to a new value.
public struct Transition: Equatable, Sendable {
  /// How long the picture takes to arrive.
  public var duration: Duration
  /// The curve that it follows. While the count keeps changing, it always eases out.
  public var easing: Easing

  /// No glide at all.
  public static let instant: Transition = .init(duration: .zero)

  /// By default, a quarter of a second that slows toward its end.
  public init(duration: Duration = .milliseconds(250), easing: Easing = .easeOut) {
    self.duration = duration
    self.easing = easing
  }
}

/// A bar's lesser settings.
public struct BarOptions: Sendable {
  /// The columns. Nil is the standard line, which suits itself to the work and ends with a summary.
  public var template: Template?
  /// The height in rows. Nil takes the style's own.
  public var rows: Int?
  /// For work of unknown progress: fills over this time, slowing so as not to pass 95% until the work ends.
  public var expectedDuration: Duration?
  /// How the picture follows the count, unless a jump brings its own.
  public var transition: Transition
  /// Whether the bar is erased at its end. Otherwise its last state stays.
  public var clears: Bool
  /// Blank rows below the bar.
  public var spacing: Int = 0

  /// By default, the standard line, which stays when the bar ends.
  public init(
    template: Template? = nil, rows: Int? = nil, expectedDuration: Duration? = nil, transition: Transition = .init(),
    clears: Bool = false
  ) {
    self.template = template
    self.rows = rows
    self.expectedDuration = expectedDuration
    self.transition = transition
    self.clears = clears
  }
}
