import SheenTasks

/// The rows of a job's steps, as children of its bar that add nothing to it.
struct StepBars {
  private var bars: [Int: GaugeBar] = [:]

  mutating func show(_ assessment: Assessment, under parent: ProgressBar, byteUnit: ProgressUnit) {
    for (id, var row) in bars where !assessment.steps.contains(where: { $0.id == id }) {
      // One that was last seen short of its end may have finished since, or may have been killed.
      let end = assessment.completedSteps[id]
      if let end { row.show(end, isBusy: false) }
      row.bar.endWithoutWaiting(end == nil ? .stopped : .complete, animated: false)
      bars[id] = nil
    }
    for step in assessment.steps {
      var row = bars[step.id] ?? Self.makeBar(for: step, under: parent, byteUnit: byteUnit)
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
