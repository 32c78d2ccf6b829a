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

  /// In no order.
  var kept: [ProgressSnapshot] { troubled + untroubled }

  mutating func add(_ child: ProgressSnapshot, under unit: ProgressUnit) {
    guard child.details.fate != .withdrawn else { return }
    sum.add(child, under: unit)
    guard !child.holdsFailure else { return troubled.append(child) }
    if child.details.fate == .stays {
      if child.state == .done { settled.done += 1 } else { settled.unfinished += 1 }
    }
    guard untroubledSize <= Self.mostKept else { return }
    untroubledSize += child.flattened.count
    if untroubledSize <= Self.mostKept { untroubled.append(child) } else { untroubled = [] }
  }
}
