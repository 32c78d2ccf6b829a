import SheenExport
import SheenKit
import Testing

struct TimelineTests {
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
  ])
  func spreadsheetsGiveTheSameTimeline(csv: String) throws { #expect(try Timeline(csv: Array(csv.utf8)) == clean) }

  @Test(arguments: [
    ("0,0\n\n2,0.5\n1,1", "line 4", "sort the rows"), ("time,value\n0,0\n1,50", "line 3", "50%"),
    ("0,0\n1,0.5,bouncy", "line 2", "easing"),
    ("time,value\n0,0\n1,5,0,5", "line 3", "semicolons"), ("0,0\n1,", "line 2", "both"),
    ("# a note\n#DIV/0!,0\n1,1", "line 2", "not a duration"),
  ])
  func faultsGetTheirLineAndFix(csv: String, line: String, fix: String) {
    let text = complaint { try Timeline(csv: Array(csv.utf8)) }
    #expect(text.contains(line) && text.contains(fix), "\(text)")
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
