import SheenTasks

/// A figure that a job has not told sheen of, but that could be made out.
package struct Estimate: Equatable, Sendable {
  /// From the least trusted up.
  package enum Source: Comparable, Sendable {
    /// The bytes that a process has written.
    case written
    /// Earlier runs.
    case history
    /// The time that the user expects.
    case clock
    /// How far a process has read what it keeps, and so may have yet to work on.
    case loading
    /// Which of a command's files it has come to.
    case arguments
    /// Numbers that rise in a program's output.
    case counts
    /// A tool's meter that is coarser than its offsets.
    case lesserMeter
    /// How far a process has read its files.
    case offsets
    case meter

    fileprivate var published: ProgressFigure.Source {
      switch self {
      case .written, .loading, .arguments, .offsets: .offsets
      case .history: .history
      case .clock: .expected
      case .counts, .lesserMeter, .meter: .meter
      }
    }
  }

  package let source: Source
  /// The name of the program that it is of. Empty where that is not known.
  package let tool: String
  /// Tells it from others of its source. While this stays the same, the value does not go back.
  package var phase: String
  package var figure: ProgressFigure
  /// Whether it is of all that its tool has to do.
  package var coversTool: Bool = false
  /// Whether its tool was told to leave off, so that a status of 0 does not mean that the work is done.
  package var wasQuit: Bool = false
  /// What it measures, as a step's label.
  package var name: String
  package var message: String = ""
  /// The seconds for which it holds without being said again.
  package var lifetime: Double = 1
  package var forecast: TaskDetails.Forecast = .rate

  package init(_ source: Source, of tool: String = "", phase: String = "", _ figure: ProgressFigure) {
    self.source = source
    self.tool = tool
    self.phase = phase
    self.figure = figure
    self.figure.source = source.published
    name = tool
  }

  /// Whether the count is so far past the total as to show that to be wrong.
  package var hasOverrun: Bool { share ?? 0 > 1.05 }

  /// Whether nothing is left of it but rounding.
  package var isAtEnd: Bool { share ?? 0 >= 0.99 }

  /// Whether it has come so far that the work, if that ends now, may have done the rest since it was last seen.
  var isNearEnd: Bool { share ?? 0 >= 0.8 }

  /// As it may be shown while the work goes on, since only success can tell that all is done.
  package var shortOfEnd: Estimate {
    let mostFraction = 0.999
    var short = self
    if let total = figure.total { short.figure.count = max(0, min(figure.count, total - 1)) }
    short.figure.statedFraction = figure.statedFraction.map { min($0, mostFraction) }
    return short
  }

  /// Unlike the figure's fraction, it goes on past 1.
  package var share: Double? { figure.total.map { Double(figure.count) / Double(max(1, $0)) } ?? figure.fraction }
}
