/// The tasks of another process, as children of a bar in this one.
package struct Graft {
  private let host: ProgressBar
  /// The tasks that run, by their ids in the other process.
  private var bars: [Int: ProgressBar] = [:]

  package init(onto host: ProgressBar) { self.host = host }

  package mutating func apply(_ message: TreeMessage) {
    guard let bar = bars[message.id] ?? makeBar(for: message) else { return }
    bar.label = message.label
    bar.node.change { status in
      status.told = message.measure
      status.message = message.message
      status.leaves = message.fate != .stays && message.ending != .failed
      status.isWithdrawn = message.fate == .withdrawn
    }
    bars[message.id] = message.ending == nil ? bar : nil
    if let ending = message.ending { bar.endWithoutWaiting(ending, message.message) }
  }

  /// For when the process has gone, and has not ended these tasks.
  package mutating func fail(_ reason: String) {
    for bar in takeRoots() { bar.endWithoutWaiting(.failed, reason) }
  }

  /// For when the process goes on, and will show its tasks by itself.
  package mutating func release() {
    for bar in takeRoots() { bar.withdraw() }
  }

  private mutating func takeRoots() -> [ProgressBar] {
    defer { bars = [:] }
    return bars.values.filter { $0.node.parent === host.node }.sorted { $0.node.id < $1.node.id }
  }

  private func makeBar(for message: TreeMessage) -> ProgressBar? {
    guard let parent = message.parent == 0 ? host : bars[message.parent] else { return nil }
    var plan = TaskNode.Plan(
      style: parent.node.plan.style, options: parent.node.plan.childOptions, startCount: message.startCount,
      startedAt: host.display.now - message.age)
    plan.weight = message.weight
    return ProgressBar(
      plan, total: nil, label: message.label, unit: message.measure.unit, parent: parent, display: host.display)
  }
}
