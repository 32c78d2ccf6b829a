import SheenKit

/// The rows of a CSV file as a spreadsheet saves it, in any country.
struct CSV {
  struct Row {
    let line: Int
    /// Trimmed, and without empty cells at the end.
    let cells: [String]
  }

  let separator: Unicode.Scalar
  /// Without blank rows and `#` comments.
  let rows: [Row]

  /// Takes the separator that gives the most rows with two numbers in them.
  init(_ text: String) throws(InputError) {
    let opening: Substring.UnicodeScalarView = text.unicodeScalars.prefix(1 << 16)
    var best: (separator: Unicode.Scalar, score: Int) = (",", 0)
    for separator in ";\t|,".unicodeScalars {
      let score: Int = Self.split(opening, by: separator).rows.count { $0.cells.count(where: Self.isNumeric) >= 2 }
      if score > best.score { best = (separator, score) }
    }
    let result: (rows: [Row], openQuote: Int?) = Self.split(text.unicodeScalars[...], by: best.separator)
    if let line = result.openQuote {
      throw InputError("a quote is never closed", fix: "add the closing \"").at("line \(line)")
    }
    (separator, rows) = (best.separator, result.rows)
  }

  /// Whether the cell looks like a time or a value.
  static func isNumeric(_ cell: String) -> Bool {
    cell.lowercased() == "unknown"
      || cell.contains(where: \.isNumber)
        && cell.allSatisfy { $0.isNumber || $0.isWhitespace || ".,:%/+-eEmsh".contains($0) }
  }

  /// A spreadsheet starts cells with `#` too: a column of row numbers, and errors such as `#DIV/0!`.
  private static func isComment(_ cells: [String]) -> Bool {
    let isError: Bool = cells[0].dropFirst().first?.isLetter == true && cells.dropFirst().contains(where: isNumeric)
    return cells[0].hasPrefix("#") && !isError && !(cells[0] == "#" && cells.count > 2)
  }

  private static func split(_ text: Substring.UnicodeScalarView, by separator: Unicode.Scalar) -> (
    rows: [Row], openQuote: Int?
  ) {
    var rows: [Row] = []
    var cells: [String] = []
    var cell: String = ""
    var (line, rowLine): (Int, Int) = (1, 1)
    var (isQuoted, isBlank): (Bool, Bool) = (false, true)
    var previous: Unicode.Scalar = "\n"
    var closedQuote: Bool = false
    for scalar in [text, "\n".unicodeScalars[...]].joined() where scalar != "\u{FEFF}" {
      defer { previous = scalar }
      if scalar == "\n" && previous == "\r" { continue }
      let isBreak: Bool = scalar == "\n" || scalar == "\r"
      if isBreak { line += 1 }
      let isDoubledQuote: Bool = scalar == "\"" && closedQuote
      closedQuote = scalar == "\"" && isQuoted
      if scalar == "\"" && (isQuoted || isBlank || isDoubledQuote) {
        if isDoubledQuote { cell += "\"" }
        isQuoted.toggle()
      } else if isQuoted || !(isBreak || scalar == separator) {
        cell.unicodeScalars.append(scalar)
        isBlank = isBlank && scalar.properties.isWhitespace
      } else {
        cells.append(cell.trimmed)
        (cell, isBlank) = ("", true)
        guard isBreak else { continue }
        while cells.last == "" { cells.removeLast() }
        if !cells.isEmpty && !isComment(cells) {
          rows.append(Row(line: rowLine, cells: cells))
        }
        (cells, rowLine) = ([], line)
      }
    }
    return (rows, isQuoted ? rowLine : nil)
  }
}
