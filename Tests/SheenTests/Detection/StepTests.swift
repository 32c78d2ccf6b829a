import SheenGauge
import SheenTasks
import Synchronization
import Testing

/// The rows that are made of a job's steps.
struct StepTests {
  private final class Endings: TaskHost {
    let ids = TaskIDs()
    let now = 1.0
    let interest = MilestoneInterest.allEndings
    let tasks = Mutex<[ProgressSnapshot]>([])

    func take(_ milestones: [Milestone]) { tasks.withLock { $0 += milestones.map(\.task) } }
  }

  @Test(arguments: [ProgressUnit.items, .fraction])
  func aStepsRateCountsFromWhereItWasFirstSeen(unit: ProgressUnit) throws {
    func figure(_ count: Int) -> ProgressFigure {
      unit == .items ? .init(count: count, total: 50, unit: unit) : .init(unit: unit, fraction: Double(count) / 50)
    }
    let recorder = ProgressRecorder()
    let root = recorder.bar()
    let gauge = Gauge(steering: root)
    recorder.advanceClock(by: .seconds(1))
    for tenth in 3...22 {
      var assessment = Assessment()
      let estimate = Estimate(.counts, figure(2 + tenth / 7))
      assessment.steps = [.init(id: 1, estimate: estimate, age: Double(tenth) / 10, opening: figure(2))]
      gauge.show(assessment)
      let step = try #require(root.snapshot.children.first)
      if let left = step.remaining?.seconds {
        #expect(abs(left / (0.7 * Double(48 - tenth / 7)) - 1) < 0.1, "\(tenth)")
      }
      #expect(tenth < 15 || step.remaining != nil)
      recorder.advanceClock(by: .seconds(0.1))
    }
  }

  @Test(arguments: [[84, 86, 88], [55, 70, 85], [95, 97, 99]], [false, true])
  func aStepThatGoesIsDoneOnlyIfItWasSeenAtItsEnd(counts: [Int], isDone: Bool) throws {
    let host = Endings()
    let gauge = Gauge(BarSettings(), on: host)
    for count in counts {
      var assessment = Assessment()
      let figure = ProgressFigure(count: count, total: 100)
      assessment.steps = [.init(id: 1, estimate: Estimate(.offsets, figure), age: 1, opening: figure)]
      gauge.show(assessment)
    }
    var after = Assessment()
    if isDone { after.completedSteps[1] = Estimate(.offsets, ProgressFigure(count: 100, total: 100)) }
    gauge.show(after)
    let last = try #require(host.tasks.withLock { $0.last })
    #expect(last.state == (isDone ? .done : .stopped) && last.count == (isDone ? 100 : counts[2]))
  }
}
