import SheenKit
import SheenRaster
import SheenStyles
import Testing

struct BarStyleTests {
  private let red = SIMD4(255, 59, 48, 255)
  private let green = SIMD4(52, 199, 89, 255)
  private let blue = SIMD4(0, 122, 255, 255)

  private let threeHues = Rainbow(colors: [.red, .green, .blue])

  @Test func rainbowShowsAllItsHuesAtOnce() throws {
    let row = try Rainbow().picture(1600, 20, value: nil, time: 4.19).row(10)
    #expect(Set(row).count { color in row.count { $0 == color } > 20 } == 7)
  }

  @Test func aRingIsStillOpenAt97AndTakesAGradient() throws {
    var ring = Ring()
    ring.pen.colors = [.red, .blue]
    let picture = try ring.picture(100, 100, value: 0.97)
    #expect(
      picture.row(6)[36..<46].contains { $0.w < 100 } && picture.row(50)[94].x > 180 && picture.row(50)[5].z > 180)
  }

  @Test func everySpinnerMovesAndIsItsOwn() throws {
    let films = Spinner.Preset.allCases.map { preset in
      Set(
        (0..<16).map {
          Spinner(preset: preset).scene(for: Frame(size: Size(80, 16), value: nil, time: 0.08 * Double($0)))
        })
    }
    #expect(films.count >= 30 && Set(films).count == films.count && films.allSatisfy { $0.count >= 3 })
  }

  @Test(arguments: ["blocks", "rainbow", "classic", "water", "fire"])
  func stackedBarsKeepAGap(name: String) throws {
    let terminal = try Terminal("printf '@a 80\\n@b 60\\n' | sheen gauge --style \(name)")
    try terminal.finish()
    #expect(
      terminal.lines.count == 2 && !terminal.lines[1].contains("█")
        && (0..<80).allSatisfy { terminal.background(row: 1, column: $0) == nil })
  }

  @Test func stackedRetroKeepsItsGloss() throws {
    let terminal = try Terminal("printf '@a 80\\n@b 60\\n' | sheen gauge --style retro")
    try terminal.finish()
    let (upper, lower) = (terminal.background(row: 1, column: 12), terminal.foreground(row: 1, column: 12))
    #expect(try #require(upper).reduce(0, +) > #require(lower).reduce(0, +) + 150)
  }

  @Test func aDrawnSpinnerIsSquareAndCentredButOneCellInText() throws {
    for preset in [Spinner.Preset.dots, .spokes, .arc, .snake, .orbit, .typing, .bars, .grid, .pulse, .ripple] {
      let spinner = Spinner(preset: preset)
      let frames = try (0..<12).map {
        try spinner.picture(96, 96, value: nil, time: spinner.timing.period * Double($0) / 12)
      }
      let inked = (0..<96 * 96).filter { index in frames.contains { $0.pixels[index] >> 24 > 20 } }
      let (columns, rows) = (inked.map { $0 % 96 }, inked.map { $0 / 96 })
      #expect(spinner.layout.size == Size(96, 96), "\(preset)")
      #expect([columns, rows].allSatisfy { abs(($0.min() ?? 0) + ($0.max() ?? 0) - 95) <= 4 }, "\(preset)")
    }
    #expect(try Sandbox().ok("sheen preview spinner").output.contains("1x1 cells"))
  }

  @Test(arguments: [0.25, 0.6, 1])
  func retroFillEndsOneUnitShortOfTheValue(value: Double) throws {
    let row = try Retro().picture(800, 40, value: value, time: 3).row(21)
    let filled = row.indices.filter { row[$0].z - row[$0].x > 120 }
    #expect(abs(filled[0] - 4) <= 1 && abs(Double(filled[filled.count - 1] + 1) - (800 * value - 4)) <= 1)
  }

  @Test(arguments: [(0.5625, 0.25), (0.75, 0.5), (0.9375, 0.75), (5.25, 0.5)])
  func retroShimmerCrossesTheGlare(time: Double, share: Double) throws {
    let row = try Retro().picture(800, 40, value: 1, time: time).row(12).map(\.x)[20..<780]
    let brightest = row.indices.filter { row[$0] == row.max() }
    #expect(abs(Double(brightest[brightest.count / 2]) - (10 + 780 * share)) < 6)
  }

  @Test func retroRestsAndKeepsASmallValueInsideItsTrack() throws {
    #expect(Retro().timing.period == 4.5)
    #expect(try Retro().picture(200, 20, value: 0.5, time: 1.6) == Retro().picture(200, 20, value: 0.5, time: 4.4))
    let (empty, bead) = try (
      Retro().picture(400, 40, value: 0, time: 3), Retro().picture(400, 40, value: 0.02, time: 3)
    )
    #expect(empty != bead && zip(empty.pixels, bead.pixels).allSatisfy { $0 >> 24 == 255 || $0 == $1 })
  }

  @Test func rainbowWavesTakeTheRingInOrder() throws {
    #expect(abs(threeHues.timing.intro - 0.9) < 1e-9 && abs(threeHues.timing.period - 0.9) < 1e-9)
    for (wave, color) in [red, green, blue, red, green].enumerated() {
      #expect(try threeHues.picture(800, 20, value: nil, time: 0.3 * Double(wave) + 0.28).row(4)[405] == color)
    }
    let row = try threeHues.picture(800, 20, value: nil, time: 0.88).row(10)
    #expect([row[402], row[520], row[700]] == [blue, green, red])
    #expect([row[397], row[279], row[99]] == [blue, green, red])
  }

  @Test func rainbowShowsItsValueFromTheFirstFrameAndLoops() throws {
    let row = try threeHues.picture(800, 20, value: 0.5).row(10)
    #expect(row[400] == blue && abs(row.count { $0.w == 255 } - 400) <= 12)
    #expect(try threeHues.picture(200, 20, value: nil, time: 0.9) == threeHues.picture(200, 20, value: nil, time: 1.8))
  }

  @Test func rainbowErasesItselfOnlyWhenItLeaves() throws {
    let outro = threeHues.timing.outro
    let halfway = try threeHues.picture(
      800, 20, value: 1, time: 5, outcome: .finished, since: outro * 0.6, leaves: true
    ).row(10)
    #expect(halfway[400].w == 0 && halfway[790].w == 255 && halfway.contains { (60..<200).contains($0.w) })
    #expect(try threeHues.picture(800, 20, value: 1, time: 5, outcome: .finished, since: outro, leaves: true).isClear)
    #expect(
      try threeHues.picture(800, 20, value: 1, time: 5, outcome: .finished, since: outro).row(10).allSatisfy {
        $0.w == 255
      })
  }

  @Test func zipIsUncoveredNotStretched() throws {
    var zip = Zip()
    zip.spark = false
    let (none, part, all) = try (
      zip.picture(400, 29, value: 0), zip.picture(400, 29, value: 0.4), zip.picture(400, 29, value: 1)
    )
    // cairo shades an edge by up to a fifteenth differently when the rest of its row changes.
    let differences = (0..<29).flatMap { Swift.zip(part.row($0), all.row($0)[..<160] + none.row($0)[160...]) }
    #expect(differences.allSatisfy { abs($0.w - $1.w) <= 17 && ($0.w < 128 || abs($0.z - $1.z) <= 2) })
    #expect(all.row(14).contains(SIMD4(255, 149, 0, 255)) && !none.row(14).contains(SIMD4(255, 149, 0, 255)))
  }

  @Test func zipPanelSlidesDownAndBack() throws {
    var zip = Zip()
    zip.panel = true
    func panelHeight(_ image: Image) -> Int {
      (0..<image.height).last { image[160, $0] == SIMD4(255, 255, 255, 255) }.map { $0 + 1 } ?? 0
    }
    #expect(try [0, 0.15, 0.3].map { panelHeight(try zip.picture(320, 200, value: 0.2, time: $0)) } == [0, 32, 64])
    #expect(try abs(Int(zip.picture(320, 200, value: 0.2, time: 1)[5, 150].w) - 128) <= 1)
    #expect(try zip.picture(320, 200, value: 1, time: 5, outcome: .finished, since: 0.3, leaves: true).isClear)
  }

  @Test func ringFillsClockwiseFromTheTop() throws {
    let ring = try Ring().picture(100, 100, value: 0.3)
    #expect(ring.row(50)[95] == blue && ring.row(95)[50].w < 100 && ring.row(50)[4].w < 100)
  }

  @Test func spotlightOpensWithTheValue() throws {
    let (closed, half, open) = try (
      Spotlight().picture(160, 90, value: 0), Spotlight().picture(160, 90, value: 0.4),
      Spotlight().picture(160, 90, value: 1)
    )
    #expect(abs(Int(closed[80, 45].w) - 230) <= 1 && half[80, 45].w == 0 && half[0, 0] == closed[0, 0] && open.isClear)
  }
}
