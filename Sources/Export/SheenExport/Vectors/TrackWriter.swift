import SheenKit
import SheenRaster
import SheenSVG
import SheenSystem
import SheenTracks

/// Follows an export's nodes through its frames, and hands them to the writer of a vector format.
final class TrackWriter {
  /// For Lottie and the web element, which an app holds whole in memory.
  static let mostFrames: Int = 100_000
  /// In bytes once compressed. A page is kept waiting by more.
  private static let heavySize: Int = 300_000

  private(set) var warnings: [String] = []
  private let renderer: FrameRenderer
  private let source: FrameSource
  private let format: Format
  private let spareMemory: Int
  /// Each vector picture as shapes, or nil where it cannot be.
  private let shapes: Monitor<[Picture: Scene?]> = .init([:])

  init(_ renderer: FrameRenderer, format: Format, spareMemory: Int) {
    self.renderer = renderer
    source = renderer.source
    self.format = format
    self.spareMemory = spareMemory
  }

  /// `fileName` is nil for standard output.
  func document(named fileName: String?) throws -> String {
    let text = try write(try track(), named: fileName)
    let packed = text.utf8.count > Self.heavySize ? PNGEncoder().packedSize(of: Array(text.utf8)) : 0
    if packed > Self.heavySize {
      warnings.append(
        "the file takes \(packed / 1000) KB even when compressed, as it holds large pictures or much that changes with "
          + "every frame; a lower --fps, a smaller --size or smaller pictures make it lighter")
    }
    return text
  }

  private func write(_ trackers: [Tracker], named fileName: String?) throws -> String {
    let (export, states) = (source.export, source.plan.states?.states ?? [])
    let flattened = shapes.with { $0.filter { $1 == nil }.keys.map(\.name).sorted() }
    warnings += flattened.map {
      "'\($0)' has what shapes cannot give, such as a filter or a mask, so it is embedded as pixels"
    }
    switch format {
    case .lottie:
      let lottie = Lottie(size: source.size, rate: export.schedule.rate, frameCount: source.indices.count)
      return try lottie.document(of: trackers[0], states: states)
    case .element:
      let element = try WebElement(
        fileName: fileName, size: source.size, goal: export.goal, isCounted: export.countedGoal != nil,
        states: Array(zip(states, trackers)))
      warnings += element.warnings
      return element.script
    default:
      let count = source.indices.count
      let animation = AnimatedSVG(
        size: source.size, frameCount: count, seconds: export.schedule.rate.time(of: count), plays: export.plays)
      return try animation.document(of: trackers[0], resting: Self.scene(restingIndex, of: source))
    }
  }

  /// An element has one for each state, and the others one for all their frames.
  private func track() throws -> [Tracker] {
    let starts = Set(source.plan.states?.states.map(\.start) ?? [])
    let rows = format == .element ? source.plan.states?.states.filter { $0.steps > 0 } ?? [] : []
    let rowStarts = Set(rows.flatMap { stride(from: $0.start, to: $0.frames.upperBound, by: $0.columns) })
    var trackers = [Tracker()]
    var first: PlainScene?
    var index = 0
    let vectors: PlainScene.Vectors = { [shapes, format] picture in
      guard format != .svg, picture.source.vectorMarkup != nil else { return nil }
      return shapes.with { known in
        let scene = known[picture] ?? picture.asScene
        known[picture] = .some(scene)
        return scene
      }
    }
    try renderer.forEach { [source] index, _ in
      try PlainScene(Self.scene(index, of: source), vectors: vectors)
    } inOrder: { [format, spareMemory] scene in
      if format == .element && index > 0 && starts.contains(index) { trackers.append(Tracker()) }
      if rowStarts.contains(index) { trackers[trackers.count - 1].rewind() }
      trackers[trackers.count - 1].add(scene, isCut: starts.contains(index))
      first = first ?? scene
      index += 1
      guard trackers.reduce(0, { $0 + $1.memoryNeeded }) < spareMemory else {
        throw ExportError.outOfMemory(format, frames: index)
      }
    }
    if let first, isWholeLoop { trackers[0].add(first) }
    return trackers
  }

  /// Whether the last frame moves on into the first.
  private var isWholeLoop: Bool {
    guard case .loop = source.export.schedule.length, source.plan.states == nil else { return false }
    return source.indices.count == source.plan.runningCount && source.indices.count == source.plan.count
  }

  private var restingIndex: Int {
    let (export, plan) = (source.export, source.plan)
    // A figure from the middle of the run would be a false one.
    let tellsOfItsEnd = export.caption != nil || export.plays > 0 || export.schedule.hold > 0
    let startsAgainOnceLeft = export.schedule.leaves && export.plays == 0
    let lastSeen = (startsAgainOnceLeft ? plan.runningCount : plan.count) - 1
    let wanted = tellsOfItsEnd ? lastSeen : plan.restingIndex
    return min(source.indices.upperBound - 1, max(source.indices.lowerBound, wanted))
  }

  private static func scene(_ index: Int, of source: FrameSource) throws -> Scene {
    var scene = Scene()
    let background = source.export.background
    if background.alpha > 0 {
      scene.fill(.rect(Rect(width: source.size.width, height: source.size.height)), background)
    }
    scene.draw(try source.scene(index))
    return scene
  }
}
