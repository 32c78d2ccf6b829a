import SheenExport
import SheenKit
import Testing

struct TimelineTests {
  /// `widths.txt` is what 0.1.0 drew, frame by frame, for each of the files.
  @Test func filesForTheFirstReleasePlayAsTheyDid() throws {
    try Sandbox().ok("$FIXTURES/timeline-1/play | diff - $FIXTURES/timeline-1/widths.txt")
  }

  private let clean = Timeline([
    .init(time: 0, value: 0), .init(time: 1.5, value: 0.25, easing: .easeIn), .init(time: 90, value: 1),
  ])

  @Test(arguments: [
    "0,0\n1.5,0.25,ease-in\n90,1", "\u{FEFF}Time,Value,Ease\r\n0,0,\r\n1.5,25%,EASE-IN\r\n1:30,100%,\r\n",
    "time;value;ease\n0;0;\n1,5;0,25;ease-in\n90;1;\n",
    "Chapters 2024,,\n,,\ntime,percent,ease\n\n\"0\",\"0\",\"\"\n1.5,25,ease-in\n\n90,100,\n,,\n",
    "0\t0\r1.5\t0.25\tease-in\r90\t1\r",
    "Note,Value,Time,Ease\n\"Intro, part 1\",0,0\n\"He said \"\"go\"\"\",0.25,1.5,ease-in\n\"two\nlines\",1,90\n",
    "sep=;\n0;0\n1,5;25 %;ease-in\n90;1\n",
    "Chapter,Time,Value,Ease\n#1 Intro,0,0%\n# a note, in passing\n#2 Middle,1.5,25%,ease-in\n# 3,90,100%\n",
    "time (msec),value,ease\n0,0\n1500,0.25,ease-in\n90000,1", "frame,value,ease\n0,0\n45,0.25,ease-in\n2700,1",
    "timeUs,value,ease\n0,0\n1500000,0.25,ease-in\n9e7,1", "Zeit [min];Wert\n0;0\n0,025;0,25;ease-in\n1,5;1",
    "# time (ms),value\n0,0\n1500,0.25,ease-in\n# 2000,0.5\n90000,1",
    "Time since the start,Share\n0,0\n1.5,0.25,ease-in\n90,1",
    "frame,time (h:mm:ss),value,ease\n1,0:00:00,0\n2,0:00:01.5,0.25,ease-in\n3,0:01:30,1",
    "00:00:00;00,0%\n00:00:01;15,25%,ease-in\n00:01:30;00,100%",
    "00:00:00:00;0\n00:00:01:15;0,25;ease-in\n00:01:30:00;1",
  ])
  func spreadsheetsGiveTheSameTimeline(csv: String) throws { #expect(try Timeline(csv: Array(csv.utf8)) == clean) }

  @Test(arguments: [
    ("0,0\n\n2,0.5\n1,1", "line 4", "sort the rows"), ("time,value\n0,0\n1,50", "line 3", "50%"),
    ("0,0\n1,0.5,bouncy", "line 2", "easing"),
    ("time,value\n0,0\n1,5,0,5", "line 3", "semicolons"), ("0,0\n1,", "line 2", "both"),
    ("# a note\n#DIV/0!,0\n1,1", "line 2", "not a duration"), ("time (ticks),value\n0,0", "line 2", "'ticks'"),
    ("time_cycles,value\n0,0", "line 2", "no known unit"), ("value,beat\n0,0", "line 2", "'beat'"),
    ("00:00:04;12,40%", "line 1", "add the header"), ("time,value\n00:00:04;45,40%", "line 2", "30 frames a second"),
    ("time;percent\n00:00:04;12;40", "line 2", "quotes"), ("Name,Time,Value\n#1,0,0\n#2,5,50", "line 3", "50%"),
  ])
  func faultsGetTheirLineAndFix(csv: String, line: String, fix: String) {
    let text = complaint { try Timeline(csv: Array(csv.utf8)) }
    #expect(text.contains(line) && text.contains(fix), "\(text)")
  }

  @Test(arguments: [
    ("time,value\n00:00:04;12,40%", "30", 4.4, 0.4), ("time;value\n00:00:04;12,40%", "30", 4, 0.124),
    ("time,value\n00:00:04:12,40%", "24", 4.5, 0.4), ("time,value\n00:01:00;02,1", "30000/1001", 60.06, 1),
    ("time,value\n00:10:00;00,1", "30000/1001", 599.9994, 1), ("time,value\n00:01:00:00,1", "30000/1001", 60.06, 1),
    ("time (hh:mm),value\n0:05,1", "30", 300, 1), ("frames,value\n50,1", "25", 2, 1),
  ])
  func timesAreReadAtTheExportsRate(csv: String, rate: String, time: Double, value: Double) throws {
    let keyframe = try Timeline(csv: Array(csv.utf8), rate: FrameRate(parsing: rate)).keyframes[0]
    #expect(abs(keyframe.time - time) < 1e-6 && abs((keyframe.value ?? -1) - value) < 1e-9)
  }

  @Test func timesOfDayAreRefusedWithTheWayToAskForThem() throws {
    let sandbox = try Sandbox()
    try sandbox.write("t.csv", "time,value\n14:03:00,0%\n14:03:02,100%\n")
    let refused = try sandbox.run("sheen export line --timeline t.csv --fps 1 --size 8x2 -o a.apng")
    #expect(refused.status == 2 && refused.errors.contains("line 2") && refused.errors.contains("--time 14:03:00"))
    try sandbox.ok("sheen export line --timeline t.csv --time 14:03:00 --fps 1 -o f/")
    #expect(sandbox.listing("f").count == 3)
  }

  @Test(arguments: 1...20)
  func writtenKeyframesComeBack(seed: Int) throws {
    var random = Seeded(seed)
    let keyframes = (0..<8).map {
      Timeline.Keyframe(
        time: Double($0) + Double(Int.random(in: 0...3, using: &random)) / 4,
        value: Double(Int.random(in: 0...16, using: &random)) / 16)
    }
    let (separator, mark) = [(",", "."), (";", ","), ("\t", "."), (";", ".")][seed % 4]
    let csv = keyframes.map { "\($0.time)\(separator)\($0.value ?? 0)".replacing(".", with: mark) }.joined(
      separator: ["\n", "\r\n", "\n\n"][seed % 3])
    #expect(try Timeline(csv: Array(csv.utf8)).keyframes == keyframes)
  }
}
