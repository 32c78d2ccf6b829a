import SheenKit

/// Pages that need not be drawn again: the last, and those of a loop that plays while the value stands still.
/// A page is only ever given for the very scene that it was drawn from.
struct PageMemory {
  private struct Entry {
    let scene: Scene
    let page: Page
    var bytes: Int = 0
  }

  private static let mostBytes: Int = 8 << 20

  private var last: Entry?
  private var steps: [Int: Entry] = [:]
  private var bytes: Int = 0
  private var value: Double?

  /// `step` is the frame's place in its loop, if it has one.
  mutating func page(for scene: Scene, value: Double?, step: Int?, draw: (Scene) throws -> Page) rethrows -> Page {
    let isStill = value == self.value
    self.value = value
    if !isStill {
      steps = [:]
      bytes = 0
    }
    if let last, last.scene == scene { return last.page }
    if let step, let known = steps[step], known.scene == scene {
      last = known
      return known.page
    }
    let page = try draw(scene)
    last = Entry(scene: scene, page: page)
    if let step, isStill { keep(Entry(scene: scene, page: page, bytes: scene.roughBytes + page.roughBytes), at: step) }
    return page
  }

  private mutating func keep(_ entry: Entry, at step: Int) {
    bytes -= steps.removeValue(forKey: step)?.bytes ?? 0
    guard bytes + entry.bytes <= Self.mostBytes else { return }
    steps[step] = entry
    bytes += entry.bytes
  }
}

extension Page {
  fileprivate var roughBytes: Int {
    rows.joined().count * MemoryLayout<Cell>.stride + pictures.reduce(0) { $0 + 4 * $1.pixels.count }
  }
}

extension Scene {
  fileprivate var roughBytes: Int { nodes.reduce(0) { $0 + MemoryLayout<Node>.stride + $1.bytesElsewhere } }
}

extension Scene.Node {
  fileprivate var bytesElsewhere: Int {
    func bytes(of path: Path?) -> Int { (path?.elements.count ?? 0) * MemoryLayout<Path.Element>.stride }
    switch self {
    case .fill(let path, let paint, _), .stroke(let path, let paint, _):
      switch paint {
      case .solid: return bytes(of: path)
      case .linear(_, _, let stops), .radial(_, _, let stops):
        return bytes(of: path) + stops.count * MemoryLayout<GradientStop>.stride
      }
    case .text(let run): return run.text.utf8.count
    case .line(let line): return line.text.utf8.count
    case .picture(let placed):
      guard case .made(let bitmap) = placed.picture.identity else { return 0 }
      return 4 * bitmap.pixels.count
    case .group(let group): return bytes(of: group.clip) + (group.mask?.roughBytes ?? 0) + group.content.roughBytes
    }
  }
}

extension Timing {
  /// The nearest of the moments, about `interval` apart, that come again in every loop. Nil outside a loop.
  func step(near time: Double, interval: Double) -> (index: Int, time: Double)? {
    let count = (period / interval).rounded()
    let fewestSteps = 4.0
    guard time >= intro, count >= fewestSteps, count < 1e6 else { return nil }
    let passed = ((time - intro) / period * count).rounded()
    return (Int(passed.truncatingRemainder(dividingBy: count)), intro + passed / count * period)
  }
}
