import SheenDetection
import SheenSystem
import Testing

/// Predictions of a script whose lines tell which of its parts it is at.
struct PartsTests {
  /// What it prints, and the seconds that it then waits.
  typealias Script = [(text: String, seconds: Double)]

  /// How far the figure of each tenth of a second is from the truth, in the last of these runs. Nil where there is none.
  private func errors(_ days: Script...) -> [Double?] {
    var runs: [RunRecord] = []
    return days.map { script in
      var detector = JobDetector(.init(command: [SystemString("job")], folder: SystemString("/"))) { JobRecording() }
      detector.predictor = Predictor(runs)
      let turns = script.flatMap { [$0.text] + Array(repeating: "", count: Int(($0.seconds * 10).rounded()) - 1) }
      defer { runs.store(detector.predictor, lasting: Double(turns.count) / 10) }
      return turns.enumerated().map { index, text in
        let now = Double(index + 1) / 10
        detector.hear(text: Array(text.utf8), lineCount: text.count { $0 == "\n" }, at: now)
        detector.see(JobSample(time: now, processes: []))
        return detector.assess(at: now).job?.share.map { abs($0 - Double(index + 1) / Double(turns.count)) }
      }
    }.last!
  }

  private static let forms = [
    "==> PART\n", "PART... ", "\u{1b}[1m[deploy]\u{1b}[0m PART\r\n", "DAY 12:00:01 UTC INFO PART /tmp/xDAY.y\n",
    "ok\nPART\n",
    "Этап: PART\n", "== db:PART_all\nPlease wait\n",
  ]

  private func deploy(_ form: String, on day: String, migrating middle: Script) -> Script {
    let parts = [("building", 2)] + middle + [("uploading", 3), ("restarting", 2)]
    return parts.map { part, seconds in
      let text = form.replacing("PART", with: part).replacing("DAY", with: day)
      return (form.hasSuffix(" ") ? "done\n" + text : text, seconds)
    }
  }

  private static let quickMiddles: [Script] = [[], [("nothing to migrate", 0.1)], [("migrating", 0.3)]]

  @Test(arguments: forms, quickMiddles.indices)
  func aPartThatIsLeftOutEndsThatRunAsAGuide(form: String, middle: Int) {
    let slow = deploy(form, on: "Mon", migrating: [("migrating", 12)])
    let usual = deploy(form, on: "Tue", migrating: Self.quickMiddles[middle])
    #expect(errors(slow, usual).dropFirst(25).allSatisfy { $0 == nil })
    for shown in [errors(usual, slow, usual), errors(slow, usual, usual)] {
      #expect(shown.prefix(25).allSatisfy { $0 ?? 0 < 0.15 }, "\(shown)")
      #expect(shown.dropFirst(25).allSatisfy { $0 ?? 1 < 0.05 }, "\(shown)")
    }
  }

  @Test(arguments: forms)
  func aSlowDayIsKnownOnceItHasOutlastedAUsualOne(form: String) {
    let slow = deploy(form, on: "Mon", migrating: [("migrating", 12)])
    let shown = errors(slow, deploy(form, on: "Tue", migrating: []), slow)
    #expect(shown.allSatisfy { $0 ?? 0 < 0.1 } && !shown.dropFirst(75).contains(nil), "\(shown)")
  }

  @Test(arguments: ["", "Creating the environment\n", String(repeating: "Collecting a1\n", count: 30)])
  func aFirstRunThatSetsItselfUpMisleadsNoLaterOne(setUp: String) {
    let warm: Script = [("Making the report\n", 3)]
    #expect(errors([(setUp, 8)] + warm, warm).allSatisfy { $0 == nil })
    #expect(errors([(setUp, 8)] + warm, warm, warm).allSatisfy { $0 ?? 1 < 0.05 })
  }

  @Test(arguments: forms, [false, true])
  func aPartThatIsAddedLeavesNoFigureFarAhead(form: String, wasShort: Bool) {
    let usual = deploy(form, on: "Mon", migrating: wasShort ? [("migrating", 0.2)] : [])
    let shown = errors(usual, deploy(form, on: "Tue", migrating: [("migrating", 12)]))
    #expect(shown.allSatisfy { $0 ?? 0 < 0.3 }, "\(shown.map { Int(($0 ?? 1) * 100) })")
  }

  @Test(arguments: [(11, 1.0), (100, 0.1)], [(1, 9), (3, 7), (9, 2), (5, 5)])
  func oneFailureAmongItemsIsNoPart(items: (count: Int, seconds: Double), failures: (Int, Int)) {
    let days = [failures.0, failures.1 * items.count / 11].map { bad in
      (0..<items.count).map { ("host\($0) \($0 == bad ? "failed" : "ok")\n", items.seconds) }
    }
    #expect(errors(days[0], days[1]).allSatisfy { $0 ?? 1 < 0.05 })
    #expect(errors(days[1], days[0]).allSatisfy { $0 ?? 1 < 0.05 })
  }

  @Test(arguments: ["Connection reset, retrying\n", "Proc"])
  func aStrayLineThatComesLaterCostsNothing(text: String) {
    let shown = errors([("syncing\n", 3), (text, 7)], [("syncing\n", 6), (text, 4)])
    #expect(shown.allSatisfy { $0 ?? 1 < 0.05 })
  }

  @Test func aJobWithEndlessKindsOfLineHasNoParts() {
    func line(_ number: Int) -> String {
      String(decoding: String(number % 2000).utf8.map { $0 + 49 } + [10], as: UTF8.self)
    }
    func day(from first: Int) -> Script {
      stride(from: first, to: first + 2000, by: 20).map { (($0..<$0 + 20).map(line).joined(), 0.1) }
    }
    let days = [0, 900].map(day)
    #expect(errors(days[0], days[1]).allSatisfy { $0 ?? 1 < 0.05 })
  }

  @Test(arguments: 1...20)
  func itemsInAnotherOrderGetTheirFigureBack(seed: Int) {
    var random = Seeded(seed)
    let items: Script = "alpha bravo charlie delta echo foxtrot golf hotel".split(separator: " ").map { ("\($0)\n", 1) }
    let shown = errors(items, items.shuffled(using: &random))
    #expect(shown.allSatisfy { $0 ?? 0 < 0.05 } && !shown.suffix(30).contains(nil), "\(shown)")
  }

  @Test func aDayOrAUnitMakesNoOtherLine() {
    let shown = errors(
      [("Saving 1 file of 900 KB on Monday, 9 AM\n", 5)], [("Saving 1 files of 2 MiB on Friday, 2 PM\n", 5)])
    #expect(shown.allSatisfy { $0 ?? 1 < 0.05 })
  }

  @Test(arguments: 5...8)
  func aRunWithALongWaitGivesNoFigureFromBeforeThePartThatHasBegun(polls: Int) {
    let days: [Script] = [13, polls].map {
      [("Pushing\n", 1)] + Array(repeating: ("waiting\n", 0.6), count: $0) + [("Smoke\n", 1.5)]
    }
    let shown = errors(days[0], days[1])
    #expect(shown.suffix(14).allSatisfy { $0 ?? 0 < 0.2 }, "\(shown)")
  }

  @Test func aLineInOtherWordsCostsOnlyItsOwnPart() {
    let days: [Script] = ["Be kind\n", "Be bold\n"].map { [("fetching\n", 2), ($0, 3), ("sending\n", 5)] }
    let shown = errors(days[0], days[1])
    #expect(shown.allSatisfy { $0 ?? 0 < 0.05 } && !shown.suffix(50).contains(nil), "\(shown)")
  }

  @Test(arguments: [1, 1.3, 0.8, 0.6])
  func aCommitsSubjectCostsNothing(pace: Double) {
    func release(_ subject: String, pace: Double) -> Script {
      [
        ("fetching\n", pace), ("building\n4ab12cd \(subject)\n", 3 * pace), ("testing\n", 3 * pace),
        ("sending\n", 3 * pace),
      ]
    }
    let shown = errors(release("mend the parser", pace: 1), release("add a flag", pace: pace))
    #expect(shown.allSatisfy { $0 ?? 1 < 0.25 }, "\(shown)")
  }
}
