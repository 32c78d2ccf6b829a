/// Everything that a style may know when it draws.
public struct Frame: Hashable, Sendable {
  /// Whether the work has ended, and how. Work that was stopped counts as finished, at the value that it had.
  public enum Outcome: CaseIterable, Sendable { case running, finished, failed }

  /// The area to draw in: pixels in an image, and 8×16 units a cell in a terminal's text.
  public var size: Size
  /// Progress from 0 to 1, or nil when it is unknown. The host has already eased it.
  public var value: Double?
  /// Seconds since the start.
  public var time: Double
  public var outcome: Outcome
  /// Seconds since the work finished or failed; 0 while it runs.
  public var timeSinceOutcome: Double
  /// Whether the bar goes away after its outro. Otherwise its last picture stays on screen.
  public var leaves: Bool
  /// The size of a text cell when the output is text, and nil when it is pixels.
  ///
  /// A cell shows two colours, split at an eighth of its width or height. Avoid hairlines and round ends there.
  public var cell: Size?
  /// Whether other bars lie right above or below, so that one which fills its rows would merge with them.
  public var isStacked: Bool = false
  /// Whether the output has 256 colours or fewer, so that a gradient would break into bands.
  public var hasFewColors: Bool = false
  /// Whether the output is a terminal that is known to be dark.
  public var isOnDark: Bool = false
  /// The colours that the user has chosen.
  public var theme: Theme = .init()
  /// The bar's label, as plain text.
  public var label: String = ""
  /// The work that is done, never eased. Nil where only the share of it means anything.
  public var count: Int?
  /// The whole of the work, in the same unit. Nil while that is unknown.
  public var total: Int?
  /// The host's own percent. Nil leaves it to the value.
  package var statedPercent: Int?
  /// In an export, the value before it was held to 1: a count goes on past its goal.
  package var share: Double?
  /// Whether a caption stands on the picture, so that its middle must stay free.
  package var isWrittenOn: Bool = false
  package var ruler: TextRuler?

  public init(
    size: Size, value: Double?, time: Double = 0, outcome: Outcome = .running, timeSinceOutcome: Double = 0,
    leaves: Bool = false, cell: Size? = nil
  ) {
    self.size = size
    self.value = value
    self.time = time
    self.outcome = outcome
    self.timeSinceOutcome = timeSinceOutcome
    self.leaves = leaves
    self.cell = cell
  }

  /// The number to show beside the picture: rounded down, so 100 only when all is done. Nil when it is unknown.
  public var percent: Int? { statedPercent ?? value?.share(of: 100) }

  /// The whole area to draw in.
  public var bounds: Rect { Rect(width: size.width, height: size.height) }

  /// How far time is through a repeating cycle, from 0 up to but never reaching 1.
  ///
  /// The result is rounded so that times a whole period apart give the very same picture.
  public func phase(period: Double) -> Double {
    guard period > 0 else { return 0 }
    let cycles = (time / period * 0x1p24).rounded() / 0x1p24
    return cycles - cycles.rounded(.down)
  }

  /// Goes smoothly from 0 to 1 and back once in each period.
  public func swing(period: Double) -> Double { (1 - cos(2 * .pi * phase(period: period))) / 2 }

  /// How far a closing animation of `duration` seconds has come: 0 while the work runs, and 1 once it is over.
  public func outro(over duration: Double) -> Double {
    outcome == .running ? 0 : timeSinceOutcome >= duration ? 1 : (timeSinceOutcome / duration).clamped()
  }

  /// `x` moved to the nearest place that the output can show as a clean edge: an eighth of a cell, in text.
  public func snapped(x: Double) -> Double { cell.map { (x / $0.width * 8).rounded() * $0.width / 8 } ?? x }
}
