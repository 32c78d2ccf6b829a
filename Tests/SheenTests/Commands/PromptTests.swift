import Glibc
import SheenSystem
import Testing

/// A job that waits for its user is seen to, and stops and goes on as it would alone.
struct PromptTests {
  let sandbox = try! Sandbox()

  @Test(arguments: [
    "echo 'Type yes'; read answer", "read -p 'Type yes ' answer", "echo 'Type yes'; read -t 99 answer",
    "read -sp 'Type yes ' answer < /dev/tty 2> /dev/tty", "read -ep 'Type yes ' answer",
    #"echo 'Type yes'; answer=$(python3 -c 'import select; e = select.epoll(); e.register(0, 1); e.poll(); print(input())')"#,
    #"echo 'Type yes'; answer=$(python3 -c 'import select; p = select.poll(); p.register(0, 1); p.poll(); print(input())')"#,
  ])
  func aQuietStepShowsAllThatLedToItsQuestion(question: String) throws {
    try sandbox.write("job", "echo Plan: destroy 3 databases\n\(question)\necho; echo after\n[ $answer = yes ]")
    let terminal = try Terminal("sheen run --show errors -- bash job", in: sandbox)
    try terminal.wait(for: "Type yes")
    try terminal.wait(for: "Plan: destroy 3 databases")
    try terminal.type("yes\n")
    #expect(try terminal.finish() == 0 && !terminal.stream.contains("after"), "\(terminal.texts)")
  }

  @Test func aFailureAfterAQuestionRepeatsNothing() throws {
    let terminal = try Terminal("sheen run --show errors -- sh -c 'echo plan; read answer; echo after; exit 1'")
    try terminal.wait(for: "plan")
    try terminal.type("no\n")
    try terminal.finish()
    #expect(terminal.texts.dropLast() == ["plan", "no", "after"])
  }

  @Test func aStepThatOnlyPausesStaysQuiet() throws {
    let terminal = try Terminal("sheen run --show errors -- sh -c 'echo hidden; printf Migrating...; sleep 1'")
    #expect(try terminal.finish() == 0 && terminal.texts.count == 1)
  }

  @Test(arguments: ["sheen run -- JOB", "sheen run --no-pin -- JOB", #"JOB | sheen gauge --match '(\d)/(\d)'"#])
  func aQuestionThatLooksLikeAStatusLineIsShownWhole(launcher: String) throws {
    let question = "[2/3] Overwrite /etc/app/config.yaml? [y/N]"
    let job = #"sh -c 'printf "\r\#(question) "; read answer; printf "\r[3/3] Done\n"'"#
    let terminal = try Terminal(launcher.replacing("JOB", with: job))
    try terminal.wait { $0.rows[0] == question }
    try terminal.type("y\n")
    try terminal.finish()
    #expect(terminal.lines.dropLast() == [question + " y", "[3/3] Done"])
  }

  private func shell(running command: String) throws -> Terminal {
    let terminal = try Terminal("PS1='$ ' exec bash --norc -i", rows: 20, in: sandbox)
    try terminal.type(command + "\n")
    return terminal
  }

  /// Programs that read Ctrl-Z as a key stop only themselves.
  @Test(arguments: ["TSTP", "STOP"])
  func sheenStopsWhenItsCommandStopsItself(signal: String) throws {
    let terminal = try shell(running: "sheen run -- sh -c 'kill -\(signal) $$; echo went\\ on'")
    try terminal.wait { $0.texts.last == "$" && $0.texts.contains { $0.contains("Stopped") } }
    #expect(terminal.isRestored && !terminal.texts.contains("went on"))
    try terminal.type("fg\n")
    try terminal.wait { $0.texts.contains("went on") && $0.texts.contains { $0.contains("done in") } }
  }

  @Test func controlZInFzfGivesThePromptBack() throws {
    let terminal = try shell(running: "seq 99 > numbers; sheen run -- fzf < numbers")
    try terminal.wait(for: "99/99")
    try terminal.type("\u{1A}")
    try terminal.wait { $0.texts.last == "$" && $0.texts.contains { $0.contains("Stopped") } }
    try terminal.type("kill -KILL %1\n")
  }

  @Test(arguments: [("CONT", 7), ("KILL", 137)])
  func itGoesOnWhenTheCommandAloneIsToldTo(signal: String, status: Int32) throws {
    let outcome = try sandbox.run(
      """
      sheen run -f -- sh -c 'echo $$ > id; kill -STOP $$; exit 7' &
      until [[ $(ps -o stat= $!) == T* ]]; do sleep 0.02; done
      kill -\(signal) $(cat id); wait $!
      """, seconds: 60)
    #expect(outcome.status == status && eventually { sandbox.processes.isEmpty })
  }

  @Test func aShellUnderRunControlsItsJobs() throws {
    let terminal = try Terminal("PS1='$ ' sheen run -- bash --norc -i")
    try terminal.type("echo flags=$-; exit\n")
    try terminal.finish()
    #expect(terminal.texts.contains { $0.contains(/^flags=\w*m/) } && !terminal.stream.contains("no job control"))
  }

  @Test func whatWasHeldDoesNotBuryAQuestionOnTheTerminalItself() throws {
    let job = "echo Cloning; python3 -c 'import getpass; getpass.getpass()'"
    let terminal = try Terminal(#"sheen run --show errors -- sh -c "\#(job)""#)
    try terminal.wait(for: "answer the question above")
    try terminal.type("secret\n")
    try terminal.finish()
    #expect(terminal.texts.dropLast() == ["Password:", "Cloning", "sheen: answer the question above:"])
  }

  @Test func aQuestionBehindAnotherTerminalIsShown() throws {
    let terminal = try Terminal("sheen run --show errors -- script -qc 'echo Type the name; read a' /dev/null")
    try terminal.wait(for: "Type the name")
    try terminal.type("users\n")
    #expect(try terminal.finish() == 0)
  }

  /// It is ready once sheen has the process that tells it which signals went to the whole group.
  private let cleaner =
    "trap 'echo cleaning >> log; sleep .4; exit 7' TERM; until pgrep -P $PPID -x sh > /dev/null; do sleep .02; done; : > ready; while :; do sleep .05; done"

  /// The order in which sheen hears of a stop and of its signal varies.
  @Test(arguments: 1...6)
  func aJobThatIsKilledWhileStoppedCleansUp(round: Int) throws {
    try sandbox.write("job", cleaner)
    let terminal = try shell(running: "sheen run -- bash job")
    try terminal.wait { _ in sandbox.exists("ready") }
    try terminal.type("\u{1A}")
    try terminal.wait { $0.texts.last == "$" && $0.texts.contains { $0.contains("Stopped") } }
    try terminal.type("kill %1\n")
    try terminal.wait { _ in !sandbox.processes.contains { $0.contains("job") } }
    #expect(try sandbox.read("log") == "cleaning\n")
  }

  /// As `timeout` does. Signals that a busy machine has held far apart are two for the bare command too.
  @Test func aSignalToSheenAndThenToItsGroupArrivesOnce() throws {
    try sandbox.write("job", cleaner)
    try sandbox.write(
      "send.py",
      """
      import os, signal, time
      gap = 1
      while gap > 0.01:
          os.system("rm -f ready log")
          job = os.posix_spawnp("sheen", "sheen run -f -- bash job".split(), os.environ, setpgroup=0)
          while not os.path.exists("ready"): time.sleep(0.02)
          start = time.monotonic()
          os.kill(job, signal.SIGTERM); time.sleep(0.001); os.killpg(job, signal.SIGTERM)
          gap = time.monotonic() - start
          os.waitpid(job, 0)
      """)
    #expect(try sandbox.ok("python3 send.py; cat log").output == "cleaning\n")
  }

  @Test(.enabled(if: FileStatus(path: "/proc/thread-self/children") != nil))
  func controlZWhileAProcessIsStartedStillStopsIt() throws {
    #expect(try sandbox.run("python3 $FIXTURES/stop_early.py").status == 0)
  }
}
