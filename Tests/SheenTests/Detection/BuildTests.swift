import SheenDetection
import SheenGauge
import SheenSystem
import Testing

/// Which earlier builds are a guide, by the files that a build finds.
struct BuildTests {
  /// Twenty sources, and a make that takes a second for each. The first ten use `ten.h`, and all use `all.h`.
  private struct Model {
    var times = Dictionary(uniqueKeysWithValues: (Self.named(0..<20, "c") + ["ten.h", "all.h"]).map { ($0, 1.0) })
    var now = 100.0
    var runs: [RunRecord] = []

    static func named(_ numbers: Range<Int>, _ ending: String) -> [String] { numbers.map { "src/m\($0).\(ending)" } }

    var files: [ListedFile] { times.map { ListedFile(path: Array($0.utf8), size: 9, changed: $1) } }

    /// Products are removed, and others edited.
    mutating func change(_ paths: [String]) {
      now += 1
      for path in paths { times[path] = path.hasSuffix(".o") ? nil : now }
      now += 1
    }

    /// Returns the seconds that it took, and those that were predicted at its start.
    mutating func make(failingAfter limit: Int = .max, thenTestingFor tests: Double = 0) -> (
      real: Double, predicted: Double?
    ) {
      var predictor = Predictor(runs)
      let (start, first) = (now, ProjectListing(files, ofJobStartedAt: now))
      predictor.compare(first)
      predictor.note(WorkDone(), at: 0.01)
      for number in 0..<20 {
        let needs = ["src/m\(number).c", "all.h"] + (number < 10 ? ["ten.h"] : [])
        guard needs.contains(where: { times[$0]! > times["src/m\(number).o"] ?? 0 }) else { continue }
        guard now - start < Double(limit) else { return (0, nil) }
        now += 1
        times["src/m\(number).o"] = now
        times["app"] = now
      }
      now += tests
      guard now > start else { return (0, nil) }
      var run = predictor.past.record(lasting: now - start)
      let last = ProjectListing(files, ofJobStartedAt: start, following: first)
      run.build = Build(last, endedAt: now, afterRunAt: predictor.endOfLastRun)
      run.endedAt = now
      runs = [RunRecord](text: Array((runs + [run]).suffix(4)).text)!
      guard case .given(let left) = predictor.estimate?.forecast else { return (now - start, nil) }
      return (now - start, left)
    }
  }

  private static let clean = Model.named(0..<20, "o")

  @Test(arguments: [
    ([clean], true), ([clean + ["src/m3.c", "ten.h"]], true), ([Model.named(0..<20, "c")], true),
    ([Model.named(0..<12, "o")], false), ([Model.named(0..<12, "c")], false), ([["ten.h"]], false),
    ([["ten.h"], ["ten.h"]], true), ([["ten.h"], ["all.h"]], false), ([["ten.h"], clean], true),
    ([["src/m1.c", "src/m2.c"], ["src/m1.c", "src/m2.c"]], true), ([["src/m1.c"], ["ten.h"]], false),
    ([Model.named(0..<12, "o"), Model.named(8..<20, "o")], true), ([["ten.h"], ["ten.h"] + clean], true),
  ])
  func theLastBuildIsPredictedRightlyOrNotAtAll(changes: [[String]], isPredicted: Bool) {
    var model = Model()
    _ = model.make()
    let last = changes.map { paths in
      model.change(paths)
      return model.make()
    }.last!
    #expect(last.predicted.map { abs($0 - last.real) < 0.1 } == (isPredicted ? true : nil), "\(last)")
  }

  @Test(arguments: [(["src/m1.c", "src/m2.c"], false), (["all.h"], true)])
  func aFirstBuildAfterAnEditIsAGuideToTheSameEdit(edits: [String], wasWhole: Bool) {
    var model = Model()
    _ = model.make()
    model.runs = []
    let days = [edits, edits, Self.clean].map { paths in
      model.change(paths)
      return model.make().predicted != nil
    }
    #expect(days == [false, true, wasWhole])
  }

  @Test func whatABuildWithoutSheenLeavesBesideItsProductsIsNoSource() {
    var model = Model()
    _ = model.make()
    let runs = model.runs
    model.change(Self.clean)
    _ = model.make()
    model.runs = runs
    model.change(Model.named(0..<20, "stamp"))
    model.change(["ten.h"])
    #expect(model.make().predicted == nil)
  }

  /// Its count takes half the time, and the files do not show that both builds are the same.
  @Test(arguments: [(20, Estimate.Source.history), (10, .counts)])
  func aBuildsOwnTotalShowsThatItIsTheSame(total: Int, source: Estimate.Source) {
    var model = Model()
    _ = model.make()
    var runs: [RunRecord] = []
    let sources = [20, total].map { total in
      var detector = JobDetector(.init(command: [SystemString("ninja")], folder: SystemString("/"))) { JobRecording() }
      detector.predictor = Predictor(runs)
      let shown = (1...40).map { turn in
        let (now, line) = (Double(turn) / 2, turn < total ? "[\(turn)/\(total)] a\n" : "")
        detector.hear(text: Array(line.utf8), lineCount: line.isEmpty ? 0 : 1, at: now)
        detector.see(JobSample(time: now, processes: []))
        return detector.assess(at: now).job?.source
      }
      runs.store(detector.predictor, lasting: 20)
      runs[0].build = model.runs[0].build
      return shown[7]
    }
    #expect(sources == [.counts, source])
  }

  @Test func aTestRunIsToldFromOneThatBuildsFirst() {
    var model = Model()
    let days = [[], [], [], ["src/m1.c"], Self.clean].map { paths in
      model.change(paths)
      return model.make(thenTestingFor: 10).predicted?.rounded()
    }
    #expect(days == [nil, nil, 10, 10, 30])
  }

  @Test(arguments: 1...20)
  func noRandomWeekHasAFalsePrediction(seed: Int) {
    var random = Seeded(seed)
    var model = Model()
    var predictedCount = 0
    for day in 0..<60 {
      let some = 0..<Int.random(in: 1...20, using: &random)
      let choices = [Self.clean, Model.named(some, "o"), Model.named(some, "c"), ["ten.h"], ["all.h"], ["src/m4.c"]]
      let paths = (0..<Int.random(in: 1...2, using: &random)).flatMap { _ in choices.randomElement(using: &random)! }
      model.change(paths)
      if Int.random(in: 0..<6, using: &random) == 0 { _ = model.make(failingAfter: some.count) }
      let (real, predicted) = model.make()
      guard let predicted else { continue }
      predictedCount += 1
      #expect(abs(predicted - real) <= 0.25 * max(real, predicted), "day \(day): \(paths)")
    }
    #expect(predictedCount >= 10)
  }

  @Test(arguments: [
    ("make", "touch 1.c 2.c", false), ("sh -c 'sleep 0.3; rm -f *.o; make'", "touch 1.c 2.c", true),
    ("make -B", ":", true),
  ])
  func aRealMakeIsPredictedOnlyWithAsMuchToDo(command: String, change: String, isPredicted: Bool) throws {
    let sandbox = try Sandbox()
    try sandbox.ok(
      #"for i in 1 2 3 4 5 6; do echo > $i.c; done; printf 'all: 1.o 2.o 3.o 4.o 5.o 6.o\n%%.o: %%.c\n\tsleep 0.4; cp $< $@\n' > Makefile"#
    )
    let days = try [":", "rm *.o", change].map {
      try sandbox.ok("\($0); sheen run --events .e -- \(command); cat .e").output.contains(#""source":"history""#)
    }
    #expect(days == [false, true, isPredicted])
  }
}
