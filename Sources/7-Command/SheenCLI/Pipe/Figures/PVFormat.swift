import SheenKit
import SheenProgress

/// The columns that pv's `--format` or its display switches pick.
struct PVFormat: Sendable {
  enum Figure: Sendable { case name, progress, bar, percent, timer, eta, finish, rate, average, count }

  enum Part: Sendable {
    case text(String)
    case figure(Figure)
  }

  private static let codes: KeyValuePairs<String, Figure> = [
    "N": .name, "{name}": .name, "p": .progress, "{progress}": .progress, "{progress-bar-only}": .bar,
    "{bar-plain}": .bar,
    "{bar-block}": .bar, "{bar-granular}": .bar, "{bar-shaded}": .bar, "{progress-amount-only}": .percent, "t": .timer,
    "{timer}": .timer, "e": .eta, "{eta}": .eta, "I": .finish, "{fineta}": .finish, "r": .rate, "{rate}": .rate,
    "a": .average,
    "{average-rate}": .average, "b": .count, "{bytes}": .count, "{transferred}": .count,
  ]

  let parts: [Part]

  /// Nil when the standard line will do.
  init?(_ arguments: Arguments) throws {
    if let given = try arguments.read(PipeFlags.format, PVFormat.init) {
      self = given
      return
    }
    let switches: [(flag: Flag, figure: Figure)] = [
      (PipeFlags.progress, .progress), (PipeFlags.bytes, .count), (PipeFlags.rate, .rate),
      (PipeFlags.average, .average),
      (PipeFlags.timer, .timer), (PipeFlags.eta, .eta), (PipeFlags.finish, .finish),
    ]
    let chosen = switches.filter { arguments.has($0.flag) }.map(\.figure)
    guard !chosen.isEmpty || arguments.has(PipeFlags.bits) else { return nil }
    self.init([.name] + (chosen.isEmpty ? [.progress, .count, .rate, .timer, .eta] : chosen))
  }

  /// With a space between each two.
  init(_ figures: [Figure]) { parts = Array(figures.map { [Part.figure($0)] }.joined(separator: [.text(" ")])) }

  init(_ text: String) throws {
    var parts: [Part] = []
    var rest = text[...]
    while let character = rest.popFirst() {
      guard character == "%", rest.first != "%" else {
        if character == "%" { rest.removeFirst() }
        parts.append(.text(String(character)))
        continue
      }
      // sheen sizes the columns itself.
      rest = rest.drop(while: \.isNumber)
      let code = rest.first == "{" ? String(rest.prefix { $0 != "}" }) + "}" : String(rest.prefix(1))
      guard let figure = Self.codes.first(where: { $0.key == code })?.value else {
        throw UnknownNameError("code", "%" + code, among: Self.codes.map { "%" + $0.key })
      }
      parts.append(.figure(figure))
      rest = rest.dropFirst(code.count)
    }
    self.parts = parts
  }

  func template(inBits: Bool) throws -> Template {
    let text = parts.map { part in
      switch part {
      case .text(let text): "{}".contains(text.first ?? " ") ? text + text : text
      case .figure(let figure): Self.columns(for: figure)
      }
    }
    return try Template(text.joined(), columns: Self.ownColumns(inBits: inBits))
  }

  private static func columns(for figure: Figure) -> String {
    switch figure {
    case .name: "{label}"
    case .progress: "{bar} {percent}"
    case .bar: "{bar}"
    case .percent: "{percent}"
    case .timer: "{elapsed}"
    case .eta: "{eta}"
    case .finish: "{finish}"
    case .rate: "{rate}"
    case .average: "{average}"
    case .count: "{count}"
    }
  }

  private static func ownColumns(inBits: Bool) -> [String: Column] {
    // Bits are written as bytes are, with a small b.
    let spell: @Sendable (String) -> String = { inBits ? String($0.map { $0 == "B" ? "b" : $0 }) : $0 }
    let factor = inBits ? 8 : 1
    let rateWidth = "0.00 MiB/s".count
    let average = Column(width: rateWidth) { bar in
      bar.elapsed > .zero ? spell(bar.unit.rate(Double(factor) * Double(bar.count) / bar.elapsed.seconds)) : ""
    }
    guard inBits else { return ["average": average.quiet] }
    let rate = Column(width: rateWidth) { bar in bar.rate.map { spell(bar.unit.rate(Double(factor) * $0)) } ?? " " }
    let count = Column { spell($0.unit.amount(min($0.count, .max / factor) * factor)) }
    return ["average": average.quiet, "rate": rate.quiet, "count": count.quiet]
  }
}
