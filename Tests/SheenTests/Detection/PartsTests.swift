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
    "Этап: PART\n",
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

  @Test func aPartThatIsAddedLeavesNoFigureAhead() {
    let shown = errors(
      [("building\n", 2), ("uploading\n", 8)], [("building\n", 2), ("migrating\n", 6), ("uploading\n", 8)])
    #expect(shown.dropFirst(80).allSatisfy { $0 ?? 0 < 0.1 }, "\(shown)")
  }

  @Test(arguments: 1..<10, 1..<10)
  func oneFailureAmongItemsIsNoPart(first: Int, second: Int) {
    let days = [first, second].map { bad in (0...10).map { ("host\($0) \($0 == bad ? "failed" : "ok")\n", 1.0) } }
    #expect(errors(days[0], days[1]).allSatisfy { $0 ?? 1 < 0.05 })
  }

  @Test(arguments: 1...20)
  func itemsInAnotherOrderGetTheirFigureBack(seed: Int) {
    var random = Seeded(seed)
    let items: Script = "alpha bravo charlie delta echo foxtrot golf hotel".split(separator: " ").map { ("\($0)\n", 1) }
    let shown = errors(items, items.shuffled(using: &random))
    #expect(shown.allSatisfy { $0 ?? 0 < 0.05 } && !shown.suffix(30).contains(nil), "\(shown)")
  }

  @Test(arguments: [1, 1.3, 0.8])
  func aLineThatDiffersEachDayCostsNothing(pace: Double) {
    func release(_ subject: String, pace: Double) -> Script {
      [("fetching\n", pace), ("4ab12 \(subject)\n", 3 * pace), ("testing\n", 3 * pace), ("sending\n", 3 * pace)]
    }
    let shown = errors(release("mend the parser", pace: 1), release("add a flag", pace: pace))
    #expect(shown.allSatisfy { $0 ?? 1 < 0.2 }, "\(shown)")
  }
}
