import SheenDetection
import SheenGauge
import SheenSystem
import Testing

/// Each file in `Fixtures/runs` holds three real runs of one command: two on an idle machine, and one on a loaded one.
struct PredictionTests {
  private static let folder = "\(checkout)/Tests/Fixtures/runs"

  private func runs(_ name: String) throws -> [RunRecord] {
    try #require([RunRecord](text: String(decoding: Descriptor.contents(of: "\(Self.folder)/\(name)"), as: UTF8.self)))
  }

  /// The fraction and the seconds left that are shown at the end of each hundredth of a run.
  private func shown(for run: RunRecord, after earlier: [RunRecord]) -> [(fraction: Double, left: Double)?] {
    var predictor = Predictor(earlier)
    return (0..<RunRecord.pointCount).map { point in
      let now = run.duration * Double(point + 1) / Double(RunRecord.pointCount)
      let amounts = run.curves.filter { signal, curve in
        if case .stage = signal {
          point > 0 && curve[point - 1] > 0 && curve[point] < curve[curve.count - 1]
        } else {
          true
        }
      }
      predictor.note(WorkDone(amounts.mapValues { $0[point] }), at: now)
      guard let estimate = predictor.estimate, case .given(let left) = estimate.forecast else { return nil }
      return (estimate.share ?? 0, left)
    }
  }

  /// In points. No figure counts as 0%.
  private func meanGap(_ shown: [(fraction: Double, left: Double)?]) -> Double {
    shown.enumerated().reduce(0) { $0 + abs(($1.element?.fraction ?? 0) - Double($1.offset + 1) / 100) }
  }

  private func work(lasting seconds: Int, busy: (Double) -> Double) throws -> RunRecord {
    let points = (1...100).map { "\(Int(busy(Double($0) / 100) / busy(1) * 10_000))" }.joined(separator: " ")
    return try #require([RunRecord](text: "sheen runs 1\nrun \(seconds)\nprocessor \(busy(1)) \(points)\nend\n")?.first)
  }

  @Test(arguments: folder.folderEntries)
  func theNextRunFollowsTheWorkAndNotTheClock(name: String) throws {
    let runs = try runs(name)
    let (second, loaded) = (shown(for: runs[1], after: [runs[0]]), shown(for: runs[2], after: Array(runs[..<2])))
    #expect(meanGap(second) <= 8)
    #expect(loaded.enumerated().allSatisfy { ($1?.fraction ?? 0) - Double($0 + 1) / 100 < 0.25 })
    // Its server does the work, and slows down more while psql waits than while it reads.
    guard name != "psql" else { return }
    #expect(meanGap(loaded) <= 12)
    let fractions = loaded.compactMap { $0?.fraction }
    #expect(fractions == fractions.sorted() && !fractions.contains(1))
    #expect((0.3...0.75).contains((loaded[49]?.left ?? 0) / runs[2].duration))
  }

  @Test func aWaitIsNotSkippedBecauseTheWorkBeforeItTookMore() throws {
    func script(_ factor: Double) throws -> RunRecord {
      try work(lasting: 10) { factor * 10 * (min($0, 0.3) + max(0, $0 - 0.7)) }
    }
    let early = try shown(for: script(1.2), after: [script(1)]).prefix(70)
    #expect(early.enumerated().allSatisfy { abs(($1?.fraction ?? 0) - Double($0 + 1) / 100) < 0.08 })
  }

  /// What is shown at each hundredth of a job of 10 seconds that only waits and prints. The run is added to `earlier`.
  private func shown(printing lines: (Int) -> Int, to outlets: String = "tt", after earlier: inout [RunRecord])
    -> [Double?]
  {
    var brief = JobDetector.Brief(command: [SystemString("deploy")], folder: SystemString("/job"))
    brief.outlets = outlets
    var detector = JobDetector(brief) { JobRecording() }
    detector.predictor = Predictor(earlier)
    defer { earlier.store(detector.predictor, lasting: 10) }
    return (1..<100).map { turn in
      let now = Double(turn) / 10
      detector.hear(text: [], lineCount: lines(turn), at: now)
      detector.see(JobSample(time: now, processes: []))
      return detector.assess(at: now).job?.share
    }
  }

  private func keepsToTheClock(_ shown: [Double?]) -> Bool {
    shown.enumerated().allSatisfy { abs(($1 ?? -1) - Double($0 + 1) / 100) < 0.06 }
  }

  @Test(arguments: [(1, 0), (3, 0), (50, 0), (0, 1), (0, 50)], [1, 8])
  func noticesAtTheStartOfOnlyOneRunChangeNothing(notices: (first: Int, second: Int), turn: Int) {
    // Many more lines than before, beside a line for each item, are rightly taken for items.
    for items in notices.second < 50 ? [0, 1] : [0] {
      var runs: [RunRecord] = []
      _ = shown(printing: { $0 == turn ? notices.first + items : items }, after: &runs)
      let second = shown(printing: { $0 == turn ? notices.second + items : items }, after: &runs)
      #expect(keepsToTheClock(second), "\(items) \(second)")
    }
  }

  @Test func aJobThatLeavesOutLaterWorkDoesNotStandThereForGood() {
    var runs: [RunRecord] = []
    _ = shown(printing: { $0 == 20 ? 50 : 0 }, after: &runs)
    let second = shown(printing: { _ in 0 }, after: &runs)
    #expect(keepsToTheClock(Array(second[..<20])) && second[46...].allSatisfy { $0 == nil }, "\(second)")
  }

  @Test func linesAreComparedOnlyIfTheyGoTheSameWay() {
    var runs: [RunRecord] = []
    _ = shown(printing: { _ in 2 }, after: &runs)
    var (piped, slower) = (runs, runs)
    #expect(keepsToTheClock(shown(printing: { _ in 0 }, to: "ut", after: &piped)))
    #expect(abs((shown(printing: { _ in 1 }, after: &slower)[79] ?? 0) - 0.4) < 0.05)
  }

  /// Half of the bytes take a fifth of the time.
  @Test(arguments: [(1000, true), (990, true), (1010, true), (810, true), (1240, true), (2000, false)])
  func anUnevenMeasureKeepsItsPercentAndHasItsTimeFromEarlierRuns(secondTotal: Int, isAlike: Bool) throws {
    func run(total: Int, after earlier: [RunRecord]) -> (early: Estimate?, record: RunRecord) {
      var detector = JobDetector(.init(command: [SystemString("curl")], folder: SystemString("/job"))) {
        JobRecording()
      }
      detector.predictor = Predictor(earlier)
      let shown = (1..<100).map { turn in
        let (now, share) = (Double(turn * total) / 10_000, min(Double(turn) / 40, 0.5 + Double(turn - 20) / 160))
        var meter = Estimate(.meter, of: "curl", .init(count: Int(share * Double(total)), total: total, unit: .bytes))
        meter.coversTool = true
        detector.hear([meter], at: now)
        detector.see(JobSample(time: now, processes: []))
        return detector.assess(at: now).job
      }
      return (shown[19], detector.predictor.past.record(lasting: 10))
    }
    let early = try #require(run(total: secondTotal, after: [run(total: 1000, after: []).record]).early)
    #expect(early.source == .meter && early.share == 0.5)
    let left: Double? = if case .given(let seconds) = early.forecast { seconds } else { nil }
    #expect(isAlike ? abs((left ?? 0) - 0.008 * Double(secondTotal)) < 0.5 : left == nil, "\(early.forecast)")
  }

  @Test(arguments: [(1, false), (7, true)])
  func aPercentThatCameLateIsExplained(second: Int, isLate: Bool) {
    var detector = JobDetector(.init(command: [SystemString("curl")], folder: SystemString("/job"))) { JobRecording() }
    var meter = Estimate(.meter, of: "curl", .init(count: 1, total: 10, unit: .bytes))
    meter.coversTool = true
    detector.hear([meter], at: Double(second))
    _ = detector.assess(at: Double(second))
    #expect(detector.explanation.sentences.last == "the job had a percent from the meter of curl")
    #expect(detector.explanation.sentences[0].hasPrefix("for its first 7 s the job had no percent") == isLate)
  }

  @Test func aFullBuildAfterSmallOnesWithdrawsTheFigure() throws {
    let (small, full) = try (work(lasting: 3) { 3 * $0 }, work(lasting: 60) { 60 * $0 })
    #expect(shown(for: full, after: [small, small]).dropFirst(7).allSatisfy { $0 == nil })
    // Once it has been seen, it is known again, and no figure is given while it may be either.
    for earlier in [[small, full, small], [full, small, small], [full, small, small, small]] {
      let again = shown(for: full, after: earlier)
      #expect(again.enumerated().allSatisfy { abs(($1?.fraction ?? 0) - Double($0 + 1) / 100) < 0.12 })
    }
  }

  @Test(arguments: [1, 1.6, 2, 5])
  func aStepWithMoreToDoThanBeforeKeepsTheJobFromSeemingDone(growth: Double) throws {
    func backup(_ size: Double) throws -> RunRecord {
      let even = (1...100).map { "\($0 * 100)" }.joined(separator: " ")
      let curves = ["processor \(4 * size)", "read \(1e8 * size)", "written \(5e7 * size)", "stage:tar 1"]
      let text = "sheen runs 1\nrun \(4 * size)\n" + curves.map { "\($0) \(even)\n" }.joined() + "end\n"
      return try #require([RunRecord](text: text)?.first)
    }
    let figures = try shown(for: backup(growth), after: [backup(1)])
    #expect(figures.enumerated().allSatisfy { ($1?.fraction ?? 0) - Double($0 + 1) / 100 < 0.17 })
    #expect(growth > 1 || meanGap(figures) < 2)
  }

  @Test(arguments: ["read", "written"], [1, 1.1, 2, 4])
  func moreBytesThanAWholeRunHadAreNotTakenForItsLastPart(signal: String, growth: Double) throws {
    // It moves bytes for 5 seconds, and then only computes for 2.
    func load(_ size: Double) throws -> RunRecord {
      let seconds = 5 * size + 2
      let curves = [("processor", seconds, 1), (signal, 1e8 * size, seconds / (5 * size))].map { name, total, pace in
        "\(name) \(total) " + (1...100).map { "\(min(10_000, Int(Double($0 * 100) * pace)))" }.joined(separator: " ")
          + "\n"
      }
      return try #require([RunRecord](text: "sheen runs 1\nrun \(seconds)\n" + curves.joined() + "end\n")?.first)
    }
    let late = try shown(for: load(growth), after: [load(1)]).dropFirst(Int(600 / (5 * growth + 2))).dropLast(5)
    #expect(late.allSatisfy { ($0 == nil) == (growth > 1.15) })
  }

  @Test func theTimeLeftDoesNotGrowWhileAJobThatLeftOutItsFirstWorkWaits() throws {
    let (copying, upToDate) = try (work(lasting: 11) { 11 * min($0, 0.3) }, work(lasting: 8) { _ in 0.01 })
    let left = shown(for: upToDate, after: [copying]).compactMap { $0?.left }
    #expect(!left.isEmpty && left.allSatisfy { $0 < 12 }, "\(left)")
  }

  /// The figures of a script that runs its `steps` in turn, ten items a second, and then waits for two seconds.
  private func shown(counting steps: [Int], after earlier: inout [RunRecord]) -> (figures: [Double?], verdict: String?)
  {
    var detector = JobDetector(.init(command: [SystemString("./build")], folder: SystemString("/job"))) {
      JobRecording()
    }
    detector.predictor = Predictor(earlier)
    let lines = steps.flatMap { total in (1...total).map { "[\($0)/\(total)] a\n" } } + Array(repeating: "", count: 20)
    let figures = lines.enumerated().map { turn, line in
      let now = Double(turn + 1) / 10
      detector.hear(text: Array(line.utf8), lineCount: line.isEmpty ? 0 : 1, at: now)
      detector.see(JobSample(time: now, processes: []))
      return detector.assess(at: now).job?.share
    }
    earlier.store(detector.predictor, lasting: Double(lines.count) / 10)
    return (figures, detector.predictor.verdict)
  }

  /// After the first second. No figure is off by over 1.
  private func worstGap(_ figures: [Double?]) -> Double {
    figures.enumerated().map { abs(($1 ?? -1) - Double($0 + 1) / Double(figures.count)) }.dropFirst(10).max()!
  }

  @Test(arguments: [200, 210, 185, 240, 120, 400, 1500])
  func aStepWithAnotherTotalIsExpectedToTakeAsMuchLonger(total: Int) {
    var runs: [RunRecord] = []
    _ = shown(counting: [200], after: &runs)
    #expect(worstGap(shown(counting: [total], after: &runs).figures) < 0.04)
  }

  /// The first may not be seen on the second day.
  @Test(arguments: [false, true])
  func twoStepsOfNearlyOneTotalAreToldApart(missesFirst: Bool) {
    var runs: [RunRecord] = []
    let days = [false, missesFirst].map { isHidden in
      var detector = JobDetector(.init(command: [SystemString("./ci")], folder: SystemString("/job"))) {
        JobRecording()
      }
      detector.predictor = Predictor(runs)
      defer { runs.store(detector.predictor, lasting: 5.9) }
      return (1...59).map { turn in
        let count = turn <= 11 ? "[\(turn)/11]" : (turn - 11) % 4 == 0 ? "[\((turn - 11) / 4)/12]" : ""
        let (line, now) = (count.isEmpty ? "" : isHidden && turn <= 11 ? "a\n" : count + " a\n", Double(turn) / 10)
        detector.hear(text: Array(line.utf8), lineCount: line.isEmpty ? 0 : 1, at: now)
        detector.see(JobSample(time: now, processes: []))
        return detector.assess(at: now).job?.share
      }
    }
    #expect(worstGap(days[1]) < 0.08, "\(days[1].map { Int(($0 ?? 1) * 100) })")
  }

  @Test func aStepWithFarLessToDoWithdrawsTheFigure() {
    var runs: [RunRecord] = []
    _ = shown(counting: [200], after: &runs)
    let (figures, verdict) = shown(counting: [30], after: &runs)
    #expect(figures.dropFirst(10).allSatisfy { $0 == nil }, "\(figures)")
    #expect(verdict == "a step, or what it announced, had another total than in its earlier runs")
  }

  @Test func aStepsTotalTellsWhichEarlierRunToFollow() {
    var runs: [RunRecord] = []
    for total in [200, 40] { _ = shown(counting: [total], after: &runs) }
    for total in [200, 40] {
      var earlier = runs
      #expect(worstGap(shown(counting: [total], after: &earlier).figures) < 0.05)
    }
  }

  /// The figures of a script that fetches files of these sizes in turn, a byte in each tenth of a second.
  private func shown(fetching sizes: [Int], after earlier: inout [RunRecord]) -> [Double?] {
    let folder = SystemString("/job")
    var detector = JobDetector(.init(command: [SystemString("./sync")], folder: folder)) { JobRecording() }
    detector.predictor = Predictor(earlier)
    var process = JobSample.Process(id: 2, parent: 1, name: "curl", arguments: [], folder: folder)
    let figures = sizes.enumerated().flatMap { file, size in
      (1...size).map { count in
        process.processorTime += 0.1
        let now = process.processorTime
        detector.hear(
          [Estimate(.meter, of: "curl", phase: "\(file)", .init(count: count, total: size, unit: .bytes))], at: now)
        detector.see(JobSample(time: now, processes: [process]))
        return detector.assess(at: now).job?.share
      }
    }
    earlier.store(detector.predictor, lasting: process.processorTime)
    return figures
  }

  @Test(arguments: [10, 14, 30, 40])
  func aLoopWhoseFirstFileHasChangedIsNotPredicted(size: Int) {
    var runs: [RunRecord] = []
    _ = shown(fetching: Array(repeating: 20, count: 6), after: &runs)
    let figures = shown(fetching: Array(repeating: size, count: 6), after: &runs)
    #expect(figures.dropFirst(8).allSatisfy { $0 == nil }, "\(figures)")
  }

  @Test(arguments: [
    ([20, 40, 9, 30], [20, 40, 9, 30]), ([2, 40, 20, 30], [5, 40, 20, 30]), ([5, 40, 20, 30], [2, 40, 20, 30]),
  ])
  func aLoopKeepsItsFigureThoughAShortFileIsSeenInOnlyOneRun(first: [Int], second: [Int]) {
    var runs: [RunRecord] = []
    _ = shown(fetching: first, after: &runs)
    #expect(worstGap(shown(fetching: second, after: &runs)) < 0.06)
  }

  @Test(arguments: [(1, 2), (4, 8), (20, 21)])
  func aLoopThatGoesOnPastItsEarlierEndIsNotPredicted(first: Int, second: Int) {
    var runs: [RunRecord] = []
    // The last files are small, and stand for other work that follows.
    let rest = Array(repeating: 10, count: 6)
    _ = shown(fetching: Array(repeating: 20, count: first) + rest, after: &runs)
    let figures = shown(fetching: Array(repeating: 20, count: second) + rest, after: &runs)
    #expect(figures[(20 * first + 6)...].prefix(30).allSatisfy { ($0 == nil) == (second != 21) }, "\(figures)")
  }

  @Test func aSmallStepThatIsNewDoesNotCostThePrediction() {
    var runs: [RunRecord] = []
    _ = shown(counting: [200], after: &runs)
    #expect(shown(counting: [10, 200], after: &runs).figures[25..<200].allSatisfy { $0 != nil })
  }

  @Test func aSmallStepAfterALongOneHasNotReplacedIt() {
    var runs: [RunRecord] = []
    _ = shown(counting: [1990, 20, 600], after: &runs)
    #expect(shown(counting: [1990, 30, 600], after: &runs).figures.prefix(2600).allSatisfy { $0 != nil })
  }

  @Test(arguments: 1...20)
  func stepsOfAnyTotalsKeepTheFigureInItsRange(seed: Int) {
    var random = Seeded(seed)
    var runs: [RunRecord] = []
    for _ in 1...3 {
      let totals = (0...Int.random(in: 0...2, using: &random)).map { _ in Int.random(in: 1...80, using: &random) }
      #expect(shown(counting: totals, after: &runs).figures.allSatisfy { (0..<1).contains($0 ?? 0) }, "\(totals)")
    }
    #expect(runs.count == 3)
  }

  @Test func anOldRunThatWasOnlySlowerIsOutvoted() throws {
    let (usual, slow) = try (work(lasting: 6) { 6 * $0 }, work(lasting: 8) { 8 * $0 })
    #expect(meanGap(shown(for: usual, after: [slow, usual, usual])) < 3)
  }

  @Test(arguments: [
    ([2], "it was unlike its earlier runs"),
    ([10], "it had 1 earlier run"),
    ([10, 40], "it had 2 earlier runs, which for a time disagreed on how far it had come"),
  ])
  func whatCameOfTheEarlierRunsIsTold(lengths: [Int], words: String) throws {
    var predictor = try Predictor(lengths.map { length in try work(lasting: length) { Double(length) * $0 } })
    for now in stride(from: 0.1, to: 9, by: 0.1) { predictor.note(WorkDone([.processor: now]), at: now) }
    #expect(predictor.verdict == words)
  }

  @Test func standingStillIsTold() throws {
    var predictor = try Predictor([work(lasting: 10) { 10 * $0 }])
    for now in stride(from: 0.1, to: 9, by: 0.1) { predictor.note(WorkDone([.processor: min(now, 3)]), at: now) }
    #expect(predictor.verdict == "it had 1 earlier run, and for a time it stood still for long")
  }

  /// What the job's figure came from, in turn, in a build of 20 seconds whose count runs over those that are `counting`.
  private func sources(counting: ClosedRange<Int>, to total: Int, after earlier: inout [RunRecord]) -> [Estimate.Source]
  {
    var detector = JobDetector(.init(command: [SystemString("ninja")], folder: SystemString("/job"))) { JobRecording() }
    detector.predictor = Predictor(earlier)
    var sources: [Estimate.Source] = []
    for second in 1..<20 {
      let done = (second - counting.lowerBound + 1) * total / (counting.count + 1)
      if counting.contains(second) {
        detector.hear(text: Array("[\(done)/\(total)] a\n".utf8), lineCount: 1, at: Double(second))
      }
      detector.see(JobSample(time: Double(second), processes: []))
      if let source = detector.assess(at: Double(second)).job?.source, source != sources.last { sources.append(source) }
    }
    earlier.append(detector.predictor.past.record(lasting: 20))
    let isExplained = detector.explanation.sentences.contains { $0.hasPrefix("its count was a step") }
    #expect(isExplained == !sources.contains(.counts))
    return sources
  }

  @Test(arguments: [(1...19, 60, true), (1...15, 60, false), (5...19, 60, false), (5...19, 90, true)])
  func aCountLeadsUnlessTheSameWasUnevenLastTime(counting: ClosedRange<Int>, secondTotal: Int, leads: Bool) {
    var runs: [RunRecord] = []
    #expect(sources(counting: counting, to: 60, after: &runs) == [.counts])
    #expect(sources(counting: counting, to: secondTotal, after: &runs) == (leads ? [.history, .counts] : [.history]))
  }

  /// prove prints its count on each whole second of the clock, so a run may begin anywhere between two.
  @Test(arguments: [0.1, 0.35, 0.6, 0.85], [1.5, 3])
  func aCountThatIsPrintedByTheClockMakesNoLeap(lead: Double, seconds: Double) {
    func run(lead: Double, after earlier: [RunRecord]) -> (worst: Double, record: RunRecord) {
      var detector = JobDetector(.init(command: [SystemString("prove")], folder: SystemString("/job"))) {
        JobRecording()
      }
      detector.predictor = Predictor(earlier)
      var worst = 0.0
      for now in stride(from: 0.1, to: seconds, by: 0.1) {
        if now == 0.1 || Int(now + lead) > Int(now + lead - 0.1) {
          detector.hear(
            text: Array("\rt/sum.t .. \(max(1, Int((now - 0.1) / seconds * 60)))/60 ".utf8), lineCount: 0, at: now)
        }
        var process = JobSample.Process(id: 2, parent: 1, name: "prove", arguments: [], folder: SystemString("/job"))
        process.processorTime = now
        detector.see(JobSample(time: now, processes: [process]))
        worst = max(worst, abs((detector.assess(at: now).job?.share ?? 0) - now / seconds))
      }
      return (worst, detector.predictor.past.record(lasting: seconds))
    }
    for earlierLead in [0.0, 0.25, 0.5, 0.75] {
      #expect(run(lead: lead, after: [run(lead: earlierLead, after: []).record]).worst < 0.15, "\(earlierLead)")
    }
  }

  @Test func aPredictionCarriesOnFromACountThatHasEnded() throws {
    var detector = JobDetector(.init(command: [SystemString("ninja")], folder: SystemString("/job"))) { JobRecording() }
    detector.predictor = Predictor([detector.predictor.past.record(lasting: 20)])
    let shown = (1...39).map { turn in
      let now = Double(turn) / 2
      if turn <= 34 { detector.hear(text: Array("[\(turn)/34] a\n".utf8), lineCount: 0, at: now) }
      detector.see(JobSample(time: now, processes: []))
      return detector.assess(at: now).job
    }
    let fractions = shown.compactMap { $0?.share }
    #expect(fractions.count == 39 && fractions == fractions.sorted() && shown[38]?.source == .history, "\(fractions)")
  }

  @Test func otherWorkGetsNoFigure() throws {
    let (build, script) = try (runs("make"), runs("silent"))
    #expect(shown(for: script[0], after: build).dropFirst(75).allSatisfy { $0 == nil })
    #expect(shown(for: build[0], after: script).dropFirst(75).allSatisfy { $0 == nil })
  }

  @Test func aCurveOfAnUnknownNameIsPassedOver() throws {
    let run = try work(lasting: 5) { 5 * $0 }
    let curve = [run].text.split(separator: "\n")[2].replacing("processor", with: "tests")
    #expect([RunRecord](text: [run].text.replacing("end\n", with: curve + "\nend\n")) == [run])
  }

  @Test(arguments: 1...200)
  func aDamagedFileIsDroppedOrStillSound(seed: Int) throws {
    var random = Seeded(seed)
    let text = try runs("release").prefix(1).map { $0 }.text.replacing("faults", with: "timers")
    var bytes = Array(text.replacing(/stage:\w+/) { "\($0.output):200" }.utf8)
    // Most of a file is points, so half of the damage goes to the starts of its lines.
    let starts = [0] + bytes.indices.dropLast().filter { bytes[$0] == 0x0a }
    let place =
      seed.isMultiple(of: 2)
      ? min(bytes.count - 1, starts.randomElement(using: &random)! + Int.random(in: 0..<30, using: &random))
      : Int.random(in: bytes.indices, using: &random)
    let junk =
      ["", " ", "\n", "-", "nan", "1e999", "99999999999999999999", "run", "\0"].randomElement(using: &random) ?? ""
    bytes.replaceSubrange(place..<min(bytes.count, place + seed % 9), with: junk.utf8)
    let earlier = [RunRecord](text: String(decoding: bytes, as: UTF8.self)) ?? []
    #expect(
      try shown(for: runs("release")[1], after: earlier).allSatisfy {
        (0..<1).contains($0?.fraction ?? 0) && ($0?.left ?? 0).isFinite
      })
  }
}

extension [RunRecord] {
  /// Adds what the predictor has been told, as it comes back from a file.
  mutating func store(_ predictor: Predictor, lasting duration: Double) {
    self = [RunRecord](text: (self + [predictor.past.record(lasting: duration)]).text)!
  }
}
