/// The colours that a user has chosen, for any style. Nil leaves one to the style.
///
/// A style takes them by drawing with the frame's `gradient`, `track` and `ink`.
public struct Theme: Hashable, Sendable {
  /// In place of the style's own. Never empty.
  public var colors: [Color]? { didSet { if colors?.isEmpty == true { colors = nil } } }
  /// What is left.
  public var track: Color?
  /// What the work's completion turns the style's colours into.
  public var success: Color?
  /// What a failure turns them into.
  public var failure: Color?
  /// Whether the colours stay through a success that has no colour of its own here. Those in `colors` always do.
  public var keepsColors: Bool = false

  public init(colors: [Color]? = nil, track: Color? = nil, success: Color? = nil, failure: Color? = nil) {
    self.colors = colors?.isEmpty == true ? nil : colors
    self.track = track
    self.success = success
    self.failure = failure
  }

  /// For a style that is drawn within another, whose theme gives what this one leaves open.
  func within(_ outer: Theme) -> Theme {
    var merged = Theme(
      colors: keepsColors ? colors : colors ?? outer.colors, track: track ?? outer.track,
      success: success ?? outer.success, failure: failure ?? outer.failure)
    merged.keepsColors = keepsColors || outer.keepsColors
    return merged
  }
}

extension Frame {
  /// For a style whose own properties hold colours that have been chosen.
  package func keepingColors(if areChosen: Bool) -> Frame {
    var frame = self
    frame.theme.keepsColors = theme.keepsColors || areChosen
    return frame
  }
}

extension Style {
  /// This style in other colours, or with all its motion `speed` times as fast, from 0.01 to 100.
  public func adjusted(theme: Theme = .init(), speed: Double = 1) -> any Style {
    theme == Theme() && speed == 1 ? self : AdjustedStyle(base: self, theme: theme, speed: speed)
  }
}

struct AdjustedStyle: StyleWrapper {
  let base: any Style
  let theme: Theme
  let speed: Double

  var layout: Layout { base.layout }
  var inASCII: (any Style)? { base.inASCII?.adjusted(theme: theme, speed: speed) }

  var timing: Timing {
    let own = base.timing
    return Timing(intro: own.intro / speed, period: own.period / speed, outro: own.outro / speed)
  }

  func validate() throws {
    try locatingErrors(at: .setting("speed")) { try OptionKind.speed.check(.number(speed)) }
    try base.validate()
  }

  func scene(for frame: Frame) throws -> Scene {
    var inner = frame
    inner.theme = theme.within(frame.theme)
    guard speed != 1 else { return try base.scene(for: inner) }
    let isSettled = frame.outcome != .running && frame.timeSinceOutcome >= timing.outro
    inner.timeSinceOutcome = max(frame.timeSinceOutcome * speed, isSettled ? base.timing.settled : 0)
    inner.time = (frame.time - frame.timeSinceOutcome) * speed + inner.timeSinceOutcome
    return try base.scene(for: inner)
  }
}
