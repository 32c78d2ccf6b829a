import SheenDetection
import SheenGauge
import SheenSystem
import Testing

struct TrueProgressTests {
  let sandbox = try! Sandbox()
  /// Takes 8 MB in about eight seconds, which paces whatever writes to it.
  private let slowly = "| sheen pipe -qL 1M > /dev/null"
  private let files = "head -c 8M /dev/urandom > big; mkdir folder; split -b 100K big folder/; split -n 4 big part; "
  private let server = "/usr/bin/python3 $FIXTURES/slow_server.py & until [ -e port ]; do sleep 0.02; done; "

  private func terminal(_ script: String) throws -> Terminal {
    try Terminal(script, columns: 110, rows: 40, environment: ["SHEEN_STYLE": "classic"], in: sandbox)
  }

  private func expectSteadyRise(_ percents: [Int], at location: SourceLocation = #_sourceLocation) {
    #expect(
      percents == percents.sorted() && percents.count >= 2 && !percents.contains(100), "\(percents)",
      sourceLocation: location)
    #expect(percents.contains { (25...85).contains($0) }, "\(percents)", sourceLocation: location)
  }

  /// `ReplayTests` has many more, from recordings.
  @Test(arguments: ["gzip -c parta?", "tar -c folder", "rsync -a --bwlimit=1M folder copy"])
  func offsetsGiveOneRisingPercent(command: String) throws {
    let terminal = try terminal(files + "sheen run -- \(command) \(slowly)")
    let percents = try terminal.percentsUntilEnd()
    expectSteadyRise(percents)
    // On a busy machine the last look may come early, and the amount is then not claimed.
    let last = try #require(terminal.texts.last)
    let hasAmount = last.contains(/^✓ \w+ (7\.\d\d|8\.00) MiB done in/)
    #expect(hasAmount || percents.last ?? 0 <= 80 && last.contains(/^✓ \w+ done in/), "\(percents): \(last)")
  }

  @Test(arguments: [
    ("{ sh other & sheen run FLAGS -- sh wait; wait; }", false),
    ("{ sleep 600 & sheen run FLAGS -- sh other; kill $!; }", true),
    ("sheen run -f -- sheen run FLAGS -- sh other", true),
    (
      "sheen run -f --interval 0.01 -- sh -c 'sheen update 40%; sheen run FLAGS -- sh -c \"sh other > /dev/null\"'",
      false
    ),
  ])
  func aFigureInASharedFileCountsOnlyIfItIsTheCommands(script: String, isCommands: Bool) throws {
    try sandbox.write("other", "for n in 1 2 3 4; do echo at ${n}0%; sleep 0.15; done; touch over; false")
    try sandbox.write("wait", "until [ -e over ]; do sleep 0.02; done; false")
    try sandbox.write("flags", "--events events --match ([0-9]+)%")
    try sandbox.run(script.replacing("FLAGS", with: "$(cat flags)") + " > out 2>&1")
    #expect(try sandbox.read("events").contains(#""fraction":0."#) == isCommands)
  }

  @Test func aJobWithNoFigureStillEndsAsDone() throws {
    let terminal = try terminal(files + "sheen run -- sort big \(slowly)")
    #expect(try terminal.percentsUntilEnd() == [] && terminal.finish() == 0)
    #expect(terminal.texts.last?.contains(/^✓ sort done in/) == true, "\(terminal.texts)")
  }

  @Test func whatRsyncsDestinationHasJustBeenGivenIsNoPartOfTheWork() throws {
    let sandbox = try Sandbox()
    try sandbox.ok(
      """
      mkdir tree; for n in $(seq 9); do head -c 1M /dev/urandom > tree/$n; done; cp -a tree copy; rm copy/4 copy/5; sleep 0.05
      sheen run --events events -- rsync -a --bwlimit=600 tree/ copy/
      """)
    #expect(try Set(sandbox.read("events").matches(of: /"total":(\d+)/).map(\.1)) == ["\(2 << 20)"])
  }

  @Test(arguments: ["curl -o out", "curl -# -o out", "wget -O out"])
  func aDownloadsMeterGivesWayToTheBar(tool: String) throws {
    let terminal = try terminal(server + "sheen run -- \(tool) http://127.0.0.1:$(cat port)/; wc -c < out")
    expectSteadyRise(try terminal.percentsUntilEnd())
    #expect(terminal.texts.last == "3000000" && !terminal.texts.joined().contains("%"), "\(terminal.texts)")
  }

  @Test(arguments: ["", "-t 2", "-ss 2"])
  func ffmpegsLengthIsFound(flags: String) throws {
    let make = "ffmpeg -v error -f lavfi -i testsrc=s=64x64:d=4 in.mp4; "
    let percents = try terminal(make + "sheen run -- ffmpeg -hide_banner -re \(flags) -i in.mp4 -f null -")
      .percentsUntilEnd()
    expectSteadyRise(percents)
    #expect(percents.last ?? 0 > 60)
  }

  @Test func anFFmpegThatIsToldToQuitIsNotDone() throws {
    let make = "ffmpeg -v error -f lavfi -i testsrc=s=16x16:r=2:d=900 in.mp4; "
    let terminal = try terminal(make + "sheen run -- ffmpeg -hide_banner -re -i in.mp4 -f null -")
    try terminal.wait(for: " 0%")
    try terminal.type("q")
    #expect(try terminal.finish() == 0 && terminal.texts.last?.contains("stopped after") == true, "\(terminal.texts)")
  }

  @Test func gitsPhasesAreNamed() throws {
    let make = files + "git init -q .; git add folder; git -c user.name=test -c user.email=test commit -qm Files; "
    let terminal = try terminal(
      make + "sheen run -- git clone -u 'f() { git upload-pack \"$@\" | sheen pipe -qL 4M; }; f' --no-local . copy")
    try terminal.wait { $0.texts.last?.contains(/└ Receiving objects .*│ +\d+%/) == true }
    #expect(try terminal.finish() == 0 && terminal.texts.count { $0.contains("Receiving") } == 1)
  }

  /// `leftover` is what the meter would leave on the screen.
  @Test(arguments: [
    ("curl", "Dload", true), ("curl-bar", "###", true), ("curl-parallel", " --  ", true), ("wget", "[=", true),
    ("rsync", "  0%", true),
    ("dd", " 1 s,", false),
    ("ffmpeg", " size=", true), ("git", "objects:  ", true), ("apt", "Progress:", true),
  ])
  func recordedMetersAreReadAndTakenOut(name: String, leftover: String, hasTotal: Bool) throws {
    let sample = try Descriptor.contents(of: "\(checkout)/Tests/Fixtures/meters/\(name).out")
    func sift(replacing: Bool, inChunksOf size: Int) -> Sifted {
      var filter = ToolFilter(
        ToolPattern { [$0, "-i", "in", "out"] }, screenWidth: replacing ? { @Sendable in 80 } : nil)
      return stride(from: 0, to: sample.count, by: size).reduce(Sifted()) {
        $0 + filter.sift(Array(sample[$1...].prefix(size)))
      } + filter.finish()
    }
    let sifted = sift(replacing: true, inChunksOf: sample.count)
    let estimates = sifted.estimates
    #expect(
      estimates.count >= 2
        && (hasTotal ? estimates.contains { $0.share ?? 0 > 0.6 } : estimates.last?.figure.count ?? 0 > 1 << 20))
    #expect(!String(decoding: sifted.passed, as: UTF8.self).contains(leftover))
    #expect(sift(replacing: false, inChunksOf: 7).passed == sample)
  }

  @Test func aptsOwnRowGivesWayToTheBar() throws {
    let terminal = try terminal(
      #"cp /bin/sh apt-get; sheen run -- ./apt-get -c 'sed "/Progress/q" $FIXTURES/meters/apt.out; read go <&3'"#)
    try terminal.wait { $0.rows.contains { $0.contains(/│ +\d+%/) } && $0.texts.contains { $0.hasPrefix("Removing") } }
  }

  @Test func anyToolCanSendTheTaskbarSequence() throws {
    let terminal = try terminal(
      #"sheen run -- sh -c 'printf "\033]9;4;1;42\007"; read go <&3; printf "\033]9;4;0\033\\\\"; read go <&3'"#)
    try terminal.wait(for: "42%")
    try terminal.send("go")
    try terminal.wait { !$0.texts.joined().contains("%") }
  }

  @Test(arguments: ["watch $!", "watch gzip", "pipe -d $!:0"])
  func watchFollowsARunningProcessAndClaimsNoSuccess(command: String) throws {
    let terminal = try terminal(
      files + "mkfifo out; cat out \(slowly) & cp $(which gzip) gzip\(sandbox.folder.suffix(6)); "
        + "./gzip?????? < big > out & sleep 0.2; sheen \(command.replacing("gzip", with: "gzip\(sandbox.folder.suffix(6))"))"
    )
    expectSteadyRise(try terminal.percentsUntilEnd())
    #expect(terminal.texts.last?.hasPrefix("•") == true && !terminal.stream.contains("done"), "\(terminal.texts)")
  }

  @Test func watchFollowsAProcessThatBecomesAnotherProgram() throws {
    let terminal = try Terminal("(read go <&3; exec sleep 0.5) & sheen watch $!")
    try terminal.wait(for: "bash")
    try terminal.finish()
    #expect(terminal.texts.first?.hasPrefix("• sleep") == true, "\(terminal.texts)")
  }

  @Test func watchSaysWhyThereIsNothingToWatch() throws {
    let gone = try sandbox.run("true & wait; sheen watch $!")
    #expect(gone.status == 1 && gone.errors.contains("there is no process"))
    #expect(try sandbox.run("sheen watch nobody-runs-this").errors.contains("no process is named"))
    let other = try sandbox.run("$([ $(id -u) = 0 ] && echo setpriv --reuid 65534) \(products)/sheen watch 1")
    #expect(other.status == 1 && other.errors.contains("another user's"), "\(other.errors)")
  }
}
