import SheenKit
import SheenPlugins
import SheenStyles
import SheenTesting
import Synchronization
import Testing

let styleNames = StyleRegistry.builtIn.definitions.map(\.name)

struct ConformanceTests {
  @Test(arguments: styleNames)
  func everyStyleConforms(name: String) throws {
    let conformance = Conformance(of: try StyleRegistry.builtIn.style(named: name))
    #expect(conformance.problems + conformance.advice == [])
  }

  @Test(
    arguments: [
      ("rainbow", ["layout": "forward", "waves": "5"]),
      ("rainbow", ["gap": "117", "top-radius": "6", "bottom-radius": "20"]),
      ("zip", ["panel": "true"]), ("line", ["direction": "up"]), ("path", ["shape": "M0 0h10v10z"]),
      ("classic", ["fill": "🟩", "tip": ">"]), ("logo", ["motion": "liquid"]), ("logo", ["motion": "pulse"]),
      ("logo", ["motion": "trace"]), ("meteor", ["speed": "0.3", "colors": "red,blue"]),
    ]
      + ["spokes", "arc", "snake", "orbit", "typing", "bars", "grid", "pulse", "ripple"].map {
        ("spinner", ["preset": $0])
      })
  func soDoTheirVariants(name: String, options: [String: String]) throws {
    let conformance = Conformance(of: try StyleRegistry.builtIn.style(named: name, options: options))
    #expect(conformance.problems + conformance.advice == [])
  }

  @Test(arguments: styleNames)
  func snapshotsHold(name: String) throws {
    let style = try StyleRegistry.builtIn.style(named: name)
    try Snapshot.check(
      style, Frame(size: style.layout.size, value: 0.6, time: 1),
      against: "\(checkout)/Tests/Fixtures/Snapshots/\(name).svg")
  }

  @Test func aSnapshotOfTextFromAnEarlierReleaseHolds() throws {
    let folder = checkout + "/Tests/Fixtures/snapshot-0.2.0"
    let style = try Plugin(path: folder + "/words.lua", isolation: .none).styles[0].style()
    try Snapshot.check(style, Frame(size: style.layout.size, value: 0.6), against: folder + "/words.svg")
  }

  @Test(arguments: ["ascii", "spinner --set preset=line", "words --plugin $FIXTURES/snapshot-0.2.0/words.lua"])
  func anExportedSVGNeedsNoFont(words: String) throws {
    let sandbox = try Sandbox()
    try sandbox.write("none.conf", "<fontconfig></fontconfig>")
    try sandbox.ok(
      """
      for out in a.png a.svg; do sheen export \(words) --scale 2 --background white -o $out; done
      FONTCONFIG_FILE=$PWD/none.conf rsvg-convert a.svg -o viewed.png
      """)
    #expect(try !sandbox.read("a.svg").contains("<text"))
    #expect(try sandbox.measure("mean_error(load('a.png'), load('viewed.png'))") < 1)
  }

  @Test func aSnapshotNoticesAChange() {
    let frame = Frame(size: Layout().size, value: 0.61, time: 1)
    #expect(
      complaint { try Snapshot.check(.retro, frame, against: "\(checkout)/Tests/Fixtures/Snapshots/retro.svg") }
        .contains("differs"))
  }

  @Test func recordingASnapshotFailsTheTest() throws {
    let sandbox = try Sandbox()
    let path = sandbox.path("new.svg")
    let frame = Frame(size: Layout().size, value: 0.5)
    #expect(throws: Snapshot.Failure.recorded(path: path)) {
      try Snapshot.check(.retro, frame, against: path, records: true)
    }
    try Snapshot.check(.retro, frame, against: path, records: false)
  }

  @Test func theCheckFindsEachKindOfFault() {
    struct Faulty: Style {
      let timing = Timing(period: 2, outro: 0.1)
      let width: @Sendable (Frame) -> Double

      func scene(for frame: Frame) -> Scene {
        var scene = Scene()
        scene.fill(.rect(Rect(width: width(frame), height: 20)), .blue)
        return scene
      }
    }
    let calls = Mutex(0.0)
    let faults: [String: @Sendable (Frame) -> Double] = [
      "not finite": { 100 / ($0.size.height - 1) }, "declared period": { 90 * $0.phase(period: 3) },
      "look different": { _ in 5 },
      "declared outro": { 90 * $0.outro(over: 1) },
      "two different scenes": { _ in
        calls.withLock {
          $0 += 0.001
          return $0
        }
      },
    ]
    for (words, width) in faults { #expect(Conformance(of: Faulty(width: width)).problems.joined().contains(words)) }
  }
}
