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

  /// One character, or nothing in the second half of a wide one.
  package var text: String = " "
  package var look: Look = .init()

  package static let blank: Cell = .init()

  package var isSecondHalf: Bool { text.isEmpty }

  /// Lays text out in cells. Control characters never pass, and outside UTF-8 nothing but ASCII does.
  package static func row(_ text: String, look: Look = .init(), unicode: Bool = true) -> [Cell] {
    // Nearly all that a bar shows is of this kind, and to look for the ends of characters is slow.
    if text.unicodeScalars.allSatisfy({ $0.isPlainCell && (unicode || $0.isASCII) }) {
      return text.unicodeScalars.map { Cell(text: String($0), look: look) }
    }
    var cells: [Cell] = []
    for character in text.harmless {
      let width = unicode || character.isASCII ? character.cellWidth : -1
      // A pile of combining marks is cut short, as it can stall a terminal.
      if width != 0 {
        cells.append(Cell(text: width < 0 ? "?" : String(character.unicodeScalars.prefix(12)), look: look))
      }
      if width == 2 { cells.append(Cell(text: "", look: look)) }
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
    let whole = Array(prefix(self[kept].isSecondHalf ? kept - 1 : kept))
    return whole + (mark.map { [Cell(text: $0, look: self[kept].look)] } ?? [])
  }

  package func padded(to width: Int, onLeft: Bool = false) -> [Cell] {
    onLeft ? .blanks(width - count) + self : self + .blanks(width - count)
  }
}
