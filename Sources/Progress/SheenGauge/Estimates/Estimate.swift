import SheenProgress

/// Progress that a job has not told sheen of, but that could be made out.
package struct Estimate: Equatable, Sendable {
  /// From the least trusted up.
  package enum Source: Comparable, Sendable {
    /// A tool's meter that may be of just one part of its work.
    case part
    /// The offsets of the files that it reads.
    case observed
    /// A tool's meter of its whole work.
    case printed
  }

  package var source: Source
  /// While this stays the same, the value does not go back.
  package var phase: String
  package var count: Int
  package var total: Int?
  package var unit: ProgressUnit
  package var message: String = ""
  /// The seconds for which it holds without being said again.
  package var lifetime: Double = 1

  package init(_ source: Source, phase: String, count: Int, total: Int?, unit: ProgressUnit) {
    self.source = source
    self.phase = phase
    self.count = count
    self.total = total
    self.unit = unit
  }

  package var share: Double? { total.map { Double(count) / Double(max(1, $0)) } }
}
