import SheenTerminal

/// Trees of tasks as a list of rows, each task before its children.
struct Outline {
  enum Content {
    case bar(BarView)
    /// Stands for the children that have ended and left.
    case folded(done: Int, unfinished: Int)
  }

  struct Row {
    let content: Content
    /// 0 for a root.
    let depth: Int
    /// The lower, the more it deserves a place when not all fit. A parent's is never above its children's.
    fileprivate let rank: Int

    var height: Int { if case .bar(let view) = content { view.rows } else { 1 } }
  }

  /// A bar that has moved within this many seconds counts as active.
  private static let activeFor: Double = 3

  private(set) var rows: [Row] = []
  /// The tasks that have no row.
  private(set) var hiddenCount: Int = 0

  init(_ roots: [TaskReading], views: [Int: BarView], at now: Double) {
    for root in roots { rows += rows(of: root, depth: 0, views: views, at: now) }
  }

  var height: Int { rows.reduce(0) { $0 + $1.height } }

  /// Keeps the rows that matter most, with one to spare for a count of the rest.
  mutating func trim(to room: Int) {
    guard height + (hiddenCount > 0 ? 1 : 0) > room else { return }
    var used = 0
    let kept = rows.indices.sorted { (rows[$0].rank, $0) < (rows[$1].rank, $1) }.prefix { index in
      defer { used += rows[index].height }
      return used == 0 || used + rows[index].height < room
    }
    hiddenCount += rows.count - kept.count
    rows = kept.sorted().map { rows[$0] }
  }

  /// For each row, whether it and each of its ancestors but the root have siblings below them.
  var branches: [[Bool]] {
    var continuing: [Bool] = []
    return rows.reversed().map { row in
      continuing =
        Array(continuing.prefix(row.depth)) + repeatElement(false, count: max(0, row.depth - continuing.count))
      defer { if row.depth > 0 { continuing[row.depth - 1] = true } }
      return continuing
    }.reversed()
  }

  private mutating func rows(of task: TaskReading, depth: Int, views: [Int: BarView], at now: Double) -> [Row] {
    guard let view = views[task.node.id] else { return [] }
    var below: [Row] = []
    // A child that has ended shrinks to one row, but a failure below it stays.
    let isShrunk = depth > 0 && task.hasEnded && task.status.end?.kind != .failed
    if task.folded != (0, 0) && !isShrunk {
      below.append(
        Row(content: .folded(done: task.folded.done, unfinished: task.folded.unfinished), depth: depth + 1, rank: 2))
    }
    for child in task.children where !isShrunk || child.holdsFailure || child.status.end?.kind == .failed {
      below += rows(of: child, depth: depth + 1, views: views, at: now)
    }
    hiddenCount += task.omittedCount
    let rank = below.reduce(Self.rank(of: view, at: now)) { min($0, $1.rank) }
    return [Row(content: .bar(view), depth: depth, rank: rank)] + below
  }

  private static func rank(of view: BarView, at now: Double) -> Int {
    if let end = view.reading.status.end { return end.kind == .failed ? 1 : 4 }
    if now - view.tracker.lastMovedAt < activeFor { return 0 }
    return view.reading.isWaiting ? 3 : 2
  }
}
