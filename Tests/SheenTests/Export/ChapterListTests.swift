import SheenExport
import SheenKit
import Testing

struct ChapterListTests {
  @Test(arguments: [
    "About this\n\n0:00 Welcome\n1:30 The end (live)\nSee you at 10:30",
    "\u{FEFF}• (0:00) - Welcome\r\n• [01:30] – The end (live)\r\n",
    "Welcome 0:00\nThe end (live) - 1:30", "1. 0:00 - 1:30 | Welcome\n2. 1:30 - 2:00 | The end (live)",
    ";FFMETADATA1\ntitle=All\n[CHAPTER]\nTIMEBASE=1/1000\nSTART=0\nEND=90000\ntitle=Welcome\n[CHAPTER]\nTIMEBASE=1/10\nSTART=900\ntitle=The end \\(live)",
    "My film\n\nTitle;Start (s)\nWelcome;0,0\n\"The end (live)\";90,0", "0:00,Welcome\n1:30,The end (live)",
    "Chapters\n0:00\nWelcome\n1:30\nThe end (live)", "Welcome\n0:00\n\nThe end (live)\n1:30\n\nThanks",
    "0:00\n\nWelcome\n\n1:30\n\nThe end (live)",
    "WEBVTT\n\n1\n00:00.000 --> 01:30.000 align:start\nWelcome\n\n00:01:30.000 --> 00:02:00.000\nThe <i>end</i>\n(live)\n",
    "1\r\n00:00:00,000 --> 00:01:30,000\r\n<v Ann>Welcome</v>\r\n\r\n2\r\n00:01:30,000 --> 00:02:00,000\r\nThe end (live)",
    "CHAPTER01=00:00:00.000\nCHAPTER01NAME=Welcome\nCHAPTER02=00:01:30.000\nCHAPTER02NAME=The end (live)",
    "- [0:00](https://example.com/v?t=0) Welcome\n- [1:30 The end (live)](https://example.com/v#t=1:30)",
    "| Time | Title |\n|---|:--|\n| 0:00 | Welcome |\n| 1:30 | The end (live) |",
    "| 0:00 | Welcome |\n| 1:30 | The end (live) |",
    "Marker Name\tIn\tOut\nWelcome\t00:00:00:00\t00:00:00:00\nThe end (live)\t00:01:30:00\t00:01:30:00",
    "Source In,Source Out,Record In,Record Out,Name\n0:10,0:20,0:00,0:10,Welcome\n1:40,1:50,1:30,1:40,The end (live)",
    "Welcome,1:30,0:00\nThe end (live),2:10,1:30", "Time,Speaker Name,Topic\n0:00,a,Welcome\n1:30,b,The end (live)",
    "CHAPTER01=00:00:00.000\nCHAPTER02=00:01:30.000\nCHAPTER02NAME=The end (live)\nCHAPTER01NAME=Welcome",
    "CHAPTER01=00:00:00.000\nCHAPTER01NAME=Welcome\nCHAPTER02=00:01:30.000\nCHAPTER01NAME=The end (live)",
    "0,000000\t0,000000\tWelcome\n90,000000\t90,000000\tThe end (live)",
    "[CHAPTER]\ntime_base=1/10\nstart=0\nTAG:title=Welcome\n[/CHAPTER]\n[CHAPTER]\ntime_base=1/10\nstart=900\nTAG:title=The end (live)\n[/CHAPTER]",
    "Zeit (Minuten);Titel\n0;Welcome\n1,5;The end (live)", "0:00 to 1:30 Welcome\n1:30 to 2:00 The end (live)",
  ])
  func listsAsPeopleHaveThemAreRead(text: String) throws {
    #expect(
      try ChapterList(Array(text.utf8)).chapters == [
        Chapter(start: 0, title: "Welcome"), Chapter(start: 90, title: "The end (live)"),
      ])
  }

  @Test(arguments: [
    ("0:00 a\n2:00 b\n1:00 c", "line 3"), ("hello", "no chapters"),
    ("a (0:00)\nAt 0:05 (0:03)\nAt 0:09 (0:07)", "line 2"), ("a - 0:00\nAt 0:05 - 0:03\nAt 0:09 - 0:07", "line 2"),
    ("a (0:00)\nLuke 1:05 (2:00)\nJohn 3:16 (4:00)", "line 2"), ("0:00 a\n1:75 b", "line 2"),
    ("time,title\nsoon,a", "line 2"), ("start (ticks),title\n5,a", "ticks"), ("time,title\n0,a\n5,\"b\n9,c", "quote"),
    ("<?xml version='1.0'?>\n<ChapterTimeStart>00:00:00.0</ChapterTimeStart>", "XML"),
    ("- start: \"0:00\"\n  title: a\n- start: \"0:05\"\n  title: b", "YAML"),
    ("Title: a\nStart: 0:00\n\nTitle: b\nStart: 0:05", "named fields"),
    ("Title,Duration\na,0:05\nb,0:10", "lengths"), ("a - 0:00\nJohn 3:16 - 10:00\nc - 20:00", "line 2"),
    (#"[{"time": "0:00"}]"#, "JSON"), ("{\\rtf1\\ansi\n0:00 a\\\n1:00 b}", "RTF"), ("0:00 a<br>\n1:00 b<br>", "HTML"),
    ("TITLE: a\nFCM: NON-DROP FRAME\n001 001 V C 01:00:00:00 01:00:00:01", "EDL"),
    ("00:00:00:00 a\n00:00:09:00 b", "timecode"),
  ])
  func aListThatMakesNoSenseIsRefused(text: String, words: String) {
    #expect(complaint { try ChapterList(Array(text.utf8)) }.contains(words))
  }

  @Test(
    arguments: [
      ("0:00 a\nPart 2 0:02 Setup\n0:05 c", ["a", "Part 2 Setup", "c"], []),
      ("0:00 a\n0.10 b\nO:18 c\n- 0:20 -5 degrees", ["a", "-5 degrees"], [2, 3]),
      ("0 a\n60 John 1:14\n120 c", ["60 John"], [1, 3]),
      ("0:00 a\n1 :45 b\n90 c\n2:00 d", ["a", "d"], [2, 3]), ("0:00\n10 tips\n1:00\nb", ["10 tips", "b"], []),
      ("0:00 a\n\n2:15 pm on Friday", ["a", "pm on Friday"], [3]),
      ("Raw time,Final time,Title\n0:10,0:00,a\n1:20,1:00,b", ["a", "b"], [2]),
      ("Start time,End time,Chapter name\n0:10,1:00,a\n1:00,2:00,b", ["a", "b"], []),
      ("a,0:00,1:00\nb,1:00,2:00", ["a", "b"], []), ("Time,Name,Label\n0:00,a,b\n1:00,c,d", ["a", "c"], [2]),
      ("Time,Title\n0.00,a\n1.30,b", ["a", "b"], [2]), ("Seconds,Title\n0.00,a\n1.30,b", ["a", "b"], []),
      ("0:00 a, 2:15 b", ["a, 2:15 b"], [1]),
      ("Name\tIn\tOut\na\t00:00:00;00\t00:00:00;00\nb\t00:00:05;12\t00:00:05;12", ["a", "b"], []),
      ("0:00 a\n0:20 5:00 AM club\n0:40 - 0:50 c", ["a", "5:00 AM club", "c"], []),
      ("00:00:00,000 a\n00:00:20,500 b", ["a", "b"], []),
      ("Chapter,Start,Topic\n1,0:00,a\n2,0:20,Hello, world", ["a", "Hello, world"], []),
      ("Time,Speaker,Talk\n0:00,a,b\n0:20,c,d", ["a", "c"], [2]), ("a\n0:00\nb\n0:20\nc", ["b", "c"], [2]),
      ("0.000000\t0.000000\ta\n12.500000\t20.000000\tJohn 1:14", ["a", "John 1:14"], []),
      ("0:00 [a](https://example.com/a_(b)) c", ["a c"], []),
      ("0.000000\t0.000000\t1\n\\\t100.000000\t200.000000\n62.500000\t80.000000\t2", ["1", "2"], []),
      ("a (1:05)\nb (2:49)", ["a", "b"], [1]), ("0:00 a\n45s b\n5 min c\n8:00 d", ["a", "d"], [2, 3]),
      ("【0:00】a\n3:45～b", ["a", "b"], []), ("0:00 a\n2:00 b\n\nCorrection:\n1:15 oak", ["a", "b"], [5]),
      ("Part 1 0:00 a\nPart 2 - 0:02 - b", ["Part 1 a", "Part 2 b"], []),
      ("Jan 5 10:30 live\n0:00 a\nwe mention 0:01 here\nb 0:02\n0:05 c\n1m30s d", ["a", "c"], [1, 3, 4, 6]),
      ("Made at 10:30\ntime,title\n0,a\n# 0:02 was cut\n5,c", ["a", "c"], [1, 4]),
      ("0:00 a\n0:01, b, too\n0:02, c", ["a", "b, too", "c"], []), ("0:00, a, too\n0:02, c", ["a, too", "c"], []),
    ] as [(String, [String], [Int])])
  func aLineWithATimeIsReadOrNamed(text: String, titles: [String], unread: [Int]) throws {
    let list = try ChapterList(Array(text.utf8))
    #expect(list.chapters.map(\.title) == titles)
    #expect(list.warnings.map { Int($0.drop { !$0.isNumber }.prefix(while: \.isNumber)) } == unread)
  }

  @Test(arguments: 1...40)
  func whateverTheMixNoTimeGoesWithoutAWord(seed: Int) {
    var random = Seeded(seed)
    let forms = ["@ a", "a @", "@,a", "@\ta", "Part 1 @ a", "a @ b", "@", "# @ a", "[@](x/y) a", "a;@", "words", ""]
    let usual = forms.randomElement(using: &random) ?? ""
    let lines = (10..<18).map { second in
      (Bool.random(using: &random) ? usual : forms.randomElement(using: &random) ?? "").replacing(
        "@", with: "0:\(second)")
    }
    let text = Array((["0:00 start"] + lines).joined(separator: "\n").utf8)
    let list = try? ChapterList(text)
    #expect(
      list.map { $0.chapters.count + $0.warnings.count { $0.contains("not read") } } == 1
        + lines.count { $0.contains(":") }, "\(lines)")
  }

  @Test(
    arguments: [
      #"Reading "Hamlet""#, #""Hamlet" in context"#, "Grade A-", "Using SELECT *", "--force explained", "i--", "<div>",
      "|x| absolute", "(live) set", "*args",
    ],
    ["@ TITLE", "- [@] - TITLE", "TITLE - @", "* TITLE (@)", "**@** TITLE", "@\nTITLE"])
  func aTitleKeepsItsOwnMarks(title: String, form: String) throws {
    let text = [("0:00", "Start"), ("1:00", title)].map { form.replacing("@", with: $0).replacing("TITLE", with: $1) }
    #expect(try ChapterList(Array(text.joined(separator: "\n").utf8)).chapters.map(\.title) == ["Start", title])
  }

  @Test(arguments: [
    ("0:00 A long\n     title\n0:30 b", "line 2"), ("0:00 a\n0:30 A long\ntitle", "line 3"),
    ("Welcome\n0:03 b\n0:07 c", "line 1"),
    ("0:00 a\n:08 Short\n0:30 b", "line 2"), ("0:00 a\n0:05 b\n:08 Short", "line 3"),
    ("0:00 a\n0:03 Guest 0:06 Break\n0:09 c", "line 2"), ("0:00 a\n0:03 b\n\n19:30 CET every Friday", "line 4:"),
    ("Time,Title,Speaker\n0:00,Welcome,Ann\n0:03,Faith, hope,Bob", "line 3:"),
    ("Chapter 1: 0:00\nWelcome\nChapter 2: 0:30\nGoodbye", "line 2"),
  ])
  func wordsAmongTheChaptersAreNotDroppedInSilence(text: String, line: String) throws {
    #expect(try ChapterList(Array(text.utf8)).warnings.map { $0.hasPrefix(line + " ") } == [true])
  }

  @Test(arguments: [
    ("0:00 - 0:10 a\n0:30 - 0:40 b", 10), ("start,end,title\n0,10,a\n30,40,b", 10),
    ("WEBVTT\n\n00:00.000 --> 00:10.000\na\n\n00:30.000 --> 00:40.000\nb", 10),
    ("0:00 - 0:29 a\n0:30 - 0:40 b", nil), ("start,end,title\n0,0.04,a\n30,30.04,b", nil),
  ])
  func onlyAnEndBeforeARealGapCounts(text: String, end: Double?) throws {
    #expect(try ChapterList(Array(text.utf8)).chapters.map(\.end) == [end, nil])
  }

  @Test(arguments: [
    ("*Dune* review", "Dune review"), ("**Big news**, at last", "Big news, at last"), ("_Outro_", "Outro"),
    ("5 * 3 * 2", nil), ("> 500 families", nil), ("f**k it", nil), ("__init__ and snake_case_", nil),
    ("*args and **kwargs", nil),
    ("A* search", nil),
  ])
  func onlyEmphasisLosesItsMarks(given: String, title: String?) throws {
    #expect(try ChapterList(Array("0:00 a\n0:30 \(given)".utf8)).chapters[1].title == title ?? given)
  }
}
