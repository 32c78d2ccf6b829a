import Testing

/// The motions of `logo`, and the slices of `skin`.
struct ArtworkTests {
  let sandbox = try! Sandbox()

  private let logo = "sheen export logo --set picture=disc.png --size 100x100"

  init() throws {
    try sandbox.ok(
      """
      convert -size 100x100 xc:none -fill '#611f69' -draw 'circle 49.5,49.5 49.5,9.5' disc.png
      convert -size 12x12 xc:red -fill lime -draw 'rectangle 0,0 2,2' -fill black -draw 'rectangle 3,3 8,8' frame.png
      convert -size 6x6 xc:blue fill.png; convert -size 12x12 xc:yellow head.png
      """)
  }

  @Test(arguments: ["wipe", "liquid", "pulse", "trace"])
  func eachMotionGrowsFromFaintToThePictureItself(motion: String) throws {
    try sandbox.ok("\(logo) --set motion=\(motion) --frames 11 --fps 100 -o %d.png")
    let amounts = "[sum(load(f'{n}.png').getchannel('A').getdata()) for n in range(11)]"
    #expect(try sandbox.measure("(lambda all: all == sorted(set(all)) and all[0] < 0.25 * all[10])(\(amounts))") == 1)
    #expect(try sandbox.measure("mean_error(load('10.png'), load('disc.png'))") < 0.5)
  }

  @Test func aTraceFollowsTheOutline() throws {
    try sandbox.ok("\(logo) --set motion=trace --value 79% -o a.png")
    let alphas = "[load('a.png').getpixel(at)[3] > 200 for at in [(11, 50), (88, 50), (50, 88), (50, 50), (20, 50)]]"
    #expect(try sandbox.measure("\(alphas) == [True, True, True, False, False]") == 1)
  }

  @Test func aFailureLeavesTheBrandsColoursAlone() throws {
    try sandbox.ok("\(logo) --value 90% --fail -o a.png")
    #expect(try sandbox.measure("load('a.png').getpixel((40, 60)) == (0x61, 0x1f, 0x69, 255)") == 1)
    #expect(try sandbox.measure("load('a.png').getpixel((82, 5)) == (255, 59, 48, 255)") == 1)
  }

  @Test(arguments: ["white", "ivory", "yellow", "navy", "tomato"])
  func aBadgesTickShowsOnAnyColour(color: String) throws {
    try sandbox.ok("\(logo) --set color=\(color) --outro -o a.png")
    let extremes = "load('a.png').crop((74, 9, 91, 26)).convert('L').getextrema()"
    #expect(try sandbox.measure("(lambda low, high: high - low)(*\(extremes))") > 90)
  }

  @Test func aNarrowSkinShowsItsFillAndASquareTileRepeatsWhole() throws {
    try sandbox.ok(
      """
      sheen export skin --set track=frame.png --set fill=fill.png --set crisp=true --size 36x120 --value 1 -o narrow.png
      sheen export skin --set fill=frame.png --set track=#0000 --set repeat=true --set crisp=true --size 48x12 --value 1 -o tiles.png
      convert frame.png frame.png frame.png frame.png +append PNG32:expected.png
      """)
    #expect(try sandbox.measure("load('narrow.png').getpixel((18, 60)) == (0, 0, 255, 255)") == 1)
    #expect(try sandbox.measure("mean_error(load('tiles.png'), load('expected.png'))") == 0)
  }

  @Test func aSilhouetteLeavesOutAPlainBackgroundAndABadgeAName() throws {
    try sandbox.ok(
      """
      convert disc.png -background white -flatten flat.png; sheen export logo --set picture=flat.png --set color=teal --value 1 -o a.png
      convert -size 300x60 xc:blue name.png; sheen export logo --set picture=name.png --size 300x60 --outro -o b.png
      """)
    #expect(
      try sandbox.measure("[load('a.png').getpixel(at)[1::2] for at in [(96, 96), (9, 9)]] == [(128, 255), (0, 0)]")
        == 1)
    #expect(
      try sandbox.measure(
        "[load('b.png').getpixel(at)[3] for at in [(250, 10), (257, 30), (280, 18)]] == [255, 0, 255]") == 1)
  }

  @Test func nineSlicesKeepTheirCornersAndTheFillItsPlace() throws {
    try sandbox.ok(
      """
      sheen export skin --set track=frame.png --set fill=fill.png --set slices=3 --set zoom=2 --set crisp=true --size 112x80 --value 50% -o a.png
      convert -size 112x80 xc:red -fill lime -draw 'rectangle 0,0 5,5' -fill black -draw 'rectangle 6,6 105,73' \\
        -fill blue -draw 'rectangle 6,6 55,73' PNG32:expected.png
      """)
    #expect(try sandbox.measure("mean_error(load('a.png'), load('expected.png'))") == 0)
    #expect(try sandbox.run("sheen export skin --set inset=1,2,3,4,5 -o b.png").errors.contains("inset"))
  }

  @Test func aHeadThatIsMovedStaysWhole() throws {
    try sandbox.ok(
      "sheen export skin --set track=frame.png --set head=head.png --set inset=0 --set head-y=-12 --set head-x=-6 --set crisp=true --size 200x48 --value 0 -o a.png"
    )
    #expect(try sandbox.measure("load('a.png').crop((0, 0, 200, 24)).getbbox() == (0, 0, 24, 24)") == 1)
    #expect(try sandbox.measure("load('a.png').crop((0, 24, 200, 48)).getbbox() == (24, 0, 200, 24)") == 1)
  }
}
