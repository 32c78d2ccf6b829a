import SheenGauge
import SheenText

/// Finds progress in one line of another program's output.
package protocol LinePattern: Sendable {
  /// A quick look at a line that is no status line, escape sequences and all. Most lines get no more than this.
  func mayMatch(wholeLine: Bytes) -> Bool
  /// The line has no escape sequences, and may be unfinished. A status line starts or ends at a carriage return.
  mutating func find(in line: Bytes, isStatus: Bool) -> LineMatch?
  /// A line feed has ended the row that the last lines were on.
  mutating func endRow()
}

package struct LineMatch {
  /// What may be done with a status line.
  enum Standing {
    /// It is text like any other, and must leave on the screen what it would have left.
    case text
    /// It is the meter of a tool that is running, of which only the last state matters.
    case meter
    /// Not even that need stay.
    case vanishingMeter
  }

  var change: Statement.Change?
  var estimate: Estimate?
  var message: String?
  var standing: Standing = .text
  /// Whether it is an ordinary line that only heads a meter.
  var isHeading: Bool = false
}
