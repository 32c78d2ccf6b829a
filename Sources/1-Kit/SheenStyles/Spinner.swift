import SheenKit

/// Characters shown in turn, then a tick or a cross. It shows no value.
public struct Spinner: Style {
  public enum Preset: String, CaseIterable, Sendable {
    case dots, orbit, snake, line, arc, quarters, corners, pulse, grow, arrows, bounce, wave
  }

  public static let summary: String = "Characters shown in turn, then a tick or a cross"
  public static let options: [Option<Spinner>] = [
    .choice("preset", \.preset, "A ready set of frames"),
    .text("frames", \.frames, "Your own frames in place of a preset: one a character, or separated by commas"),
    .duration("interval", \.interval, in: 0.01...60, "Time that each frame shows"),
    .color("color", \.color, "The characters"),
  ]

  public var preset: Preset
  public var frames: String = ""
  public var interval: Double = 0.08
  public var color: Color

  public init(preset: Preset = .dots, color: Color = .blue) {
    self.preset = preset
    self.color = color
  }

  public var layout: Layout {
    Layout(size: Size(Double(24 * columns), 48), keepsAspect: true, showsValue: false, isText: true)
  }
  public var timing: Timing { Timing(period: interval * Double(pictures.count)) }

  public func scene(for frame: Frame) -> Scene {
    let pictures = pictures
    let index = min(pictures.count - 1, Int(frame.phase(period: timing.period) * Double(pictures.count) + 1e-4))
    let (text, ink): (String, Color) =
      switch frame.outcome {
      case .running: (pictures[index], color)
      case .finished: ("✓", .green)
      case .failed: ("✗", .red)
      }
    let width = min(frame.size.width / Double(columns), frame.size.height / 2)
    let cell = frame.cell ?? Size(width, 2 * width)
    let box = Rect(center: frame.bounds.center, width: cell.width * Double(columns), height: cell.height)
    var scene = Scene()
    scene.text(text, at: Point(max(0, box.x), box.y), cell: cell, color: ink, bold: true)
    return scene
  }

  private var columns: Int { max(1, pictures.map(TextRun.columns).max() ?? 1) }

  private var pictures: [String] {
    let source = frames.isEmpty ? presetFrames : frames
    guard source.contains(","), source != "," else { return source.map(String.init) }
    return source.split(separator: ",", omittingEmptySubsequences: false).map(String.init)
  }

  private var presetFrames: String {
    switch preset {
    case .dots: "⡇⠏⠛⠹⢸⣰⣤⣆"
    case .orbit: "⠁ ,⠈ , ⠁, ⠈, ⠐, ⠠, ⢀, ⡀,⢀ ,⡀ ,⠄ ,⠂ "
    case .snake: "⠋⠉,⠉⠙,⠈⠹, ⢹, ⣸,⢀⣰,⣀⣠,⣄⣀,⣆⡀,⣇ ,⡏ ,⠏⠁"
    case .line: "||//--\\\\"
    case .arc: "◜◜◝◝◞◞◟◟"
    case .quarters: "◐◐◓◓◑◑◒◒"
    case .corners: "▛▛▜▜▟▟▙▙"
    case .pulse: "░░▒▒▓▓██▓▓▒▒"
    case .grow: "▁▂▃▄▅▆▇█▇▆▅▄▃▂"
    case .arrows: "↑↗→↘↓↙←↖"
    case .bounce: "●···,●···,·●··,··●·,···●,···●,··●·,·●··"
    case .wave: "▁▂▄▆,▂▁▂▄,▄▂▁▂,▆▄▂▁,▇▆▄▂,▆▇▆▄,▄▆▇▆,▂▄▆▇"
    }
  }
}
