import SheenKit

@_cdecl("sheen_plugin")
public func entry() -> UnsafeRawPointer { exportPlugin(LEDs()) }

struct LEDs: Style {
  static let summary: String = "A row of LEDs, as on a level meter"
  static let options: [StyleOption<LEDs>] = [
    .colors("colors", \.colors, "The lit colours, from left to right"),
    .number("pitch", \.pitch, in: 0.3...4, "The distance between LEDs, in bar heights"),
    .duration("sweep", \.sweep, in: 0.2...60, "Time for the light to run there and back when progress is unknown"),
  ]

  var colors: [Color] = [Color(hex: 0xFF453A), Color(hex: 0xFFB300), Color(hex: 0xA4DD00), Color(hex: 0x1FD65F)]
  var pitch: Double = 0.6
  var sweep: Double = 2.4

  var timing: Timing { Timing(period: sweep) }

  func scene(for frame: Frame) -> Scene {
    let height = frame.size.height
    // In text each LED has a cell of its own, with a sliver of the background after it.
    let count = Int((frame.size.width / (frame.cell?.width ?? max(2, pitch * height))).clamped(to: 1...2048))
    let step = frame.size.width / Double(count)
    var dark = Scene()
    var lit: [(Path, Color)] = []
    for index in 0..<count {
      let color = frame.outcome == .failed ? .red : color(at: Double(index) / Double(max(1, count - 1)))
      let brightness = brightness(of: Double(index), among: Double(count), frame)
      if frame.cell != nil {
        let body = Rect(x: Double(index) * step, width: step * 0.75, height: height)
        dark.fill(.rect(body), Color.gray.dimmed(to: 0.8).mixed(with: color, by: brightness))
      } else {
        let body: Path = .rect(
          Rect(center: Point((Double(index) + 0.5) * step, height / 2), width: step * 0.66, height: height * 0.66),
          radius: height * 0.1)
        dark.fill(body, Color.gray.mixed(with: color, by: 0.2).opacity(0.28))
        if brightness > 0 { lit.append((body, color.opacity(brightness))) }
      }
    }
    var scene = dark
    scene.group(opacity: 0.8, blur: height * 0.09) { for (body, color) in lit { $0.fill(body, color) } }
    for (body, color) in lit {
      scene.fill(
        body,
        .linear(from: .zero, to: Point(0, height), colors: [color.lightened(by: 0.45), color, color.dimmed(to: 0.8)]))
    }
    return scene
  }

  /// The LED at the edge fades in, so the value shows more finely than in whole LEDs.
  private func brightness(of index: Double, among count: Double, _ frame: Frame) -> Double {
    if let value = frame.value { return (value * count - index).clamped() }
    return (1.25 - abs(index - (count - 1) * frame.swing(period: sweep)) / max(1, count / 8)).clamped()
  }

  private func color(at share: Double) -> Color {
    let place = share * Double(colors.count - 1)
    return colors[Int(place)].mixed(
      with: colors[min(colors.count - 1, Int(place) + 1)], by: place - place.rounded(.down))
  }
}
