/// Progress for the terminal's tab or taskbar button.
package enum TaskbarState: Equatable, Sendable {
  case running(percent: Int)
  case failed(percent: Int)
  case unknown
}

/// Keeps a terminal's OSC 9;4 indicator in step.
struct Taskbar {
  /// Some terminals drop an indicator that goes quiet.
  private static let repeatInterval: Double = 1

  private let isSupported: Bool
  private var sent: (state: TaskbarState, time: Double)?

  init(_ profile: TerminalProfile) { isSupported = profile.taskbar.value }

  /// What removes the indicator, if it is showing.
  var clearing: String { sent == nil ? "" : Self.sequence("0;0") }

  mutating func clear() -> String {
    defer { sent = nil }
    return clearing
  }

  mutating func update(to state: TaskbarState?, at now: Double) -> String {
    guard isSupported, let state else { return clear() }
    if let sent, sent.state == state, now - sent.time < Self.repeatInterval { return "" }
    sent = (state, now)
    switch state {
    case .running(let percent): return Self.sequence("1;\(percent)")
    case .failed(let percent): return Self.sequence("2;\(percent)")
    case .unknown: return Self.sequence("3;0")
    }
  }

  private static func sequence(_ parameters: String) -> String { "\u{1B}]9;4;\(parameters)\u{1B}\\" }
}
