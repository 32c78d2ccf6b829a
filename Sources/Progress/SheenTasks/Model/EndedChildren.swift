/// What a task keeps of the children that have ended. Its size does not grow with the number that went well.
struct EndedChildren {
  /// With more tasks than this, those that hold no failure are only counted.
  private static let mostKept: Int = 1000

  private(set) var sum: ChildSum = .init()
  /// See `TaskDetails.settledChildren`.
  private(set) var settled: (done: Int, unfinished: Int) = (0, 0)
  private var troubled: [ProgressSnapshot] = []
  private var untroubled: [ProgressSnapshot] = []
  /// The tasks in all the untroubled trees so far.
  private var untroubledSize: Int = 0
  /// Of those that are no longer kept.
  private var droppedSum: ChildSum = .init()

  /// In no order. Only a task's last snapshot has every failure, so that a look at it stays cheap while it runs.
  func listed(isFinal: Bool) -> [ProgressSnapshot] { troubled.prefix(isFinal ? .max : Self.mostKept) + untroubled }

  mutating func add(_ child: ProgressSnapshot, under unit: ProgressUnit) {
    guard child.details.fate.leavesTrace else { return }
    sum.add(child, under: unit)
    guard !child.holdsFailure else { return troubled.append(child) }
    countSettled(child, by: 1)
    guard untroubledSize <= Self.mostKept else { return droppedSum.add(child, under: unit) }
    untroubled.append(child)
    untroubledSize += child.flattened.count
    guard untroubledSize > Self.mostKept else { return }
    for dropped in untroubled { droppedSum.add(dropped, under: unit) }
    untroubled = []
  }

  /// One that is no longer kept stays in the sum.
  mutating func withdraw(_ id: Int, under unit: ProgressUnit) {
    troubled.removeAll { $0.id == id }
    if let index = untroubled.firstIndex(where: { $0.id == id }) { countSettled(untroubled.remove(at: index), by: -1) }
    sum = droppedSum
    for child in troubled + untroubled { sum.add(child, under: unit) }
  }

  private mutating func countSettled(_ child: ProgressSnapshot, by step: Int) {
    guard child.details.fate == .stays else { return }
    if child.state == .done { settled.done += step } else { settled.unfinished += step }
  }
}
