import SheenKit
import SheenPixels
import SheenRaster
import SheenStyles
import SheenTerminal
import Testing

/// What is kept from earlier frames saves work, and must never show.
struct ReuseTests {
  /// It says that it loops, and drifts all the same.
  private struct Drifter: Style {
    var timing: Timing { Timing(period: 1) }

    func scene(for frame: Frame) -> Scene {
      var scene = Scene()
      scene.text("\(Int(frame.time))", at: .zero, cell: Size(8, 16), color: .red)
      return scene
    }
  }

  private let window = WindowSize(columns: 80, rows: 24)

  private func player(_ style: any Style, graphics: Graphics) -> StylePlayer {
    let environment = ["TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"]
    let profile = TerminalProfile(environment: environment, window: window, color: .auto, graphics: graphics)
    return StylePlayer(style, on: Viewer(profile, renderer: .pixels))
  }

  @Test(arguments: ["retro", "rainbow", "zip", "drifter"], [Graphics.cells, .kitty])
  func aLoopShowsWhatAFreshPlayerWould(name: String, graphics: Graphics) throws {
    let style = name == "drifter" ? Drifter() : try StyleRegistry.builtIn.style(named: name)
    let steps = 6
    let interval = style.timing.period / Double(steps)
    let looping = player(style, graphics: graphics)
    for index in 0..<4 * steps {
      let time = style.timing.intro + Double(index) * interval
      var frame = Frame(size: Size(0, 0), value: index < 3 * steps ? nil : 0.5, time: time + interval / 9)
      let shown = try looping.page(for: frame, columns: 20, rows: 1, window: window, interval: interval)
      frame.time = time + 1e-12
      let fresh = try player(style, graphics: graphics).page(for: frame, columns: 20, rows: 1, window: window)
      #expect(shown.rows == fresh.rows && shown.pictures.map(\.pixels) == fresh.pictures.map(\.pixels), "\(index)")
    }
  }

  @Test(arguments: 1...10)
  func aRasterizerForgetsNothingAndAddsNothing(seed: Int) throws {
    var random = Seeded(seed)
    func dab(on scene: inout Scene, at place: Double) {
      // Most stay as they were, so that frames share layers.
      let shift = Int.random(in: 0..<5, using: &random) == 0 ? 1.5 : 0
      scene.fill(.circle(center: Point(place + shift, 10), radius: 7), Color.purple.opacity(0.6))
    }
    let reused = try Rasterizer(width: 30, height: 20)
    for _ in 0..<20 {
      var scene = Scene()
      dab(on: &scene, at: 5)
      scene.group(transform: .translation(0.3, 0), clip: .circle(center: Point(15, 10), radius: 11)) { scene in
        dab(on: &scene, at: 9)
        scene.group(transform: .scale(1, 0.9), opacity: seed % 2 == 0 ? 1 : 0.5) { scene in
          for place in [13.0, 17] { dab(on: &scene, at: place) }
        }
      }
      dab(on: &scene, at: 22)
      #expect(try reused.image(of: scene) == Rasterizer(width: 30, height: 20).image(of: scene))
    }
  }
}
