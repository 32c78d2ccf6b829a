import SheenKit
import SheenPictures
import SheenRaster
import Testing

struct PictureTests {
  let sandbox = try! Sandbox()
  private let art = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><linearGradient id="g"><stop stop-color="red"/><stop offset="1" \
    stop-color="blue"/></linearGradient><mask id="m"><rect width="40" height="30" fill="#fff"/><circle cx="9" cy="9" r="5"/></mask>\
    <rect x="1" y="1" width="38" height="28" rx="6" fill="url(#g)" mask="url(#m)"/><text x="16" y="24" fill="#fff" opacity=".8">Hi</text></svg>
    """

  init() throws { try sandbox.write("art.svg", art) }

  @Test func aFullLogoIsWhatLibrsvgDrawsAndStaysVectorInSVG() throws {
    try sandbox.ok(
      """
      for out in ours.png ours.svg; do sheen export logo --set picture=art.svg --value 1 --size 400x300 -o $out; done
      rsvg-convert -w 400 art.svg > theirs.png; rsvg-convert ours.svg > again.png
      """)
    #expect(try sandbox.measure("mean_error(load('ours.png'), load('theirs.png'))") < 0.1)
    #expect(
      try sandbox.measure("mean_error(load('again.png'), load('theirs.png'))") < 1
        && sandbox.read("ours.svg").contains("<linearGradient"))
  }

  @Test(arguments: ["png", "jpg", "gif"])
  func picturesOfPixelsAreReadAndEmbedded(ending: String) throws {
    try sandbox.ok(
      """
      rsvg-convert -b white -w 80 art.svg | convert - in.\(ending)
      for out in ours.png ours.svg; do sheen export logo --set picture=in.\(ending) --value 1 --size 80x60 -o $out; done
      rsvg-convert ours.svg > again.png
      """)
    #expect(
      try sandbox.measure("max(mean_error(load(name), load('in.\(ending)')) for name in ['ours.png', 'again.png'])") < 1
    )
  }

  @Test func aPhotographIsTurnedUpright() throws {
    let make =
      "from PIL import Image; tags = Image.Exif(); tags[274] = 6; Image.new('RGB', (40, 20)).save('in.jpg', exif=tags)"
    #expect(
      try sandbox.ok("/usr/bin/python3 -c \"\(make)\"; sheen info logo --set picture=in.jpg").output.contains("96x192"))
  }

  @Test(arguments: [
    ("up", [false, false, true, true]), ("right", [true, false, true, false]), ("radial", [false, true, false, true]),
  ])
  func aLogoIsRevealedOverAFaintCopy(direction: String, solid: [Bool]) throws {
    try sandbox.ok(
      "convert -size 8x8 xc:teal in.png; sheen export logo --set picture=in.png --set direction=\(direction) --value 50% -o out.png"
    )
    let alphas = try ["(48, 48)", "(144, 48)", "(48, 144)", "(144, 144)"].map {
      try sandbox.measure("load('out.png').getpixel(\($0))[3]")
    }
    #expect(alphas == solid.map { $0 ? 255 : 56 })
  }

  @Test func aPictureShowsInTextCells() throws {
    let terminal = try Terminal(
      "convert -size 8x8 xc:'#102030' in.png; echo 100 | sheen gauge --style logo --set picture=in.png --template {bar}"
    )
    try terminal.finish()
    #expect(terminal.background(row: 2, column: 5) == [16, 32, 48])
  }

  @Test func aTransparentGIFKeepsItsTrack() throws {
    try sandbox.ok("sheen export ring -o ring.gif; sheen export ring --value 1 -o full.png")
    #expect(try sandbox.measure("overlap(frames('ring.gif')[0], load('full.png'))") > 0.85)
  }

  @Test func aSkinsEndsDoNotStretchAndItsHeadRidesAndPlays() throws {
    try sandbox.ok(
      """
      convert -size 4x8 xc:red xc:lime xc:blue +append bar.png; convert -delay 30 -size 8x8 xc:yellow xc:cyan -loop 0 head.gif
      skin="sheen export skin --set fill=bar.png --set crisp=true --size 400x40"
      $skin --value 1 -o full.png
      $skin --value 50% --set head=head.gif --time 0.4 -o half.png
      """)
    #expect(
      try sandbox.measure(
        "[load('full.png').getpixel((x, 20))[:3].index(255) for x in (19, 20, 379, 380)] == [0, 1, 1, 2]") == 1)
    #expect(try sandbox.measure("load('half.png').getpixel((200, 20)) == (0, 255, 255, 255)") == 1)
  }

  @Test func whatAFileLinksToIsNeverRead() throws {
    // Opening the FIFO would hang.
    try sandbox.write(
      "in.svg",
      art.replacing("</svg>", with: #"<image href="\#(sandbox.path("trap"))"/><style>@import "trap";</style></svg>"#))
    let outcome = try sandbox.run("mkfifo trap; sheen export logo --set picture=in.svg -o out.png", seconds: 30)
    #expect(outcome.status == 2 && outcome.errors.contains("/trap'"), "\(outcome.errors)")
    try sandbox.ok(
      "sed -i 's/<image/& display=\"none\"/' in.svg; sheen export logo --set picture=in.svg -o out.png", seconds: 30)
  }

  @Test func whatEditorsLeaveInAFileIsDrawnAsTheyMeanIt() throws {
    try sandbox.ok(
      #"""
      png=$(convert -size 8x8 xc:red png:- | base64 -w0)
      svg() { echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>$2<image width='8' height='8' href='data:$1/png;base64,$png'/></svg>"; }
      svg image > plain.svg; svg img '<flowRoot> <flowPara/> </flowRoot><switch><foreignObject/><g/></switch>' > saved.svg
      for name in plain saved; do sheen export logo --set picture=$name.svg --value 100% -o $name.png; done; cmp plain.png saved.png
      """#)
  }

  @Test(arguments: [
    (#"<text font-family="Nowhere Grotesk">a</text>"#, true),
    (#"<text font-family="'Nowhere Grotesk', 'DejaVu Sans'">a</text>"#, false),
    (#"<text style="font: 700 9px/2 'Nowhere Grotesk'">a</text>"#, true),
    ("<style>text{font:bold 9px 'Nowhere Grotesk'}</style><text>a</text>", true),
  ])
  func aLogosMissingFontIsNamed(text: String, warns: Bool) throws {
    try sandbox.write(
      "in.svg", art.replacing("</svg>", with: text + "</svg>"))
    #expect(
      try sandbox.ok("sheen export logo --set picture=in.svg -o out.png").errors.contains("Nowhere Grotesk") == warns)
  }

  @Test(arguments: [
    ("/usr/bin/python3 -c \"from PIL import Image; Image.new('1', (9000, 9000)).save('in', 'PNG')\"", "32 million"),
    ("(cat art.svg; head -c 30M /dev/zero) | gzip > in", "10 MB"), ("echo hello > in", "no SVG"),
    ("convert -size 99x99 plasma: png:- | head -c 300 > in || true", "broken PNG"),
  ])
  func aFileThatCannotBeUsedIsExplained(make: String, words: String) throws {
    let outcome = try sandbox.run("\(make); sheen export logo --set picture=in -o out.png", seconds: 30)
    #expect(outcome.status == 2 && outcome.errors.contains(words), "\(outcome.errors)")
  }

  @Test(arguments: [("hsl(120 100% 25%)", "#008000"), ("HSLA(-0.25turn, 100%, 50%, 0.5)", "#8000ff80")])
  func coloursTakeHSL(text: String, hex: String) throws { #expect(try Color(parsing: text).description == hex) }
}

struct RealTextTests {
  private func picture(_ text: String, alignment: TextLine.Alignment = .left, onGrid: Bool = false) throws -> Image {
    var scene = Scene()
    if onGrid {
      scene.text(text, at: Point(100, 0), cell: Size(18, 36), color: .black)
    } else {
      scene.write(text, at: Point(100, 30), font: Font(size: 30), color: .black, alignment: alignment)
    }
    return try Rasterizer(width: 300, height: 40).image(of: scene)
  }

  private func ink(_ image: Image, in columns: Range<Int> = 0..<300) -> Int {
    columns.reduce(0) { sum, x in sum + (0..<40).count { image[x, $0].w > 128 } }
  }

  @Test func textIsAlignedAndIsNeverMarkup() throws {
    #expect(try ink(picture("Hi"), in: 0..<100) == 0 && ink(picture("Hi", alignment: .right), in: 100..<300) == 0)
    #expect(try ink(picture("<b>i</b>")) > 3 * ink(picture("i")))
  }

  @Test(arguments: [false, true])
  func emojiHaveTheirColours(onGrid: Bool) throws {
    #expect(try picture("a🍎", onGrid: onGrid).pixels.count { $0.channels.x > 180 && $0.channels.z < 90 } > 100)
  }

  /// The small yod comes first, so it must stand on the right.
  @Test(arguments: [false, true])
  func hebrewRunsFromTheRight(onGrid: Bool) throws {
    let image = try picture("יש", onGrid: onGrid)
    #expect(ink(image, in: 100..<118) > 2 * ink(image, in: 122..<140) && ink(image, in: 122..<140) > 0)
  }
}
