import SheenKit
import SheenTerminal

/// Fits columns to a line. It remembers the widest text of each, so bars line up with each other and hold still.
struct LineLayout {
  /// A bar's columns, written but not yet fitted.
  struct Line {
    fileprivate var entries: [Entry]
  }

  fileprivate struct Entry {
    let item: Template.Item
    let text: [Cell]
    var before: [Cell]
    let after: [Cell]
    var width: Int = 0
  }

  private let unicode: Bool
  private let colors: ColorDepth
  private var widths: [String: Int] = [:]

  init(unicode: Bool, colors: ColorDepth) {
    self.unicode = unicode
    self.colors = colors
  }

  /// Write all of a frame's lines before fitting any.
  mutating func write(_ template: Template, for snapshot: ProgressSnapshot) -> Line {
    let entries = template.items.map { item in
      // Some 16-colour themes make their grey unreadable.
      let tint = item.column.tint(snapshot).map { TerminalColor($0, depth: colors) }.flatMap {
        $0 == .indexed(8) ? nil : $0
      }
      let text = String(item.column.text(snapshot).prefix(2048))
      return Entry(
        item: item, text: Cell.row(text, look: Cell.Look(foreground: tint ?? .standard), unicode: unicode),
        before: Cell.row(item.before, unicode: unicode), after: Cell.row(item.after, unicode: unicode))
    }
    for entry in entries where !entry.text.isEmpty {
      widths[entry.item.name] = max(
        widths[entry.item.name] ?? 0, entry.text.count, entry.item.column.reservedWidth(snapshot))
    }
    return Line(entries: entries)
  }

  /// The cells on each side of the bar, and the bar's width, which is 0 when there is no bar or no room for it.
  func fit(_ line: Line, into width: Int, barWidths: ClosedRange<Int>) -> (before: [Cell], bar: Int, after: [Cell]) {
    var entries = line.entries.compactMap { entry in
      var sized = entry
      sized.width =
        entry.item.name == "bar"
        ? min(barWidths.upperBound, max(barWidths.lowerBound, min(20, width / 4))) : widths[entry.item.name] ?? 0
      return sized.width > 0 ? sized : nil
    }
    let firstName = line.entries.first?.item.name
    func excess() -> Int {
      if let first = entries.first, first.item.name != firstName {
        entries[0].before = Array(first.before.drop { $0 == .blank })
      }
      return entries.reduce(-width) { $0 + $1.before.count + $1.width + $1.after.count }
    }
    func shrink(_ name: String, to least: Int) {
      let amount = max(0, excess())
      if let index = entries.firstIndex(where: { $0.item.name == name }) {
        entries[index].width = min(entries[index].width, max(least, entries[index].width - amount))
      }
    }
    func drop(below priority: Int) {
      while excess() > 0, entries.count > 1,
        let index = entries.indices.min(by: { entries[$0].item.column.priority < entries[$1].item.column.priority }),
        entries[index].item.column.priority < priority
      { entries.remove(at: index) }
    }
    shrink("label", to: width / 3)
    drop(below: Column.essential)
    shrink("bar", to: barWidths.lowerBound)
    shrink("label", to: 4)
    drop(below: .max)
    if let index = entries.firstIndex(where: { $0.item.name == "bar" }) {
      let spare = -excess()
      entries[index].width = max(0, min(barWidths.upperBound, entries[index].width + spare))
    }

    var sides: [[Cell]] = [[], []]
    var side = 0
    var bar = 0
    for entry in entries {
      let isBar = entry.item.name == "bar"
      sides[side] += entry.text.isEmpty && !isBar ? [].padded(to: entry.before.count) : entry.before
      if isBar {
        side = 1
        bar = entry.width
      } else {
        sides[side] += entry.text.cut(to: entry.width, mark: unicode ? "…" : "~").padded(
          to: entry.width, onLeft: entry.item.column.alignment == .right)
      }
      sides[side] += entry.text.isEmpty && !isBar ? [].padded(to: entry.after.count) : entry.after
    }
    let before = sides[0].cut(to: width - bar)
    return (before, bar, sides[1].cut(to: width - bar - before.count))
  }
}
