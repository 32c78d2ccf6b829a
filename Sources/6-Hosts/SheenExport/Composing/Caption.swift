import SheenKit
import SheenProgress

/// A line of text that goes with an exported style, such as `{label} {percent}`.
///
/// It takes the fields of a live bar, and `{chapter}`. Write `{{` and `}}` for the braces themselves.
public struct Caption: Sendable {
  /// Where it stands in relation to the style. Outside it, the output grows to make room.
  public enum Place: String, CaseIterable, Sendable { case below, above, left, right, center }

  private enum Piece: Sendable {
    case text(String)
    case chapter
    case field(Template, name: String)
  }

  /// As wide as a digit.
  private static let figureSpace: Character = "\u{2007}"

  /// By default below.
  public var place: Place = .below
  /// A size of 0 suits it to the style.
  public var font: Font = .init(size: 0)
  /// Nil is one that can be read on the background.
  public var color: Color?
  private var pieces: [Piece] = []

  /// Throws an `InputError` for a field that there is not.
  public init(_ template: String) throws {
    var scanner = TemplateScanner(template)
    while let piece = try scanner.next() {
      switch piece {
      case .character(let character): pieces.append(.text(String(character)))
      case .field(let name): pieces.append(try Self.field(named: name.lowercased()))
      }
    }
  }

  private static func field(named name: String) throws -> Piece {
    if name == "chapter" { return .chapter }
    // The empty column puts `chapter` among the names that an error offers.
    return .field(try Template("{\(name)}", columns: ["chapter": Column { _ in "" }]), name: name)
  }

  var namesChapter: Bool { pieces.contains { if case .chapter = $0 { true } else { false } } }

  /// `end` is the time at which the work is done.
  func text(for frame: Frame, chapter: String, end: Double) -> String {
    let elapsed = frame.time - frame.timeSinceOutcome
    let isDone = frame.value ?? 0 >= 1 || frame.outcome == .finished && frame.value == nil
    var snapshot = ProgressSnapshot(
      label: frame.label, ending: frame.outcome == .failed ? .failed : isDone ? .complete : nil)
    snapshot.unit = frame.total == nil ? .fraction : .items
    snapshot.count = frame.count ?? 0
    snapshot.total = frame.total
    snapshot.fraction = frame.value
    snapshot.elapsed = .seconds(elapsed)
    snapshot.remaining = .seconds(max(0, end - elapsed))
    snapshot.rate = elapsed > 0 ? Double(snapshot.count) / elapsed : nil
    return pieces.map { piece in
      switch piece {
      case .text(let text): text
      case .chapter: chapter
      case .field(let template, let name): steadied(template.plainLine(for: snapshot), field: name, total: frame.total)
      }
    }.joined().harmless
  }

  /// Among other words, a number keeps the room that it will need, so that they do not shift as it grows.
  private func steadied(_ text: String, field: String, total: Int?) -> String {
    let digits = ["percent": 2, "count": String(total ?? 0).count, "amount": String(total ?? 0).count][field] ?? 0
    guard pieces.count > 1, !text.isEmpty else { return text }
    return String(repeating: Self.figureSpace, count: max(0, digits - text.prefix(while: \.isNumber).count)) + text
  }
}

extension Font {
  /// Reads a family, a weight and a slant, and a size in pixels, as in `DejaVu Serif Bold Italic 18`. Each may be left
  /// out; the size is then 0.
  public init(parsing text: String) throws(SpellingError) {
    let weights = [
      "thin": 100, "light": 300, "regular": 400, "medium": 500, "semibold": 600, "bold": 700, "black": 900,
    ]
    var words = text.split { $0.isWhitespace || $0 == "," }
    self.init(size: 0)
    if let last = words.last, let (number, unit) = Spelling.quantity(last), ["", "px", "pt"].contains(unit) {
      guard (1...4096).contains(number) else { throw .notAWholeNumber(String(last), allowed: 1...4096) }
      size = number
      words.removeLast()
    }
    while let last = words.last?.lowercased(), weights[last] != nil || last == "italic" {
      weight = weights[last] ?? weight
      isItalic = isItalic || last == "italic"
      words.removeLast()
    }
    if !words.isEmpty { family = words.joined(separator: " ") }
  }
}
