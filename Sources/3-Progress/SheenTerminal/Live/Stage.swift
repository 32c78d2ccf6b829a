import SheenSystem

/// A place on a terminal where live rows are shown. Use one on one thread at a time.
package protocol Stage: AnyObject {
  /// Whether the next frame can be drawn, and in how much room. Ask before each.
  func prepare() -> StageAccess

  /// Leaves the `settled` pages in the scrollback and shows `live` below them, in one write. Returns its size.
  func show(settled: [Page], live: Page, taskbar: TaskbarState?) -> Int

  /// Takes the rows off the screen until the next frame, so that other text can be written. Waits for the terminal.
  func withdraw()

  /// Puts the terminal back as it was. False while the terminal has yet to take that; call again then.
  func close() -> Bool
}

package enum StageAccess: Equatable {
  /// `rows` is how many may be used.
  case open(WindowSize, rows: Int)
  /// The terminal has not yet taken the last frame.
  case stalled
  /// The terminal is another program's for now, or this one is in the background.
  case taken
}

/// Progress for the terminal's tab or taskbar button.
package enum TaskbarState: Equatable, Sendable {
  case running(percent: Int)
  case failed(percent: Int)
  case unknown
}

/// Keeps a terminal's OSC 9;4 indicator in step.
struct Taskbar {
  private let isSupported: Bool
  private var sent: (state: TaskbarState, time: Double)?

  init(_ profile: TerminalProfile) { isSupported = profile.taskbar.value }

  /// What removes the indicator, if it is showing.
  var clearing: String { sent == nil ? "" : Self.sequence("0;0") }

  /// Repeats itself each second, since some terminals drop an indicator that goes quiet.
  mutating func update(to state: TaskbarState?) -> String {
    guard isSupported, let state else {
      defer { sent = nil }
      return clearing
    }
    let now = monotonicTime()
    if let sent, sent.state == state, now - sent.time < 1 { return "" }
    sent = (state, now)
    switch state {
    case .running(let percent): return Self.sequence("1;\(percent)")
    case .failed(let percent): return Self.sequence("2;\(percent)")
    case .unknown: return Self.sequence("3;0")
    }
  }

  private static func sequence(_ parameters: String) -> String { "\u{1B}]9;4;\(parameters)\u{1B}\\" }
}
