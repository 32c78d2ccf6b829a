/// The options that every style takes by name, whether or not it declares them.
enum CommonOption: String, CaseIterable {
  case color, colors, track, success, failure, speed

  /// The parts that a style may lack.
  static let parts: [CommonOption] = [.colors, .track, .success, .failure]

  private var kind: OptionKind {
    switch self {
    case .colors: .colors
    case .speed: .speed
    case .color, .track, .success, .failure: .color
    }
  }

  private var summary: String {
    switch self {
    case .color: "One colour in place of the style's own"
    case .colors: "Several in their place, also of a color that is set with them"
    case .track: "What is left"
    case .success: "The colour of a success"
    case .failure: "The colour of a failure"
    case .speed: "How many times as fast it all moves"
    }
  }

  func parameter(defaultingTo value: OptionValue) -> StyleDefinition.Parameter {
    StyleDefinition.Parameter(name: rawValue, summary: summary, kind: kind, defaultValue: value)
  }

  var isMainColor: Bool { self == .color || self == .colors }
}

extension StyleDefinition {
  /// For the manual. They have no defaults.
  package static var commonOptions: [Parameter] { CommonOption.allCases.map { $0.parameter(defaultingTo: .text("")) } }
}

extension Theme {
  /// Empty for what is left to the style.
  subscript(part: CommonOption) -> [Color] {
    get {
      switch part {
      case .color, .colors: colors ?? []
      case .track: [track].compactMap { $0 }
      case .success: [success].compactMap { $0 }
      case .failure: [failure].compactMap { $0 }
      case .speed: []
      }
    }
    set {
      switch part {
      case .color, .colors: colors = newValue
      case .track: track = newValue.first
      case .success: success = newValue.first
      case .failure: failure = newValue.first
      case .speed: break
      }
    }
  }
}

extension Style {
  /// Frames of each state, in pixels and in text, that are enough to tell which colours a style uses.
  var samples: [Frame] {
    let start = timing.intro + timing.period / 4
    let states: [(value: Double?, outcome: Frame.Outcome, since: Double)] = [
      (0.6, .running, 0), (nil, .running, 0), (1, .finished, timing.settled), (0.6, .failed, timing.settled),
      (1, .finished, timing.outro / 2), (0.6, .failed, timing.outro / 2),
    ]
    return [nil, Size(8, 16)].flatMap { cell in
      states.map {
        Frame(
          size: cell == nil ? layout.size : Size(320, 16 * Double(layout.rows)), value: $0.value,
          time: start + $0.since, outcome: $0.outcome, timeSinceOutcome: $0.since, cell: cell)
      }
    }
  }

  /// Whether a colour for that part changes anything, or if `several` are given, whether a second one does. A style that
  /// cannot be drawn is given the benefit of the doubt.
  func takes(_ part: CommonOption, several: Bool = false) -> Bool {
    let probes = [Color(hex: 0x12A4B6), Color(hex: 0xC7D813)]
    var (theme, lesser) = (Theme(), Theme())
    theme[part] = probes
    lesser[part] = several ? [probes[0]] : []
    let (colored, before) = (adjusted(theme: theme), adjusted(theme: lesser))
    return samples.contains { frame in
      guard let plain = try? before.scene(for: frame) else { return true }
      return (try? colored.scene(for: frame)) != plain
    }
  }
}
