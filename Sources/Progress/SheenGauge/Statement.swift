import SheenTasks
import SheenText

/// Something that a job has said of its progress. Grammars and patterns find these, and a `Gauge` applies them.
package struct Statement: Equatable, Sendable {
  package enum Change: Equatable, Sendable {
    case percent(Double)
    /// Out of the gauge's total.
    case count(Int)
    case fraction(count: Int, total: Int)
    case advance(Int)
    /// Another whole of the work.
    case total(Int, ProgressUnit)
    case label(String)
    case message(String)
    case pulsate(Bool)
    /// The whole figure at once.
    indirect case figure(ProgressFigure)
    /// What was said of the value so far turns out not to have been progress.
    case retract
    case done
    case fail(reason: String)
  }

  package var change: Change
  /// The bar's name. Empty for the main one.
  package var bar: String

  package init(_ change: Change, bar: String = "") {
    self.change = change
    self.bar = bar
  }
}

/// Part of a stream, taken apart.
package struct Sifted: Equatable {
  /// What is to be passed on.
  package var passed: [UInt8] = []
  package var events: [Statement] = []
  package var estimates: [Estimate] = []

  package init(passing passed: [UInt8] = []) { self.passed = passed }

  package static func += (first: inout Sifted, second: Sifted) {
    first.passed += second.passed
    first.events += second.events
    first.estimates += second.estimates
  }

  package static func + (first: Sifted, second: Sifted) -> Sifted {
    var both = first
    both += second
    return both
  }
}

/// Takes the progress out of a stream. What it finds in the end does not depend on how the stream is cut up.
package protocol ProgressFilter: Sendable {
  mutating func sift(_ bytes: Bytes) -> Sifted
  /// At the end of the stream: what was still held back.
  mutating func finish() -> Sifted
  /// The last of the text that is held back and may be meant for the user. Nil when there is none.
  var heldText: [UInt8]? { get }
  /// Gives that up though the stream goes on, as the job waits for an answer.
  mutating func release() -> Sifted
}

extension ProgressFilter {
  package mutating func sift(_ bytes: [UInt8]) -> Sifted { bytes.withUnsafeBytes { sift($0) } }
}
