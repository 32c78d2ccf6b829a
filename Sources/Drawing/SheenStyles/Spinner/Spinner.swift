import SheenKit

/// Characters shown in turn, then a tick or a cross. It shows no value.
public struct Spinner: Style {
  public static let summary: String = "Characters shown in turn; many presets"
  public static let options: [StyleOption<Spinner>] = [
    .choice("preset", \.preset, "A ready set of frames"),
    .text("frames", \.frames, "Your own frames in place of a preset: one a character, or separated by commas"),
    .duration("interval", \.interval, in: 0.01...60, "Time that each frame shows"),
    .color("color", \.color, "The characters"),
  ]

  /// The size of one character in an export.
  private static let exportedCell: Size = .init(64, 128)

  public var preset: Preset
  /// In place of the preset: one a character, or separated by commas.
  public var frames: String = ""
  /// In place of both, for frames that may hold commas. Narrower ones are padded to the widest.
  public var sequence: [String] = []
  /// In seconds.
  public var interval: Double = 0.08
  public var color: Color

  public init(preset: Preset = .dots, color: Color = .blue) {
    self.preset = preset
    self.color = color
  }

  public var layout: Layout {
    let size = Size(Self.exportedCell.width * Double(Self.columns(of: pictures)), Self.exportedCell.height)
    return Layout(size: size, keepsAspect: true, showsValue: false, isText: true)
  }

  public var timing: Timing { Timing(period: interval * Double(pictures.count)) }

  public func scene(for frame: Frame) -> Scene {
    let pictures = pictures
    let count = Double(pictures.count)
    let index = min(pictures.count - 1, Int(frame.phase(period: interval * count) * count + 1e-4))
    let (text, ink) =
      switch frame.outcome {
      case .running: (pictures[index], color)
      case .finished: ("✓", Color.green)
      case .failed: ("✗", Color.red)
      }
    let columns = Double(Self.columns(of: pictures))
    let width = min(frame.size.width / columns, frame.size.height / 2)
    let cell = frame.cell ?? Size(width, 2 * width)
    let box = Rect(center: frame.bounds.center, width: cell.width * columns, height: cell.height)
    var scene = Scene()
    scene.text(text, at: Point(max(0, box.x), box.y), cell: cell, color: ink, bold: true)
    return scene
  }

  private static func columns(of pictures: [String]) -> Int { max(1, pictures.map(TextRun.columns).max() ?? 1) }

  private var pictures: [String] {
    guard sequence.isEmpty else { return sequence }
    let source = frames.isEmpty ? preset.frames : frames
    guard source.contains(","), source != "," else { return source.map(String.init) }
    return source.split(separator: ",", omittingEmptySubsequences: false).map(String.init)
  }
}
