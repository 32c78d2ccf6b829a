import SheenText

/// How much is shown of the output that a command means for the user.
package enum OutputShowing: Equatable, Sendable {
  case all, errors
  case tail(lines: Int)

  private enum Name: String, CaseIterable { case all, tail, errors }

  package static let names: [String] = Name.allCases.map(\.rawValue)
  private static let usualTail: Int = 4
  private static let tallestTail: Int = 50

  /// Reads `all`, `errors`, `tail` or `tail=N`.
  package init(parsing text: String) throws {
    let lead = "tail="
    guard !text.lowercased().hasPrefix(lead) else {
      self = .tail(lines: try Spelling.integer(String(text.dropFirst(lead.count)), in: 1...Self.tallestTail))
      return
    }
    switch try Spelling.choice(text, kind: "choice") as Name {
    case .all: self = .all
    case .tail: self = .tail(lines: Self.usualTail)
    case .errors: self = .errors
    }
  }

  var tailHeight: Int { if case .tail(let lines) = self { lines } else { 0 } }
}
