import Glibc
import SheenSystem
import Testing

/// All that a command writes arrives, in its log and at its reader, however the run ends.
struct DeliveryTests {
  let sandbox = try! Sandbox()
  private let numbers = (1...18_000).map { "\($0)\n" }.joined()
  /// It writes more than a pipe holds as it is killed.
  private let job = "sh -c 'trap \"seq 18000; exit $0\" TERM; touch begun; while :; do sleep 0.02; done'"
  private let killWhenBegun = "until [ -e begun ]; do sleep 0.02; done; kill $!; wait $!; echo $? > status"

  @Test(arguments: [0, 1])
  func aReaderThatComesAfterAKilledSheenHasGoneGetsItAll(status: Int) throws {
    let outcome = try sandbox.run(
      """
      { sheen run --log log -- \(job) \(status) & \(killWhenBegun); } 2> /dev/null |
        { until [ -s status ]; do sleep 0.02; done; cat; }
      """, seconds: 60)
    #expect(try outcome.output == numbers && sandbox.read("status") == "\(status)\n")
    #expect(try sandbox.read("log").hasSuffix(numbers))
  }

  @Test func soDoesTheReaderOfTheLog() throws {
    let outcome = try sandbox.run(
      """
      { sheen run --log /dev/fd/4 -- \(job) 1 4>&1 > out & \(killWhenBegun); } 2>&- |
        { until [ -s status ]; do sleep 0.02; done; cat; }
      """, seconds: 60)
    #expect(try outcome.output == numbers && sandbox.read("out") == numbers)
  }

  @Test(arguments: ["all", "errors"])
  func soDoesATerminalThatHadStalled(show: String) throws {
    let terminal = try Terminal(
      """
      sheen run --pin -N OWN --show \(show) -- sh -c 'trap "seq 900; exit 1" TERM; while :; do sleep 0.02; done' &
      read go <&3; kill $!; wait $!; touch ended; read go <&3
      """, environment: ["TMPDIR": sandbox.folder], in: sandbox)
    try terminal.wait(for: "OWN")
    try terminal.type("\u{13}")
    terminal.watch(for: 0.2)
    try terminal.send("go")
    #expect(eventually { sandbox.exists("ended") })
    try terminal.type("\u{11}")
    try terminal.wait { $0.texts.filter { Int($0) != nil } == (1...900).map(String.init) && $0.isRestored }
    #expect(
      !terminal.texts.contains { $0.contains("OWN") } && sandbox.listing() == ["ended"], "\(terminal.texts.suffix(4))")
  }

  @Test func whatDeliversForADaemonKeepsNoFolderBusy() throws {
    let terminal = try Terminal(
      "sheen run -- sh -c '(cd /; read go <&3) &'; cd /; echo returned; exec sleep 60", in: sandbox)
    try terminal.wait(for: "returned")
    #expect(eventually { !ProcessID.all.contains { $0.workingFolder?.text == sandbox.folder } })
    #expect(sandbox.processes.contains { $0.hasPrefix("/bin/cat") })
  }

  @Test func aCommandThatNeverRanLeavesTheLogAlone() throws {
    let outcome = try sandbox.run(
      "echo old > old.log; sheen run --log new.log -- typo; sheen run --log old.log -- typo")
    #expect(try outcome.status == 127 && sandbox.read("old.log") == "old\n" && sandbox.listing() == ["old.log"])
  }

  @Test(arguments: ["> /dev/null", "> /dev/null 2>&1", ">> out 2>> out", "> out 2>&1"])
  func theLogHoldsWhatTheCommandWrote(redirection: String) throws {
    try sandbox.ok("echo old > log; sheen run --log log -- sh -c 'echo one >&2; sleep 0.3; echo two' \(redirection)")
    #expect(try sandbox.read("log").split(separator: "\n").sorted() == ["one", "two"])
  }

  @Test(arguments: ["> out 2>&1", ">> out 2>&1", "2> out"], ["", "--events /dev/stderr"])
  func butNotWhatSheenWritesToTheSameFile(redirection: String, flags: String) throws {
    try sandbox.write("job", "for n in $(seq 300); do echo line $n >&2; sleep 0.001; done; sheen update 50%; sleep 0.2")
    try sandbox.ok("sheen run -f --interval 0.01 \(flags) --log log -- sh job \(redirection)")
    let lines = (1...300).map { "line \($0)\n" }.joined()
    #expect(try sandbox.read("log") == lines && sandbox.read("out").count > lines.count)
  }

  @Test func aPatternIsFoundInOutputThatIsThrownAway() throws {
    try sandbox.run("sheen run --events events --match '(\\d+)%' -- sh -c 'echo at 40%; false' > /dev/null")
    #expect(try sandbox.read("events").contains(#""state":"failed","fraction":0.4,"#))
  }

  @Test func butNotWhatOthersAppendToTheSameFile() throws {
    try sandbox.ok(
      """
      logged() { until grep -qs $1 log; do sleep 0.02; done; }
      echo before > shared; mkfifo first second
      sheen run --log log -- sh -c 'echo one; read go < first; echo two; read go < second' >> shared &
      logged one; echo other >> shared; sleep 1.5; echo > first; logged two; echo last >> shared; echo > second; wait
      """, seconds: 60)
    #expect(try sandbox.read("log") == "one\ntwo\n")
  }

  @Test(arguments: ["run --log /dev/fd/4 -- echo new 4>> kept", "pipe -o /dev/stdout <<< new >> kept"])
  func aStreamsNameIsNotEmptied(command: String) throws {
    try sandbox.ok("echo old > kept; sheen \(command)")
    #expect(try sandbox.read("kept") == "old\nnew\n")
  }

  /// The limit does not hold for root, so that becomes a user who has no other process.
  @Test(
    arguments: ["run -f -- echo hi", "run -f --log log -- echo hi", "pipe -f <<< hi", "gauge -f <<< hi"], [1, 3, 5])
  func aUserWhoIsShortOfThreadsStillGetsTheJobDone(command: String, limit: Int) throws {
    let user = Int.random(in: 100_000..<1_000_000)
    let asUser = geteuid() == 0 ? "setpriv --reuid \(user) --regid \(user) --clear-groups" : ""
    let outcome = try sandbox.run(
      "chmod 777 .; ln $(which sheen) . || cp $(which sheen) .; \(asUser) prlimit --nproc=\(limit) ./sheen \(command) | cat",
      seconds: 60)
    #expect(outcome.status == 0 && outcome.output == "hi\n", "\(outcome.errors)")
  }
}
