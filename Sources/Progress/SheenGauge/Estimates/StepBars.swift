import SheenTasks

/// The rows of a job's steps, as children of its bar that add nothing to it.
struct StepBars {
  private struct Row {
    /// So much may be left of a step that is done, as figures are rounded.
    private static let rounding: Double = 0.02
    /// A step's last stride may be longer than any before by this factor.
    private static let unevenness: Double = 1.5

    var bar: GaugeBar
    /// The most that its share has risen from one figure to the next. Nil for one that was seen only once.
    var stride: Double?

    /// Whether it can have reached its end since it was last seen. A meter would have said so.
    var seemsDone: Bool {
      guard let estimate = bar.estimate, estimate.isNearEnd, let share = estimate.share else { return false }
      return 1 - share <= Self.rounding + (estimate.source == .meter ? 0 : Self.unevenness * (stride ?? 1))
    }

    mutating func show(_ estimate: Estimate, isBusy: Bool) {
      if let before = bar.estimate?.share, let share = estimate.share, share > before {
        stride = max(stride ?? 0, share - before)
      }
      bar.show(estimate, isBusy: isBusy)
    }
  }

  private var bars: [Int: Row] = [:]

  mutating func show(_ assessment: Assessment, under parent: ProgressBar, byteUnit: ProgressUnit) {
    for (id, var row) in bars where !assessment.steps.contains(where: { $0.id == id }) {
      if let last = assessment.completedSteps[id] { row.show(last, isBusy: false) }
      row.bar.bar.endWithoutWaiting(row.seemsDone ? .complete : .stopped, animated: false)
      bars[id] = nil
    }
    for step in assessment.steps {
      var row = bars[step.id] ?? Row(bar: Self.makeBar(for: step, under: parent, byteUnit: byteUnit))
      row.show(step.estimate, isBusy: assessment.isBusy)
      bars[step.id] = row
    }
  }

  private static func makeBar(for step: Assessment.Step, under parent: ProgressBar, byteUnit: ProgressUnit) -> GaugeBar
  {
    var settings = BarSettings()
    settings.label = step.estimate.name
    settings.byteUnit = byteUnit
    settings.details.fate = .passes
    settings.details.hidesEmptyCount = true
    let began = parent.host.now - step.age
    // What was done before then has no part in the rate.
    var task = settings.task
    task.figure = step.opening
    let bar = parent.child(task, at: began)
    bar.send([.start], at: began)
    return GaugeBar(bar, settings)
  }
}
