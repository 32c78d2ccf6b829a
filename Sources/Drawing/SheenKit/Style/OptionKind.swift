/// Reads a shape from a file. The host supplies it, so that styles and their options do no I/O.
public typealias ShapeLoader = (_ path: String) throws -> Shape

/// An option's value, parsed and checked.
package enum OptionValue: Hashable, Sendable {
  case number(Double)
  case integer(Int)
  case flag(Bool)
  case colors([Color])
  case text(String)
  case shape(Shape)
  case picture(Picture)

  var number: Double? { if case .number(let value) = self { value } else { nil } }
  var colors: [Color]? { if case .colors(let value) = self { value } else { nil } }
  var text: String? { if case .text(let value) = self { value } else { nil } }

  /// The value as a user would write it.
  package var spelling: String {
    switch self {
    case .number(let value): value.spelled()
    case .integer(let value): String(value)
    case .flag(let value): String(value)
    case .colors(let value): value.map(\.description).joined(separator: ",")
    case .text(let value): value
    case .shape(let value): value.outline.data
    case .picture(let value): value.name
    }
  }
}

/// An option's type, with the values that it allows.
package enum OptionKind: Hashable, Sendable {
  case number(ClosedRange<Double>)
  case integer(ClosedRange<Int>)
  case flag
  case color
  case colors
  case duration(ClosedRange<Double>)
  case choice([String])
  case text
  case shape
  case picture

  package static let speed: OptionKind = .number(0.01...100)

  package var name: String {
    switch self {
    case .number: "number"
    case .integer: "integer"
    case .flag: "flag"
    case .color: "color"
    case .colors: "colors"
    case .duration: "duration"
    case .choice: "choice"
    case .text: "text"
    case .shape: "shape"
    case .picture: "picture"
    }
  }

  /// The allowed values in words, where the type alone does not say.
  package var range: String? {
    switch self {
    case .number(let range): "\(range.lowerBound.spelled()) to \(range.upperBound.spelled())"
    case .duration(let range): "\(range.lowerBound.spelled()) to \(range.upperBound.spelled()) s"
    case .integer(let range): "\(range.lowerBound) to \(range.upperBound)"
    case .choice(let names): names.joined(separator: ", ")
    default: nil
    }
  }

  package func parse(_ text: String, loadShape: ShapeLoader? = nil, loadPicture: PictureLoader? = nil) throws
    -> OptionValue
  {
    let value: OptionValue
    switch self {
    case .number: value = .number(try Spelling.number(text))
    case .duration: value = .number(try Spelling.duration(text))
    case .integer(let range): value = .integer(try Spelling.integer(text, in: range))
    case .color: value = .colors([try Color(parsing: text)])
    case .colors: value = .colors(try Color.list(parsing: text))
    case .text: value = .text(text)
    case .shape: value = .shape(try Self.shape(text, loadShape: loadShape))
    case .picture:
      guard let picture = text.isEmpty ? .blank : try loadPicture?(text) else {
        throw OptionError.noPictureLoader(path: text)
      }
      value = .picture(picture)
    case .choice(let names): value = .text(names.first { $0.lowercased() == text.lowercased() } ?? text)
    case .flag: value = .flag(try Spelling.flag(text))
    }
    try check(value)
    return value
  }

  func check(_ value: OptionValue) throws {
    let colorLimit = 256
    let textLimit = 4096
    var outOfRange: OptionError { .outOfRange(value: value.spelling, allowed: range ?? "") }
    switch (self, value) {
    case (.number(let range), .number(let number)), (.duration(let range), .number(let number)):
      guard range.contains(number) else { throw outOfRange }
    case (.integer(let range), .integer(let number)):
      guard range.contains(number) else { throw outOfRange }
    case (.choice(let names), .text(let name)) where !names.contains(name):
      throw UnknownNameError("choice", name, among: names)
    case (.colors, .colors(let list)) where !(1...colorLimit).contains(list.count):
      throw OptionError.wrongNumberOfColors(list.count, limit: colorLimit)
    case (.text, .text(let text)) where text.utf8.count > textLimit:
      throw OptionError.textTooLong(limit: textLimit)
    default: break
    }
  }

  /// Path data starts with a move and a number. Anything else, and anything that ends in `.svg`, names a file.
  private static func shape(_ text: String, loadShape: ShapeLoader?) throws -> Shape {
    var scanner = NumberScanner(text.trimmed.dropFirst())
    scanner.skipSpace()
    if text.trimmed.first?.lowercased() == "m", scanner.isAtNumber, !text.lowercased().hasSuffix(".svg") {
      guard let shape = Shape(try Path(data: text)) else { throw OptionError.emptyPath }
      return shape
    }
    guard let loadShape else { throw OptionError.noShapeLoader(path: text) }
    return try loadShape(text)
  }
}
