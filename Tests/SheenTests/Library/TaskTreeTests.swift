import Foundation
import SheenTasks
import Testing

/// The model, through a recorder's clock.
struct TaskTreeTests {
  let recorder = ProgressRecorder()

  private func pass(_ seconds: Double) { recorder.advanceClock(by: .seconds(seconds)) }

  @Test func aParentIsItsChildrenByWeightToAnyDepth() {
    let root = recorder.bar()
    let light = root.child(total: 10, weight: 1)
    let heavy = root.child(weight: 3)
    let inner = [heavy.child(total: 4), heavy.child(total: 4)]
    light.advance(by: 5)
    inner[0].finish()
    inner[1].advance(by: 2)
    #expect(heavy.fraction == 0.75 && root.fraction == (0.5 + 3 * 0.75) / 4)
  }

  @Test func whatWentBeforeTheTotalWasKnownIsNotChargedToTheFirstItem() throws {
    let bar = recorder.bar()
    bar.start()
    for tenth in 1...49 {
      pass(0.1)
      if tenth == 30 { bar.total = 3 }
      if tenth == 40 { bar.advance() }
    }
    #expect(abs(try #require(bar.snapshot.remaining).seconds - 1.1) < 0.3)
  }

  @Test(arguments: [(80, 95.0), (200, 125), (900, 100)])
  func aMeanRateTakesInAnEarlyReportUnlessThatWasEarlierWork(first: Int, rate: Double) {
    let bar = recorder.bar(total: first + 300)
    bar.start()
    for second in 0...3 {
      pass(1)
      bar.set(first + 100 * second)
      _ = bar.snapshot
    }
    bar.finish()
    #expect(bar.snapshot.rate == rate)
  }

  @Test func withATotalChildrenCanComeLateAndAnOwnCountRules() {
    let root = recorder.bar(total: 10)
    root.child().finish()
    let running = root.child(total: 2)
    running.advance()
    #expect(root.fraction == 0.15)
    root.set(7)
    #expect(root.fraction == 0.7)
    withExtendedLifetime(running) {}
  }

  @Test func childrenThatFailKeepOnlyWhatTheyDid() {
    let root = recorder.bar(total: 4, label: "all")
    root.child(total: 9).fail()
    #expect("\(root.snapshot)" == "all 0% 0/4 1 of 4 failed")
    let half = root.child(total: 2)
    half.advance()
    half.fail()
    for _ in 1...2 { root.child().finish() }
    root.finish()
    #expect("\(root.snapshot)" == "all 62% 2 of 4 failed, done in 0.0s" && root.snapshot.count == 2)
  }

  @Test func failuresAreNotSetAgainstACountOfOtherThings() {
    let root = recorder.bar(total: 4, label: "all")
    root.set(1)
    root.child().fail()
    #expect("\(root.snapshot)" == "all 25% 1/4 1 part failed")
    root.child().fail()
    #expect("\(root.snapshot)" == "all 25% 1/4 2 parts failed")
  }

  @Test func aFailureCanBeWithdrawnForARetry() {
    let root = recorder.bar()
    let first = root.child(total: 10)
    first.advance(by: 5)
    first.fail()
    first.withdraw()
    root.child(total: 10).finish()
    root.finish()
    #expect("\(root.snapshot)" == "100% done in 0.0s" && root.snapshot.children.count == 1)
  }

  @Test func aFailureOfUnknownSizeCostsItsStepOneShare() {
    let root = recorder.bar()
    root.child(unit: .bytes).track { step in
      for size in [4000, 10, 90] { step.child(total: size, unit: .bytes).finish() }
      step.child(unit: .bytes).fail()
    }
    root.finish()
    #expect("\(root.snapshot)" == "75% some parts failed, done in 0.0s" && root.snapshot.children[0].count == 4100)
  }

  @Test func anEarlyCancellationLeavesAnEarlyFigure() {
    let root = recorder.bar()
    let steps = (1...4).map { _ in root.child(total: 10) }
    steps[0].advance(by: 4)
    root.cancel()
    #expect(root.snapshot.percent == 10 && root.snapshot.flattened.allSatisfy { $0.state == .cancelled })
  }

  @Test(
    arguments: [
      (ProgressUnit.bytes, ProgressUnit.bytes, nil, 1), (.bytes, .decimalBytes, nil, 1),
      (.named("rows"), .named("rows"), nil, 1),
      (.items, .items, nil, 50), (.items, .bytes, nil, 50), (.named("files"), .bytes, nil, 50),
      (.bytes, .bytes, 1.0, 50),
    ] as [(ProgressUnit, ProgressUnit, Double?, Int)])
  func childrenAddUpInOneGivenUnitWithNoWeights(own: ProgressUnit, theirs: ProgressUnit, weight: Double?, percent: Int)
  {
    let root = recorder.bar(unit: own)
    let large = root.child(total: 9900, weight: weight, unit: theirs)
    root.child(total: 100, weight: weight, unit: theirs).finish()
    #expect(root.snapshot.percent == percent)
    withExtendedLifetime(large) {}
  }

  @Test func aSumHasNoPercentWhileOnePartHasNoTotal() {
    let root = recorder.bar(unit: .bytes)
    let parts = [root.child(total: 10, unit: .bytes), root.child(total: -1, unit: .bytes)]
    for part in parts { part.advance(by: 5) }
    #expect(root.fraction == nil && root.snapshot.count == 10 && "\(parts[1].snapshot)" == "5 B")
    parts[1].total = 30
    #expect(root.fraction == 0.25)
  }

  @Test(arguments: [ProgressUnit.bytes, .items])
  func aParentNeverEndsBeforeItsChild(unit: ProgressUnit) throws {
    let root = recorder.bar(unit: unit)
    let (large, small) = (root.child(total: 100_000, unit: unit), root.child(total: 1000, unit: unit))
    for _ in 1...16 {
      pass(0.125)
      for child in [large, small] { child.advance(by: 50) }
    }
    let snapshot = root.snapshot
    let longest = try #require(snapshot.children[0].remaining)
    #expect(longest > .seconds(200) && snapshot.remaining == longest)
  }

  @Test func whatAFailedChildLeftUndoneIsNotTimeLeft() throws {
    let root = recorder.bar(unit: .bytes)
    root.child(total: 1_000_000, unit: .bytes).fail()
    let child = root.child(total: 1000, unit: .bytes)
    for _ in 1...40 {
      pass(0.125)
      child.advance(by: 10)
    }
    #expect(try abs(#require(root.snapshot.remaining) / .seconds(7.5) - 1) < 0.05)
  }

  @Test(arguments: ["nothing", "start", "track", "count", "message", "last count", "walk"])
  func stepsMadeInAdvanceEachGetTheirOwnTime(sign: String) {
    let root = recorder.bar()
    let steps = (1...3).map { _ in root.child(total: 5) }
    for step in steps {
      #expect(step.snapshot.state == .waiting && step.snapshot.elapsed == .zero)
      switch sign {
      case "start": step.start()
      case "count": step.advance()
      case "message": step.message = "first"
      default: break
      }
      if sign == "track" {
        step.track { _ in pass(2) }
      } else if sign == "walk" {
        for _ in (1...2).withProgress(under: step) { pass(1) }
      } else {
        pass(2)
      }
      if sign == "last count" { step.advance(by: 5) }
      step.finish()
    }
    #expect(root.snapshot.children.map(\.elapsed) == [.seconds(2), .seconds(2), .seconds(2)])
  }

  @Test func aWaitBeforeTheFirstCountIsNoWork() {
    let root = recorder.bar()
    let child = root.child(total: 3)
    pass(60)
    child.advance()
    pass(1)
    child.finish()
    #expect(child.snapshot.elapsed == .seconds(1) && root.snapshot.elapsed == .seconds(61))
  }

  @Test func stepsWithinStepsAreTimedWithinThem() {
    let root = recorder.bar()
    let phases = [root.child(), root.child()]
    let steps = phases.map { [$0.child(), $0.child()] }
    for (phase, own) in zip(phases, steps) {
      for step in own {
        pass(1)
        step.finish()
      }
      phase.finish()
    }
    #expect(root.snapshot.flattened.map { Int($0.elapsed / .seconds(1)) } == [4, 2, 1, 1, 2, 1, 1])
  }

  @Test func aFractionNeedsNoCount() throws {
    let bar = recorder.bar()
    for step in 1...20 {
      pass(0.25)
      bar.set(fraction: Double(step) / 100)
    }
    #expect("\(bar.snapshot)" == "20% 0:20 left" && bar.snapshot.rate == nil)
    bar.total = 50
    #expect(bar.count == 10)
    bar.advance()
    #expect(bar.fraction == 0.22)
    for (given, percent) in [(7, 100), (-1, 0), (0.29, 29), (1.0.nextDown, 99)] {
      bar.set(fraction: given)
      #expect(bar.snapshot.percent == percent)
    }
  }

  @Test(arguments: [0, 800])
  func steadyWorkGivesItsRateAndTimeLeftThoughItResumed(earlier: Int) throws {
    for bar in [recorder.bar(total: 1000), recorder.bar(total: 1000, startingAt: earlier)] {
      for step in 1...80 {
        pass(0.125)
        bar.set(earlier + step)
      }
      #expect(try abs(#require(bar.snapshot.rate) - 8) < 0.5)
      #expect(try abs(#require(bar.snapshot.remaining) / .seconds(Double(920 - earlier) / 8) - 1) < 0.1)
    }
  }

  @Test func anErrorIsToldOnceInItsOwnWords() {
    struct NoRoom: LocalizedError { var errorDescription: String? { "the disk is full" } }
    let root = recorder.bar()
    try? root.track { try $0.child().track { try $0.child().track { _ in throw NoRoom() } } }
    #expect(root.snapshot.flattened.map(\.message) == ["", "", "the disk is full"])
    #expect(root.snapshot.flattened.allSatisfy { $0.state == .failed })
  }

  @Test func aThrowInACancelledTaskIsACancellation() async {
    let root = recorder.bar()
    await Task {
      withUnsafeCurrentTask { $0?.cancel() }
      try? await root.track { bar async throws in try bar.child().track { _ in throw POSIXError(.EINTR) } }
    }.value
    #expect(root.snapshot.flattened.map(\.state) == [.cancelled, .cancelled])
  }

  @Test func manyEndedChildrenAreOnlyCounted() {
    let root = ProgressBar.unshown()
    for index in 1...5000 { if index == 7 { root.child().fail() } else { root.child().finish() } }
    #expect(root.snapshot.children.map(\.state) == [.failed] && root.snapshot.tally.done == 4999)
  }

  @Test func aRecorderKeepsEveryCount() {
    let bar = recorder.bar(total: 4)
    for _ in 1...2 { bar.advance() }
    bar.fail("no")
    #expect(recorder.snapshots.map { "\($0)" } == ["0% 0/4", "25% 1/4", "50% 2/4", "50% failed after 0.0s at 2/4: no"])
  }

  @Test(arguments: [(ProgressFigure.Source.offsets, " near "), (.meter, " near "), (.reported, " at ")])
  func aFailureIsPlacedExactlyOnlyWhereTheJobHasCounted(source: ProgressFigure.Source, word: String) {
    let task = ProgressSnapshot(state: .failed, count: 2048, total: 4096, unit: .bytes, source: source)
    #expect("\(task)".contains(word))
  }

  @Test func andEveryStepOfAWalkInItsOrder() {
    let bar = recorder.bar()
    for number in (1...4).withProgress(under: bar) where number == 3 { bar.message = "third" }
    #expect(
      recorder.snapshots.compactMap { task in task.percent.map { "\($0)\(task.message)" } }.drop { $0 == "0" }.prefix(4)
        == ["25", "50", "50third", "75third"])
  }

  @Test func aStreamEndsWithTheLastSnapshotAtOnce() async {
    var bar: ProgressBar? = .unshown(total: 4)
    var stream = bar?.snapshots(every: .seconds(3600)).makeAsyncIterator()
    #expect(await stream?.next()?.state == .running)
    bar?.advance()
    bar = nil
    let last = await stream?.next()
    #expect(last?.state == .stopped && last?.count == 1)
    #expect(await stream?.next() == nil)
  }

  /// Whatever is said, in whatever order.
  @Test(arguments: 1...200)
  func everySnapshotIsSound(seed: Int) throws {
    var random = Seeded(seed)
    let numbers = [0, 1, 2, 3, 10, 1000, -1, .max, .min]
    let shares = [0, 0.3, 1, 2, -1, .nan, .infinity]
    func number() -> Int { numbers.randomElement(using: &random) ?? 0 }
    func unit() -> ProgressUnit { [.items, .bytes, .bytes, .fraction].randomElement(using: &random) ?? .items }
    var tree = TaskTree(ProgressSnapshot(total: Bool.random(using: &random) ? number() : nil, unit: unit()), at: 0)
    var lastID = 1
    for step in 1...60 {
      let time = Double(step) / 4
      let child = ProgressSnapshot(
        id: lastID + 1, count: seed % 3 == 0 ? number() : 0, total: number(), unit: unit(),
        weight: seed % 2 == 0 ? shares.randomElement(using: &random) : nil)
      let events: [ProgressEvent] = [
        .child(child), .child(child), .child(child), .start, .count(number()), .total(number()), .figure(nil),
        .fraction(shares.randomElement(using: &random)), .message("m"), .label("\(step)"), .end(.complete),
        .end(.failed),
      ]
      let event = events.randomElement(using: &random) ?? .start
      let id = Int.random(in: 1...lastID, using: &random)
      if case .child = event { lastID += 1 }
      if case .end = event, id == 1, step < 60 { continue }
      tree.apply(event, to: id, at: time)
      let snapshot = tree.snapshot(at: time)
      for task in snapshot.flattened {
        #expect((0...1).contains(task.fraction ?? 0) && task.total ?? 0 >= 0 && task.rate?.isFinite != false, "\(task)")
        #expect(task.children.allSatisfy { $0.parent == task.id && $0.elapsed <= task.elapsed }, "\(task)")
        #expect(!task.hasEnded || task.children.allSatisfy(\.hasEnded))
      }
      if step % 20 == 0 {
        #expect(
          try JSONDecoder().decode(ProgressSnapshot.self, from: JSONEncoder().encode(snapshot)).description
            == snapshot.description)
      }
    }
  }

  @Test func aSnapshotSurvivesCoding() throws {
    let snapshot = ProgressSnapshot(
      label: "all", count: 3, total: 8, unit: .named("files"), elapsed: .seconds(1.5), rate: 2,
      remaining: .seconds(2.5),
      children: [ProgressSnapshot(id: 2, parent: 1, message: "why", state: .failed, fraction: 0.25, weight: 2)])
    #expect(try JSONDecoder().decode(ProgressSnapshot.self, from: JSONEncoder().encode(snapshot)) == snapshot)
  }

  @Test(arguments: [true, false])
  func aFinishClaimsNothingThatAChildLeftUndone(isCancelled: Bool) {
    let root = recorder.bar(total: 200, unit: .bytes)
    pass(3)
    root.child(total: 100, unit: .bytes).finish()
    let cut = root.child(total: 100, unit: .bytes)
    cut.advance(by: 20)
    if isCancelled { cut.cancel() } else { cut.stop() }
    root.finish()
    #expect(root.snapshot.count == 120 && root.snapshot.percent == 60 && root.snapshot.rate == 40)
    #expect("\(root.snapshot)".contains("some parts unfinished"))
  }

  @Test func stepsThatWereSkippedOrHadNoFigureHoldNothingBack() {
    let root = recorder.bar()
    let skipped = root.child(total: 5)
    root.child().message = "dropped"
    withExtendedLifetime(skipped) { root.finish() }
    #expect(root.snapshot.percent == 100)
  }

  @Test(arguments: [ProgressUnit.bytes, .items])
  func aSecondTryIsNotCountedTwice(unit: ProgressUnit) {
    let root = recorder.bar(total: unit == .bytes ? 100 : 1, unit: unit)
    let first = root.child(total: 100, unit: unit)
    first.advance(by: 60)
    first.fail()
    let second = root.child(total: 100, unit: unit)
    second.advance(by: 50)
    #expect(root.snapshot.percent == 50)
    second.finish()
    root.finish()
    #expect(root.snapshot.percent == 100 && root.snapshot.count == root.snapshot.total)
  }

  @Test func aFinishInventsNoChildren() {
    let root = recorder.bar(total: 200, unit: .bytes)
    root.child(total: 100, unit: .bytes).finish()
    root.finish()
    #expect(root.snapshot.count == 100 && root.snapshot.percent == 100)
  }
}
