import SheenKit

/// Pages that need not be drawn again: the last, and those of a loop that plays while the value stands still.
/// A page is only ever given for the very scene that it was drawn from.
struct PageMemory {
  /// About 8 MB of pixels.
  private static let mostPixels: Int = 2 << 20
  private static let mostSteps: Int = 512

  private var last: (scene: Scene, page: Page)?
  private var steps: [Int: (scene: Scene, page: Page)] = [:]
  private var pixelCount: Int = 0
  private var value: Double?

  /// `step` is the frame's place in its loop, if it has one.
  mutating func page(for scene: Scene, value: Double?, step: Int?, draw: (Scene) throws -> Page) rethrows -> Page {
    let isStill = value == self.value
    self.value = value
    if !isStill {
      steps = [:]
      pixelCount = 0
    }
    if let last, last.scene == scene { return last.page }
    let known = step.flatMap { steps[$0] }
    let page = try known.flatMap { $0.scene == scene ? $0.page : nil } ?? draw(scene)
    last = (scene, page)
    if let step, isStill, known != nil || steps.count < Self.mostSteps && pixelCount < Self.mostPixels {
      if known == nil { pixelCount += page.pictures.first?.pixels.count ?? 0 }
      steps[step] = last
    }
    return page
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
