import SheenRaster
import SheenSystem

/// Runs an export's work on all its threads, and hands back the results in order.
/// Only a few frames are in hand at once, so memory does not grow with their number.
final class FrameRenderer {
  typealias Work<Output> = @Sendable (FramePainter) throws -> Output

  /// Results that are consumed in the order that their work was added.
  final class Lane<Output: Sendable> {
    private let renderer: FrameRenderer
    private let consume: (Output) throws -> Void
    private var waiting: [Monitor<Result<Output, any Error>?>] = []

    fileprivate init(_ renderer: FrameRenderer, consume: @escaping (Output) throws -> Void) {
      self.renderer = renderer
      self.consume = consume
    }

    func add(_ work: @escaping Work<Output>) throws {
      let result = Monitor<Result<Output, any Error>?>(nil)
      waiting.append(result)
      renderer.submit { painter in
        let outcome = Result { try work(painter) }
        result.update { $0 = outcome }
      }
      try consume(downTo: renderer.budget.window)
    }

    func drain() throws { try consume(downTo: 0) }

    private func consume(downTo count: Int) throws {
      while waiting.count > count, let result = waiting.removeFirst().take({ $0 }) { try consume(result.get()) }
    }
  }

  private typealias Task = @Sendable (FramePainter) -> Void

  private struct Queue {
    var tasks: [Task] = []
    var threadCount: Int = 0
    var isClosed: Bool = false

    /// The outer nil when there is nothing to do yet, and the inner once there never will be.
    mutating func next() -> Task?? {
      if isClosed { return .some(nil) }
      if tasks.isEmpty { return nil }
      return tasks.removeFirst()
    }
  }

  let source: FrameSource
  let budget: MemoryBudget
  private let progress: () -> Void
  private let queue: Monitor<Queue> = .init(Queue())
  /// For when the work is done on the calling thread.
  private var ownFramePainter: FramePainter?

  init(_ source: FrameSource, budget: MemoryBudget, progress: @escaping () -> Void) {
    self.source = source
    self.progress = progress
    self.budget = budget
    let started = (0..<budget.threads).count { [queue] _ in
      startThread {
        let painter = FramePainter(source)
        while case let task?? = queue.take({ $0.next() }) { task(painter) }
        queue.update { $0.threadCount -= 1 }
      }
    }
    queue.with { $0.threadCount = started }
    if started == 0 { ownFramePainter = FramePainter(source) }
  }

  func lane<Output>(consume: @escaping (Output) throws -> Void) -> Lane<Output> { Lane(self, consume: consume) }

  func forEach<Output: Sendable>(
    _ work: @escaping @Sendable (_ index: Int, FramePainter) throws -> Output,
    inOrder consume: @escaping (Output) throws -> Void
  ) throws {
    let frames = lane { [progress] output in
      try consume(output)
      progress()
    }
    for index in source.indices { try frames.add { try work(index, $0) } }
    try frames.drain()
  }

  func forEachImage(_ consume: @escaping (Image) throws -> Void) throws {
    try forEach({ try $1.image($0) }, inOrder: consume)
  }

  /// Encodes the first frame whole, and of each later one the area that it changes. `grow` may enlarge that.
  func forEachPatch(
    grow: @escaping @Sendable (PixelArea) -> PixelArea = { $0 },
    _ encode: @escaping @Sendable (Image, FramePainter) throws -> [UInt8],
    inOrder consume: @escaping (_ position: Int, PixelArea, _ data: [UInt8]) throws -> Void
  ) throws {
    var position = 0
    var previous: Image?
    let encoding: Lane<(area: PixelArea, data: [UInt8])> = lane { patch in
      try consume(position, patch.area, patch.data)
      position += 1
    }
    try forEach { index, painter in
      try painter.movingImage(index)
    } inOrder: { [source] image in
      try encoding.add { [previous] painter in
        guard let previous else { return (source.wholeArea, try encode(source.completing(image), painter)) }
        let area = grow(PixelArea(changedFrom: previous.pixels, to: image.pixels, width: image.width) ?? .corner)
        return (area.moved(into: source.movingArea), try encode(image.cropped(to: area), painter))
      }
      previous = image
    }
    try encoding.drain()
  }

  /// Drops work that has not started, and waits for the rest.
  func finish() {
    queue.update { $0.isClosed = true }
    queue.wait { $0.threadCount == 0 }
  }

  private func submit(_ task: @escaping Task) {
    if let ownFramePainter { task(ownFramePainter) } else { queue.update { $0.tasks.append(task) } }
  }
}
