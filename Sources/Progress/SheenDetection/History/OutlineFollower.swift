/// Compares the headings that a job prints with the outline of an earlier run.
struct OutlineFollower {
  /// A heading may come this share of the run before or after its place.
  private static let slack: Double = 0.1
  /// The place may take a moment to catch up with a heading.
  private static let mostLag: Double = 0.15
  /// A part that goes this many times as fast as before was done already, as when a cache has been filled.
  private static let leastHurry: Double = 3

  /// It may be replaced by the same run in which a step has been given another size.
  var run: RunRecord
  private var headingCount: Int = 0
  /// When each part began, by its index.
  private var starts: [Int: Double] = [:]
  /// The index after that of the furthest part that has begun.
  private var next: Int = 0
  /// When the newest heading came, unless it is one of the outline.
  private var strangerSince: Double?
  /// Whether such a heading has lasted, since that part began. It may be of a new part, or one in other words.
  private var hasHadStranger: Bool = false
  private var hasStrayed: Bool = false
  /// Whether its place is past a part that has not begun, or short of one that has. Either may pass.
  private var isMisplaced: Bool = false
  private var countOutOfTurn: Int = 0

  init(_ run: RunRecord) { self.run = run }

  /// Whether the job has left out a part, or has one that the run had not.
  var hasOtherParts: Bool { (hasStrayed || isMisplaced) && !isShuffled }

  /// Whether the parts only come in another order, as those of parallel workers do.
  private var isShuffled: Bool { countOutOfTurn >= max(1, next - starts.count) }

  private var parts: [Outline.Part] { run.outline.parts }

  /// Takes all the headings so far. `position` is the place that the job's work puts it at.
  mutating func note(_ headings: [Heading], at position: Double, now: Double) {
    for heading in headings.dropFirst(headingCount) {
      hasHadStranger = hasHadStranger || strangerHasLasted(until: heading.firstAt)
      let index = parts.firstIndex { $0.name == heading.name }
      strangerSince = index == nil ? heading.firstAt : nil
      guard let index, starts[index] == nil else { continue }
      if index < next { countOutOfTurn += 1 } else { begin(index, at: heading.firstAt, position: position) }
      starts[index] = heading.firstAt
    }
    headingCount = headings.count
    let isOverdue = strangerHasLasted(until: now) && next < parts.count && position > parts[next].place + Self.slack
    isMisplaced = isOverdue || next > 0 && position < parts[next - 1].place - Self.mostLag
  }

  private func strangerHasLasted(until time: Double) -> Bool {
    time - (strangerSince ?? time) >= Outline.shortestPart * run.duration
  }

  private mutating func begin(_ index: Int, at time: Double, position: Double) {
    let lead = parts[index].place - position
    let usualSeconds = (parts[index].place - (next > 0 ? parts[next - 1].place : 0)) * run.duration
    let isHurried = (time - (starts[next - 1] ?? 0)) * Self.leastHurry < usualSeconds
    let hasLeftOut = lead > Self.slack && (isHurried || index > next && !hasHadStranger)
    let hasAdded = -lead > Self.slack && index == next && hasHadStranger
    if hasLeftOut || hasAdded { hasStrayed = true }
    (next, hasHadStranger) = (index + 1, false)
  }
}
