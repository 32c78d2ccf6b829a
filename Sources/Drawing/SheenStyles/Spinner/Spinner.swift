import SheenKit

/// Characters shown in turn, then a tick or a cross. In pixels, ten of its presets are drawn. It shows no value.
public struct Spinner: Style {
  public static let summary: String = "Many spinners, drawn or of characters"
  public static let options: [StyleOption<Spinner>] = [
    .choice("preset", \.preset, Spinner.presetSummary),
    .text("frames", \.frames, "Your own frames in place of a preset: one a character, or separated by commas"),
    .duration("interval", \.interval, in: 0.01...60, "Time that each frame shows"),
    .color("color", \.color, "The spinner"),
  ]

  private static let presetSummary: String =
    "A ready set of frames. In pixels these are square drawings: "
    + SpinnerArt.allCases.map(\.rawValue).joined(separator: ", ")

  /// The size of one character in an export, and of a drawing.
  private static let exportedCell: Size = .init(64, 128)
  private static let exportedArt: Size = .init(96, 96)
  /// A drawing takes at least this many intervals to come round, as it would look hurried in fewer.
  private static let leastIntervals: Int = 11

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
    let columns = Self.columns(of: pictures)
    let size = art == nil ? Size(Self.exportedCell.width * Double(columns), Self.exportedCell.height) : Self.exportedArt
    var layout = Layout(size: size, keepsAspect: true, showsValue: false, isText: true)
    layout.columns = columns
    return layout
  }

  public var timing: Timing {
    let count = pictures.count
    let rounds = art != nil && count < Self.leastIntervals ? 2 : 1
    return Timing(period: interval * Double(count * rounds), outro: Mark.duration)
  }

  public func scene(for given: Frame) -> Scene {
    var frame = given.keepingColors(if: color != Spinner().color)
    frame.value = nil
    guard frame.cell == nil else { return characters(for: frame) }
    let mark = Mark(frame)
    let presence = 1 - Easing.easeOut(2.5 * (mark?.closing ?? 0))
    let fit = Transform.fitting(SpinnerArt.box, in: frame.bounds)
    var scene = Scene()
    scene.group(opacity: presence) { scene in
      guard presence > 0 else { return }
      var running = frame
      running.outcome = .running
      guard let art else { return scene.draw(characters(for: running)) }
      scene.group(transform: fit) {
        art.draw(
          phase: frame.phase(period: timing.period), colors: frame.gradient([color]), track: frame.theme.track, on: &$0)
      }
    }
    guard let mark else { return scene }
    scene.group(transform: fit) { scene in
      let ink = frame.ink(frame.gradient([color]).color(at: 0), success: .green)
      scene.stroke(
        .circle(center: .zero, radius: 10), ink, Stroke(width: 2, cap: .round), to: Easing.easeOut(mark.closing / 0.7))
      mark.draw(center: .zero, radius: 10.5, color: ink, width: 2.2, on: &scene)
    }
    return scene
  }

  private var art: SpinnerArt? { frames.isEmpty && sequence.isEmpty ? SpinnerArt(rawValue: preset.rawValue) : nil }

  private func characters(for frame: Frame) -> Scene {
    let pictures = pictures
    let count = Double(pictures.count)
    let index = min(pictures.count - 1, Int(frame.phase(period: interval * count) * count + 1e-4))
    let text = [.finished: "✓", .failed: "✗"][frame.outcome] ?? pictures[index]
    // A character changes at once, and so does its colour.
    var settled = frame
    settled.timeSinceOutcome = Mark.duration
    let ink = settled.ink(
      frame.gradient([color]).color(at: frame.swing(period: timing.period) * (frame.outcome == .running ? 1 : 0)),
      success: .green)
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
