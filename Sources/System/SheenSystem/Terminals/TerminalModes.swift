internal import CSheenSystem

/// How a terminal treats what is typed and what is written.
package struct TerminalModes: Equatable, Sendable {
  private var raw: termios = .init()

  /// Nil for anything but a terminal.
  package init?(of terminal: Descriptor) {
    guard tcgetattr(terminal.raw, &raw) == 0 else { return nil }
  }

  package func apply(to terminal: Descriptor) {
    withUnsafePointer(to: raw) { _ = tcsetattr(terminal.raw, TCSANOW, $0) }
  }

  /// Whether input is edited by the system and handed on a line at a time.
  package var readsLines: Bool {
    get { facts.reads_lines }
    set { facts.reads_lines = newValue }
  }

  package var echoes: Bool {
    get { facts.echoes }
    set { facts.echoes = newValue }
  }

  /// Whether Ctrl-C and the like send signals.
  package var makesSignals: Bool { facts.makes_signals }

  /// Whether Enter arrives as a line feed.
  package var mapsReturn: Bool { facts.maps_return }

  /// Whether a carriage return is put before each line feed that is written.
  package var addsReturns: Bool { facts.adds_returns }

  /// Whether there is a key that stops the job.
  package var canSuspend: Bool { facts.can_suspend }

  /// The modes of a terminal that no pager, editor or password prompt has taken.
  package var isOrdinary: Bool { readsLines && echoes }

  package mutating func removeSuspendKey() { facts.can_suspend = false }

  package static func == (first: TerminalModes, second: TerminalModes) -> Bool {
    sheen_same_modes([first.raw], [second.raw])
  }

  private var facts: SheenModeFacts {
    get { withUnsafePointer(to: raw, sheen_mode_facts) }
    set { sheen_change_modes(&raw, newValue) }
  }
}
