import SheenTasks

/// A figure that a job has not told sheen of, but that could be made out.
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

  package let source: Source
  /// While this stays the same, the value does not go back.
  package var phase: String
  package var figure: ProgressFigure
  package var message: String = ""
  /// The seconds for which it holds without being said again.
  package var lifetime: Double = 1

  package init(_ source: Source, phase: String, _ figure: ProgressFigure) {
    self.source = source
    self.phase = phase
    self.figure = figure
    self.figure.source = source == .observed ? .offsets : .meter
  }

  /// Whether the count is so far past the total as to show that to be wrong.
  package var hasOverrun: Bool { share ?? 0 > 1.05 }

  /// Unlike the figure's fraction, it goes on past 1.
  package var share: Double? { figure.total.map { Double(figure.count) / Double(max(1, $0)) } ?? figure.fraction }
}
