import SheenTasks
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
    var hasChildren: Bool = false

    var height: Int { if case .bar(let view) = content { view.rows } else { 1 } }
  }

  private(set) var rows: [Row] = []
  /// The tasks that have no row.
  private(set) var hiddenCount: Int = 0

  /// `omitted` counts the roots that are not given. `view` gives a task's, brought up to date.
  init(_ roots: [ProgressSnapshot], omitted: Int = 0, at now: Double, view: (ProgressSnapshot) -> BarView) {
    hiddenCount = omitted
    for root in roots { rows += rows(of: root, depth: 0, isFinal: root.hasEnded, at: now, view: view) }
  }

  var views: [BarView] { rows.compactMap { if case .bar(let view) = $0.content { view } else { nil } } }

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

  private mutating func rows(
    of task: ProgressSnapshot, depth: Int, isFinal: Bool, at now: Double, view: (ProgressSnapshot) -> BarView
  ) -> [Row] {
    let children = Shortlist(childrenOf: task, isFinal: isFinal, at: now)
    var below: [Row] = []
    if let (done, unfinished) = children.folded {
      below.append(Row(content: .folded(done: done, unfinished: unfinished), depth: depth + 1, rank: 2))
    }
    for child in children.tasks { below += rows(of: child, depth: depth + 1, isFinal: isFinal, at: now, view: view) }
    hiddenCount += children.omittedCount
    let rank = below.reduce(Shortlist.rank(of: task, at: now)) { min($0, $1.rank) }
    return [Row(content: .bar(view(task)), depth: depth, rank: rank, hasChildren: !below.isEmpty)] + below
  }
}
