import SheenKit

@_cdecl("sheen_plugin")
public func entry() -> UnsafeRawPointer { exportPlugin(Comet()) }

struct Comet: Style {
  static let name: String = "comet"
  static let summary: String = "A comet with a glowing head"
  /// Each option is a key for --set. Its default is the property's own.
  static let options: [StyleOption<Comet>] = [
    .color("head", \.head, "The comet's head"),
    .color("tail", \.tail, "The far end of its tail"),
    .duration("pulse", \.pulse, in: 0.1...60, "One throb of its glow"),
  ]

  var head: Color = .init(hex: 0x22D3EE)
  var tail: Color = .init(hex: 0x7C3AED)
  var pulse: Double = 1.6

  var timing: Timing { Timing(period: 2 * pulse, outro: 0.25) }

  func scene(for frame: Frame) -> Scene {
    let width = frame.size.width
    let height = frame.size.height
    // gradient, track and ink give it the options that all styles have: colors, track, success and failure.
    let head = frame.ink(frame.gradient([head]).color(at: 1), success: .green)
    let tail = frame.ink(frame.gradient([tail]).color(at: 0), success: .green)

    // With no value, the comet flies to and fro.
    let start = frame.value == nil ? width * 0.7 * frame.swing(period: 2 * pulse) : 0
    let end = start + width * (frame.value ?? 0.3)

    // Text cells cannot show thin or round things, so there the bar is a full row with square ends.
    let isText = frame.cell != nil
    let thickness = isText ? height : height * 0.4
    func bar(from start: Double, to end: Double) -> Path {
      .rect(
        Rect(x: start, y: (height - thickness) / 2, width: end - start, height: thickness),
        radius: isText ? 0 : thickness)
    }

    let glow = frame.outcome == .running ? 0.5 + 0.4 * frame.swing(period: pulse) : 0
    let stops: [GradientStop] = [.init(0, tail), .init(0.85, head), .init(1, head.mixed(with: .white, by: glow))]
    let paint: Paint = .linear(from: Point(start, 0), to: Point(end, 0), stops: stops)
    var scene = Scene()
    scene.fill(bar(from: 0, to: width), frame.track(.faintTrack))
    scene.group(opacity: isText ? 0 : glow, blur: height * 0.14) { $0.fill(bar(from: start, to: end), paint) }
    scene.fill(bar(from: start, to: end), paint)
    return scene
  }
}
