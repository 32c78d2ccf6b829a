import SheenColumns
import SheenKit
import SheenTasks
import SheenTerminal

/// Turns text into cells, with what one terminal has.
struct Typesetter {
  /// A true mid grey, which can be read on dark and on light.
  private static let grey: Color = .init(hex: 0x8A8A8A)
  /// No line is this long, and a huge text must not stall the drawing.
  private static let mostCharacters: Int = 2048

  let unicode: Bool
  let colors: ColorDepth

  var ellipsis: String { unicode ? "…" : "~" }

  func cells(_ text: String, _ emphasis: Column.Emphasis = .plain) -> [Cell] {
    guard !text.isEmpty else { return [] }
    let bounded = text.utf8.count > Self.mostCharacters ? String(text.prefix(Self.mostCharacters)) : text
    return Cell.row(styled: bounded, look: look(emphasis), unicode: unicode, depth: colors)
  }

  func mark(of ending: ProgressSnapshot.Ending?) -> [Cell] {
    ending.map { cells(unicode ? $0.mark : $0.asciiMark, $0.emphasis) } ?? [.blank]
  }

  /// The lines that lead to a task. Each of `continuing` tells whether the task, or its ancestor at that depth, has
  /// siblings below it.
  func branches(_ continuing: [Bool]) -> [Cell] {
    guard let own = continuing.last else { return [] }
    let trunks = continuing.dropLast().map { $0 ? (unicode ? "│ " : "| ") : "  " }
    let twig = unicode ? (own ? "├ " : "└ ") : (own ? "|-" : "`-")
    return cells(trunks.joined() + twig, .quiet)
  }

  private func look(_ emphasis: Column.Emphasis) -> Cell.Look {
    switch emphasis {
    case .plain: Cell.Look()
    case .strong: Cell.Look(isBold: colors != .none)
    // Some 16-colour themes make their grey unreadable.
    case .quiet: colors == .sixteen ? Cell.Look() : look(in: Self.grey)
    case .good: look(in: .green)
    case .doubtful: look(in: .orange)
    case .bad: look(in: .red)
    }
  }

  private func look(in color: Color) -> Cell.Look { Cell.Look(foreground: TerminalColor(color, depth: colors)) }
}
