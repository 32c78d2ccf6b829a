import SheenJobs
import SheenKit
import SheenProgress

/// The columns that pv's `--format` or its display switches pick.
struct PVFormat: Sendable {
  enum Figure: Sendable { case name, progress, bar, percent, timer, eta, finish, rate, average, count }

  enum Part: Sendable {
    case text(String)
    case figure(Figure)
    /// Something of the data itself.
    case data(@Sendable () -> String)
  }

  private static let codes: KeyValuePairs<String, Figure> = [
    "N": .name, "{name}": .name, "p": .progress, "{progress}": .progress, "{progress-bar-only}": .bar,
    "{bar-plain}": .bar,
    "{bar-block}": .bar, "{bar-granular}": .bar, "{bar-shaded}": .bar, "{progress-amount-only}": .percent, "t": .timer,
    "{timer}": .timer, "e": .eta, "{eta}": .eta, "I": .finish, "{fineta}": .finish, "r": .rate, "{rate}": .rate,
    "a": .average,
    "{average-rate}": .average, "b": .count, "{bytes}": .count, "{transferred}": .count,
  ]

  private static let usualLineWidth: Int = 60

  private(set) var parts: [Part] = []
  /// What has to be fed with the data, if the format shows any.
  private(set) var tail: WrittenTail?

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

  /// As in pv, a code that it does not know stands for itself.
  init(_ text: String) {
    var rest = text[...]
    while let character = rest.popFirst() {
      let width = rest.prefix(while: \.isNumber)
      let after = rest[width.endIndex...]
      let code = after.first == "{" ? String(after.prefix { $0 != "}" }) + "}" : String(after.prefix(1))
      guard character == "%", let meant = parts(for: code, width: Int(width)) else {
        parts.append(.text(String(character)))
        continue
      }
      parts += meant
      rest = after.dropFirst(code.count)
    }
  }

  /// sheen sizes the columns of figures itself, and colours them too.
  private mutating func parts(for code: String, width: Int?) -> [Part]? {
    if let figure = Self.codes.first(where: { $0.key == code })?.value { return [.figure(figure)] }
    let tail = tail ?? WrittenTail()
    switch code {
    case "%": return [.text("%")]
    case _ where code.hasPrefix("{sgr:"): return []
    // What pv shows when no buffer is in use.
    case "T", "{buffer-percent}": return "{----}".map { .text(String($0)) }
    case "A", "{last-written}":
      self.tail = tail
      return [.data { tail.lastBytes(width ?? 1) }]
    case "L", "{previous-line}":
      self.tail = tail
      return [.data { tail.lastLine(width: width ?? Self.usualLineWidth) }]
    default: return nil
    }
  }

  func template(inBits: Bool) throws -> Template {
    var columns = Self.ownColumns(inBits: inBits)
    var text = ""
    var hasColumn = false
    var hasBar = false
    for (index, part) in parts.enumerated() {
      switch part {
      case .text(let piece):
        text += "{}".contains(piece.first ?? " ") ? piece + piece : piece
        continue
      // A line has room for one bar.
      case .figure(.bar) where hasBar, .figure(.progress) where hasBar: text += Self.columns(for: .percent)
      case .figure(let figure):
        text += Self.columns(for: figure)
        hasBar = hasBar || [.bar, .progress].contains(figure)
      case .data(let read):
        columns["data\(index)"] = Column(alignment: .left) { _ in read() }
        text += "{data\(index)}"
      }
      hasColumn = true
    }
    columns["blank"] = Column { _ in " " }
    return try Template(hasColumn ? text : text + "{blank}", columns: columns)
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
      bar.averageRate.map { spell(bar.unit.rate(Double(factor) * $0)) } ?? ""
    }
    guard inBits else { return ["average": average.quiet] }
    let rate = Column(width: rateWidth) { bar in bar.rate.map { spell(bar.unit.rate(Double(factor) * $0)) } ?? " " }
    let count = Column { spell($0.unit.amount(min($0.count, .max / factor) * factor)) }
    return ["average": average.quiet, "rate": rate.quiet, "count": count.quiet]
  }
}

extension ProgressSnapshot {
  /// pv's: all the work of this run over all its time.
  var averageRate: Double? { elapsed > .zero ? Double(count - details.startCount) / elapsed.seconds : nil }
}
