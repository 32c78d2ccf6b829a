import Foundation
import SheenTasks
import Testing

/// The tasks in lines of `--events`, as Foundation reads them.
func events(in text: String) throws -> [ProgressSnapshot] {
  try text.split(separator: "\n").map { try JSONDecoder().decode(ProgressSnapshot.self, from: Data($0.utf8)) }
}

struct EventsTests {
  let sandbox = try! Sandbox()
  private let manyParts = "seq -f '@part%g done' 3000"

  private func written(to name: String = "ev") throws -> [ProgressSnapshot] { try events(in: sandbox.read(name)) }

  /// A later release may add keys, and must keep these.
  @Test func theFrozenSampleIsStillWritten() throws {
    func lastOfEach(_ text: String) throws -> [[String: NSObject]] {
      try text.split(separator: "\n").map {
        try #require(JSONSerialization.jsonObject(with: Data($0.utf8)) as? NSDictionary)
      }
      .filter { !["running", "waiting"].contains($0["state"] as? String) }
      .map { line in Dictionary(uniqueKeysWithValues: line.map { ("\($0.key)", "\($0.value)" as NSString) }) }
    }
    try sandbox.ok(
      "sheen gauge -N Release -s 4 --events ev < $FIXTURES/events-1/lines.txt; cp $FIXTURES/events-1/events.jsonl frozen"
    )
    let (frozen, ours) = try (lastOfEach(sandbox.read("frozen")), lastOfEach(sandbox.read("ev")))
    #expect(frozen.count == 5 && ours.count == 5)
    for (old, new) in zip(frozen, ours) {
      #expect(old.allSatisfy { $0.key == "time" || new[$0.key] == $0.value }, "\(new)")
    }
  }

  @Test(arguments: [
    ("sheen run --events ev -- true", "true 100% done"), ("sheen run -q --events ev -- false || true", "false failed"),
    ("seq 500 | sheen pipe -l --events ev > /dev/null", "100% 500 done"),
    ("echo 42.5 | sheen gauge --events /dev/fd/3 3> ev", "42% stopped"),
    ("echo 2/3 | sheen gauge --events - > ev", "66% stopped"),
    ("sleep 0.3 & sheen watch --events ev -N idle $!", "idle stopped"),
    ("sheen show --events ev; sheen update 1/2; sheen hide --fail", "50% failed"),
    ("sheen show --events /dev/fd/7 7> ev; sheen update 1/2; sheen hide", "100% 2 done"),
    ("sheen run --events ev -- no-such-command || true", "no-such-command failed"),
    ("sheen run -- sheen run --events ev -- true", "true 100% done"),
    ("sheen run --events ev -- sh -c 'kill -INT $$' || true", "sh cancelled"),
  ])
  func everyLiveCommandWritesItsEnding(script: String, last: String) throws {
    try sandbox.ok("trap : INT; " + script)
    let tasks = try written()
    #expect(tasks.last?.description.hasPrefix(last) == true && tasks.count(where: \.hasEnded) == 1, "\(tasks)")
  }

  @Test func anExportThatSucceedsIsDone() throws {
    let terminal = try Terminal("sheen run --events ev -- sheen export fire --frames 300 -o a.gif", in: sandbox)
    try terminal.finish()
    #expect(try written().last { $0.label == "Exporting" }?.state == .done)
    #expect(terminal.texts.count == 1, "\(terminal.texts)")
  }

  @Test(arguments: [
    ("sheen hide --fail; true", "sh 100% done"), ("exit 0", "sh 100% done"), ("sheen update +1; exit 3", "at 2/4"),
  ])
  func aJobClaimsNoMoreAndNoLessThanItsScriptsBarDid(ending: String, last: String) throws {
    try sandbox.ok("sheen run --events ev -- sh -c 'sheen show -s 4; sheen update +1; \(ending)' || true")
    let tasks = try written()
    #expect(tasks.last?.description.contains(last) == true && tasks.count(where: \.hasEnded) == 2, "\(tasks)")
  }

  @Test func onlyAScriptsFirstBarGivesTheJobsFigure() throws {
    let script = "for total in 3 5; do sheen show -s $total; sheen update +1; sleep 0.3; sheen hide; done; true"
    try sandbox.ok("sheen run --events ev -- sh -c '\(script)'")
    let tasks = try written()
    #expect(tasks.contains { $0.id != 1 && $0.total == 5 } && !tasks.contains { $0.id == 1 && $0.total == 5 })
  }

  @Test func whatIsNotKnownIsNullAndTextStaysText() throws {
    try sandbox.write("in", "# \"a\\\u{1B}[1mb\u{9B}\u{7F}\té\npulsate:true\n")
    try sandbox.ok("sheen gauge --events ev < in")
    let line = try #require(sandbox.read("ev").split(separator: "\n").last)
    #expect(
      line.contains(#""label":"\"a\\b\u009b\u007f\u0009é""#)
        && line.contains(#""count":null,"total":null,"unit":null"#), "\(line)")
  }

  @Test func aParentComesFirstAndNothingFollowsAnEnding() throws {
    try sandbox.ok(
      "seq 30 | sheen run -s 30 --events ev -- xargs -P4 -I{} sheen run -N {} -- sheen run -- test {} != 5 || true")
    var states: [Int: ProgressSnapshot.State] = [:]
    for task in try written() {
      #expect(
        task.parent.map { [.running, .waiting].contains(states[$0]) } ?? true
          && [nil, .running, .waiting].contains(states[task.id]))
      states[task.id] = task.state
    }
    #expect(try states.count == 61 && written().last?.count == 29)
  }

  @Test func linesComeNoOftenerThanTheInterval() throws {
    try sandbox.ok("for i in $(seq 60); do echo $i; sleep 0.02; done | sheen gauge -N a -i 0.5 --events ev")
    let times = try sandbox.read("ev").matches(of: /"time":([\d.]+)/).compactMap { Double($0.1) }.dropLast()
    #expect(!times.isEmpty && zip(times, times.dropFirst()).allSatisfy { $1 - $0 > 0.498 }, "\(times)")
  }

  @Test(arguments: [
    "mkfifo ev; WORK --events ev", "WORK --events >(true)", "mkfifo ev; exec 4<> ev; WORK --events ev",
    "WORK --events /dev/full",
  ])
  func noReaderHoldsUpTheJob(script: String) throws {
    let outcome = try sandbox.ok(script.replacing("WORK", with: "{ \(manyParts); echo text; } | sheen gauge"))
    #expect(outcome.output == "text\n" && outcome.errors.isEmpty != script.contains("full"), "\(outcome.errors)")
  }

  @Test func aLateReaderStillGetsEveryEnding() throws {
    try sandbox.ok(
      "{ \(manyParts) | sheen gauge --events /dev/fd/3 3>&1; touch ended; } | { until [ -e ended ]; do sleep 0.05; done; cat > ev; }"
    )
    #expect(try written().count(where: \.hasEnded) == 3000)
  }

  @Test(arguments: [
    "pipe --events data < /dev/null", "run --events data -- sh -c 'cat data'", "run --events old -- cat old",
    "pipe --events old old",
    "gauge --events old < old", "gauge --events /dev/fd/3 3>> old < old", "pipe --events new -o ./new data",
    "run --events new --log new -- true", "pipe --events /dev/stdout data | cat", "run --events old -- true >> old",
    "gauge --events none/ev", "gauge --events .", "gauge --events /dev/fd/9 9>&-",
    "gauge --events like", "gauge --events noted",
    "run --events new -- cp data new", "run --log new -- sort -onew data", "run --events -- true",
  ])
  func nothingIsWrittenOver(command: String) throws {
    let event = #"{"v":1,"time":0}"# + "\n"
    let files = ["data": "precious\n", "old": event, "like": #"{"v":1,"key":"k"}"#, "noted": event + "my notes\n"]
    for (name, text) in files { try sandbox.write(name, text) }
    let outcome = try sandbox.run("sheen " + command)
    #expect(outcome.status != 0 && outcome.errors.hasPrefix("sheen: ") && outcome.output.isEmpty, "\(outcome.errors)")
    #expect(try files.allSatisfy { try sandbox.read($0.key) == $0.value } && !sandbox.exists("new"))
  }

  @Test(arguments: [(Int32(20), ProgressSnapshot.State.cancelled), (0, .stopped)])
  func aJobThatCatchesCtrlCHasNotFailed(status: Int32, state: ProgressSnapshot.State) throws {
    let terminal = try Terminal(
      "exec sheen run --events ev -- sh -c 'trap \"exit \(status)\" INT; echo ready; while :; do sleep 0.1; done'")
    try terminal.wait(for: "ready")
    try terminal.type("\u{03}")
    #expect(try terminal.finish() == status && events(in: terminal.sandbox.read("ev")).last?.state == state)
  }

  @Test func aJobThatLeavesOffWhenToldToEndIsNotDone() throws {
    try sandbox.ok("sheen run --events ev -- sh -c 'trap \"exit 0\" TERM; kill $PPID; while :; do sleep 0.1; done'")
    #expect(try written().last?.state == .stopped)
  }

  @Test(arguments: [("hide", "Backup"), ("hide --fail", "sums")])
  func aScriptsBarEndsUnderItsOwnNameUnlessAPartFailed(ending: String, label: String) throws {
    try sandbox.ok(
      "sheen run --events ev -- sh -c 'sheen show -N Backup; sheen update 1/2 \"# sums\"; sheen \(ending)'")
    #expect(try written().last { $0.parent != nil }?.label == label)
  }

  @Test func aTerminalKeepsItsBarAndCtrlCIsAnEnding() throws {
    let terminal = try Terminal("exec sheen pipe -L 1K -s 1M --events ev /dev/zero > /dev/null")
    try terminal.wait(for: "0%")
    try terminal.type("\u{03}")
    #expect(try terminal.finish() == 130 && events(in: terminal.sandbox.read("ev")).last?.state == .cancelled)
  }

  @Test func aSlowReaderOfAFIFOGetsWholeLinesFromEachInTurn() throws {
    try sandbox.ok(
      """
      mkfifo fifo; (until [ -e ended ]; do sleep 0.05; done; exec cat > ev) < fifo & exec 4> fifo
      for turn in 1 2; do \(manyParts) | sheen gauge --events fifo; done; exec 4>&-; touch ended; wait
      """)
    #expect(try written().count(where: \.hasEnded) == 6000)
  }

  @Test func aSecondReaderGetsWhatTheFirstLeft() throws {
    try sandbox.ok(
      """
      mkfifo fifo; (until [ -e fed ]; do sleep 0.05; done) < fifo & first=$!
      { sleep 0.3; \(manyParts); touch fed; until [ -s ev ]; do sleep 0.05; done; } | sheen gauge -N all --events fifo &
      wait $first; cat fifo > ev; wait
      """)
    #expect(try written().count(where: \.hasEnded) == 3001)
  }

  @Test func theJobsOwnOutputThereIsLeftWhole() throws {
    let outcome = try sandbox.ok(
      "sheen run --events out -- sh -c 'until [ -s out ]; do sleep 0.02; done; echo precious > out'")
    #expect(try sandbox.read("out") == "precious\n" && outcome.errors.contains("another program"))
  }

  @Test func noLineIsLongerThanAPipeTakesAtOnce() throws {
    let text = String(repeating: "\u{1}é😀\"", count: 3000)
    try sandbox.write("in", "@a # \(text)\n@a fail \(text)\n")
    try sandbox.ok("sheen gauge --events ev < in")
    #expect(
      try sandbox.read("ev").utf8.split(separator: 10).allSatisfy { $0.count < 4096 }
        && written().last?.label.count ?? 0 > 400)
  }

  @Test(
    arguments: [
      ("-s 2 -- sh -c 'sheen run -- true; sheen run -- no-such-command; true'", 0.5),
      ("-s 2 -- sh -c 'sheen run -- true; sheen run -s @gone -- true; true'", 0.5),
      ("-s 2 -- sh -c 'sheen run -- true; sheen run --stlye zip -- true; true'", 0.5),
      ("-s 2 -- sh -c 'sheen run -- true; sheen gauge --match [; true'", 0.5),
      ("-s 2 -- sh -c 'sheen run -- true; echo | sheen pipe -o no/such; true'", 0.5),
      ("-s 2 -- sh -c 'sheen run -- true; sheen pipe -o copy gone; true'", 0.5),
      ("-s 100B -- sh -c 'head -c 25 /dev/zero | sheen pipe -s 100 > /dev/null'", 0.25),
      ("-s 2MB -- sh -c 'sheen run -- true; head -c 1000 /dev/zero | sheen pipe > /dev/null; false'", nil),
      (
        "-s 2 -- sh -c '{ echo 50; sleep 5; } | sheen gauge & until grep -qs 0.25, ev; do sleep 0.02; done; kill $PPID; wait'",
        0.25
      ),
    ] as [(String, Double?)])
  func theOuterFigureIsTrueOrNone(words: String, fraction: Double?) throws {
    try sandbox.run("sheen run --events ev " + words)
    #expect(try written().last.map { ($0.id, $0.fraction) == (1, fraction) } == true)
  }

  @Test(arguments: [("@data", true), ("1MiB", true), ("9MiB", false), ("3", false)])
  func offsetsCountWhereTheFilesAreTheTotal(total: String, counts: Bool) throws {
    let reader = """
      import time
      data = open('data', 'rb', buffering=0)
      while data.read(20000) and 'offsets' not in open('ev').read(): time.sleep(0.05)
      """
    try sandbox.write("reader.py", reader)
    try sandbox.ok(
      "head -c 1080000 /dev/zero > data; : > ev; sheen run -s \(total) --events ev -- python3 reader.py data")
    #expect(try written().contains { $0.source == .offsets && $0.parent == nil } == counts)
  }
}
