/// Compares the headings that a job prints with the outline of an earlier run.
struct OutlineFollower {
  /// A heading may come this share of the run before or after its place.
  private static let slack: (early: Double, late: Double) = (0.1, 0.15)
  /// A part that goes this many times as fast as before was done already, as when a cache has been filled.
  private static let leastHurry: Double = 3

  private let parts: [Outline.Part]
  private let duration: Double
  private var headingCount: Int = 0
  /// The latest part that the job has begun, and when.
  private var latest: (index: Int, place: Double, time: Double) = (-1, 0, 0)
  private var hasStrayed: Bool = false
  /// Whether the parts have come in another order, as those of parallel workers do. They then tell nothing.
  private var isShuffled: Bool = false

  init(_ run: RunRecord) { (parts, duration) = (run.outline.parts, run.duration) }

  /// Whether the job has left out a part, or has had one that the run had not.
  var hasOtherParts: Bool { hasStrayed && !isShuffled }

  /// Takes over what was found on the same run, before one of its steps was given another size.
  mutating func carryOn(from other: OutlineFollower) {
    (headingCount, latest, hasStrayed, isShuffled) = (
      other.headingCount, other.latest, other.hasStrayed, other.isShuffled
    )
  }

  /// `position` is the place that the job's work puts it at.
  mutating func note(_ headings: [Heading], at position: Double, now: Double) {
    for heading in headings.dropFirst(headingCount) {
      guard let index = parts.firstIndex(where: { $0.name == heading.name }) else { continue }
      let place = parts[index].place
      let isHurried = (heading.firstAt - latest.time) * Self.leastHurry < (place - latest.place) * duration
      let isEarly = place - position > Self.slack.early && (isHurried || index > latest.index + 1)
      let isLate = position - (now - heading.firstAt) / duration - place > Self.slack.late
      hasStrayed = hasStrayed || isEarly || isLate
      isShuffled = isShuffled || index < latest.index
      latest = (index, place, heading.firstAt)
    }
    headingCount = headings.count
  }
}
