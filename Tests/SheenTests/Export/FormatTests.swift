import SheenKit
import SheenSVG
import Testing

struct FormatTests {
  let sandbox = try! Sandbox()

  @Test(arguments: ["retro", "rainbow", "zip"])
  func losslessFormatsEqualTheSequence(style: String) throws {
    try sandbox.ok(
      """
      x() { sheen export \(style) --size 161x21 --frames 20 --fps 10 --outro "$@"; }
      x -o f/; x -o a.apng; x -o a.webp; x -o s.png --format sheet --columns 3; x -o - --format rgba > a.rgba
      ffmpeg -v error -i a.apng -f rawvideo -pix_fmt rgba apng.rgba
      """)
    for decoded in ["raw('apng.rgba', 161, 21)", "frames('a.webp')", "sheet('s.json')", "raw('a.rgba', 161, 21)"] {
      #expect(try sandbox.measure("same(sequence('f'), \(decoded))") == 1, "\(decoded)")
    }
  }

  @Test(arguments: styleNames)
  func vectorsMatchPixels(style: String) throws {
    try sandbox.ok("for f in svg png; do sheen export \(style) --time 0.8 -o a.$f; done; rsvg-convert a.svg > b.png")
    #expect(try !sandbox.read("a.svg").contains("<image"))
    #expect(try sandbox.measure("mean_error(load('a.png'), load('b.png'))") < 2)
  }

  @Test func textStaysTextInSVG() throws {
    try sandbox.ok(
      #"sheen export classic --set 'fill=<' --set 'empty=&' --set $'ends="\e' -o a.svg; rsvg-convert a.svg > a.png"#)
    var scene = Scene()
    scene.text("<", at: .zero, cell: Size(8, 16), color: .black)
    #expect(try scene.svg(size: Size(8, 16), background: .clear, lettering: .characters).contains(">&#60;<"))
  }

  @Test(arguments: ["retro", "rainbow", "zip"])
  func opaqueGIFsReach40dB(style: String) throws {
    try sandbox.ok("for o in f/ a.gif; do sheen export \(style) --background '#202028' --fps 15 -o $o; done")
    #expect(try sandbox.measure("psnr(sequence('f'), frames('a.gif'))") >= 40)
  }

  @Test(arguments: ["ring --value unknown", "rainbow --outro", "zip"])
  func clearGIFsLeaveNoTrailOrFringe(arguments: String) throws {
    try sandbox.ok("for o in f/ a.gif; do sheen export \(arguments) --size 90x30 --frames 15 --fps 10 -o $o; done")
    let pixels =
      "[pair for a, b in zip(sequence('f'), frames('a.gif'), strict=True) for pair in zip(a.getdata(), b.getdata())]"
    #expect(try sandbox.measure("all(bool(q[3]) == (p[3] >= 128) for p, q in \(pixels) if not 15 <= p[3] < 128)") == 1)
    #expect(try sandbox.measure("max(abs(p[c] - q[c]) for p, q in \(pixels) if p[3] == 255 for c in range(3))") < 40)
  }

  @Test(arguments: [("24", 10.0), ("30", 8), ("30000/1001", 8.008)])
  func playTimeIsExact(rate: String, seconds: Double) throws {
    try sandbox.ok("for f in gif apng webp; do sheen export line --size 40x4 --frames 240 --fps \(rate) -o a.$f; done")
    for format in ["gif", "apng", "webp"] {
      #expect(abs(try sandbox.measure("sum(ms for _, ms in played('a.\(format)'))") / 1000 - seconds) <= 0.01)
    }
  }

  @Test func playsAreStored() throws {
    try sandbox.ok(
      "for f in gif apng webp; do for n in 0 3; do sheen export line --frames 3 --plays $n -o $n.$f; done; done")
    // A GIF counts the plays after the first.
    #expect(
      try sandbox.measure(
        "[Image.open(f'{n}.{f}').info['loop'] for f in ('gif', 'apng', 'webp') for n in (0, 3)] == [0, 2, 0, 3, 0, 3]")
        == 1)
  }

  @Test func aLoopHasNoSeamAndNoDoubledFrame() throws {
    try sandbox.ok(
      "sheen export rainbow --loop --size 200x20 -o f/; sheen export rainbow --value unknown --time 4.2 --size 200x20 -o next.png"
    )
    #expect(sandbox.listing("f").count == 63)
    try sandbox.ok("cmp next.png f/0000.png; [ $(md5sum f/* | cut -c-32 | sort -u | wc -l) = 63 ]")
  }

  @Test func bytesDoNotDependOnJobsOrRanges() throws {
    try sandbox.ok(
      """
      x() { sheen export retro --size 120x16 --frames 24 "$@"; }
      for j in 1 5; do for o in f/ a.gif a.apng a.webp %d.svg; do x --jobs $j -o $j/$o; done; done
      x --range 10..23 -o parts/; x --range 0..9 -o parts/
      """)
    #expect(try sandbox.run("diff -r 1 5 && diff -r 1/f parts").status == 0)
  }

  @Test(arguments: ["a.webp", "a.JPG", "a.json"])
  func aSheetIsNotNamedAsWhatItIsNot(name: String) throws {
    let outcome = try sandbox.run("sheen export ring --frames 2 --format sheet -o \(name)")
    #expect(outcome.status == 2 && outcome.errors.contains("end the name in .png"), "\(outcome.errors)")
  }

  @Test(arguments: [("a.json", true), ("a.webm", true), ("a.gif", false), ("a.svg", false)])
  func playsThatCannotBeStoredAreToldOf(name: String, isTold: Bool) throws {
    let outcome = try sandbox.ok("sheen export ring --size 16x16 --frames 3 --plays 2 -o \(name)")
    #expect(outcome.errors.contains("--plays does nothing") == isTold)
  }

  @Test func theAtlasHasWhatPhaserAndPixiRead() throws {
    try sandbox.ok("sheen export ring --size 16x16 --frames 5 --format sheet -o 'a \"b\".png'")
    let checks =
      "a['meta']['image'] == 'a \"b\".png' and list(a['frames']) == list('01234') == a['animations']['a \"b\"'] and a['meta']['frameTags'][0]['to'] == 4 and a['frames']['0']['duration'] == 33 and a['meta']['scale'] == '1'"
    #expect(try sandbox.measure("(lambda a: \(checks))(json.load(open('a \"b\".json')))") == 1)
  }

  @Test(arguments: [("mp4", "", 82, 255.0), ("webm", "-c:v libvpx-vp9", 81, 0), ("mov", "", 81, 0)])
  func videoGoesThroughFFmpeg(format: String, decoder: String, width: Int, cornerAlpha: Double) throws {
    try sandbox.ok(
      "for o in f/ a.\(format); do sheen export ring --size 81x80 --frames 6 -o $o; done; mkdir v; ffmpeg -v error \(decoder) -i a.\(format) -pix_fmt rgba v/%d.png"
    )
    #expect(try sandbox.measure("len(sequence('v')) == 6 and sequence('v')[0].width == \(width)") == 1)
    #expect(try sandbox.measure("sequence('v')[5].getpixel((1, 1))[3]") == cornerAlpha)
    #expect(
      try sandbox.measure(
        "mean_error(over(sequence('f')[5], 'black').convert('RGBA'), over(sequence('v')[5].crop((0, 0, 81, 80)), 'black').convert('RGBA'))"
      ) < 5)
  }

  @Test func aMissingFFmpegIsExplained() throws {
    let outcome = try sandbox.run("PATH=/nowhere \(products)/sheen export retro -o a.mp4")
    #expect(outcome.status == 1 && outcome.errors.contains("needs ffmpeg") && sandbox.listing().isEmpty)
  }
}
