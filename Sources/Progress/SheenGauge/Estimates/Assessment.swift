import SheenTasks

/// All that can be made out of a job at one moment.
package struct Assessment: Equatable, Sendable {
  /// A figure that is true of only a part of the job.
  package struct Step: Equatable, Sendable {
    /// The same for as long as the step lasts.
    package let id: Int
    package let estimate: Estimate
    /// The seconds since it was first made out, and how far it had come by then.
    package let age: Double
    package let opening: ProgressFigure

    package init(id: Int, estimate: Estimate, age: Double, opening: ProgressFigure) {
      self.opening = opening
      self.id = id
      self.estimate = estimate
      self.age = age
    }
  }

  /// Only what covers the whole job.
  package var job: Estimate?
  package var steps: [Step] = []
  /// The last figures of those that were lately seen to reach their ends, by id.
  package var completedSteps: [Int: Estimate] = [:]
  /// Whether its processes are seen to work.
  package var isBusy: Bool = false

  package init() {}
}
