import SheenDetection
import SheenJobs
import SheenSystem
import Testing

/// Earlier runs, through the command.
struct HistoryTests {
  let sandbox = try! Sandbox()
  private let job = "sh -c 'echo hunter2; sleep 1.5' secret-word"
  private var kept: [String] { sandbox.listing(".home/.cache/sheen/runs") }

  init() { sandbox.environment["XDG_CACHE_HOME"] = nil }

  private func predicts(_ launcher: String) throws -> Bool {
    try sandbox.ok("\(launcher.replacing("RUN", with: "sheen run --events e")) > /dev/null; cat e").output.contains(
      #""source":"history""#)
  }

  @Test func theSecondRunIsPredictedAndMarked() throws {
    #expect(try !predicts("RUN -- \(job)"))
    let terminal = try Terminal("sheen run -- \(job)", in: sandbox)
    try terminal.wait { $0.stream.contains("~") && $0.stream.contains("left") }
    #expect(try terminal.finish() == 0 && terminal.texts.last?.hasPrefix("✓ sh done in") == true)
    #expect(try !predicts("mkdir other; cd other; RUN -- \(job)") && !predicts("RUN -- \(job) more"))
  }

  @Test func linesAreRememberedWithTheWayThatTheyWent() throws {
    _ = try sandbox.ok(
      "for to in '> log 2>&1' '2> log | cat'; do eval \"sheen run --explain -- sh -c 'echo; echo >&2; sleep 1.2' $to\"; done"
    )
    // The run into a pipe has one line that was seen, and two writes.
    let counts = try sandbox.ok("grep -oh '^lines[a-z]* .' .home/.cache/sheen/runs/*").lines
    #expect(counts == ["linespp 2", "linesup 1", "linesw 2"])
  }

  @Test(
    .enabled(if: FileStatus(path: "/proc/self/wchan") != nil),
    arguments: [
      ("sleep 2", true), ("read -r -t 2 <> fifo; :", false), ("sleep 2 > fifo & read -r < fifo; :", true),
    ])
  func aSleepIsToldFromAWaitForOthers(script: String, isSleep: Bool) throws {
    try sandbox.ok("mkfifo fifo; sheen run -f -- bash -c '\(script)'")
    let text = try sandbox.ok("cat .home/.cache/sheen/runs/*").output
    let run = try #require([RunRecord](text: text)?.first)
    #expect((run.curves[.asleep]?.last ?? 0 > run.duration / 2) == isSleep)
  }

  @Test(arguments: [(0.01, 1.5, 1.5), (0.01, 9.11, 0.11), (9, 9.1, 9.1)])
  func aStopIsTheTimeThatWentOnNeitherRestNorWork(work: Double, passed: Double, ran: Double) {
    var clock = RunningClock(startedAt: 100, at: 100, havingWorked: 0)
    #expect(abs(clock.read(at: 100 + passed, havingWorked: work, afterRestOf: 0.1) - ran) < 1e-6)
    #expect(clock.wasStopped == (ran < passed))
  }

  @Test func aWaitForTheUserIsNoPartOfTheRun() {
    var clock = RunningClock(startedAt: 100, at: 100, havingWorked: 0)
    let readings = [(101.0, false), (102, true), (103, true), (104, false)].map {
      clock.read(at: $0, havingWorked: 0, afterRestOf: 1, isWaiting: $1)
    }
    #expect(readings == [1, 1, 1, 2] && !clock.wasStopped)
  }

  @Test(arguments: [(0.0, true), (0.01, true), (0.5, false)])
  func aJobWaitsForItsUserUnlessAnotherOfItsProcessesIsBusy(shareOfCore: Double, isWaiting: Bool) {
    var user = UserWait()
    var processes = [2, 3].map {
      JobSample.Process(id: $0, parent: 1, name: "sh", arguments: [], folder: SystemString("/"))
    }
    let waits = stride(from: 0.0, through: 3, by: 0.5).map { time in
      processes[1].processorTime = shareOfCore * time
      user.note(JobSample(time: time, processes: processes), at: time) { $0.raw == 2 }
      return user.isWaiting
    }
    #expect(waits == [false, false] + Array(repeating: isWaiting, count: 5))
  }

  @Test(arguments: [
    ("os.read(r, 1)", true), ("select.select([r], [], [])", true), ("select.select([r], [], [], 600)", false),
    ("select.select([r], [], [], 901)", true), ("p = select.poll(); p.register(r); p.poll(600000)", false),
    ("p = select.poll(); p.register(r); p.poll(901000)", true), ("p = select.epoll(); p.register(r); p.poll()", true),
    ("p = select.epoll(); p.register(r); p.poll(600)", false),
  ])
  func aCountdownIsToldFromAQuestion(wait: String, isLong: Bool) throws {
    let script = "import os, select; r = os.dup2(os.pipe()[0], 99); \(wait)"
    let child = try ChildProcess(["/usr/bin/python3", "-c", script])
    defer {
      child.id.send(.kill)
      child.wait()
    }
    try #require(eventually { child.id.awaitedDescriptors() == [99] })
    #expect(child.id.awaitedDescriptors(forAtLeast: 900) == (isLong ? [99] : []))
  }

  @Test func itIsPrivate() throws {
    try sandbox.ok("umask 0; sheen run -f -- \(job)")
    let modes = try sandbox.ok("cd ~/.cache; stat -c %a sheen sheen/runs sheen/runs/*").lines
    let all = try sandbox.ok("cd ~/.cache; ls -R; cat sheen/runs/*").output
    #expect(
      modes == ["700", "700", "600"] && !["hunter2", "secret", "sleep", "sheen-test"].contains(where: all.contains))
  }

  @Test(arguments: [
    "sheen run -f -- sh -c 'sleep 1.2; false'",
    "timeout 1.3 sheen run -f -- sh -c 'trap \"exit 0\" TERM; sleep 9 & wait'",
    "sheen run -- sleep 1.2", "sheen run -f --no-history -- sleep 1.2", "SHEEN_HISTORY=off sheen run -f -- sleep 1.2",
    "mkdir -p ~/.config/sheen; echo no-history = yes > ~/.config/sheen/config; sheen run -f -- sleep 1.2",
  ])
  func theseTeachNothing(script: String) throws {
    #expect(try sandbox.run(script).status != 2 && !sandbox.exists(".home/.cache"))
  }

  @Test func anInputOfAnotherSizeIsOtherWork() throws {
    let reading = "RUN -- sh -c 'sleep 1.2; date > $2' - input output"
    #expect(try [2, 2].map { try predicts("truncate -s \($0)M input; " + reading) } == [false, true])
    #expect(try !predicts("truncate -s 4M input; " + reading.replacing("RUN", with: "RUN --explain 2> told")))
    #expect(try sandbox.ok("cat told").output.contains("an input has changed: input;"))
  }

  @Test(arguments: [
    "echo damaged > $kept", "truncate -s 100 $kept", "rm $kept; mkfifo $kept", "rm $kept; mkdir $kept", "ulimit -f 0",
    "rm -r ~/.cache; touch ~/.cache", "HOME=/proc", "unset HOME",
  ])
  func troubleWithTheCacheNeverTouchesTheJob(trouble: String) throws {
    try sandbox.ok("sheen run -f -- sleep 1.1")
    let outcome = try sandbox.ok(
      "kept=$(ls -d ~/.cache/sheen/runs/*); (\(trouble); sheen run --events /dev/null -- sleep 1.1 2>&1; echo $?) | cat"
    )
    #expect(outcome.output == "0\n" && kept.count <= 1)
  }

  @Test func itsSizeIsBoundThoughManyRunAtOnce() throws {
    try sandbox.ok(
      """
      mkdir -p ~/.cache/sheen/runs; (cd ~/.cache/sheen/runs; touch -d yesterday $(seq \(RunHistory.mostCommands)))
      for round in 1 2 3 4 5; do for i in 1 2 3 4; do sheen run -f -- sleep 1.1 & done; wait; done
      """)
    let runs = try sandbox.ok("cat ~/.cache/sheen/runs/* | grep -c ^run").output
    #expect(kept.count <= RunHistory.mostCommands && runs == "\(RunHistory.mostRuns)\n")
  }
}
