import SheenColumns
import SheenTasks
import SheenTerminal

/// Turns outlines into pages, with their columns in line.
struct Composer {
  /// On a very wide window, a longer bar would only put the numbers out of sight of the label.
  private static let longestBar: Int = 60
  /// Deeper tasks are shown at this depth, so that their labels keep some room.
  private static let deepestBranch: Int = 8

  private let fixedWidth: Int?
  private let isModal: Bool
  private var layout: LineLayout
  private var isStacked: Bool = false

  init(_ options: ProgressDisplay.Options, profile: TerminalProfile) {
    fixedWidth = options.width
    isModal = options.placement == .modal
    layout = LineLayout(Typesetter(unicode: profile.unicode.value, colors: profile.colors.value))
  }

  /// One page for each outline. `height` is the most rows for one bar.
  mutating func pages(for outlines: [Outline], window: WindowSize, height: Int, hasNeighbours: Bool, at now: Double)
    -> [Page]
  {
    let margin = isModal ? window.columns / 10 : 0
    // The last column is left empty, as terminals disagree about what follows a character there.
    let width = max(1, min(fixedWidth ?? .max, window.columns - 1 - 2 * margin))
    let longestBar = fixedWidth == nil && !isModal ? Self.longestBar : .max
    // Once it is so, it stays so, or the last bar of several would change its look as the others end.
    isStacked = isStacked || hasNeighbours || outlines.reduce(0) { $0 + $1.rows.count } > 1
    let space = BarView.Space(
      window: window, width: width, height: height, longestBar: longestBar, isStacked: isStacked)

    let rows = outlines.map { Array(zip($0.rows, $0.branches.map { Array($0.suffix(Self.deepestBranch)) })) }
    var lines = layout.write(rows.joined().compactMap(Self.request), at: now)[...]
    return zip(outlines, rows).map { outline, rows in
      var page = Page()
      for (row, branches) in rows {
        switch row.content {
        case .bar(let view): page.append(view.page(lines.removeFirst(), layout: layout, in: space, at: now))
        case .folded(let done, let unfinished): page.rows.append(folded(done, unfinished, branches).cut(to: width))
        }
      }
      if outline.hiddenCount > 0 {
        page.rows.append(layout.typesetter.cells("  ... and \(outline.hiddenCount) more", .quiet).cut(to: width))
      }
      return margin == 0 ? page : page.flanked(by: .blanks(margin))
    }
  }

  private static func request(_ row: Outline.Row, _ branches: [Bool]) -> (Template, ProgressSnapshot, LineLayout.Place)?
  {
    guard case .bar(let view) = row.content else { return nil }
    let place = LineLayout.Place(
      branches: branches, hasChildren: row.hasChildren, standIn: view.standIn, usesMessages: view.usesMessages)
    return (view.tracker.look.template, view.tracker.shown, place)
  }

  private func folded(_ done: Int, _ unfinished: Int, _ branches: [Bool]) -> [Cell] {
    let typesetter = layout.typesetter
    let counts = [(done, "done"), (unfinished, "unfinished")].filter { $0.0 > 0 }.map { "\($0) \($1)" }
    return .blanks(2) + typesetter.branches(branches) + typesetter.mark(of: unfinished == 0 ? .complete : .stopped)
      + typesetter.cells(" " + counts.joined(separator: ", "), .quiet)
  }
}
