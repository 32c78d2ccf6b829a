/// A task and those below it, as they stood at one moment.
struct TaskReading: Sendable {
  /// More running children than this are only counted. No window has room for them.
  private static let mostChildren: Int = 100

  let node: TaskNode
  let status: TaskNode.Status
  let measure: Measure
  /// In the order that they were made.
  private(set) var children: [TaskReading] = []
  /// The children that have ended well or been stopped, and are no longer shown one by one.
  private(set) var folded: (done: Int, unfinished: Int) = (0, 0)
  /// The running children that are left out.
  private(set) var omittedCount: Int = 0
  /// Whether some task below it has failed.
  let holdsFailure: Bool

  init(of node: TaskNode, at now: Double) {
    let (state, count) = node.current
    let family = state.family
    let running = family.running.values.map { TaskReading(of: $0, at: now) }
    self.node = node
    status = state.status
    holdsFailure = !family.troubled.isEmpty
    measure = status.end?.measure ?? status.told ?? Self.measure(node, state, count: count, running: running, at: now)
    guard !family.isEmpty else { return }

    let chosen = running.count <= Self.mostChildren ? running : Self.mostTelling(of: running)
    let ended = (family.shown + family.troubled).map { TaskReading(of: $0, at: now) }
    children = (chosen + ended).sorted { $0.node.id < $1.node.id }
    omittedCount = running.count - chosen.count
    if family.shown.isEmpty { folded = (family.untroubledCount - family.unfinishedCount, family.unfinishedCount) }
  }

  var hasEnded: Bool { status.end != nil }

  /// Whether it knows its total, and nothing has been said of it since it was made.
  var isWaiting: Bool {
    !hasEnded && measure.total != nil && measure.count == node.plan.startCount && measure.fraction != 1
      && !measure.isFromChildren && status.message.isEmpty && children.isEmpty
  }

  /// Itself and all below it, each before its children.
  var flattened: [TaskReading] { [self] + children.flatMap(\.flattened) }

  private static func measure(
    _ node: TaskNode, _ state: TaskNode.State, count: Int, running: [TaskReading], at now: Double
  )
    -> Measure
  {
    let status = state.status
    let hasOwnCount = status.isCountSet || count != node.plan.startCount
    if status.followsChildren && !hasOwnCount && !state.family.isEmpty {
      return Measure(
        of: running, endedWeight: state.family.endedWeight, startCount: count, total: status.total, unit: status.unit)
    }
    var measure = Measure(count: count, total: status.total, unit: status.unit)
    if status.total == nil, let expected = node.plan.options.expectedDuration {
      measure.fraction = Measure.fraction(after: max(0, now - node.plan.startedAt), expecting: expected.seconds)
    }
    return measure
  }

  private static func mostTelling(of running: [TaskReading]) -> [TaskReading] {
    let ranks = running.indices.map { (running[$0].isWaiting ? 1 : 0, running[$0].node.id, $0) }
    return ranks.sorted(by: <).prefix(mostChildren).map { running[$0.2] }
  }
}
