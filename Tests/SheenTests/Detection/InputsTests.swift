import SheenDetection
import SheenGauge
import SheenJobs
import SheenSystem
import Testing

/// What the files around a job tell before it has done anything.
struct InputsTests {
  let sandbox = try! Sandbox()

  func isPredicted(
    _ command: [String], doing work: String = "", lasting seconds: Double = 10, reading bytes: Double = 1e9,
    after runs: inout [RunRecord]
  ) throws -> Bool {
    try expectedSeconds(of: command, doing: work, lasting: seconds, reading: bytes, after: &runs) != nil
  }

  /// What a run of the command is predicted to take at its start. `work` stands for what it does. It is added to `runs`.
  private func expectedSeconds(
    of command: [String], doing work: String = "", lasting seconds: Double = 10, reading bytes: Double = 1e9,
    after runs: inout [RunRecord]
  ) throws -> Double? {
    var surroundings = Surroundings(of: command.map(SystemString.init), in: SystemString(sandbox.path("")))
    var predictor = Predictor(runs, awaitsInputs: true)
    surroundings.look(afterRunAt: predictor.endOfLastRun)
    surroundings.inform(&predictor)
    predictor.note(WorkDone(), at: 0.1)
    let forecast = predictor.estimate?.forecast
    predictor.note(WorkDone([.read: bytes]), at: 0.2)
    // The clock of files ticks coarsely.
    if !work.isEmpty { try sandbox.ok("sleep 0.03; " + work) }
    var run = surroundings.completing(predictor.past.record(lasting: seconds), afterRunAt: predictor.endOfLastRun)
    run.endedAt = FileTime.now.seconds
    runs = [RunRecord](text: (runs + [run]).text)!
    guard case .given(let left) = forecast else { return nil }
    return left.rounded()
  }

  private func isStillPredicted(_ command: String, setUp: String, change: String) throws -> Bool {
    let words = command.split(separator: "|").map(String.init)
    var runs: [RunRecord] = []
    try sandbox.ok("umask 022; mkdir in; seq 5 | xargs -I{} sh -c 'seq 999 > in/{}.csv'; seq 11 19 > list; " + setUp)
    _ = try isPredicted(words, after: &runs)
    #expect(try isPredicted(words, after: &runs))
    try sandbox.ok(change)
    return try isPredicted(words, after: &runs)
  }

  private static let moreFiles = "cp in/1.csv in/6.csv; cp in/1.csv in/7.csv"

  @Test(arguments: [
    ("sh|job", "echo 'for h in $(cat list); do :; done' > job", "sed -i 's/$/.example.org/' list"),
    (
      "./job", "printf '#!/bin/sh\\r\\nxargs <hosts\\r\\n' > job; chmod 700 job; seq -f h%g 10 > hosts",
      "echo a > hosts"
    ),
    ("sh|-c|wc \"my list\"", "seq -f h%g 10 > 'my list'", "seq -f h%g 20 > 'my list'"),
    ("python3|job.py", "echo \"os.listdir('in')\" > job.py", moreFiles),
    ("python3|job.py", "echo \"glob('in/*.csv')\" > job.py", "rm in/[12].csv"),
    ("python3|job.py", "echo \"glob('**/*.csv')\" > job.py", "seq 9999 > in/1.csv"),
    ("sh|-c|for f in *.csv; do :; done", "cp in/* .", "cp 1.csv 6.csv; cp 1.csv 7.csv"),
    ("sh|bin/job.sh", "mkdir bin; mv in bin; echo 'ls \"$(dirname \"$0\")/in\"' > bin/job.sh", "rm bin/in/[12].csv"),
    ("sh|job.sh", "echo 'python3 load.py' > job.sh; echo 'open(\"in/1.csv\")' > load.py", "seq 9999 > in/1.csv"),
    ("import|--from=in/", ":", moreFiles), ("sh|job.sh", "echo 'sleep 20' > job.sh", "echo 'sleep 60' > job.sh"),
    ("sh|job.sh", "echo '. ./conf' > job.sh; echo TO=test > conf", "echo TO=prod > conf"),
    ("sh|job.sh", "echo '. ./.env' > job.sh; echo TO=test > .env", "sleep 0.03; echo TO=prod > .env"),
    ("python3|-m|app.load", "mkdir app; echo 'open(\"in/1.csv\")' > app/load.py", "seq 9999 > in/1.csv"),
    (
      "python3|app/main.py", "mkdir app; echo 'from .load import go' > app/main.py; echo 'Path(\"in\")' > app/load.py",
      moreFiles
    ),
    ("make", "echo 'CFLAGS = -O2' > Makefile", "echo 'CFLAGS = -O0' > Makefile"),
    ("sh|-c|git branch --show-current", "mkdir .git; echo dev > .git/HEAD", "sleep 0.03; echo main > .git/HEAD"),
    ("report|range", "echo from=2020-12-01 > range", "echo from=2020-10-01 > range"),
    ("install|needs", "echo lib==1.2.3 > needs", "echo lib==1.4.0 > needs"),
    ("train|run.yml", "echo 'epochs: 20' > run.yml", "echo 'epochs: 60' > run.yml"),
    ("python3|-m|pytest|-q", ":", moreFiles), ("sh|-c|wc ${PWD}/*.csv", "cp in/* .", "rm [12].csv"),
    ("sh|a.sh", "echo '. ./b.sh ./c.sh ./d.sh' > a.sh; echo 'sleep 20' | tee b.sh c.sh d.sh", "echo 'sleep 60' > c.sh"),
    ("sh|job.sh", "echo 'if [ -f redo.flag ]; then :; fi' > job.sh", "touch redo.flag; sleep 0.03"),
    ("sh|job.sh", "printf 'V=.venv\\ntest -d \"$V\" || :' > job.sh; mkdir .venv", "rmdir .venv"),
    ("sh|-c|[ ! -d cache ] && sleep 9", "mkdir cache", "rmdir cache"),
    ("python3|job.py", "printf 'flag = Path(\"redo\")\\nif flag.exists(): go()' > job.py", "touch redo; sleep 0.03"),
    ("python3|job.py", "echo 'if os.path.isdir(\"cache\"): go()' > job.py", "mkdir cache"),
    ("sh|-c|git describe --exact-match", "mkdir -p .git/refs/tags; sleep 0.03", "sleep 0.03; touch .git/refs/tags/v1"),
    ("publish|in", "sleep 0.03", "sleep 0.03; sed -i s/1/2/ in/[1-3].csv"),
    ("python3|-m|pytest", ":", "echo 'addopts = -k api' > pytest.ini; sleep 0.03"),
    (
      "pytest", "(seq 2000; echo 'addopts = \"-k api\"') > pyproject.toml; sleep 0.03",
      "sed -i s/api/web/ pyproject.toml"
    ),
    ("npm|test", "echo '{\"test\": \"jest\"}' > package.json; sleep 0.03", "echo '{}' > jest.config.js; sleep 0.03"),
    ("make|deploy", "printf 'deploy:\\n\\tcat hosts' > Makefile; echo a > hosts", "seq -f h%g 10 > hosts"),
  ])
  func otherWorkIsKnownInAdvance(command: String, setUp: String, change: String) throws {
    #expect(try !isStillPredicted(command, setUp: setUp, change: change))
  }

  @Test(arguments: [
    ("sh|job.sh", "echo 'ls in' > job.sh", "cp in/1.csv in/6.csv; seq 99999 > list; touch job.sh"),
    ("sh|job.sh", "printf '# Not for the list\\nls in' > job.sh", "seq 99999 > list"),
    ("sh|job.sh", "echo 'ls in/*.csv' > job.sh", "seq 99999 > in/notes.txt"),
    ("sh|job.sh", "echo 'ls .state' > job.sh; mkdir .state", "cp in/* .state"),
    ("cat|key", "echo list > key; chmod 600 key", "seq 9999 > list"), ("pytest", ":", "touch in/[12].csv"),
    ("sh|job.sh", "echo 'cat pipe /dev/zero /tmp' > job.sh; mkfifo pipe", ":"),
    ("python3|job.py", "echo 'print(a*b, a / b, *rest)' > job.py", "cp in/* ."),
    ("wc|in/1.csv|in/2.csv|in/3.csv|in/4.csv|in/5.csv", ":", "seq 1500 > in/1.csv"),
    ("pytest", ":", "mkdir in/__pycache__ .git; cp in/*.csv in/__pycache__; cp in/*.csv .git"),
    ("sleep|9", ":", moreFiles), ("sh|-c|sync in; umount in", ":", moreFiles),
    ("sh|job.sh", "touch $(seq -f f%g 60); echo ls in f* '; umount in' > job.sh", moreFiles),
    ("sh|job.sh", "printf '[ -f list ]\\nrm -f out' > job.sh", "touch out; sleep 0.03"),
    ("sh|job.sh", "echo '[ -f out ] && rm out' > job.sh", "touch out; sleep 0.03"),
    ("flock|job.lock|true", "touch job.lock", "sleep 0.03; touch job.lock"),
    ("cat|.keys/one", "mkdir .keys; echo list > .keys/one", "seq 9999 > list"),
  ])
  func theseChangesKeepThePrediction(command: String, setUp: String, change: String) throws {
    #expect(try isStillPredicted(command, setUp: setUp, change: change))
  }

  @Test func whatAJobWritesIsNoInputAndWhatItUsesUpIs() throws {
    try sandbox.ok("mkdir inbox done; echo 'mv inbox/* done; date >> log' > job.sh; date > log")
    var runs: [RunRecord] = []
    let days = try [4, 4, 4, 8].enumerated().map { day, count in
      try sandbox.ok("for i in $(seq \(count)); do seq 99 > inbox/\(day)-$i; done")
      return try isPredicted(["sh", "job.sh"], doing: "cp inbox/* done; rm inbox/*; seq 999 >> log", after: &runs)
    }
    #expect(days == [false, true, true, false])
  }

  @Test func filesThatAJobMovesIntoAFolderAreNoInput() throws {
    try sandbox.ok("mkdir inbox done; echo 'mv inbox/* done' > job.sh")
    var runs: [RunRecord] = []
    let days = try (0..<3).map { day in
      try sandbox.ok("for i in 1 2 3 4; do seq 99 > inbox/\(day)-$i; done")
      return try isPredicted(["sh", "job.sh"], doing: "sh job.sh", after: &runs)
    }
    #expect(days == [false, true, true])
  }

  @Test(arguments: [([10.0, 10, 10], 4000, true), ([10, 20, 40], 4000, false), ([10, 10, 10], 9_000_000, false)])
  func aChangeLikeOneThatMadeNoDifferenceIsPassedOver(seconds: [Double], lastSize: Int, expected: Bool) throws {
    var runs: [RunRecord] = []
    let days = try zip(seconds, [1000, 2000, lastSize]).map { seconds, size in
      try sandbox.ok("truncate -s \(size) notes")
      return try isPredicted(["job", "notes"], lasting: seconds, reading: 0, after: &runs)
    }
    #expect(days == [false, false, expected])
  }

  /// Each day's seconds are the number of files that have changed.
  @Test(arguments: [
    ("[ $f -nt last ]", false), ("[ -f $f.out ] && continue", false), ("find $f -mtime -1", false), ("is_new $f", true),
  ])
  func aJobThatPassesOverOldFilesIsComparedByItsNewOnes(test: String, isSecondDayPredicted: Bool) throws {
    try sandbox.ok("mkdir in; echo 'for f in in/*; do \(test); done' > job.sh")
    var runs: [RunRecord] = []
    let days = try [40, 12, 12, 24, 5].map { count in
      try sandbox.ok("sleep 0.03; for i in $(seq \(count)); do echo a > in/$i; done")
      return try isPredicted(["sh", "job.sh"], lasting: Double(count), reading: Double(count) * 1e6, after: &runs)
    }
    #expect(days == [false, isSecondDayPredicted, true, false, false])
  }

  /// Each day has three more files edited, so only those since the last commit tell the days apart.
  @Test func aJobThatAsksGitIsComparedByWhatIsNotCommitted() throws {
    try sandbox.ok("mkdir -p .git/logs; echo 'git diff --name-only' > job.sh; echo a | tee $(seq -f %g.c 10 40)")
    var runs: [RunRecord] = []
    let days = try [true, true, true, false, true].enumerated().map { day, hasCommitted in
      if hasCommitted { try sandbox.ok("sleep 0.03; touch .git/logs/HEAD") }
      try sandbox.ok("sleep 0.03; echo b | tee $(seq -f %g.c \(10 + 3 * day) \(12 + 3 * day))")
      return try isPredicted(["sh", "job.sh"], lasting: hasCommitted ? 3 : 6, after: &runs)
    }
    #expect(days.suffix(3) == [true, false, true])
  }

  @Test func aFirstRunHadAsMuchThatWasNewAsOneThatDidTheSame() throws {
    try sandbox.ok("mkdir in; echo 'find in -newer last' > job.sh; echo a | tee $(seq -f in/%g 8)")
    var runs: [RunRecord] = []
    let days = try [3, 3, 3, 8].map { count in
      try sandbox.ok("sleep 0.03; echo b | tee $(seq -f in/%g \(count))")
      return try isPredicted(["sh", "job.sh"], after: &runs)
    }
    #expect(days.suffix(2) == [true, false])
  }

  /// The third day installs something, which is no guide to the fourth.
  @Test(
    arguments: [
      ("pip install -r requirements.txt", "requirements.txt"), ("npm test", "yarn.lock"), ("cmp schema .old", "schema"),
    ],
    [20, 2000])
  func workThatOneChangeCallsForIsNotExpectedAgain(job: (line: String, file: String), lineCount: Int) throws {
    try sandbox.ok("umask 022; echo '\(job.line)' > job.sh; seq -f a%g=1.2.3 \(lineCount) > \(job.file)")
    var runs: [RunRecord] = []
    let days = try (0..<5).map { day in
      if day == 2 { try sandbox.ok("sleep 0.03; sed -i 5s/1.2.3/1.3.0/ \(job.file)") }
      return try expectedSeconds(of: ["sh", "job.sh"], lasting: day == 2 ? 12 : 5, after: &runs)
    }
    #expect(days == [nil, 5, nil, lineCount == 20 ? nil : 5, 5])
  }

  @Test func aChecksumOfAnotherFileCostsAListOnlyOnePrediction() throws {
    try sandbox.ok("umask 022; printf 'cat hosts\\nsha256sum out' > job.sh; echo a > hosts")
    var runs: [RunRecord] = []
    let days = try (0..<4).map { day in
      if day == 2 { try sandbox.ok("sleep 0.03; echo b >> hosts") }
      return try expectedSeconds(of: ["sh", "job.sh"], lasting: day < 2 ? 5 : 10, after: &runs)
    }
    #expect(days == [nil, 5, nil, 10])
  }

  @Test func aFirstRunThatFoundMostDoneExcusesNothing() throws {
    try sandbox.ok("mkdir in; echo 'find in -newer last' > job.sh")
    var runs: [RunRecord] = []
    let days = try [40, 12, 24].map { count in
      try sandbox.ok("sleep 0.03; for i in $(seq \(count)); do echo a > in/$i; done")
      return try isPredicted(["sh", "job.sh"], after: &runs)
    }
    #expect(days == [false, false, false])
  }

  @Test(arguments: [(1e6, false), (30e6, true)])
  func aJobThatReadsLittleOfAFolderIsComparedByWhatIsNewThere(bytes: Double, isBigDayPredicted: Bool) throws {
    try sandbox.ok("mkdir in; cd in; truncate -s 1M $(seq 30)")
    var runs: [RunRecord] = []
    let days = try [1, 1, 1, 3].enumerated().map { day, size in
      try sandbox.ok("sleep 0.03; truncate -s \(size)M in/day\(day)")
      return try isPredicted(["report", "in"], reading: bytes, after: &runs)
    }
    #expect(days == [false, true, true, isBigDayPredicted])
  }

  @Test func filesThatComeWithOldDatesDoNotHideHowManyAreNew() throws {
    try sandbox.ok("mkdir in; echo 'find in -mtime -1' > job.sh")
    var runs: [RunRecord] = []
    let days = try [4, 4, 4, 12].map { count in
      try sandbox.ok("sleep 0.03; cd in; touch -d 2020-01-01 $(seq 30); touch $(seq \(count))")
      return try isPredicted(["sh", "job.sh"], after: &runs)
    }
    #expect(days.suffix(2) == [true, false])
  }

  @Test func aVersionThatChangesWithEachRunCostsOnePrediction() throws {
    var runs: [RunRecord] = []
    let days = try ["1.9.8 n=20", "1.9.9 n=20", "1.10.0 n=20", "1.10.1 n=60"].map { settings in
      try sandbox.ok("echo \(settings) > conf")
      return try isPredicted(["release", "conf"], after: &runs)
    }
    #expect(days == [false, false, true, false])
  }

  /// The days' values go in place of each `%`. Only the last day has more to do.
  @Test(arguments: [
    ("{\"build\": %, \"pages\": %}", ["101 16", "102 16", "103 16", "104 48"]),
    ("%", ["1.0.8", "1.0.9", "1.0.10", "1.1.0rc1"]),
    ("build=%\npages=%", ["101 16", "102 16", "103 16", "104 48"]),
    ("note: %\nsmoke: %", ["one false", "two false", "six false", "ten true"]),
    (
      "from=%\nto=%",
      ["2020-02-26 2020-02-29", "2020-02-27 2020-03-01", "2020-02-28 2020-03-02", "2020-02-21 2020-03-03"]
    ),
  ])
  func aRoutineChangeExcusesNoOther(form: String, values: [String]) throws {
    var runs: [RunRecord] = []
    let days = try values.map { day in
      let text = day.split(separator: " ").reduce(form) { $0.replacing("%", with: $1, maxReplacements: 1) }
      try sandbox.ok("umask 022; echo '\(text)' > conf")
      return try isPredicted(["job", "conf"], after: &runs)
    }
    #expect(days == [false, false, true, false])
  }

  @Test func aFirstRunGuidesTheNextWhenNothingIsNew() throws {
    #expect(try isStillPredicted("sh|job.sh", setUp: "echo 'find in -newer last' > job.sh; sleep 0.03", change: ":"))
  }

  @Test func aJobThatBeginsToWriteToItsFolderIsSoonPredictedAgain() throws {
    try sandbox.ok("mkdir in; echo a > in/1")
    var runs: [RunRecord] = []
    let days = try (0..<5).map { day in
      try expectedSeconds(of: ["job", "in"], doing: day > 0 ? "echo a > in/sum" : "", after: &runs)
    }
    #expect(days.suffix(2) == [10, 10])
  }

  @Test func theOldestRunKeepsItsNewsUnlessItWasTheFirst() throws {
    try sandbox.ok("mkdir in; echo a | tee $(seq -f in/%g 8)")
    var runs: [RunRecord] = []
    let days = try [true, true, false, false, true].map { isAllNew in
      if isAllNew { try sandbox.ok("sleep 0.03; touch in/*") }
      defer { runs = runs.suffix(3) }
      return try expectedSeconds(of: ["job", "in"], lasting: isAllNew ? 20 : 5, after: &runs)
    }
    #expect(days.last == 20)
  }

  @Test func aFolderThatHasGrownCostsOnePrediction() throws {
    try sandbox.ok("mkdir in; echo a | tee in/1 in/2")
    var runs: [RunRecord] = []
    let days = try (0..<4).map { day in
      if day == 2 { try sandbox.ok("sleep 0.03; echo a | tee in/3 in/4 in/5") }
      return try expectedSeconds(of: ["job", "in"], lasting: day < 2 ? 4 : 10, after: &runs)
    }
    #expect(days == [nil, 4, nil, 10])
  }

  @Test(arguments: [("pytest", "test_%.py"), ("npm", "%.spec.ts"), ("mvn", "%Test.java")])
  func editsOfTestsThatMadeNoDifferenceDoNotExcuseANewFile(tool: String, name: String) throws {
    let (old, new) = (name.replacing("%", with: "a"), name.replacing("%", with: "b"))
    var runs: [RunRecord] = []
    let days = try [old, "main.py", old, old, new].map { edited in
      try sandbox.ok("sleep 0.03; echo 1 > \(edited)")
      return try isPredicted([tool], after: &runs)
    }
    #expect(days == [false, true, false, true, false])
  }

  /// Two quick targets, which differ harmlessly, and a slow one.
  @Test(arguments: [(".env", nil), ("conf", 12.0)])
  func aSettingThatComesBackIsNotExcused(file: String, expected: Double?) throws {
    var runs: [RunRecord] = []
    let days = try ["test", "prod", "demo", "prod"].map { target in
      try sandbox.ok("umask 022; sleep 0.03; echo TO=\(target) > \(file)")
      return try expectedSeconds(of: ["release", file], lasting: target == "prod" ? 12 : 4, after: &runs)
    }
    #expect(days == [nil, nil, nil, expected])
  }

  @Test func aRunThatNotedWhatItHadDoneIsNoGuideToTheNext() throws {
    try sandbox.ok("mkdir todo; echo a | tee todo/1 .applied; echo 'ls todo; cat .applied' > job.sh")
    var runs: [RunRecord] = []
    let days = try (0..<5).map { day in
      if day == 2 { try sandbox.ok("echo a > todo/2") }
      let work = day == 2 ? "echo b >> .applied" : ""
      return try expectedSeconds(of: ["sh", "job.sh"], doing: work, lasting: day == 2 ? 12 : 5, after: &runs)
    }
    #expect(days == [nil, 5, nil, nil, 5])
  }

  @Test func aVariableThatTheScriptNamesIsLikeAnArgument() throws {
    sandbox.environment["XDG_CACHE_HOME"] = nil
    try sandbox.ok("echo 'echo ${MODE:-quick} $COLUMNS; sleep 1.2' > job.sh")
    let days = try ["", "OTHER=1 COLUMNS=99", "MODE=hunter2"].map {
      try sandbox.ok("\($0) sheen run --events e -- sh job.sh; cat e").output.contains(#""source":"history""#)
    }
    #expect(days == [false, true, false])
    #expect(try sandbox.run("grep -rF -e MODE -e hunter2 -e job.sh ~/.cache/sheen/runs").status == 1)
  }

  @Test func aFolderWithTooManyEntriesIsLeftAtOnce() throws {
    try sandbox.ok("mkdir in; cd in; touch $(seq 50)")
    var visits = 0
    let always = { true }
    let isWhole = SystemString(sandbox.path("in")).walk(limit: 10, while: always) { _, _ in
      visits += 1
      return true
    }
    #expect(!isWhole && visits == 1)
  }

  /// A job of one even step and a wait, whose input has doubled.
  @Test(arguments: [(90, true), (40, false)])
  func aStepThatIsNearlyAllTheWorkAccountsForItsInput(items: Int, isPredicted: Bool) {
    var runs: [RunRecord] = []
    let days = [1, 2].map { factor in
      var detector = JobDetector(.init(command: [SystemString("./job")], folder: SystemString("/"))) { JobRecording() }
      let file = ListedFile(path: [1], size: factor << 20, changed: 0)
      let groups = [InputGroup(word: [1], files: [file], form: .file)]
      let inputs = Inputs(groups, ofJobStartedAt: 1, afterRunAt: nil, goesByNews: false)
      detector.predictor = Predictor(runs, awaitsInputs: true)
      detector.predictor.compare(inputs)
      let (total, turns) = (items * factor, items * factor + 100 - items)
      let errors = (1...turns).map { turn in
        let now = Double(turn) / 10
        if turn <= total { detector.hear(text: Array("[\(turn)/\(total)] a\n".utf8), lineCount: 1, at: now) }
        detector.see(JobSample(time: now, processes: []))
        return detector.assess(at: now).job?.share.map { abs($0 - Double(turn) / Double(turns)) }
      }
      runs.store(detector.predictor, lasting: Double(turns) / 10)
      runs[runs.count - 1].inputs = inputs.amounts(confirmedBy: groups)
      return errors
    }
    #expect(days[1].dropFirst(10).allSatisfy { isPredicted ? $0 ?? 1 < 0.05 : $0 == nil }, "\(days[1])")
  }
}
