import SheenTerminal
import Testing

@testable import SheenProgress

struct LineLayoutTests {
  private func fit(_ snapshots: [ProgressSnapshot], into width: Int, layout: inout LineLayout) -> [(
    text: String, bar: Int, below: Int
  )] {
    layout.write(snapshots.map { (Template.standard, $0, LineLayout.Place(usesMessages: !$0.message.isEmpty)) }, at: 0)
      .map { line in
        let fitted = layout.fit(line, into: width, barWidths: 4...60)
        let text =
          fitted.before.map(\.text).joined() + String(repeating: "=", count: fitted.barWidth)
          + fitted.after.map(\.text).joined()
        return (text, fitted.barWidth, fitted.overflow.count)
      }
  }

  private let fresh = LineLayout(Typesetter(unicode: true, colors: .full))

  @Test(arguments: [1, 5, 12, 20, 40, 80, 300])
  func aLineNeverPassesItsWidthAndKeepsThePercentLongest(width: Int) {
    var layout = fresh
    let line = fit(
      [ProgressSnapshot(label: "a rather long label", message: "an item", count: 5, total: 10)], into: width,
      layout: &layout)[0]
    #expect(line.text.count <= width && line.bar <= 60 && (width < 5 || line.text.contains("50%")), "\(line)")
  }

  @Test func barsLineUpAndAnEndingDoesNotMoveThem() {
    var layout = fresh
    let lines = fit(
      [
        ProgressSnapshot(label: "a", count: 5, total: 10),
        ProgressSnapshot(label: "longer", state: .failed, count: 5, total: 10),
      ], into: 90,
      layout: &layout)
    #expect(Set(lines.map { $0.text.prefix { $0 != "=" }.count }).count == 1 && lines[0].bar == lines[1].bar)
  }

  @Test func aLongReasonGoesBelowAndIsNotCut() {
    var layout = fresh
    let reason = String(repeating: "why ", count: 30)
    let line = fit([ProgressSnapshot(message: reason, state: .failed, count: 5, total: 10)], into: 60, layout: &layout)[
      0]
    #expect(line.below == 3 && !line.text.contains("why"))
  }
}

struct BarTrackerTests {
  private func follow(_ tree: inout TaskTree, for seconds: Double, count: (Double) -> Int) -> BarTracker {
    var tracker = BarTracker(tree.snapshot(at: 0), motion: BarTracker.Motion())
    for time in stride(from: 0.125, through: seconds, by: 0.125) {
      tree.apply(.count(count(time)), to: 1, at: time)
      tracker.observe(tree.snapshot(at: time), at: time)
    }
    return tracker
  }

  @Test func theNumberJumpsWhileThePictureGlides() throws {
    var tree = TaskTree(ProgressSnapshot(total: 100), at: 0)
    let tracker = follow(&tree, for: 1) { $0 < 1 ? 0 : 80 }
    let value = try #require(tracker.moment(Timing(), at: 1).value)
    #expect(tracker.shown.percent == 80 && value > 0 && value < 0.8)
  }

  @Test func aFailureWithNoValueIsNotDrawnFull() {
    var tree = TaskTree(at: 0)
    var tracker = follow(&tree, for: 2) { _ in 3 }
    tree.apply(.end(.failed), to: 1, at: 2)
    tracker.observe(tree.snapshot(at: 2), at: 2)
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
