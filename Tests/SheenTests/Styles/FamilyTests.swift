import SheenKit
import SheenRaster
import SheenStyles
import SheenTesting
import Testing

/// What all built-in styles have in common.
struct FamilyTests {
  private static let magenta = SIMD3(255, 0, 255)
  private static let cyan = SIMD3(0, 255, 255)

  private func style(_ name: String, _ options: [String: String] = [:]) throws -> any Style {
    try StyleRegistry.builtIn.style(named: name, options: options)
  }

  /// At its own size, `closing` of the way through an ending.
  private func picture(_ style: any Style, _ value: Double?, _ outcome: Frame.Outcome = .running, closing: Double = 1)
    throws -> Image
  {
    let since = outcome == .running ? 0 : closing * style.timing.outro
    return try style.picture(
      Int(style.layout.size.width), Int(style.layout.size.height), value: value, time: style.timing.intro + 0.4 + since,
      outcome: outcome, since: since)
  }

  /// How many pixels have that hue, however light or dark.
  private func count(of hue: SIMD3<Int>, in image: Image) -> Int {
    let (high, low) = ((0..<3).filter { hue[$0] > 0 }, (0..<3).filter { hue[$0] == 0 })
    return (0..<image.height).flatMap(image.row).count { pixel in
      let least: Int = high.map { pixel[$0] }.min() ?? 0
      let most: Int = high.map { pixel[$0] }.max() ?? 0
      return pixel.w > 40 && most - least < 60 && low.allSatisfy { pixel[$0] + 40 < least }
    }
  }

  private func changedPixels(_ first: Image, _ second: Image) -> Int {
    (0..<first.height).reduce(0) { sum, y in
      sum
        + zip(first.row(y), second.row(y)).count { (one, other) -> Bool in
          max((one &- other).max(), (other &- one).max()) > 24
        }
    }
  }

  @Test(arguments: styleNames)
  func oneColourAndSeveralBothWork(name: String) throws {
    let (one, several) = try (style(name, ["color": "magenta"]), style(name, ["colors": "magenta,cyan"]))
    #expect(try count(of: Self.magenta, in: picture(one, 0.6)) > 20)
    #expect(try picture(one, 0.6) == picture(style(name, ["colors": "magenta"]), 0.6))
    #expect(try [0.6, 0.95].contains { try picture(several, $0) != picture(one, $0) })
  }

  @Test(arguments: styleNames, ["#ff00ff00,magenta", "magenta,#ff00ff00"])
  func aColourThatFadesShows(name: String, colors: String) throws {
    let style = try style(name, ["colors": colors])
    #expect(try [0.3, 0.95].contains { try count(of: Self.magenta, in: picture(style, $0)) > 20 })
  }

  @Test(arguments: [0.25, 0.5, 0.75])
  func aStrokeFadesEvenly(place: Double) throws {
    let image = try picture(style("line", ["colors": "transparent,magenta", "track": "transparent"]), 1)
    let alpha = Double(image.pixels[image.width * (image.height / 2) + Int(place * Double(image.width))] >> 24) / 255
    #expect(abs(alpha - place) < 0.06)
  }

  @Test(arguments: styleNames)
  func theTrackAndTheEndingsTakeTheirColours(name: String) throws {
    #expect(try count(of: Self.magenta, in: picture(style(name, ["track": "magenta"]), 0.3)) > 20)
    let ended = try style(name, ["success": "magenta", "failure": "cyan"])
    #expect(try [0.7, 1].contains { try count(of: Self.magenta, in: picture(ended, 1, .finished, closing: $0)) > 20 })
    #expect(try count(of: Self.cyan, in: picture(ended, 0.6, .failed)) > 20)
  }

  @Test(arguments: styleNames)
  func aChosenColourStaysThroughASuccessThatCanBeSeen(name: String) throws {
    for options in [[:], ["color": "magenta"]] {
      let style = try style(name, options)
      let (full, endings) = try (
        picture(style, 1), [0.25, 0.5, 1].map { try picture(style, 1, .finished, closing: $0) }
      )
      #expect(endings.contains { changedPixels($0, full) > 50 }, "\(options)")
      #expect(try changedPixels(picture(style, 0.6), picture(style, 0.6, .failed)) > 50, "\(options)")
      guard !options.isEmpty, name != "spotlight" else { continue }
      #expect(count(of: Self.magenta, in: endings[2]) > 20 && count(of: SIMD3(0, 255, 0), in: endings[2]) == 0)
    }
  }

  @Test func soDoesOneThatIsGivenInSwift() throws {
    let brand = Color(hex: 0xFF00FF)
    for style in [Slim(colors: [brand]), Stripes(color: brand), Ring(color: brand), Spinner(color: brand)]
      as [any Style]
    {
      #expect(try count(of: Self.magenta, in: picture(style, 1, .finished)) > 20, "\(style)")
    }
    #expect(try picture(Slim(), 1, .finished).row(12)[240] == SIMD4(52, 199, 89, 255))
  }

  @Test(arguments: styleNames)
  func speedShortensEveryTimeAndKeepsTheLoopWhole(name: String) throws {
    let (usual, quick) = try (style(name), style(name, ["speed": "4"]))
    #expect(
      quick.timing
        == Timing(intro: usual.timing.intro / 4, period: usual.timing.period / 4, outro: usual.timing.outro / 4))
    func scene(_ style: any Style, at time: Double) throws -> Scene {
      try style.scene(for: Frame(size: style.layout.size, value: nil, time: time))
    }
    #expect(try scene(quick, at: 0.75) == scene(usual, at: 3) && quick.layout == usual.layout)
  }

  @Test(arguments: styleNames.filter { !["spinner", "spotlight"].contains($0) }, [0.01, 0.02, 0.03])
  func aLowValueShowsAndStaysWithinTheStyle(name: String, value: Double) throws {
    let style = try style(name)
    let (empty, low) = try (picture(style, 0), picture(style, value))
    let hasCoarseSteps = style.layout.isText || ["morph", "logo", "path"].contains(name)
    #expect(hasCoarseSteps || changedPixels(empty, low) >= 12)
    // These are meant to stand out from their tracks.
    guard !["slim", "fire", "equalizer", "meteor", "muncher", "zip", "download", "morph", "battery"].contains(name),
      !style.layout.isText
    else { return }
    #expect(zip(empty.pixels, low.pixels).count { $0 >> 24 < 4 && $1 >> 24 > 64 } == 0)
  }

  @Test(arguments: styleNames)
  func theCurrentColourNeverTurnsGrey(name: String) throws {
    let definition = try StyleRegistry.builtIn.definition(named: name)
    #expect(try !definition.setting(["color": "currentColor"], loadShape: nil, loadPicture: nil).spoilsCurrentColor())
  }

  @Test func inAnExportItIsRightOrRefused() throws {
    let sandbox = try Sandbox()
    try sandbox.ok(
      """
      sheen export retro --set color=currentColor -o a.svg; sed -i 's/<svg /<svg color="red" /' a.svg; rsvg-convert a.svg -o a.png
      sheen plugin new mine --language lua
      """)
    #expect(try sandbox.measure("max(load('a.png').getpixel((100, y))[1] for y in range(13, 21))") < 20)
    #expect(try sandbox.measure("load('a.png').getpixel((440, 14))[3]") < 100)
    let outcome = try sandbox.run("sheen export mine --plugin mine/mine.lua --set head=currentColor -o b.svg")
    #expect(outcome.status == 2 && outcome.errors.contains("mixes its colours"))
  }

  @Test(arguments: ["slim", "blocks", "segments", "braille", "equalizer"])
  func withFewColoursAGradientIsFlat(name: String) throws {
    let terminal = try Terminal(
      "echo 90 | COLORTERM= TERM=xterm-256color sheen gauge --style \(name) --template {bar} --no-motion")
    try terminal.finish()
    let row = terminal.lines.count - 1
    #expect(Set(stride(from: 0, to: 20, by: 2).map { terminal.foreground(row: row, column: $0) }).count == 1)
  }

  @Test func retroHasADarkGrooveOnlyInADarkTerminal() throws {
    var frame = Frame(size: Size(200, 20), value: 0)
    let light = try Rasterizer(width: 200, height: 20).image(of: Retro().scene(for: frame))
    frame.isOnDark = true
    let dark = try Rasterizer(width: 200, height: 20).image(of: Retro().scene(for: frame))
    #expect(light.row(10)[100].x > 190 && (0..<20).allSatisfy { dark.row($0)[100].x < 120 })
  }

  @Test func aPresetTakesThemAllAndTheLaterColourWins() throws {
    let sandbox = try Sandbox()
    try sandbox.write(
      ".home/.config/sheen/config", "[style mine]\nbase = ring\ncolors = red,gold\nspeed = 3\nfailure = teal\n")
    try sandbox.ok(
      """
      sheen export mine --set color=#007aff --loop -o a.apng; sheen export ring --speed 3 --loop -o b.apng; cmp a.apng b.apng
      sheen export mine --fail -o a.png; sheen export ring --set colors=red,gold --set failure=teal --fail -o b.png; cmp a.png b.png
      """)
    #expect(try sandbox.ok("sheen info mine --speed 0.5").output.contains("period 3 s"))
    #expect(try sandbox.run("sheen run --speed 0 -- true").errors.contains("0.01 to 100"))
  }
}
