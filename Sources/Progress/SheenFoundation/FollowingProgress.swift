import Foundation
import SheenProgress

extension ProgressBar {
  /// Starts a bar that follows a `Progress`, and ends when that has finished or is cancelled. It need not be kept.
  ///
  /// Without a `unit`, the progress of a file counts bytes, and any other counts items.
  public convenience init(
    following progress: Progress, style: any Style = .retro, label: String = "", unit: ProgressUnit? = nil,
    options: BarOptions = .init(), display: ProgressDisplay = .standard
  ) {
    self.init(
      style: style, label: label, unit: unit ?? (progress.kind == .file ? .bytes : .items), options: options,
      display: display)
    follow(progress)
  }

  /// Has this bar follow a `Progress`, and end when that has finished or is cancelled. It need not be kept.
  public func follow(_ progress: Progress) { attach(ProgressFeed(progress: progress, bar: self)) }
}

private struct ProgressFeed: TaskFeed {
  let progress: Progress
  /// Kept so that it does not stop for having been dropped.
  let bar: ProgressBar

  func poll() -> [ProgressEvent] {
    // Read first, so that the figure of one that has ended is its last.
    let ending: ProgressSnapshot.Ending? = progress.isCancelled ? .cancelled : progress.isFinished ? .complete : nil
    let total = progress.totalUnitCount > 0 ? Int(clamping: progress.totalUnitCount) : nil
    var figure = ProgressFigure(count: Int(clamping: max(0, progress.completedUnitCount)), total: total, unit: bar.unit)
    // Its children make its fraction finer than its count.
    let fraction = progress.fractionCompleted
    if let counted = figure.fraction, fraction > counted { figure.statedFraction = min(fraction, 1.0.nextDown) }
    let hasBegun = figure.count > 0 || fraction > 0
    return [hasBegun ? .figure(figure) : .total(total)] + (ending.map { [.end($0)] } ?? [])
  }
}
