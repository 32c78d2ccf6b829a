import SheenExport
import SheenKit
import Testing

struct CompositionTests {
  @Test func aVideoShowsThroughAFaintTrack() throws {
    let brightness = try sandbox.ok(
      """
      ffmpeg -v error -nostdin -f lavfi -i color=white:s=160x90:r=5:d=1 white.mp4
      sheen export line --over white.mp4 --size 160x48 --value 0 -o over.mp4
      ffmpeg -v error -nostdin -i over.mp4 -vf crop=2:2:80:66 -frames:v 1 -pix_fmt gray -f rawvideo - | od -An -tu1 -N1
      """
    ).output
    #expect((190...240).contains(Int(brightness.filter(\.isNumber)) ?? 0), "\(brightness)")
  }

  /// A GIF has to wipe what a ring leaves behind, and must not wipe what lies around it.
  @Test(arguments: ["apng", "gif", "webp"], ["", "--background logo.png", "--background '#0000ff80'"])
  func aCanvasWithClearPartsPlaysWhatItsStillsShow(ending: String, background: String) throws {
    let export = "sheen export ring --size 41x41 --canvas 161x151 --loop --fps 5 \(background)"
    try sandbox.ok(
      "convert -size 40x40 xc:none -fill red -draw 'rectangle 9,9 30,30' logo.png; \(export) -o out.\(ending); \(export) -o stills/"
    )
    let pairs = "zip(frames('out.\(ending)'), sequence('stills'))"
    #expect(try sandbox.measure("len(frames('out.\(ending)')) == len(sequence('stills')) > 3") == 1)
    // In a GIF the faint track is solid.
    let check =
      ending == "gif"
      ? "ImageChops.difference(colourful(a), ImageChops.darker(colourful(b), solid(b))).histogram()[255] < 30"
      : "same([a], [b])"
    #expect(try sandbox.measure("all(\(check) for a, b in \(pairs))") == 1)
  }
  @Test(arguments: ["apng", "gif", "webp"])
  func aStillBackgroundChangesNoPixel(ending: String) throws {
    let export = "sheen export retro --size 90x12 --canvas 300x200 --anchor right --caption '{percent}' --frames 9"
    try sandbox.write(
      "compare.py",
      """
      import sys
      from PIL import Image, ImageChops
      ours, clear = Image.open(sys.argv[1]), Image.open("clear.apng")
      for index in range(9):
          ours.seek(index)
          clear.seek(index)
          right = Image.alpha_composite(Image.new("RGBA", clear.size, "navy"), clear.convert("RGBA")).convert("RGB")
          print(max(high for _, high in ImageChops.difference(ours.convert("RGB"), right).getextrema()))
      """)
    let errors = try sandbox.ok(
      """
      \(export) --caption-color gold -o clear.apng; \(export) --caption-color gold --background navy -o navy.\(ending)
      /usr/bin/python3 compare.py navy.\(ending)
      """
    ).output.split(separator: "\n").compactMap { Int($0) }
    #expect(errors.count == 9 && errors.allSatisfy { $0 <= (ending == "gif" ? 24 : 4) }, "\(errors)")
  }
  let sandbox = try! Sandbox()
  private let film = "ffmpeg -v error -f lavfi -i color=gray:s=320x180:d=4:r=10"

  @Test func aCaptionMakesTheOutputGrowHoldsStillAndSays100OnlyAtTheEnd() throws {
    try sandbox.ok(
      """
      export="sheen export slim --size 200x20 --background white --caption"
      for value in 11 48 99 99.9 100; do $export 'Loading {percent}' --value $value% -o $value.png; done
      """)
    func text(_ name: String) -> String { "load('\(name).png').crop((0, 20, 200, 60))" }
    #expect(
      try sandbox.measure("load('11.png').height") > 36
        && sandbox.measure("min(\(text("11")).convert('L').getdata()[i] for i in range(3000))") < 60)
    #expect(
      try sandbox.measure("same([\(text("11")).crop((0, 0, 105, 40))], [\(text("48")).crop((0, 0, 105, 40))])") == 1)
    #expect(
      try sandbox.measure("same([\(text("99"))], [\(text("99.9"))]) and not same([\(text("99"))], [\(text("100"))])")
        == 1)
  }

  @Test(arguments: [
    ("center", "(50, 45, 150, 55)"), ("top-left", "(8, 8, 108, 18)"), ("bottom-right", "(92, 82, 192, 92)"),
  ])
  func theStyleKeepsItsSizeOnACanvas(anchor: String, box: String) throws {
    try sandbox.ok(
      "sheen export rainbow --value 1 --size 100x10 --canvas 200x100 --anchor \(anchor) --margin 8 -o out.png")
    #expect(try sandbox.measure("load('out.png').size == (200, 100) and load('out.png').getbbox() == \(box)") == 1)
  }

  @Test func anOpaquePictureCoversTheCanvas() throws {
    try sandbox.ok(
      "convert -size 30x30 xc:red wall.png; sheen export slim --size 50x8 --canvas 200x100 --background wall.png -o out.png"
    )
    #expect(
      try sandbox.measure("load('out.png').getpixel((1, 1)) == load('out.png').getpixel((198, 98)) == (255, 0, 0, 255)")
        == 1)
  }

  @Test func aGIFRestsOnItsLastFrame() throws {
    try sandbox.ok("sheen export fire --frames 10 --fps 10 --hold 2 --background white -o out.gif")
    #expect(
      try sandbox.measure("sum(time for frame, time in played('out.gif') if same([frame], frames('out.gif')[-1:]))")
        == 2100)
  }

  @Test func chaptersCutGapsAndRangesMatchTheWhole() throws {
    try sandbox.ok(
      """
      export="sheen export blocks --size 400x20 --chapters $CHECKOUT/Examples/chapters.txt --duration 4 --fps 25 --caption {chapter}"
      $export -o whole/; $export --range 90..99 -j 1 -o part/; cmp whole/0099.png part/0099.png
      """)
    #expect(
      try sandbox.measure(
        "[load('part/0099.png').getpixel((x, 10))[3] for x in (50, 101, 200, 303, 350)] == [255, 0, 255, 0, 255]") == 1)
  }

  @Test(arguments: [
    ("-f lavfi -i sine=d=4 in.mp4", "320x180", true), ("in.ts", "320x180", false),
    ("-vf scale=321:181 -pix_fmt yuv444p in.mkv", "321x181", false),
    (#"-vf "select='lt(n,10)+not(mod(n,3))'" -fps_mode vfr in.mp4"#, "320x180", false),
    ("flat.mp4; ffmpeg -v error -i flat.mp4 -c copy -metadata:s:v rotate=90 in.mp4", "180x320", false),
  ])
  func aBarGoesAlongTheBottomOfAnyVideo(making: String, size: String, hasSound: Bool) throws {
    let outcome = try sandbox.ok(
      """
      \(film) \(making); sheen export rainbow --over in.* --chapters $CHECKOUT/Examples/chapters.txt --caption {chapter} -o out.mp4
      for file in in.* out.mp4; do ffprobe -v error -select_streams v -count_frames -show_entries stream=nb_read_frames -of csv=p=0 $file | sed -n '1s/,*$//p'; done
      ffprobe -v error -show_entries stream=width,height,codec_type -of csv=p=0:s=x out.mp4
      ffmpeg -v error -i out.mp4 -update 1 last.png
      """)
    #expect(
      outcome.lines[0] == outcome.lines[1] && outcome.lines[2] == "videox" + size
        && outcome.output.contains("audio") == hasSound, "\(outcome.output)")
    #expect(
      try sandbox.measure(
        "(lambda box, size: box[2] - box[0] > size[0] - 6 and box[1] > size[1] - 12)(colourful(load('last.png')).getbbox(), load('last.png').size)"
      ) == 1)
  }

  @Test(arguments: [
    "--over in.mp4 -fo in.mp4", "--over in.mp4 -o out.gif", "--over in.mp4 --canvas 9x9 -o out.mp4",
    "--over none -o out.mp4",
    "--outro --fail -o out.gif", "--canvas 99x99 -o out.png", "--font Serif -o out.png", "--hold 1 -o out.png",
    "--caption {chapter} -o out.gif",
    "--set color=currentColor -o out.png", "--chapters $CHECKOUT/Examples/chapters.txt -o out.gif",
  ])
  func contradictionsAreRefusedAndNothingIsWritten(words: String) throws {
    #expect(
      try sandbox.run("\(film) in.mp4; sheen export retro \(words)").status == 2 && sandbox.listing() == ["in.mp4"])
  }

  @Test func aSheetHasItsGapAndATagForEachPart() throws {
    try sandbox.ok(
      "sheen export ring --size 8x8 --frames 5 --fps 8 --outro --fail --loop --scale 2 --columns 2 --gap 6 --format sheet -o coin.png"
    )
    let tags = "[(tag['name'], tag['from'], tag['to']) for tag in json.load(open('coin.json'))['meta']['frameTags']]"
    #expect(
      try sandbox.measure(
        "\(tags) == [('coin', 0, 24), ('coin-run', 0, 4), ('coin-outro', 5, 8), ('coin-fail', 9, 12), ('coin-loop', 13, 24)]"
      ) == 1)
    #expect(
      try sandbox.measure(
        "json.load(open('coin.json'))['meta']['scale'] == '2' and not same(sheet('coin.json')[8:9], sheet('coin.json')[12:13])"
      ) == 1)
    #expect(try sandbox.measure("load('coin.png').width") == 38)
  }
}

struct AnimatedSVGTests {
  let sandbox = try! Sandbox()
  private let screenshot =
    "chromium --headless --no-sandbox --disable-gpu --hide-scrollbars --window-size=1300,1800 --screenshot=shot.png"

  @Test func pausedInABrowserItMatchesTheFramesOfEveryStyle() throws {
    let steps = [2, 5, 9, 12]
    var page = "<body style='margin:0;background:#fff'>"
    for (row, name) in styleNames.enumerated() {
      try sandbox.ok(
        "for out in \(name).svg \(name)/; do sheen export \(name) --size 240x48 --frames 12 --fps 8 --fail -o $out; done"
      )
      for (column, step) in steps.enumerated() {
        let pause =
          "let svg = contentDocument.documentElement; svg.pauseAnimations(); svg.setCurrentTime(\((Double(step) + 0.001) / 8))"
        page +=
          "<object data='\(name).svg' style='position:absolute;left:\(300 * column)px;top:\(60 * row)px' onload='\(pause)'></object>"
      }
    }
    try sandbox.write("page.html", page)
    try sandbox.ok("\(screenshot) --allow-file-access-from-files page.html 2> /dev/null")
    let errors = """
      max(mean_error(load('shot.png').crop((300 * column, 60 * row, 300 * column + 240, 60 * row + 48)), \
      over(load(f'{name}/{step:04}.png'), 'white').convert('RGBA')) for row, name in enumerate(\(styleNames)) for column, step in enumerate(\(steps)))
      """
    #expect(try sandbox.measure(errors) < 2.5)
  }

  /// The last words of the page have the classes that an animation might use.
  @Test func exportsThatShareAPageLookAsTheyDoAlone() throws {
    let exports = [
      "slim --set colors=green,lime", "slim --set colors=navy,blue", "ascii", "ascii --value 20% --set color=red",
      "logo --set picture=$CHECKOUT/Examples/logo.svg", "retro --frames 2 --value 30%", "retro --frames 2 --value 80%",
    ]
    var page = "<body style='margin:0;background:#fff'>"
    for (row, words) in exports.enumerated() {
      try sandbox.ok("sheen export \(words) --size 240x48 -o \(row).svg")
      let place = "position:absolute;top:\(60 * row)px;left:"
      page +=
        "<div style='\(place)0'>\(try sandbox.read("\(row).svg"))</div><img src='\(row).svg' style='\(place)300px'>"
    }
    page += ["still", "moving"].map {
      "<p class='\($0)' style='margin:0 600px;width:9px;height:9px;background:red'></p>"
    }.joined()
    try sandbox.write("page.html", page)
    try sandbox.ok("\(screenshot) --force-prefers-reduced-motion page.html 2> /dev/null")
    let halves = "load('shot.png').crop((0, 0, 240, 420)), load('shot.png').crop((300, 0, 540, 420))"
    #expect(try sandbox.measure("mean_error(\(halves))") < 0.3)
    #expect(try sandbox.measure("[load('shot.png').getpixel((604, y))[1] for y in (4, 13)] == [0, 0]") == 1)
  }

  @Test func inAnImageItRestsForReadersWhoPreferThat() throws {
    try sandbox.write("page.html", "<body style='margin:0;background:#fff'><img src='ring.svg'>")
    try sandbox.ok(
      "for out in ring.svg ring/; do sheen export ring --frames 90 -o $out; done; \(screenshot) --force-prefers-reduced-motion page.html 2> /dev/null"
    )
    #expect(
      try sandbox.measure(
        "mean_error(load('shot.png').crop((0, 0, 96, 96)), over(load('ring/0054.png'), 'white').convert('RGBA'))") < 1.5
    )
    #expect(try sandbox.read("ring.svg").utf8.count < 10_000 && !sandbox.read("ring.svg").contains("script"))
  }

  @Test(arguments: ["", "--fail", "--outro --plays 1"])
  func withACaptionItRestsOnItsLastFrame(ending: String) throws {
    try sandbox.write("page.html", "<body style='margin:0;background:#fff'><img src='goal.svg'>")
    let export = "sheen export line --size 200x20 --total 900 --to 720 --frames 9 --caption {count} \(ending)"
    try sandbox.ok(
      "\(export) -o goal.svg; \(export) -o goal/; \(screenshot) --force-prefers-reduced-motion page.html 2> /dev/null")
    let last = "over(load(max(glob.glob('goal/*.png'))), 'white').convert('RGBA')"
    #expect(try sandbox.measure("mean_error(load('shot.png').crop((0, 0) + \(last).size), \(last))") < 1.5)
  }

  @Test func currentColorStaysSo() throws {
    #expect(
      try sandbox.ok("sheen export ring --set color=currentColor --loop --format svg -o -").output.contains(
        #"stroke="currentColor""#))
  }
}
