import Glibc
import SheenPlugins
import Testing

struct IsolationTests {
  let sandbox = try! Sandbox()
  static let harmful = [
    ("segfault", "load"), ("exit", "load"), ("loop", "load"), ("segfault", "run"), ("exit", "run"), ("loop", "run"),
    ("fork", "run"), ("nan", "run"),
    ("endless", "run"), ("scribble", "run"), ("unbalanced", "run"),
  ]

  init() throws { try sandbox.ok("cc -shared -fPIC -I $CHECKOUT/SDK/include $FIXTURES/unruly.c -o unruly.so") }

  /// A plugin that will hang anyway need not be given its full time.
  private func expect(_ fault: String, _ when: String) {
    sandbox.environment.merge(["FAULT": fault, "WHEN": when]) { $1 }
    if ["loop", "fork"].contains(fault) {
      sandbox.environment["SHEEN_PLUGIN_PATIENCE"] = when == "load" ? "0.1" : "0.5"
    }
  }

  private func pipe(_ fault: String, _ when: String) throws -> Terminal {
    expect(fault, when)
    let terminal = try Terminal(
      "head -c 600K /dev/urandom > in; sheen pipe --plugin unruly.so --style unruly -L 1M < in > out && cmp in out",
      columns: 200,
      in: sandbox)
    #expect(try terminal.finish() == 0 && terminal.isRestored)
    #expect(eventually { sandbox.processes.isEmpty })
    return terminal
  }

  @Test(arguments: harmful)
  func pipeDeliversEveryByteAndWarnsOnce(fault: String, when: String) throws {
    let lines = try pipe(fault, when).lines
    #expect(lines.count { $0.hasPrefix("sheen: warning") && $0.contains("unruly.so") } == 1, "\(lines)")
    #expect(lines.last?.contains(/█{20}.*100%/) == true, "\(lines)")
  }

  @Test(arguments: ["print", "chatter", "read"], ["load", "run"])
  func aPluginHasNoAccessToTheStreams(fault: String, when: String) throws {
    let lines = try pipe(fault, when).lines
    #expect(lines.count == 1 && lines[0].contains("100%"))
  }

  @Test(arguments: harmful)
  func exportFailsWithNothingWritten(fault: String, when: String) throws {
    expect(fault, when)
    let outcome = try sandbox.run("sheen export unruly --plugin unruly.so -o frames/")
    #expect(
      outcome.status == 1 && outcome.errors.contains("unruly.so") && sandbox.listing() == ["unruly.so"],
      "\(outcome.errors)")
    #expect(eventually { sandbox.processes.isEmpty })
  }

  @Test(arguments: [
    ("assert", "signal 6 (Aborted), after saying: out of ?[2Jpaint"), ("segfault", "signal 11 (Segmentation fault)"),
    ("exit", "exited with status 0"), ("killed", "want of memory"), ("close", "closed descriptor 3"),
    ("loop", "no answer in 0.5 s"),
  ])
  func aFailedExportTellsItsCause(fault: String, cause: String) throws {
    expect(fault, "run")
    let errors = try sandbox.run("sheen export unruly --plugin unruly.so -o frames/").errors
    #expect(errors.contains("could not draw 'unruly'") && errors.contains(cause), "\(errors)")
  }

  @Test func aStuckWorkerDoesNotOutliveAKilledSheen() throws {
    let terminal = try Terminal("FAULT=loop WHEN=load exec sheen pipe --plugin unruly.so --style unruly", in: sandbox)
    try terminal.wait { _ in sandbox.processes.joined().contains("_worker") }
    kill(terminal.pid, SIGKILL)
    #expect(eventually { sandbox.processes.isEmpty })
  }

  @Test func timeSpentStoppedIsNotHeldAgainstAPlugin() throws {
    let script =
      "SHEEN_PLUGIN_PATIENCE=1 sheen export unruly --plugin unruly.so --frames 1000 -o a.apng & until pgrep -P $! > /dev/null; do :; done; sleep 0.2"
    try sandbox.ok(script + "; all=\"$! $(pgrep -P $!)\"; kill -STOP $all; sleep 1.3; kill -CONT $all; wait $!")
    #expect(sandbox.exists("a.apng"))
  }

  @Test(arguments: [(#"\x01\0\0\0\0"#, "an older one"), (#"\x09\0\0\0\xff\x63\0\0\0\0\0\0\0"#, "version 99")])
  func aWorkerOfAnotherReleaseIsNamed(greeting: String, words: String) throws {
    try sandbox.write("other", "#!/bin/bash\nprintf '\(greeting)' >&3; sleep 60")
    try sandbox.ok("chmod +x other")
    let text = complaint {
      try Plugin(path: sandbox.path("unruly.so"), isolation: .worker(executable: sandbox.path("other")))
    }
    #expect(text.contains(words) && text.contains("same release"), "\(text)")
  }

  @Test func checkSaysWhatToFix() throws {
    let outcome = try sandbox.run("FAULT=nan sheen plugin check unruly.so")
    #expect(outcome.status == 1 && outcome.output.contains("not finite") && outcome.output.contains("division by zero"))
  }
}
