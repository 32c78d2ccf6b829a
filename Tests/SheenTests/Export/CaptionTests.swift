import SheenKit
import Testing

@testable import SheenExport

struct CaptionTests {
  let sandbox = try! Sandbox()
  private let onWhite =
    "sheen export slim --size 8x2 --set colors=white --value 100% --background white --caption-color black"

  @Test(
    arguments: [
      "ring", "ring --set thickness=5 --size 64x64", "ring --size 200x80", "arc --set thickness=7", "download",
      "ring --size 48x48 --font 'Bold 14'",
      "record",
    ],
    ["{percent}", "Step {count} of {total}"])
  func aCaptionInARingTouchesNothing(style: String, caption: String) throws {
    try sandbox.ok(
      """
      e() { sheen export \(style) --set color=blue --value 100% --total 12 --scale 3 --caption '\(caption)' --caption-at center "$@"; }
      e --caption-color transparent -o shape.png; e --caption-color red -o both.png
      """)
    let letters =
      "ImageChops.difference(load('shape.png'), load('both.png')).getchannel('R').point(lambda v: 255 * (v > 0))"
    let under = "ImageChops.multiply(\(letters), load('shape.png').getchannel('A'))"
    #expect(try sandbox.measure("\(letters).getbbox() is not None and \(under).getbbox() is None") == 1)
  }

  @Test(arguments: ["blocks --value 0", "blocks --set colors=white --value 1", "battery --value 0"])
  func aCaptionOnAWhiteBarStandsOnADarkPlate(words: String) throws {
    try sandbox.ok(
      "sheen export \(words) --size 240x40 --background white --caption 'l l l' --caption-at center -o a.png")
    let shades = "sorted(load('a.png').convert('L').crop((110, 12, 130, 28)).getdata())"
    #expect(try sandbox.measure("\(shades)[120] < 118 and \(shades)[-1] > 230") == 1)
  }

  @Test(arguments: [(20, true), (64, false)])
  func aCaptionTooSmallToReadGetsAWarning(side: Int, warns: Bool) throws {
    let errors = try sandbox.ok(
      "sheen export ring --size \(side)x\(side) --value 1 --caption '{percent}' --caption-at center -o a.png"
    ).errors
    #expect(errors.contains("too small") == warns)
  }

  /// The size of what is dark in a picture, and how much ink that is.
  private func ink(_ name: String) throws -> (width: Double, height: Double, sum: Double) {
    let dark = "ImageChops.invert(load('\(name)').convert('L'))"
    let box = "\(dark).point(lambda v: 255 * (v > 90)).getbbox()"
    return try (
      sandbox.measure("\(box)[2] - \(box)[0]"), sandbox.measure("\(box)[3] - \(box)[1]"),
      sandbox.measure("sum(\(dark).getdata())")
    )
  }

  @Test(arguments: [
    "Uploading your holiday photos", "Загрузка ваших фотографий из отпуска в облако",
    "جارٍ تحميل صور عطلتك إلى السحابة الآن",
    "מעלה את תמונות החופשה שלך אל הענן", String(repeating: "Quartz jig. ", count: 100) + "End",
  ])
  func aLineIsAsLongAsPangoDrawsIt(text: String) throws {
    try sandbox.write("text", text)
    try sandbox.ok(
      """
      \(onWhite) --font 'DejaVu Serif Italic 20' --caption "$(cat text)" -o ours.png
      pango-view -q --font 'DejaVu Serif Italic 20px' --hinting none --hint-metrics off --subpixel-positions --antialias gray -o theirs.png text
      """)
    let (ours, theirs) = try (ink("ours.png"), ink("theirs.png"))
    #expect(
      abs(ours.width - theirs.width) <= 2 + theirs.width / 500 && abs(ours.sum / theirs.sum - 1) < 0.05,
      "\(ours) \(theirs)")
  }

  @Test(arguments: ["--canvas 300x400", ""])
  func whatIsTooWideWrapsAndKeepsAllItsInk(canvas: String) throws {
    let count = canvas.isEmpty ? 340 : 12
    try sandbox.ok(
      """
      \(onWhite) --font 'DejaVu Sans 20' --caption 'Quartz jig.' -o one.png
      \(onWhite) --font 'DejaVu Sans 20' \(canvas) --caption "$(printf 'Quartz jig. %.0s' $(seq \(count)))" -o all.png
      """)
    let (one, all) = try (ink("one.png"), ink("all.png"))
    #expect(abs(all.sum / one.sum / Double(count) - 1) < 0.03 && all.height > 2 * one.height, "\(one) \(all)")
  }

  @Test(arguments: [
    ("--canvas 60x30 --caption \"$(seq -s ' ' 200)\"", "too little room"),
    ("--caption \"$(seq -s ' ' 2000)\"", "limit is 4096"),
    ("--caption a --font 'DejaVu Sanz 12'", "'DejaVu Sans'"), ("--caption a --font none.ttf", "none.ttf"),
    ("--caption '{count:,}'", "--total"), ("--caption {total} --total 25k", "25600"), ("--total 25,000", "25000"),
    ("--total 25000 --value 18.450", "18450"), ("--total 25.000 --caption {total}", "25000"),
    ("--caption {chapter}", "--chapters"), ("--columns 3", "--format sheet"),
    ("--caption {remaining}", "a still has no time left"),
  ])
  func whatCannotBeShownIsRefused(words: String, complaint: String) throws {
    let outcome = try sandbox.run("\(onWhite) \(words) -o a.png")
    #expect(outcome.status == 2 && outcome.errors.contains(complaint), "\(outcome.errors)")
  }

  @Test(arguments: ["--duration 1 -o a.svg", "-o a.json"])
  func anEmojiIsStoredOnceThoughItsTextChanges(words: String) throws {
    try sandbox.ok("sheen export line --caption '🎉 Go {percent}' \(words)")
    #expect(try sandbox.ok("grep -o image/png a.* | wc -l").lines == ["1"])
  }

  @Test func aFontFileIsThatFontThoughItsFamilyHasOthers() throws {
    try sandbox.ok(
      """
      cp "$(fc-match -f '%{file}' 'DejaVu Serif:bold')" 'My Brand.ttf'
      \(onWhite) --caption Hamburg --font 'My Brand.ttf 20' -o file.png
      \(onWhite) --caption Hamburg --font 'DejaVu Serif Bold 20' -o name.png; cmp file.png name.png
      """)
  }

  @Test func aStylesOwnFontFallsBackWithOneWarning() throws {
    try sandbox.write(
      "own.lua",
      #"return {name = "own", draw = function(canvas, frame) canvas:write("t" .. frame.time, 0, 12, {family = "Nowhere Grotesk", size = 12}, "red") end}"#
    )
    let errors = try sandbox.ok("sheen export own --plugin own.lua --frames 9 -o a.gif").errors
    #expect(errors.split(separator: "\n").count == 1 && errors.contains("Nowhere Grotesk"), "\(errors)")
  }

  private func texts(_ template: String, _ schedule: Schedule, goal: String? = nil) throws -> [String] {
    let plan = try FramePlan(schedule, timing: Timing(), size: Size(9, 9), isStill: false)
    let writer = try CaptionWriter(Caption(template), goal: goal.map(Goal.init(parsing:)), plan: plan)
    return (0..<plan.count).map { writer.lines(for: plan[$0], chapter: "").joined(separator: "|") }
  }

  @Test(arguments: ["30", "30000/1001", "2"])
  func aCountdownStartsAtItsLengthAndEndsAtNought(rate: String) throws {
    let schedule = try Schedule(
      values: .ramp(from: 1, to: 0, easing: .linear), length: .seconds(10), rate: FrameRate(parsing: rate))
    let all = try texts("{remaining}\n{eta}", schedule)
    #expect(all.first == "0:10|0:10 left" && all.last == "0:00|0:00 left" && all[all.count - 2] == "0:01|0:01 left")
    #expect(all[all.count / 2] == "0:05|0:05 left" && Set(all).count == 11)
  }

  @Test(arguments: [
    (450.0, "25000", "$450 of $25,000, 1%"), (31_250, "25000", "$31,250 of $25,000, 125%"),
    (499.98, "499.99", "$499.98 of $499.99, 99%"), (1234.5, "2000.00", "$1,234.50 of $2,000.00, 61%"),
    (4_000_000_000_001, "9000000000000", "$4,000,000,000,001 of $9,000,000,000,000, 44%"),
  ])
  func aGoalReadsAsPeopleWriteIt(count: Double, goal: String, expected: String) throws {
    let schedule = Schedule(values: .hold(count / (Double(goal) ?? 1)), length: .frames(1))
    #expect(try texts("${count:,} of ${total:,}, {percent}", schedule, goal: goal) == [expected])
  }

  @Test func aCountThatFallsShowsEachNumberEquallyLongAndNoughtLast() throws {
    let all = try texts(
      "{count}", Schedule(values: .ramp(from: 1, to: 0, easing: .linear), length: .frames(7)), goal: "3")
    #expect(all == ["3", "3", "2", "2", "1", "1", "0"])
  }

  @Test(arguments: [
    ("--total 900 --caption {count} -o a.png", "60%"), ("--ease ease -o a.svg", "--duration"),
    ("--total 900 --value 0.50 -o a.png", "0.50/900"), ("--fps 1 --caption {remaining} -o a.gif", "0:01"),
  ])
  func whatIsUnlikelyToBeMeantIsWarnedOf(words: String, warning: String) throws {
    #expect(try sandbox.ok("sheen export line \(words)").errors.contains(warning))
  }

  @Test func noGapOpensBetweenASignAndItsNumber() throws {
    let schedule = Schedule(length: .frames(3))
    #expect(
      try texts("${count:,} so far", schedule, goal: "1000").map(\.trimmed) == [
        "$0 so far", "$500 so far", "$1,000 so far",
      ])
    #expect(try texts("Raised ${count}", schedule, goal: "1000")[0] == "Raised $0")
  }

  @Test func withATotalANumberIsACount() throws {
    let export = "sheen export slim --total 25000 --caption"
    let outcome = try sandbox.ok(
      """
      \(export) '{count:,}' --value 18450 -o a.png; \(export) 18,450 --value 18450/25000 -o b.png; cmp a.png b.png
      \(export) '{count:,}' --value 30000 -o c.png; \(export) 30,000 --value 1 -o d.png; cmp c.png d.png
      """)
    #expect(outcome.errors.contains("1/25000") && outcome.errors.contains("100%"))
  }

  @Test func aCountWithACurrencySignIsRefusedWithTheFormThatWorks() {
    let error = #expect(throws: (any Error).self) { try Timeline(csv: Array("0,0\n1,£9500".utf8), total: 25_000) }
    #expect((error as? any InputError)?.fix.contains("plain number") == true)
  }

  @Test func onTheBlackOfAnMP4TheCaptionIsLight() throws {
    let outcome = try sandbox.ok(
      """
      sheen export slim --set colors=black --caption Hamburg --font 'Sans 40' --frames 1 -o a.mp4
      ffmpeg -v error -i a.mp4 a.png; identify -format '%[fx:maxima > 0.9]' a.png
      """)
    #expect(outcome.lines == ["1"])
  }

  @Test(arguments: ["1:00:00", "$1,845,000", "Loading"], [30.0, 65, 140])
  func aWordShrinksAndIsNotSplit(word: String, width: Double) throws {
    let block = try CaptionBlock([[word]], font: Font(size: 32), room: Size(width, 500), prefersOneLine: false)
    let lines = try block.lines(
      of: [word], in: Rect(width: block.size.width, height: block.size.height), alignment: .left, rise: 0)
    #expect(lines.map(\.text) == [word] && block.size.width <= width)
  }
}
