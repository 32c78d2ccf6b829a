import Foundation
import SheenProgress
import SheenSystem
import Testing

@testable import SheenFoundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

struct FoundationTests {
  let recorder = ProgressRecorder()
  let sandbox = try! Sandbox()

  private var file: URL { URL(fileURLWithPath: sandbox.path("file")) }

  /// Waits without holding one of the few threads that tasks run on.
  private func reach(_ bar: ProgressBar, _ isThere: (ProgressSnapshot) -> Bool) async -> ProgressSnapshot {
    for _ in 1...20_000 {
      if isThere(bar.snapshot) || bar.snapshot.hasEnded { break }
      try? await Task.sleep(for: .milliseconds(10))
    }
    return bar.snapshot
  }

  private func shell(_ script: String) -> Process {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments = ["-c", script]
    process.environment = sandbox.environment
    process.currentDirectoryURL = URL(fileURLWithPath: sandbox.folder)
    return process
  }

  /// The request never times out, as other tests may keep this one from its next step for minutes.
  private func server(_ path: String) throws -> URLRequest {
    try sandbox.ok(
      "/usr/bin/python3 $FIXTURES/slow_server.py > /dev/null 2>&1 & until [ -e port ]; do sleep 0.02; done")
    let url = try #require(URL(string: "http://127.0.0.1:\(sandbox.read("port"))\(path)"))
    var request = URLRequest(url: url)
    // On Linux, one that is given to the initializer is ignored.
    request.timeoutInterval = 86_400
    return request
  }

  @Test func aProgressIsFollowedThroughItsChildrenToItsEnd() {
    let progress = Progress(totalUnitCount: 2)
    let part = Progress(totalUnitCount: 10, parent: progress, pendingUnitCount: 1)
    _ = ProgressBar(following: progress, display: ProgressDisplay(recordingTo: recorder))
    part.completedUnitCount = 5
    #expect(recorder.snapshots.last?.fraction == 0.25)
    part.completedUnitCount = 10
    progress.completedUnitCount = 2
    #expect(recorder.snapshots.last?.state == .done)

    let unknown = Progress(totalUnitCount: -1)
    let bar = recorder.bar()
    bar.follow(unknown)
    unknown.cancel()
    #expect(bar.snapshot.state == .cancelled && bar.snapshot.total == nil)
  }

  @Test(
    arguments: [("", 2_000_000), ("/unsized", nil), ("/gzip", nil), ("/cut", 2_000_000)] as [(String, Int?)],
    [true, false])
  func aTransferIsCountedOnItsWay(way: (path: String, total: Int?), isToFile: Bool) async throws {
    let (request, bar) = (try server("/half" + way.path), recorder.bar())
    let task = Task { [file] in
      if isToFile { try await bar.download(request, to: file) } else { _ = try await bar.data(for: request) }
    }
    let half = await reach(bar) { $0.count > 900_000 }
    #expect(
      half.state == .running && half.count <= 1_000_000 && half.total == way.total && half.unit == .bytes, "\(half)")
    try sandbox.write("go", "")
    _ = await task.result
    let isCut = way.path == "/cut"
    #expect(
      bar.snapshot.state == (isCut ? .failed : .done) && bar.snapshot.count == (isCut ? 1_000_000 : 2_000_000),
      "\(bar.snapshot)")
    #expect((try? Data(contentsOf: file))?.count == (isToFile && !isCut ? 2_000_000 : nil))
    #expect(sandbox.listing().allSatisfy { !$0.hasPrefix(".") })
  }

  @Test func anUploadCountsWhatIsSent() async throws {
    var request = try server("/")
    (request.httpMethod, request.httpBody) = ("POST", Data(count: 700_000))
    let bar = recorder.bar()
    _ = try await bar.data(for: request, configuration: .ephemeral)
    #expect(bar.snapshot.count == 700_000 && bar.snapshot.state == .done)
  }

  @Test(arguments: [204, 206, 304, 401, 404, 500])
  func anAnswerWithNoFileKeepsTheOldOne(status: Int) async throws {
    try sandbox.write("file", "old")
    let (request, bar) = (try server("/\(status)"), recorder.bar())
    let error = await #expect(throws: HTTPStatusError.self) { try await bar.download(request, to: file) }
    #expect(try error?.status == status && sandbox.read("file") == "old" && bar.snapshot.state == .failed)
  }

  @Test(arguments: [true, false])
  func aCancelledDownloadIsNoFailureAndKeepsTheOldFile(byTask: Bool) async throws {
    try sandbox.write("file", "old")
    let (request, root) = (try server("/half"), recorder.bar())
    let child = root.child()
    let task = Task { [file] in try await root.track { _ in try await child.download(request, to: file) } }
    _ = await reach(child) { $0.count == 1_000_000 }
    if byTask { task.cancel() } else { child.cancel() }
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(
      root.snapshot.flattened.map { "\($0.state) \($0.percent ?? 0)\($0.message)" } == ["cancelled 50", "cancelled 50"])
    #expect(try sandbox.read("file") == "old")
  }

  @Test(arguments: [true, false])
  func aTransferOfOnesOwnHasATrueFigureOrNone(hasDelegate: Bool) async throws {
    final class Delegate: NSObject, URLSessionDownloadDelegate {
      func urlSession(_ session: URLSession, downloadTask: URLSessionDownloadTask, didFinishDownloadingTo location: URL)
      {}
    }
    let (request, bar) = (try server("/half"), recorder.bar())
    let session = URLSession(configuration: .ephemeral, delegate: Delegate(), delegateQueue: nil)
    let task = hasDelegate ? session.downloadTask(with: request) : session.dataTask(with: request) { _, _, _ in }
    bar.follow(task)
    task.resume()
    let half = await reach(bar) { hasDelegate ? $0.count == 1_000_000 : task.countOfBytesExpectedToReceive > 0 }
    #expect(half.percent == (hasDelegate ? 50 : nil))
    try sandbox.write("go", "")
    #expect(await reach(bar) { _ in false }.state == .done)
  }

  @Test func aSubprocesssBarsBecomeChildren() async throws {
    let bar = recorder.bar()
    let script = "head -c 5000 /dev/zero | sheen pipe -N copy > /dev/null; sheen run -N step -- false; exit 3"
    await #expect(throws: SubprocessError.self) { try await bar.run(shell(script)) }
    #expect(bar.snapshot.children.map { "\($0.label) \($0.state) \($0.count)" } == ["copy done 5000", "step failed 0"])
    #expect(bar.snapshot.message == "sh ended with status 3")
  }

  @Test(arguments: [true, false])
  func cancellingInterruptsASubprocessAndKeepsItsShare(isFoundations: Bool) async throws {
    let bar = recorder.bar(total: 1)
    let script =
      "cd \(sandbox.folder); trap 'touch heard; exit' INT; exec 2> /dev/null; mkfifo lines; sheen gauge < lines & exec > lines; echo 30; while sleep 0.05; do :; done"
    let task = Task { [process = shell(script), variables = sandbox.environment] in
      try await isFoundations ? bar.run(process) : bar.run(["sh", "-c", script], adding: variables)
    }
    _ = await reach(bar) { $0.percent == 30 }
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(
      bar.snapshot.state == .cancelled && bar.snapshot.percent == 30 && sandbox.exists("heard"), "\(bar.snapshot)")
  }

  @Test func aCommandThatIsNotThereIsNamed() async {
    let bar = recorder.bar()
    try? await bar.run(["no-such-command"])
    #expect(bar.snapshot.state == .failed && bar.snapshot.message.contains("no-such-command"))
  }

  @Test func aDownloadKeepsLinksAndPermissions() async throws {
    try sandbox.ok("echo old > real; chmod 700 real; ln -s real file; touch go")
    try await recorder.bar().download(server("/half"), to: file)
    #expect(try sandbox.ok("stat -c '%a %s' real; readlink file").lines == ["700 2000000", "real"])
  }

  @Test func aDownloadOntoAFolderSaysSo() async throws {
    try sandbox.ok("mkdir file")
    let error = await #expect(throws: (any Error).self) { try await recorder.bar().download(server("/200"), to: file) }
    #expect(error?.localizedDescription.contains("Is a directory") == true)
  }

  @Test(arguments: [true, false])
  func aSubprocessIsInterruptedOnce(byCtrlC: Bool) throws {
    let counter = """
      import os, signal, time
      signal.signal(signal.SIGINT, lambda *_: open('heard', 'a').write('x'))
      app = os.getppid()
      open('app.new', 'w').write(str(app)); os.rename('app.new', 'app')
      while os.getppid() == app: time.sleep(0.02)
      time.sleep(0.2); open('over', 'w')
      """
    try sandbox.write("counter.py", counter)
    let terminal = try Terminal(
      "trap : INT; Launcher /usr/bin/python3 counter.py \(byCtrlC ? "" : "2> /dev/null"); sleep 600", in: sandbox)
    // The app has then started its witness too.
    try terminal.wait { _ in try sandbox.run("test $(pgrep -c -P $(cat app)) = 2").status == 0 }
    if byCtrlC { try terminal.type("\u{03}") } else { try sandbox.ok("kill $(cat app)") }
    try terminal.wait { _ in sandbox.exists("over") }
    #expect(try sandbox.read("heard") == "x")
  }

  @Test func aStaleTotalAddsNoBytes() async throws {
    try sandbox.write("go", "")
    let bar = recorder.bar(total: 9_000_000, unit: .bytes)
    try await bar.download(server("/half/unsized"), to: file)
    #expect(bar.snapshot.count == 2_000_000 && bar.snapshot.percent == 100)
  }

  @Test func cancellingInterruptsWhatASubprocessHasStarted() async throws {
    let bar = recorder.bar()
    try sandbox.write("inner", "trap 'touch heard; exit' INT; sheen update 30; while [ -e inner ]; do sleep 0.05; done")
    let task = Task { [variables = sandbox.environment, folder = sandbox.folder] in
      try await bar.run(["sh", "-c", "cd \(folder); sh inner; touch next"], adding: variables)
    }
    _ = await reach(bar) { $0.percent == 30 }
    task.cancel()
    _ = await task.result
    try sandbox.ok("until [ -e heard ]; do sleep 0.02; done")
    #expect(!sandbox.exists("next"))
  }

  @Test func cancellingEndsAScriptsBackgroundJobs() async throws {
    let bar = recorder.bar()
    try sandbox.write("job", "sheen update 30; while [ -e job ]; do sleep 0.05; done")
    let task = Task { [variables = sandbox.environment, folder = sandbox.folder] in
      try await bar.run(["sh", "-c", "cd \(folder); sh job & echo $! > pid; wait"], adding: variables)
    }
    _ = await reach(bar) { $0.percent == 30 && sandbox.exists("pid") }
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    let job = try sandbox.read("pid").trimmingCharacters(in: .newlines)
    #expect(try sandbox.run("ps -o state= -p \(job) | grep -q '[^Z]'").status == 1)
  }

  @Test(arguments: [("exec", nil, 30), ("", nil, nil), ("", 2, 15)] as [(String, Int?, Int?)], [true, false])
  func aScriptsStepGivesAFigureOnlyIfTheWholeIsKnown(
    way: (start: String, total: Int?, percent: Int?), isFoundations: Bool
  ) async throws {
    let bar = recorder.bar(total: way.total)
    try sandbox.write("step", "sheen update 30; until [ -e go ] || [ ! -e step ]; do sleep 0.05; done")
    let script = "cd \(sandbox.folder); \(way.start) sheen run -N step -- sh step; true"
    let task = Task { [process = shell(script), variables = sandbox.environment] in
      try await isFoundations ? bar.run(process) : bar.run(["sh", "-c", script], adding: variables)
    }
    #expect(await reach(bar) { $0.children.first?.percent == 30 }.percent == way.percent)
    try sandbox.write("go", "")
    try await task.value
    #expect(bar.snapshot.state == .done && bar.snapshot.percent == 100)
  }

  @Test(arguments: [true, false])
  func noWorkStartsUnderAParentThatHasEnded(isCancelled: Bool) async throws {
    let parent = recorder.bar()
    if isCancelled { parent.cancel() } else { parent.fail() }
    let child = parent.child().child()
    await #expect(throws: CancellationError.self) { try await child.run(["touch", file.path]) }
    #expect(child.snapshot.state == (isCancelled ? .cancelled : .stopped) && !sandbox.exists("file"))
  }

  @Test func aBarThatIsUsedTwiceSaysSo() async throws {
    let bar = recorder.bar(label: "Unpack")
    try await bar.run(["true"])
    let error = await #expect(throws: (any Error).self) { try await bar.run(["touch", file.path]) }
    #expect(error?.localizedDescription.hasPrefix("the bar 'Unpack' has ended") == true && !sandbox.exists("file"))
  }

  @Test func aSubprocessGetsOnlyTheStandardStreams() async throws {
    try sandbox.write("file", "")
    let leaky = open(file.path, O_RDONLY)
    defer { close(leaky) }
    try await recorder.bar().run(["sh", "-c", "exec ls -l /proc/self/fd > \(sandbox.path("open"))"])
    let listing = try sandbox.read("open")
    #expect(listing.contains(sandbox.path("open")) && !listing.contains(file.path))
  }

  /// Holds up a bar's ending once its earlier feeds are closed.
  private struct Gate: TaskFeed {
    private let isHolding = Monitor(false)
    private let isOpen = Monitor(false)

    func close(as ending: ProgressSnapshot.Ending) {
      isHolding.update { $0 = true }
      isOpen.wait { $0 }
    }

    func reached() async { while !isHolding.with({ $0 }) { try? await Task.sleep(for: .milliseconds(10)) } }

    /// The pause is for work that wrongly goes ahead.
    func openInAWhile() async {
      try? await Task.sleep(for: .milliseconds(300))
      isOpen.update { $0 = true }
    }
  }

  @Test func noWorkStartsWhileAnAncestorIsEnding() async throws {
    let (root, gate) = (recorder.bar(), Gate())
    let step = root.child()
    root.attach(gate)
    Thread.detachNewThread { root.cancel() }
    await gate.reached()
    let task = Task { [file] in try await step.child().run(["touch", file.path]) }
    await gate.openInAWhile()
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(!sandbox.exists("file"))
  }

  @Test func aBarThatIsFailedWhileItsCommandRunsKeepsItsReason() async throws {
    let (bar, gate) = (recorder.bar(), Gate())
    let task = Task { [file] in try await bar.run(["sh", "-c", "touch \(file.path); exec sleep 600"]) }
    _ = await reach(bar) { _ in bar.feeds.count == 2 && sandbox.exists("file") }
    #expect(bar.snapshot.unit == .fraction)
    bar.attach(gate)
    Thread.detachNewThread { bar.fail("time limit") }
    await gate.reached()
    await gate.openInAWhile()
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(bar.snapshot.state == .failed && bar.snapshot.message == "time limit")
  }

  @Test func aDownloadThatIsCancelledLateEitherReturnsOrKeepsTheOldFile() async throws {
    try sandbox.write("go", "")
    let request = try server("/half")
    for pause in 0..<20 {
      try sandbox.write("file", "old")
      let bar = recorder.bar()
      let task = Task { [file] in try await bar.download(request, to: file) }
      while bar.count < 2_000_000 && !bar.hasEnded { try await Task.sleep(for: .microseconds(200)) }
      try await Task.sleep(for: .microseconds(100 * pause))
      task.cancel()
      let hasReturned = (try? await task.value) != nil
      #expect(try Data(contentsOf: file).count == (hasReturned ? 2_000_000 : 3))
      #expect(bar.snapshot.state == (hasReturned ? .done : .cancelled))
    }
  }

  @Test func anEmptyCommandFailsItsBar() async {
    let bar = recorder.bar()
    try? await bar.run([])
    #expect(bar.snapshot.state == .failed && bar.snapshot.message == "the command is empty")
  }

  @Test(arguments: ["timeout 200 sh inner", "setsid -w sh inner", "sh inner STOP"], [true, false])
  func cancellingReachesOtherGroupsAndSuspendedProcesses(command: String, isFoundations: Bool) async throws {
    let bar = recorder.bar()
    try sandbox.write(
      "inner",
      "trap 'touch heard; exit' INT TERM; echo $$ > pid; kill -${1:-0} $$; while [ -e inner ]; do sleep 0.05; done")
    let script = "cd \(sandbox.folder); \(command); true"
    let task = Task { [process = shell(script)] in
      try await isFoundations ? bar.run(process) : bar.run(["sh", "-c", script])
    }
    let state = command.hasSuffix("STOP") ? "T" : "."
    _ = await reach(bar) { _ in (try? sandbox.run("ps -o state= -p $(cat pid) | grep -q \(state)").status) == 0 }
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    try sandbox.ok("until [ -e heard ]; do sleep 0.02; done", seconds: 100)
  }

  @Test func aStopWaitsForALaunchAndPreventsALaterOne() throws {
    let (stopper, events) = (Stopper(), Monitor<[String]>([]))
    try stopper.launch {
      Thread.detachNewThread {
        stopper.stop()
        events.update { $0.append("stopped") }
      }
      events.wait(by: monotonicTime() + 0.1) { !$0.isEmpty }
      return { _ in events.update { $0.append("signalled") } }
    }
    events.wait { $0.contains("stopped") }
    #expect(events.with { $0.first } == "signalled")

    let early = Stopper()
    early.stop()
    #expect(throws: CancellationError.self) { try early.launch { { _ in } } }
  }

  @Test func ctrlCIsPassedToAGroupThatTheTerminalMisses() throws {
    try sandbox.write("inner", "trap 'touch heard; exit' INT; touch ready; while [ -e inner ]; do sleep 0.05; done")
    let terminal = try Terminal("trap : INT; Launcher sh -c 'timeout 600 sh inner; true'; sleep 600", in: sandbox)
    try terminal.wait { _ in sandbox.exists("ready") }
    try terminal.type("\u{03}")
    try terminal.wait { _ in sandbox.exists("heard") }
  }
}
