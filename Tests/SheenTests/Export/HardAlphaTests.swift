import SheenRaster
import Testing

/// How partly clear pixels come out in a GIF.
struct HardAlphaTests {
  @Test(arguments: [1, 3, 8, 20])
  func aRampBetweenAFaintAreaAndASolidOneHasNoHolesAndNoStep(steepness: Int) {
    let alphas = (0..<300).map { UInt32(min(255, max(56, 56 + ($0 - 50) * steepness))) }
    let ramp = Image(width: 300, height: 3, pixels: (0..<900).map { alphas[$0 % 300] << 24 }).withHardAlpha(matte: nil)
    let greys = (0..<300).map { Int(ramp[$0, 1].x) }
    #expect(ramp.pixels.allSatisfy { $0 >= Image.opaque })
    #expect(zip(greys, greys.dropFirst()).allSatisfy { (0...steepness).contains($0 - $1) })
  }

  @Test(arguments: [12, 16, 24])
  func aSmallRingsTrackIsUnbroken(side: Int) throws {
    let sandbox = try Sandbox()
    try sandbox.ok("sheen export ring --size \(side)x\(side) --value 30% --frames 2 -o a.gif")
    let pieces = try sandbox.ok(
      "convert 'a.gif[0]' -alpha extract -define connected-components:verbose=true -connected-components 4 null:")
    // The ring, its hole, and what lies outside it.
    #expect(
      pieces.lines.count { $0.contains("gray(255)") } == 1 && pieces.lines.count { $0.contains("gray(0)") } >= 2,
      "\(pieces.output)")
  }
}
