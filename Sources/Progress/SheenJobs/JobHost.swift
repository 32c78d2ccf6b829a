import SheenGauge
import SheenProgress
import SheenSystem
import SheenTerminal

/// The program in which a job runs. A job ends that program as its work has ended.
package struct JobHost: Sendable {
  /// In seconds.
  private static let shortestStall: Double = 0.1

  /// The words that run `JobControl.wakeParent` in a new process, when the id of the process to wait for follows them.
  let waker: [String]
  /// Lets go of what must not outlive the program, before it ends or becomes another.
  let tidy: @Sendable () -> Void

  package init(waker: [String], tidy: @escaping @Sendable () -> Void) {
    self.waker = waker
    self.tidy = tidy
  }

  package func leave(_ ending: ChildProcess.Ending) -> Never {
    tidy()
    eraseLaterIfStalled()
    // If a command dumped core, this program's own must not replace it.
    ThisProcess.forbidCoreDump()
    ThisProcess.end(ending)
  }

  /// A terminal that is held, as by Ctrl-S, is not waited for. It gets its cursor and its rows back when it goes on.
  private func eraseLaterIfStalled() {
    let terminal = Descriptor.standardError
    guard terminal.isTerminal, !terminal.wait(until: .writable, timeout: Self.shortestStall) else { return }
    let erasing = TerminalGuard.surrender()
    if !erasing.isEmpty { try? Courier.send([.bytes(erasing[...])], then: nil, to: terminal) }
  }
}

/// A job's bar, and where it is shown.
package struct JobBar: Sendable {
  package var settings: BarSettings
  package let display: ProgressDisplay

  package init(_ settings: BarSettings, on display: ProgressDisplay) {
    self.settings = settings
    self.display = display
  }

  package func makeGauge() -> Gauge { Gauge(settings, on: display) }

  /// An error message is enough for a person, but not for an enclosing bar or a script.
  package func tellOfFailureToStart(_ reason: String = "") {
    if display.mode == .nested || display.writesEvents { makeGauge().end(.failed, reason) }
  }
}

/// The work could not be done, though it was asked for rightly.
package struct CommandError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// What sheen's own messages start with.
package let messageLead: String = "sheen: "

/// A message as it is shown: on one line, and with nothing in it that could steer a terminal.
package func message(_ problem: Any) -> String { messageLead + String("\(problem)".prefix(4000)).harmless }

/// Of the terminal that bars are drawn on.
@Sendable package func screenWidth() -> Int { WindowSize(of: .standardError).columns }

extension ProgressDisplay {
  func complain(_ problem: Any) { print(message(problem), to: .error) }
}
