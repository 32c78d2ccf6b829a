import SheenDetection
import SheenGauge
import SheenProgress
import Testing

struct GaugeTests {
  let sandbox = try! Sandbox()

  @Test(arguments: [
    ("", "42\n", "42% stopped"), ("", "42.5\r\n", "42% stopped"), ("", "10\r42,5\r", "42% stopped"),
    ("", "\u{FEFF} 42 %", "42% stopped"), ("", "99.999\n", "99% stopped"),
    ("", "3/10\n+1\n", "40% 4 stopped"), ("", "+2\n+3\n", "100% 5 done"),
    ("", "#  Copying \n100\n", "Copying 100% done"),
    ("-s 200", "50\n", "25% 50 stopped"),
    ("-s 200", "50%\n", "50% 100 stopped"), ("", "XXX\n70\nTwo\nlines\nXXX\n", "Two lines 70% stopped"),
    ("", "XXX\nOnly text\nXXX\n5\n", "Only text 5% stopped"),
    ("", "30\npulsate:true\npulsate:false\n", "30% stopped"),
    ("", "@a 1/2\n@b 10\n@a DONE\n@b fail no disk\n", "a 100% 2 done|b 10% failed: no disk"),
    (
      "--input ffmpeg -s 1:40",
      "frame=1\nout_time_us=N/A\nout_time_us=-9223372036854775807\nout_time_ms=25000000\nprogress=continue\n",
      "25% failed"
    ),
    ("--input ffmpeg -s 100", "", "failed"), ("--input ffmpeg", "frame=0\nout_time_us=N/A\nprogress=end\n", "failed"),
    ("--input ffmpeg -s 100", "out_time_us=40000000\nprogress=end\n", "40% stopped"),
    ("", "", "stopped"), ("-s 10", "12\n", "100% 12 done"), ("-s 30", "@job 60\n", "2% 0 stopped|job 60% stopped"),
    ("", "@\"two words\" 100\n", "two words 100% done"),
    ("--input ffmpeg -s 100", "out_time_us=99900000\nprogress=end\n", "100% done"),
  ])
  func linesSteerTheBar(flags: String, input: String, final: String) throws {
    try sandbox.write("in", input)
    let outcome = try sandbox.ok("sheen gauge -f --template '{label} {percent} {count} {eta}' \(flags) < in")
    #expect(outcome.output == "" && outcome.errors.split(separator: "\n").sorted().joined(separator: "|") == final)
  }

  @Test func otherLinesPassUnchanged() throws {
    let text = "hello\r\n\n12/25/2024\n-5\n42 files\r@ home\n@me hello\n1,000\n+x\nlast"
    try sandbox.write("in", "5\r\n" + text)
    #expect(try sandbox.ok("sheen gauge -s 10 < in").output == text)
  }

  @Test func matchFindsProgressAndPassesEveryLine() throws {
    try sandbox.write("in", "a\n\u{1B}[1mgot 3\u{1B}[0m of 12\rb 50\n")
    let outcome = try sandbox.ok(#"sheen gauge -f --match '(\d+) of (\d+)' < in"#)
    #expect(try outcome.output == sandbox.read("in") && outcome.errors.contains(/25% .* 3\/12/))
    for pattern in ["(", "none"] { #expect(try sandbox.run("sheen gauge --match '\(pattern)'").status == 2) }
  }

  @Test(arguments: ["", "--match '(\\d+)%'"])
  func junkAndEndlessLinesPassInBoundedMemory(flags: String) throws {
    let junk = "{ head -c 20M /dev/zero | tr '\\0' 7; head -c 300K $(which bash) | tr '\\r\\n' xx; }"
    #expect(try sandbox.run("cmp <(\(junk)) <(\(junk) | (ulimit -d 16000; sheen gauge \(flags)))").status == 0)
  }

  @Test(arguments: 1...30)
  func howTheStreamIsCutDoesNotMatter(seed: Int) {
    var random = Seeded(seed)
    let pieces = [
      "5", "0", "%", "/", "\n", "\n", "\r", "\r\n", "#", "@a ", "XXX", "x", " ", "+", "pulsate:", "\u{FEFF}", "done",
      ",",
    ]
    let stream = Array((0..<80).map { _ in pieces.randomElement(using: &random) ?? "" }.joined().utf8)
    func passed(inChunksOf size: Int) -> Sifted {
      var filter = LineFilter(StandardGrammar(hasTotal: false))
      return chunks(of: stream, size: size).reduce(Sifted()) { $0 + filter.sift($1) } + filter.finish()
    }
    #expect(passed(inChunksOf: 1) == passed(inChunksOf: 1000) && passed(inChunksOf: 7) == passed(inChunksOf: 1000))
  }

  @Test(arguments: 1...30)
  func norDoesItBesideBinaryData(seed: Int) throws {
    var random = Seeded(seed)
    let pieces = ["1", "7", "%", "%", "\n", "\r", " ", "\0", "\u{1}", "x", String(repeating: "\0", count: 5000)]
    let stream = Array((0..<60).map { _ in pieces.randomElement(using: &random) ?? "" }.joined().utf8)
    let pattern = try ProgressPattern(#"(\d+)%"#, hasTotal: false)
    func last(inChunksOf size: Int) -> Statement.Change {
      var filter = MatchFilter(pattern, screenWidth: nil)
      let sifted = chunks(of: stream, size: size).reduce(Sifted()) { $0 + filter.sift($1) } + filter.finish()
      #expect(sifted.passed == stream)
      return sifted.events.last?.change ?? .retract
    }
    #expect([3, 1000, 4097].allSatisfy { last(inChunksOf: $0) == last(inChunksOf: stream.count) })
  }

  @Test(arguments: [
    (#"--match '^(\d+) bytes' -s 60MB"#, "31457280 bytes copied\n", "50%"),
    (#"--match '^([\d,]+) bytes' -s 60MB"#, "15,728,640 bytes\n", "25%"),
    (#"--match '(\d+) ?%' -s 60MB"#, "at 30 %\n", "30%"),
    (#"--match '(\d+%)' -s 60MB"#, "at 30%\n", "30%"), (#"--match 'at (\d+)'"#, "at 30\n", "30%"),
    (#"--match '(\d+)%'"#, String(repeating: "\0", count: 9000) + "\n45%\n7%\0", "45%"),
  ])
  func oneGroupIsACountOnlyWithATotalAndNoPercentSign(flags: String, input: String, percent: String) throws {
    try sandbox.write("in", input)
    #expect(try sandbox.ok("sheen gauge -f --template {percent} \(flags) < in").errors == percent + "\n")
  }

  @Test func anFFmpegThatFailsAtOnceShowsNoFullBar() throws {
    let terminal = try Terminal(
      "ffmpeg -v quiet -progress pipe:1 -i none.mp4 out.webm | sheen gauge --input ffmpeg --style classic")
    try terminal.finish()
    #expect(terminal.lines.count == 1 && terminal.lines[0].contains("failed") && !terminal.lines[0].contains("█"))
  }

  private func chunks(of stream: [UInt8], size: Int) -> [[UInt8]] {
    stride(from: 0, to: stream.count, by: size).map { Array(stream[$0...].prefix(size)) }
  }

  @Test func severalBarsShareTheScreenWithOtherOutput() throws {
    let terminal = try Terminal("sheen gauge <&3")
    try terminal.send("@one 1/4", "@two 50", "note", "@two # unpacking")
    try terminal.wait {
      $0.lines.count == 3 && $0.lines[0] == "note" && $0.lines[1].contains("25%")
        && $0.lines[2].contains("two: unpacking")
    }
    try terminal.send("@one done")
    #expect(try terminal.finish() == 0 && terminal.isRestored)
    #expect(terminal.lines.count == 3 && terminal.lines[1].contains("100%") && terminal.lines[2].contains("50%"))
  }

  @Test(arguments: [
    ("XXX\nERROR: disk full\n", "XXX\nERROR: disk full\n"), ("XXX\r\n40\r\nERROR", "XXX\r\nERROR"),
    ("XXX\n" + String(repeating: "line\n", count: 60), "XXX\n" + String(repeating: "line\n", count: 60)),
    (
      "XXX\n" + String(repeating: "x", count: 70_000) + "\nb\n",
      "XXX\n" + String(repeating: "x", count: 70_000) + "\nb\n"
    ),
    ("XXX\n5\n" + String(repeating: "label\n", count: 23) + "XXX\nafter\n", "after\n"),
  ])
  func aBlockThatIsNeverClosedWasOnlyText(input: String, output: String) throws {
    try sandbox.write("in", input)
    #expect(try sandbox.ok("sheen gauge < in").output == output)
  }

  @Test func norDoesASignalLoseIt() throws {
    let terminal = try Terminal("exec sheen gauge <&3")
    try terminal.send("XXX", "40", "ERROR: disk full")
    try terminal.wait(for: "40%")
    try terminal.type("\u{03}")
    #expect(try terminal.finish() == 130 && terminal.texts.prefix(2) == ["XXX", "ERROR: disk full"])
  }
}
