import SheenTerminal
import Testing

@testable import SheenProgress

struct LineLayoutTests {
  private func fit(_ snapshots: [ProgressSnapshot], into width: Int, layout: inout LineLayout) -> [(
    text: String, bar: Int, below: Int
  )] {
    layout.write(snapshots.map { (Template.standard, $0, LineLayout.Role(usesMessages: !$0.message.isEmpty)) }, at: 0)
      .map { line in
        let fitted = layout.fit(line, into: width, barWidths: 4...60)
        let text =
          fitted.before.map(\.text).joined() + String(repeating: "=", count: fitted.barWidth)
          + fitted.after.map(\.text).joined()
        return (text, fitted.barWidth, fitted.overflow.count)
      }
  }

  private let fresh = LineLayout(Typesetter(unicode: true, colors: .full))
  private let half = Measure(count: 5, total: 10, unit: .items)

  @Test(arguments: [1, 5, 12, 20, 40, 80, 300])
  func aLineNeverPassesItsWidthAndKeepsThePercentLongest(width: Int) {
    var layout = fresh
    let line = fit(
      [ProgressSnapshot(label: "a rather long label", message: "an item", half)], into: width, layout: &layout)[0]
    #expect(line.text.count <= width && line.bar <= 60 && (width < 5 || line.text.contains("50%")), "\(line)")
  }

  @Test func barsLineUpAndAnEndingDoesNotMoveThem() {
    var layout = fresh
    let lines = fit(
      [ProgressSnapshot(label: "a", half), ProgressSnapshot(label: "longer", half, ending: .failed)], into: 90,
      layout: &layout)
    #expect(Set(lines.map { $0.text.prefix { $0 != "=" }.count }).count == 1 && lines[0].bar == lines[1].bar)
  }

  @Test func aLongReasonGoesBelowAndIsNotCut() {
    var layout = fresh
    let reason = String(repeating: "why ", count: 30)
    let line = fit([ProgressSnapshot(message: reason, half, ending: .failed)], into: 60, layout: &layout)[0]
    #expect(line.below == 3 && !line.text.contains("why"))
  }
}

struct BarTrackerTests {
  private func task(total: Int?, start: Int = 0) -> TaskNode {
    let plan = TaskNode.Plan(style: .classic, options: BarOptions(), startCount: start, startedAt: 0)
    return TaskNode(plan, status: TaskNode.Status(total: total, label: "", unit: .items, leaves: false), parent: nil)
  }

  private func follow(_ node: TaskNode, for seconds: Double, count: (Double) -> Int) -> BarTracker {
    var tracker = BarTracker(TaskReading(of: node, at: 0), motion: BarTracker.Motion())
    for time in stride(from: 0.125, through: seconds, by: 0.125) {
      node.set(count(time)) { _ in }
      tracker.observe(TaskReading(of: node, at: time), at: time)
    }
    return tracker
  }

  @Test(arguments: [0, 800])
  func steadyWorkGivesItsRateAndTimeLeftThoughItResumed(earlier: Int) throws {
    let snapshot = follow(task(total: 1000), for: 10) { earlier + Int(8 * $0) }.snapshot
    #expect(try abs(#require(snapshot.rate) - 8) < 0.5)
    #expect(try abs(#require(snapshot.remaining).seconds / (Double(920 - earlier) / 8) - 1) < 0.1)
  }

  @Test func theNumberJumpsWhileThePictureGlides() throws {
    let tracker = follow(task(total: 100), for: 1) { $0 < 1 ? 0 : 80 }
    let value = try #require(tracker.moment(Timing(), at: 1).value)
    #expect(tracker.snapshot.percent == 80 && value > 0 && value < 0.8)
  }

  @Test func aFailureWithNoValueIsNotDrawnFull() {
    let node = task(total: nil)
    var tracker = follow(node, for: 2) { _ in 3 }
    _ = node.end(as: .failed, note: "", at: 2, animated: true) { _ in }
    tracker.observe(TaskReading(of: node, at: 2), at: 2)
    let timing = Timing(outro: 1)
    #expect(
      tracker.moment(timing, at: 2).value == 0 && !tracker.isSettled(timing, at: 2.1)
        && tracker.isSettled(timing, at: 2.21))
  }

  @Test func framesSlowDownAtRestAndWhenTheyCostMuch() {
    var pacer = FramePacer(isRemote: false, hasMotion: true)
    pacer.noteMotion(at: 0)
    #expect(pacer.delay(afterShowing: Page(), bytes: 100, cost: 0.001, at: 0) == 1.0 / 20)
    #expect(pacer.delay(afterShowing: Page(), bytes: 100, cost: 0.05, at: 0) == 0.5)
    #expect(pacer.delay(afterShowing: Page(), bytes: 0, cost: 0, at: 1) == FramePacer.restingInterval)
  }
}
