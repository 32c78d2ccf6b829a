import SheenKit
import SheenStyles
import SheenTesting
import Testing

struct SceneTests {
  /// Another style in the right half of a white frame.
  private struct Framed: StyleWrapper {
    let base: any Style

    func scene(for frame: Frame) throws -> Scene {
      var scene = Scene()
      scene.fill(.rect(frame.bounds), .white)
      try scene.draw(
        base, for: frame, in: Rect(x: frame.size.width / 2, width: frame.size.width / 2, height: frame.size.height))
      return scene
    }
  }

  @Test func aGroupThatChangesNothingKeepsWhatWasDrawnBefore() {
    var inner = Scene()
    inner.fill(.rect(Rect(width: 1, height: 1)), .red)
    var scene = Scene()
    scene.fill(.rect(Rect(width: 2, height: 2)), .blue)
    let before = scene.nodes
    scene.group(opacity: 1) { $0 = inner }
    #expect(scene.nodes == before + inner.nodes)
  }

  @Test func aWrapperDrawsItsStyleInABoxAndTakesItsTiming() throws {
    let framed = Framed(base: Line(color: .red))
    let row = try framed.picture(200, 24, value: 1).row(12)
    #expect(row[50] == [255, 255, 255, 255] && row[150] == [255, 59, 48, 255])
    #expect(framed.timing == Line().timing && Conformance(of: Framed(base: Retro())).problems == [])
  }

  @Test func aWrapperChecksItsStylesOptions() {
    var retro = Retro()
    retro.glare = 7
    let error = #expect(throws: LocatedError.self) { try Framed(base: retro).validate() }
    #expect(error?.place == .option("glare", ofStyle: "retro"))
    #expect(error?.root as? OptionError == .outOfRange(value: "7", allowed: "0 to 1"))
  }
}
