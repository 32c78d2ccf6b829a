import SheenDetection
import SheenGauge
import SheenSystem
import Testing

/// Predictions of a job whose parts take other times than before.
struct PaceTests {
  private enum Kind { case request, sleep, work }

  /// After each, the job prints something.
  private struct Item {
    let kind: Kind
    let seconds: Double
    /// The share of a core that it gets while it works.
    var core = 1.0
  }

  private func items(_ count: Int, _ kind: Kind, _ seconds: Double, core: Double = 1) -> [Item] {
    Array(repeating: Item(kind: kind, seconds: seconds, core: core), count: count)
  }

  /// How far each tenth of a second's figures are from the truth: the share that is done, and the time left as a share
  /// of the whole. One that is not given is off by 1. The run is added to `earlier`.
  @discardableResult
  private func errors(
    of items: [Item], as program: String = "job", printing mark: (Int) -> String = { _ in "\n" },
    isPiped: Bool = false, after earlier: inout [RunRecord]
  ) -> [(share: Double, left: Double)] {
    let folder = SystemString("/job")
    var brief = JobDetector.Brief(command: [SystemString(program)], folder: folder)
    brief.isOutputUnread = isPiped
    var detector = JobDetector(brief) { JobRecording() }
    detector.predictor = Predictor(earlier)
    let turns = items.enumerated().flatMap { index, item in
      (0..<Int((item.seconds * 10).rounded())).reversed().map { (item: item, text: $0 == 0 ? mark(index) : "") }
    }
    let duration = Double(turns.count) / 10
    defer { earlier.store(detector.predictor, lasting: duration) }
    var process = JobSample.Process(id: 2, parent: 1, name: program, arguments: [], folder: folder)
    process.usage = ProcessUsage(bytesRead: 0, bytesWritten: 0)
    return turns.enumerated().map { index, turn in
      if !turn.text.isEmpty { process.usage?.writeCount += 1 }
      let now = Double(index + 1) / 10
      if turn.item.kind == .work { process.processorTime += turn.item.core / 10 }
      var sample = JobSample(time: now, processes: [process])
      sample.isAsleep = turn.item.kind == .sleep
      if !isPiped { detector.hear(text: Array(turn.text.utf8), lineCount: turn.text.count { $0 == "\n" }, at: now) }
      detector.see(sample)
      let job = detector.assess(at: now).job
      let share = job?.share.map { abs($0 - now / duration) } ?? 1
      guard case .given(let left) = job?.forecast else { return (share, 1) }
      return (share, abs(now + left - duration) / duration)
    }
  }

  /// The worst errors in the second half of the last of these runs.
  private func worst(of runs: [Item]..., printing mark: (Int) -> String = { _ in "\n" }) -> (
    share: Double, left: Double
  ) {
    var earlier: [RunRecord] = []
    let all = runs.map { errors(of: $0, printing: mark, after: &earlier) }.last!
    let late = all[(all.count / 2)...]
    return (late.map(\.share).max()!, late.map(\.left).max()!)
  }

  @Test(arguments: [0.4, 0.6, 0.8, 1.5, 2, 3], [1.0, 3])
  func waitsThatAllTakeAnotherTimeAreLearned(factor: Double, seconds: Double) {
    for kind in [Kind.request, .sleep] {
      let worst = worst(of: items(8, kind, seconds), items(8, kind, seconds * factor))
      #expect(worst.share < 0.06 && worst.left < 0.16, "\(kind) \(worst)")
    }
  }

  @Test(arguments: [
    ([2, 2], [5, 2]), ([10, 5], [30, 5]), ([10, 5], [8, 5]), ([0.5, 0.5, 0.5, 0.5, 12], [1.0, 1, 1, 1, 12]),
  ])
  func aFewOtherWaitsSayNothingOfTheLastOne(first: [Double], second: [Double]) {
    var runs: [RunRecord] = []
    errors(of: first.flatMap { items(1, .request, $0) + items(1, .work, 0.5) }, after: &runs)
    let errors = errors(of: second.flatMap { items(1, .request, $0) + items(1, .work, 0.5) }, after: &runs)
    // Just before the last wait ends.
    #expect(errors.dropLast(6).suffix(3).allSatisfy { $0.share < 0.05 }, "\(errors.suffix(20))")
  }

  @Test(arguments: [0.1, 0.2, 0.5])
  func writesIntoAPipeTellOfAnotherPace(seconds: Double) {
    var runs: [RunRecord] = []
    let days = [0.2, seconds].map { errors(of: items(40, .request, $0), isPiped: true, after: &runs).map(\.share) }
    #expect(days[1].allSatisfy { $0 < 0.1 }, "\(days[1])")
  }

  @Test func oneStalledRequestIsNotThePaceOfAllLaterOnes() {
    var runs: [RunRecord] = []
    let rest = items(10, .work, 0.5) + items(10, .request, 0.5)
    errors(of: items(1, .request, 0.2) + rest, after: &runs)
    let errors = errors(of: items(1, .request, 2) + rest, after: &runs).dropFirst(20)
    #expect(errors.allSatisfy { $0.share < 0.22 && $0.left < 0.3 }, "\(errors)")
  }

  @Test func aSlowServerLengthensNeitherSleepsNorWork() {
    for rest in [items(10, .sleep, 0.4), items(10, .work, 0.4)] {
      let worst = worst(of: items(10, .request, 0.3) + rest, items(10, .request, 0.9) + rest)
      #expect(worst.share < 0.06 && worst.left < 0.1, "\(rest[0].kind) \(worst)")
    }
  }

  @Test func aBusyMachineLengthensNoWait() {
    for rest in [items(1, .sleep, 6), items(1, .request, 6)] {
      let worst = worst(of: items(10, .work, 0.4) + rest, items(10, .work, 0.8, core: 0.5) + rest)
      #expect(worst.share < 0.06 && worst.left < 0.1, "\(rest[0].kind) \(worst)")
    }
  }

  @Test(arguments: [".", "\u{1b}[32m.\u{1b}[0m"])
  func aTestRunnersDotsTellHowFarItIs(dot: String) {
    let quick = items(20, .work, 0.1)
    let worst = worst(of: quick + items(20, .request, 0.2), quick + items(20, .request, 0.6)) { _ in dot }
    #expect(worst.share < 0.06 && worst.left < 0.12, "\(worst)")
  }

  @Test(arguments: ["F", "E", "s", "x"], [0, 2, 10, 25])
  func aTestThatFailsOrIsSkippedCountsAsItsDotWould(mark: String, index: Int) {
    var runs: [RunRecord] = []
    let tests = items(20, .sleep, 0.1) + items(10, .sleep, 0.3)
    errors(of: tests, printing: { _ in "." }, after: &runs)
    let errors = errors(of: tests, printing: { $0 == index ? mark : "." }, after: &runs)
    #expect(errors.allSatisfy { $0.share < 0.03 }, "\(errors)")
  }

  @Test func aThreadThatSleepsBesideWorkersIsNoSleep() {
    var work = WorkDone()
    var process = JobSample.Process(id: 2, parent: 1, name: "job", arguments: [], folder: SystemString("/job"))
    for (now, worked) in [(1.0, 0.5), (2, 1), (3, 1)] {
      process.processorTime = worked
      var sample = JobSample(time: now, processes: [process])
      sample.isAsleep = true
      work.take(sample)
    }
    #expect(work[.asleep] == 1)
  }

  @Test func dotsThatAreDrawnAgainAreNoWork() {
    var runs: [RunRecord] = []
    errors(of: items(20, .sleep, 0.1), printing: { _ in "\r[......]" }, after: &runs)
    errors(of: items(20, .sleep, 0.1), printing: { _ in "wait... " }, after: &runs)
    #expect(runs.allSatisfy { $0.curves[.lines(outlets: "")] == nil })
  }

  @Test func aCountWhoseLaterItemsAreSlowerTodayHasItsTimeFromEarlierRuns() {
    var runs: [RunRecord] = []
    let lefts = [0.2, 0.6].map { seconds in
      let build = items(20, .work, 0.2) + items(20, .request, seconds)
      return errors(of: build, as: "ninja", printing: { "[\($0 + 1)/40] a\n" }, after: &runs).map(\.left)
    }
    #expect(lefts[1][80..<150].allSatisfy { $0 < 0.15 }, "\(lefts[1])")
  }

  @Test func oneSlowRunDoesNotLengthenTheNextOnesTimeLeft() {
    var runs: [RunRecord] = []
    for seconds in [0.9, 0.9, 0.9, 1.8] { errors(of: items(6, .sleep, seconds), after: &runs) }
    let errors = errors(of: items(6, .sleep, 0.9), after: &runs).map(\.left)
    #expect(errors.allSatisfy { $0 < 0.05 }, "\(errors)")
  }

  @Test func aShortRunAndALongOneGiveNoTimeLeftBetweenThem() {
    var runs: [RunRecord] = []
    for seconds in [5.0, 12] { errors(of: items(1, .sleep, seconds), after: &runs) }
    let errors = errors(of: items(1, .sleep, 5), after: &runs)
    #expect(errors[0].share < 0.05 && errors.allSatisfy { $0.left == 1 || $0.left < 0.1 }, "\(errors)")
  }

  private var hiccup: [Item] { items(16, .request, 0.2) + items(1, .request, 8) + items(23, .request, 0.2) }

  @Test func oneHiccupIsNotThePaceOfTheRest() {
    var runs: [RunRecord] = []
    errors(of: items(40, .request, 0.2), after: &runs)
    let errors = errors(of: hiccup, after: &runs).suffix(40)
    #expect(errors.allSatisfy { $0.share < 0.08 && $0.left < 0.05 }, "\(errors)")
  }

  @Test func oneHiccupDoesNotCostLaterRunsTheirFigure() {
    var runs: [RunRecord] = []
    let usual = items(40, .request, 0.2)
    for run in [usual, usual, hiccup] { errors(of: run, after: &runs) }
    // The next run cannot know whether the delay has come to stay, until it is past that place.
    let next = errors(of: usual, after: &runs).map(\.share)
    #expect(next.allSatisfy { $0 == 1 || $0 < 0.05 } && next.suffix(20).allSatisfy { $0 < 0.05 }, "\(next)")
    for _ in 1...2 { #expect(errors(of: usual, after: &runs).allSatisfy { $0.share < 0.05 }) }
  }

  @Test(arguments: ["pytest", "job"], [true, false])
  func aSlowTestThatHasComeToStayMisleadsOnlyOnce(program: String, tellsTotal: Bool) {
    var runs: [RunRecord] = []
    let shown = [0, 0, 0, 1, 1, 1, 1].map { added in
      let total = 50 + added
      let mark = { (done: Int) in
        done > 0 ? "a.py [\(done * 100 / total)%]\n" : tellsTotal ? "collected \(total) items\n" : "\n"
      }
      return errors(of: items(51, .work, 0.1) + items(added, .sleep, 5), as: program, printing: mark, after: &runs).map(
        \.share)
    }
    for day in shown[4...] { #expect(day.allSatisfy { $0 < 0.15 || !tellsTotal && $0 == 1 }, "\(day)") }
  }

  @Test func aFigureThatStoodWhileTheJobWorkedDoesNotComeBack() {
    var runs: [RunRecord] = []
    let shown = [0, 24].map { added in
      let tests = items(42, .work, 0.1) + items(6, .sleep, 1) + items(added, .work, 0.1)
      let mark = { (index: Int) in index % 6 == 5 ? ". [\((index + 1) * 100 / tests.count)%]\n" : "." }
      return errors(of: tests, printing: mark, after: &runs)
    }
    #expect(shown[1].suffix(20).allSatisfy { $0.share == 1 || $0.share < 0.2 }, "\(shown[1].map(\.share))")
  }

  @Test(
    arguments: [
      "collecting ... \u{1b}[1m\rcollected COUNT items", "collected 500 items / 3 deselected / COUNT selected",
      "Using 2 workers\nFetching COUNT pages", "12:00:01 INFO Found COUNT new source files.", "running COUNT tests",
      "Deploying to COUNT hosts", "Backing up COUNT files", "COUNT hosts to update", "Invoices to render: COUNT",
      "[INFO] Total: COUNT", "COUNT invoices found", "Number of files = COUNT", "Sending invoices to COUNT customers",
      "level=info pending=COUNT pid=7", "queue length is COUNT", "Backlog: COUNT", "a total of COUNT",
      "12:00:01 INFO starting sync, backlog COUNT", "Backlog COUNT, starting", "Total: COUNT (3 new)", "orders COUNT",
      "row count COUNT",
      "Syncing orders (COUNT pages)", "sync [COUNT pages]", "sync (pages: COUNT)", "start pages=COUNT",
      "2027-01-04 21:55:52 INFO sync: COUNT unsent orders in the last 24 hours",
      "Mon Jan  4 21:55:52 we have COUNT customers",
      "collecting 7 items\r\u{1b}[1mcollected COUNT items\r", "=> Importing COUNT,000 rows...",
    ],
    [(40, true), (42, true), (20, false), (80, false)])
  func aJobThatAnnouncesAnotherTotalIsNotPredicted(heading: String, second: (count: Int, isAlike: Bool)) {
    var runs: [RunRecord] = []
    let shown = [40, second.count].map { count in
      let opening = heading.replacing("COUNT", with: "\(count)") + "\n"
      return errors(of: items(count + 1, .sleep, 0.1), printing: { $0 == 0 ? opening : "." }, after: &runs)
    }
    #expect(shown[1].allSatisfy { second.isAlike ? $0.share < 0.06 : $0.share == 1 }, "\(shown[1].map(\.share))")
  }

  @Test(arguments: [
    ("Waiting COUNT seconds", 0), ("Last run COUNT days ago", 0), ("Processing COUNT of the files", 0),
    ("Listening on COUNT for requests", 0), ("Total time: COUNT", 0), ("Connecting to port: COUNT", 0),
    ("PID: COUNT", 0), ("The load is COUNT", 0), ("API calls remaining: COUNT", 0), ("COUNT requests remaining", 0),
    ("Total COUNT seconds", 0), ("starts 12:COUNT:01", 0),
    ("Job COUNT status ok", 0),
    ("a.csv: COUNT rows\nb.csv: 9 rows", 0),
    ("warning: COUNT unused imports", 0),
    ("Waiting COUNT sec for workers", 0),
    ("collecting COUNT items\rready", 0), ("Found COUNT warnings", 36),
  ])
  func otherNumbersThatDifferCostNoPrediction(line: String, place: Int) {
    var runs: [RunRecord] = []
    let shown = [40, 7].map { count in
      let text = line.replacing("COUNT", with: "\(count)") + "\n"
      return errors(of: items(40, .sleep, 0.1), printing: { $0 == place ? text : "ok\n" }, after: &runs)
    }
    #expect(shown[1].allSatisfy { $0.share < 0.06 }, "\(shown[1].map(\.share))")
  }

  /// 60 tests, of which those that are `skipped` take no time.
  private func errors(
    skipping skipped: Range<Int>, marks: (done: String, skipped: String), after runs: inout [RunRecord]
  )
    -> [Double]
  {
    let run = (0..<60).filter { !skipped.contains($0) }
    let mark = { (index: Int) in
      let next = index + 1 < run.count ? run[index + 1] : 60
      return String(repeating: marks.skipped, count: index == 0 ? run[0] : 0) + marks.done
        + String(repeating: marks.skipped, count: next - run[index] - 1)
    }
    return errors(of: items(run.count, .sleep, 0.2), printing: mark, after: &runs).map(\.share)
  }

  private static let marksOfTests = [
    (".", "s"), ("a.py . \n", "a.py s \n"), ("a PASSED\n", "a SKIPPED (no db)\n"), ("Copied a\n", "Skipping a\n"),
  ]

  @Test(arguments: marksOfTests, [0..<24, 6..<30, 10..<20])
  func skipsDoNotPassForAnotherPace(marks: (String, String), skipped: Range<Int>) {
    var runs: [RunRecord] = []
    _ = errors(skipping: 0..<0, marks: marks, after: &runs)
    let second = errors(skipping: skipped, marks: marks, after: &runs)
    #expect(second.dropFirst(2 * skipped.lowerBound + 2).allSatisfy { $0 == 1 }, "\(second)")
    // Each kind of day is then known again, soon after it has shown itself.
    for day in [0..<0, skipped] {
      var earlier = runs
      let third = errors(skipping: day, marks: marks, after: &earlier)
      #expect(third.dropFirst(2 * skipped.lowerBound + 25).allSatisfy { $0 < 0.06 }, "\(day) \(third)")
    }
  }

  @Test(arguments: [0.2, 0.3, 0.5], [12, 25, 36, 50, 70])
  func aLongBannerDoesNotLetTheFigureDrift(seconds: Double, count: Int) {
    let run = items(count, .sleep, seconds)
    let worst = worst(of: run, run) { String(repeating: "\n", count: $0 == 0 ? 40 : 1) }
    #expect(worst.share < 0.04, "\(worst)")
  }

  @Test(arguments: [1, 9, 20, 33], [15, 40, 200])
  func aBurstOfLinesThatCameBeforeIsNoOtherWork(place: Int, lines: Int) {
    let run = items(40, .sleep, 0.5)
    let worst = worst(of: run, run) { String(repeating: "\n", count: $0 == place ? lines : 1) }
    #expect(worst.share < 0.04, "\(worst)")
  }

  @Test(arguments: [0.1, 0.4, 0.6])
  func linesAfterALongBannerTellOfAnotherPace(seconds: Double) {
    let worst = worst(of: items(50, .request, 0.2), items(50, .request, seconds)) {
      String(repeating: "\n", count: $0 == 0 ? 40 : 1)
    }
    // The first lines that come early may as well be more of the banner.
    #expect(worst.share < (seconds < 0.2 ? 0.15 : 0.08), "\(worst)")
  }

  /// Up to six parts, each of like items that print nothing, a line or a burst.
  private func script(_ seed: Int) -> [(item: Item, lines: Int)] {
    var random = Seeded(seed)
    return (0...Int.random(in: 1...5, using: &random)).flatMap { _ in
      let count = [1, 1, 4, 12, 30].randomElement(using: &random)!
      let kind = [Kind.request, .sleep, .work].randomElement(using: &random)!
      let seconds = max(0.1, Double.random(in: 1...6, using: &random) / Double(count))
      let lines = (count == 1 ? [0, 1, 25, 200] : [0, 1, 1, 3]).randomElement(using: &random)!
      return items(count, kind, (seconds * 10).rounded() / 10).map { ($0, lines) }
    }
  }

  /// The errors of the share on a second day. Each item's time varies by up to `spread`, and `slow` ones take twice as long.
  private func errors(ofScript seed: Int, spread: Double, slow: Kind? = nil) -> [Double] {
    let script = script(seed)
    var random = Seeded(seed + 1000)
    var runs: [RunRecord] = []
    let days = [nil, slow].map { slow in
      let items = script.map { item, _ in
        let slowness = item.kind == slow ? 2.0 : 1
        let seconds = item.seconds * slowness * .random(in: 1 - spread...1 + spread, using: &random)
        return Item(kind: item.kind, seconds: seconds, core: 1 / slowness)
      }
      return errors(of: items, printing: { String(repeating: "\n", count: script[$0].lines) }, after: &runs)
    }
    return days[1].map(\.share)
  }

  @Test(arguments: 1...100)
  func anyScriptThatRunsAsBeforeIsFollowedClosely(seed: Int) {
    #expect(errors(ofScript: seed, spread: 0).allSatisfy { $0 < 0.08 })
  }

  @Test(arguments: 1...100, [nil, Kind.work])
  private func anyScriptKeepsATrueFigureOnAnotherDay(seed: Int, slow: Kind?) {
    let errors = errors(ofScript: seed, spread: 0.1, slow: slow)
    #expect(errors.count { $0 > 0.25 } * 10 <= errors.count, "\(errors)")
  }

  @Test(arguments: [(Kind.request, Kind.sleep), (.sleep, .request), (.sleep, .work)])
  private func aWaitThatIsALittleLongerMakesNoLeap(first: Kind, second: Kind) {
    var runs: [RunRecord] = []
    let shown = [3, 3.6].map { seconds in
      errors(
        of: items(1, first, seconds) + items(1, second, 3),
        printing: { String(repeating: "\n", count: $0 == 0 ? 25 : 200) }, after: &runs)
    }
    #expect(shown[1].prefix(60).allSatisfy { $0.share < 0.12 }, "\(shown[1])")
  }

  /// Whether the second of two jobs has a true figure at its middle. Each prints an opening and then counts to its total.
  private func isPredicted(_ days: (opening: String, count: Int, total: Int)...) -> Bool {
    var runs: [RunRecord] = []
    let shown = days.map { day in
      let mark = { (done: Int) in done == 0 ? day.opening + "\n" : "Item \(done)/\(day.total)\n" }
      return errors(of: items(day.count + 1, .sleep, 0.1), printing: mark, after: &runs)
    }
    return shown[1][shown[1].count / 2].share < 0.05
  }

  @Test func aStepsNewTotalTellsMoreThanAnAnnouncement() {
    #expect(isPredicted(("Archiving 3 folders", 50, 50), ("Archiving 3 folders", 100, 100)))
    #expect(isPredicted(("Fetching 50 pages", 50, 50), ("Fetching 100 pages", 100, 100)))
  }

  @Test func aTotalIsComparedThoughItWasZeroOrAFloodFollows() {
    #expect(!isPredicted(("Found 0 files", 50, 50), ("Found 500 files", 50, 50)))
    let flood = String(repeating: "\nfile 1", count: 300)
    #expect(isPredicted(("Found 50 files" + flood, 50, 50), ("Found 50 files" + flood, 50, 50)))
    #expect(!isPredicted(("Found 50 files" + flood, 50, 50), ("Found 90 files" + flood, 50, 50)))
  }

  @Test func aNumberThatEachItemHasIsNoTotal() {
    var runs: [RunRecord] = []
    let shown = [40, 7].map { count in
      errors(of: items(10, .sleep, 0.5), printing: { "table\($0): \(count + $0) rows\n" }, after: &runs)
    }
    #expect(shown[1].allSatisfy { $0.share < 0.06 }, "\(shown[1].map(\.share))")
  }

  @Test func aHugeTotalIsNoTrapAndSpoilsNoHistory() {
    #expect(!isPredicted(("", 50, 50), ("", 50, 90_000_000_000)))
    #expect(isPredicted(("", 50, 90_000_000_000), ("", 50, 90_000_000_000)))
  }

  @Test(arguments: [(200, 100), (100, 200), (200, 210)])
  func aRowOfDotsAndItsPercentTellTheSizeOfASuite(first: Int, second: Int) {
    var runs: [RunRecord] = []
    let shown = [first, second].map { count in
      let mark = { (index: Int) in index % 40 == 39 ? ". [\((index + 1) * 100 / count)%]\n" : "." }
      return errors(of: items(count, .sleep, 0.1), printing: mark, after: &runs).map(\.share)
    }
    #expect(shown[1][40..<90].allSatisfy { second == 210 ? $0 < 0.06 : $0 == 1 }, "\(shown[1])")
  }

  /// A job that reads and computes evenly, and prints at each turn what `lines` gives for the work done and the time.
  private func shown(
    work total: Double, core: Double = 1, lines: (Double, Double) -> Int, after runs: inout [RunRecord]
  ) -> [Double?] {
    var predictor = Predictor(runs)
    let turns = Int(total / core * 10)
    defer { runs.append(predictor.past.record(lasting: Double(turns) / 10)) }
    return (1...turns).map { turn in
      let now = Double(turn) / 10
      let done = now * core
      let printed = Double(lines(done, now))
      predictor.note(
        WorkDone([.processor: done, .read: done * 1e7, .written: done * 1e7, .lines(outlets: ""): printed]), at: now)
      return predictor.estimate?.share.map { abs($0 - Double(turn) / Double(turns)) }
    }
  }

  @Test(arguments: [0.5, 1, 1.1, 2], [17, 400])
  func aLoopOverFilesOfOtherSizesIsKnownByItsLines(growth: Double, count: Int) {
    var runs: [RunRecord] = []
    let days = [6, 6 * growth].map { total in
      shown(work: total, lines: { done, _ in 1 + Int(done / total * Double(count - 1)) }, after: &runs)
    }
    #expect(days[1].allSatisfy { $0 ?? 0 < 0.25 }, "\(days[1].map { Int(($0 ?? 1) * 100) })")
    #expect(days[1].prefix(55).contains(nil) == !(1...1.1).contains(growth), "\(days[1].map { Int(($0 ?? 1) * 100) })")
  }

  @Test func linesByTheClockOrAFewNewWarningsKeepTheFigure() {
    var runs: [RunRecord] = []
    _ = shown(work: 6, lines: { _, now in Int(now * 5) }, after: &runs)
    for (core, warnings) in [(0.5, 0), (1, 4)] {
      var earlier = runs
      let errors = shown(
        work: 6, core: core, lines: { _, now in Int(now * 5) + (now > 2 ? warnings : 0) }, after: &earlier)
      #expect(errors.allSatisfy { $0 ?? 1 < 0.08 }, "\(errors.map { Int(($0 ?? 1) * 100) })")
    }
  }

  @Test func theSameSkipsOnASlowDayKeepTheFigure() {
    let mark = { (index: Int) in index % 5 == 2 ? "a SKIPPED\nb SKIPPED\n" : "a PASSED\n" }
    let worst = worst(of: items(40, .work, 0.1), items(40, .work, 0.2, core: 0.5), printing: mark)
    #expect(worst.share < 0.06, "\(worst)")
  }

  @Test func aCountLeadsAgainOnceThePredictionHasLapsed() {
    var runs: [RunRecord] = []
    let shown = [40, 120].map { count in
      let mark = { (done: Int) in done > 0 ? "a.py [\(done * 100 / count)%]\n" : "" }
      return errors(of: items(1, .work, 2) + items(count, .sleep, 0.2), as: "pytest", printing: mark, after: &runs)
    }
    #expect(shown[1].suffix(140).dropLast(10).allSatisfy { $0.share < 0.08 }, "\(shown[1].map { Int($0.share * 100) })")
  }

  @Test func aTimeLeftThatHasRunOutIsWithheld() throws {
    var detector = JobDetector(.init(command: [SystemString("./test")], folder: SystemString("/job"))) {
      JobRecording()
    }
    let forecasts = try (1...40).map { turn in
      let now = Double(turn) / 10
      detector.hear(text: turn <= 18 ? Array("[\(turn)/20] a\n".utf8) : [], lineCount: 0, at: now)
      detector.see(JobSample(time: now, processes: []))
      let steps = detector.assess(at: now).steps
      return turn < 15
        ? true : try { if case .withheld = try #require(steps.first).estimate.forecast { false } else { true } }()
    }
    #expect(forecasts[..<20].allSatisfy { $0 } && forecasts[23...].allSatisfy { !$0 }, "\(forecasts)")
  }

  @Test func oneLongDayBetweenTwoUsualOnesIsOutvoted() {
    let (usual, long) = (items(1, .sleep, 5), items(1, .sleep, 7))
    #expect(worst(of: usual, long, usual, usual).share < 0.1)
  }
}
