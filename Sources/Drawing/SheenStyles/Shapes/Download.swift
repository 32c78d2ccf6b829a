import SheenKit

/// The App Store's button: an outline that closes into a ring while the work runs. After Shapes by Denys Telezhkin.
public struct Download: Style {
  public static let summary: String = "A button that closes into a ring"
  public static let options: [StyleOption<Download>] = [
    .color("color", \.color, "The outline, ring and caption"),
    .text("caption", \.caption, "On the button before the work"),
    .text("done", \.done, "On the button after a success"),
    .text("failed", \.failed, "On the button after a failure"),
  ]

  public var color: Color
  public var caption: String = "GET"
  public var done: String = "OPEN"
  public var failed: String = "RETRY"

  public init(color: Color = .blue) { self.color = color }

  public var layout: Layout {
    Layout(size: Size(192, 96), rows: 3, keepsAspect: true, isLineArt: true).with(middle: .hole(diameter: 0.72))
  }

  public var timing: Timing { Timing(intro: 0.25, period: 1, outro: 0.25) }

  public func scene(for frame: Frame) -> Scene {
    let roundness = Easing.easeInOut(min(frame.time / timing.intro, 1 - frame.outro(over: timing.outro)))
    let inks = frame.gradient([color]).map(frame.ink)
    let pen = Stroke(width: frame.cell == nil ? 1.4 : 2.5, cap: .round)
    let box = Rect(center: .zero, width: 60.mixed(with: 30, by: roundness), height: 30).inset(by: pen.width / 2)
    let paint = Paint.along(box, colors: inks)
    let fit = Transform.fitting(Rect(center: .zero, width: 60, height: 30), in: frame.bounds)
    var scene = Scene()
    scene.group(transform: fit) { scene in
      if roundness == 1 && frame.value == nil {
        let turn = Transform.rotation(radians: 2 * .pi * frame.phase(period: timing.period))
        return scene.stroke(
          Path.circle(center: .zero, radius: box.height / 2).transformed(by: turn), paint, pen, to: 0.85)
      }
      let outline = Path.rect(box, radius: 5.mixed(with: 15, by: roundness))
      if frame.cell == nil && roundness < 1 {
        scene.fill(outline, .along(box, colors: inks.map { $0.opacity(0.12 * (1 - roundness)) }))
      }
      // One cell holds one colour of dots, so in text the value needs a grey ring to stand out from.
      let track = frame.theme.track ?? (frame.cell == nil ? nil : .gray)
      scene.stroke(outline, track.flatMap { roundness == 1 ? .solid($0) : nil } ?? paint, pen)
      guard let value = frame.value, roundness > 0.5 else { return }
      scene.group(opacity: 2 * roundness - 1) { scene in
        scene.stroke(.circle(center: .zero, radius: 12.9), paint, Stroke(width: 4), to: value)
        if !frame.isWrittenOn { scene.fill(.rect(Rect(center: .zero, width: 9, height: 9), radius: 1.5), paint) }
      }
    }
    if roundness < 0.5 && !frame.isWrittenOn {
      writeCaption(frame, unit: fit.a, color: inks.color(at: 0.5).opacity(1 - 2 * roundness), on: &scene)
    }
    return scene
  }

  /// The button is 60 units wide.
  private func writeCaption(_ frame: Frame, unit: Double, color: Color, on scene: inout Scene) {
    let text = [.running: caption, .finished: done, .failed: failed][frame.outcome] ?? caption
    var font = Font(size: 12.5 * unit, weight: 700)
    if frame.cell == nil { font.size *= min(1, 46 * unit / max(1e-9, frame.measure(text, font: font).width)) }
    let capitalsHeight = 0.72 * font.size
    scene.write(
      text, at: frame.bounds.center + Point(0, capitalsHeight / 2), font: font, color: color, alignment: .center)
  }
}
