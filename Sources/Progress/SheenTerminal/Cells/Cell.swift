import SheenKit

/// One cell of a terminal's screen.
package struct Cell: Equatable, Sendable {
  package struct Look: Equatable, Sendable {
    package var foreground: TerminalColor = .standard
    package var background: TerminalColor = .standard
    package var isBold: Bool = false
    package var isReversed: Bool = false

    package init(foreground: TerminalColor = .standard, background: TerminalColor = .standard, isBold: Bool = false) {
      self.foreground = foreground
      self.background = background
      self.isBold = isBold
    }
  }

  /// One character, or nothing in the further cells of a wide one.
  package var text: String = " "
  package var look: Look = .init()

  package static let blank: Cell = .init()
  /// A pile of combining marks is cut short, as it can stall a terminal.
  private static let mostScalars: Int = 12

  package var isContinuation: Bool { text.isEmpty }

  /// Lays text out in cells. Control characters never pass, and outside UTF-8 nothing but ASCII does.
  package static func row(_ text: String, look: Look = .init(), unicode: Bool = true) -> [Cell] {
    // Nearly all that a bar shows is of this kind, and to look for the ends of characters is slow.
    if text.unicodeScalars.allSatisfy({ $0.isPlainCell && (unicode || $0.isASCII) }) {
      return text.unicodeScalars.map { Cell(text: String($0), look: look) }
    }
    var cells: [Cell] = []
    for character in text.harmless {
      let shown = unicode || character.isASCII ? String(character.unicodeScalars.prefix(mostScalars)) : "?"
      let width = TextRun.columns(of: shown)
      guard width > 0 else { continue }
      cells.append(Cell(text: shown, look: look))
      cells += repeatElement(Cell(text: "", look: look), count: width - 1)
    }
    return cells
  }
}

extension [Cell] {
  package static func blanks(_ count: Int) -> [Cell] { Array(repeating: .blank, count: Swift.max(0, count)) }

  /// At most `width` cells, cut between characters, with `mark` in the last cell if anything was cut.
  package func cut(to width: Int, mark: String? = nil) -> [Cell] {
    guard count > width else { return self }
    guard width > 0 else { return [] }
    let kept = mark == nil ? width : width - 1
    let whole = Array(prefix(self[...kept].lastIndex { !$0.isContinuation } ?? 0))
    return whole + (mark.map { [Cell(text: $0, look: self[kept].look)] } ?? [])
  }

  /// How many cells the character at `index` has here.
  func span(at index: Int) -> Int { 1 + self[(index + 1)...].prefix(while: \.isContinuation).count }

  package func padded(to width: Int, onLeft: Bool = false) -> [Cell] {
    onLeft ? .blanks(width - count) + self : self + .blanks(width - count)
  }
}
