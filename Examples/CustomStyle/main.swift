import SheenProgress

/// A bar that warms from blue to red as it fills.
struct Thermometer: Style {
  func scene(for frame: Frame) -> Scene {
    let radius = frame.cell == nil ? frame.size.height / 2 : 0
    let filled = Rect(width: frame.size.width * (frame.value ?? 0), height: frame.size.height)
    var scene = Scene()
    scene.fill(.rect(frame.bounds, radius: radius), .gray)
    scene.fill(
      .rect(filled, radius: radius),
      .linear(from: .zero, to: Point(frame.size.width, 0), colors: [.blue, .yellow, .red]))
    return scene
  }
}

let degrees = Column(width: 6) { "\($0.count) °C" }
let options = BarOptions(template: try Template("{bar} {degrees}", columns: ["degrees": degrees]))
let bar = ProgressBar(total: 100, style: Thermometer(), options: options)
for temperature in [35, 70, 100] {
  await bar.animate(to: temperature, transition: Transition(duration: .milliseconds(600)))
}
bar.finish()
