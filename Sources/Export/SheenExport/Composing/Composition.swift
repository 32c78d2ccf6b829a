import SheenFonts
import SheenKit

/// An export's style with its caption, chapters, canvas and backdrop. Every style gets them by being wrapped in this.
struct Composition: StyleWrapper {
  /// Gaps between chapters are this share of the bar's height.
  private static let gapShare: Double = 0.22
  /// The dark edge that lets white letters be read on a white picture. Lengths are in ems.
  private static let halo: (spread: Double, blur: Double, opacity: Double) = (0.045, 0.05, 0.6)
  /// What white letters stand on in a bar, where they are too small for an edge. Over white it gives them a contrast of 4.7.
  /// Lengths are in ems.
  private static let plate: (margins: Size, radius: Double, opacity: Double) = (Size(0.5, -0.25), 0.35, 0.55)
  /// How many frames a caption is measured in.
  private static let sampleCount: Int = 100

  let base: any Style
  let arrangement: Arrangement
  private let export: Export
  private let chapters: [Chapter]
  private let writer: CaptionWriter?
  /// The style's box, without the gaps between chapters.
  private let outline: Path
  /// For a caption that stands on the background.
  private let ink: Color
  /// Whether a caption in the middle of a shape gives way to the ending that is drawn there. Where an app plays the
  /// endings, at most a colour would otherwise tell 100%, a success and a failure apart.
  private let yieldsToEnding: Bool

  init(_ export: Export, plan: FramePlan, format: Format) throws {
    let paper = export.background.alpha >= 0.5 ? export.background : format == .mp4 ? .black : export.matte
    ink = Self.ink(on: paper, format: format)
    let endTime = plan[max(0, plan.runningCount - 1)].time
    base = export.style
    self.export = export
    yieldsToEnding = plan.states != nil && export.caption?.place == .center && base.layout.middle.holdsEnding
    writer = export.caption.map { CaptionWriter($0, goal: export.goal, plan: plan) }
    chapters = export.chapters(in: plan).fillingGaps(length: endTime)
    if let late = chapters.last, plan.runningCount > 1, late.start > endTime {
      throw CompositionError.chapterPastEnd(late.title, start: late.start, end: endTime)
    }
    arrangement = try Arrangement(export, texts: writer.map { try Self.samples(of: $0, export, plan: plan) } ?? [])
    // Only a straight bar has places to cut.
    let starts = base.layout.keepsAspect ? [] : chapters.map(\.start).filter { $0 > plan[0].time }
    outline = Self.outline(of: arrangement.style, cutAt: starts.compactMap { plan.value(at: $0) })
  }

  /// The caption as it is on the way, with the widest chapter, and with every chapter.
  private static func samples(of writer: CaptionWriter, _ export: Export, plan: FramePlan) throws -> [CaptionBlock.Text]
  {
    let steps = Array(stride(from: 0, to: plan.count, by: max(1, plan.count / sampleCount)))
    let frames = (steps + [max(0, plan.runningCount - 1), plan.count - 1]).map { export.frame(plan[$0]) }
    let titles = export.caption?.namesChapter == true ? export.chapters.map(\.title) : [""]
    let withEach = titles.map { writer.lines(for: frames[frames.count - 1], chapter: $0) }
    if let length = withEach.map({ $0.joined().unicodeScalars.count }).max(), length > TextLine.longest {
      throw CompositionError.captionTooLong(length: length, limit: TextLine.longest)
    }
    let font = export.caption?.font ?? Font(size: 1)
    let widths = try titles.map { try Fonts.extents(of: $0.harmless, font: font).room.width }
    let widest = Swift.zip(titles, widths).max { $0.1 < $1.1 }?.0 ?? ""
    var seen: Set<CaptionBlock.Text> = []
    return (frames.map { writer.lines(for: $0, chapter: widest) } + withEach).filter { seen.insert($0).inserted }
  }

  /// All that changes from frame to frame, if what lies behind it is still.
  var movingPart: Rect? {
    export.video == nil && export.backdrop.duration == 0 ? arrangement.foreground : nil
  }

  /// Whether what lies around the moving part is neither opaque nor altogether clear.
  var isSurroundPartlyClear: Bool {
    export.background.alpha < 1 && !arrangement.isCovered && (export.background.alpha > 0 || !export.backdrop.isBlank)
  }

  func scene(for frame: Frame) throws -> Scene {
    guard export.video != nil else { return try parts(for: frame) }
    var scene = Scene()
    try scene.group(transform: arrangement.toOutput) { $0 = try parts(for: frame) }
    return scene
  }

  private func parts(for frame: Frame) throws -> Scene {
    var scene = Scene()
    scene.draw(export.backdrop, in: arrangement.backdrop, time: frame.time)
    var inner = frame
    let givesWay = yieldsToEnding && frame.outcome != .running
    inner.isWrittenOn = export.caption?.place == .center && !givesWay
    try scene.group(clip: outline) { try $0.draw(base, for: inner, in: arrangement.style) }
    guard !givesWay, let caption = export.caption, let writer, let block = arrangement.block else { return scene }
    let chapter = chapters.last { $0.start <= frame.time + 1e-6 }?.title ?? ""
    // Fewer lines than there is room for keep close to the style.
    let lines = try block.lines(
      of: writer.lines(for: frame, chapter: chapter), in: arrangement.caption, alignment: arrangement.captionAlignment,
      rise: caption.place == .above ? 1 : caption.place == .below ? 0 : 0.5)
    func write(in color: Color, on scene: inout Scene) {
      for line in lines {
        scene.write(line.text, at: line.anchor, font: line.font, color: color, alignment: arrangement.captionAlignment)
      }
    }
    let isOnStyle = caption.place == .center && !base.layout.middle.isClear
    let isOnArt = isOnStyle || export.video != nil || arrangement.isCovered
    if isOnStyle && caption.color == nil {
      if lines.contains(where: { !$0.text.trimmed.isEmpty }) { drawPlate(on: &scene) }
    } else if isOnArt && caption.color == nil {
      drawHalo(on: &scene, of: write)
    }
    write(in: caption.color ?? (isOnArt ? .white : ink), on: &scene)
    return scene
  }

  private func drawPlate(on scene: inout Scene) {
    let (box, em) = (arrangement.caption, arrangement.fontSize)
    let width = min(arrangement.style.width, box.width + Self.plate.margins.width * em)
    let plate = Rect(center: box.center, width: width, height: box.height + Self.plate.margins.height * em)
    scene.fill(.rect(plate, radius: Self.plate.radius * em), Color.black.opacity(Self.plate.opacity))
  }

  private func drawHalo(on scene: inout Scene, of write: (Color, inout Scene) -> Void) {
    let room = Path.rect(arrangement.caption.inset(by: -arrangement.fontSize / 2))
    let spread = arrangement.fontSize * Self.halo.spread
    scene.group(clip: room, blur: arrangement.fontSize * Self.halo.blur) { halo in
      for corner in Rect(center: .zero, width: 2, height: 2).corners {
        halo.group(transform: .translation(corner.x * spread, corner.y * spread)) {
          write(Color.black.opacity(Self.halo.opacity), &$0)
        }
      }
    }
  }

  /// Where the paper is whatever page the export is put on, an element takes the colour of the page's text. Other formats
  /// have a grey that can be read on dark pages and on light ones.
  private static func ink(on paper: Color?, format: Format) -> Color {
    guard let paper, paper.alpha >= 0.5 else { return format == .element ? .current : Color(hex: 0x7A7A82) }
    return 0.3 * paper.red + 0.59 * paper.green + 0.11 * paper.blue > 0.55 ? Color(hex: 0x1C1C22) : Color(hex: 0xF2F2F5)
  }

  /// `cuts` are the values at which chapters start.
  private static func outline(of box: Rect, cutAt cuts: [Double]) -> Path {
    let gap = max(2, (gapShare * box.height).rounded())
    let edges = cuts.map { (box.x + box.width * $0 - gap / 2).rounded() }
    var path = Path()
    for (left, right) in Swift.zip([box.x] + edges.map { $0 + gap }, edges + [box.maxX]) where right > left {
      path.append(.rect(Rect(x: left, y: box.y, width: right - left, height: box.height)))
    }
    return path
  }
}
