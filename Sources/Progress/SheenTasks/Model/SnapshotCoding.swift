import SheenText

/// Times are seconds, and the keys are those of `--events`, whose lines can be decoded as snapshots too.
extension ProgressSnapshot: Codable {
  private enum CodingKeys: String, CodingKey {
    case id, parent, label, message, state, count, total, unit, fraction, source, weight, elapsed, rate, remaining
    case isStalled, children, tally
  }

  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    func read<Value: Decodable>(_ key: CodingKeys) throws -> Value? {
      try fields.decodeIfPresent(Value.self, forKey: key)
    }
    func duration(_ key: CodingKeys) throws -> Duration? {
      try (read(key) as Double?).map { .seconds($0.clamped(to: 0...Spelling.longestDuration)) }
    }
    try self.init(
      id: fields.decode(Int.self, forKey: .id), parent: read(.parent), label: read(.label) ?? "",
      message: read(.message) ?? "", state: fields.decode(State.self, forKey: .state), count: read(.count) ?? 0,
      total: read(.total), unit: read(.unit) ?? .fraction, fraction: read(.fraction),
      source: read(.source) ?? .reported, weight: read(.weight), elapsed: duration(.elapsed) ?? .zero,
      rate: read(.rate), remaining: duration(.remaining), isStalled: read(.isStalled) ?? false,
      children: read(.children) ?? [])
    tally = try read(.tally) ?? tally
  }

  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    let values: KeyValuePairs<CodingKeys, any Encodable> = [
      .id: id, .parent: parent, .label: label, .message: message, .state: state, .count: count, .total: total,
      .unit: unit, .fraction: fraction, .source: source, .weight: weight, .elapsed: elapsed.seconds, .rate: rate,
      .remaining: remaining?.seconds, .isStalled: isStalled, .children: children, .tally: tally,
    ]
    for (key, value) in values { try fields.encode(value, forKey: key) }
  }
}

/// A unit is encoded as the name of its case, or as the name that it was given.
extension ProgressUnit: Codable {
  package var name: String {
    switch self {
    case .items: "items"
    case .named(let name): name
    case .bytes: "bytes"
    case .decimalBytes: "decimalBytes"
    case .fraction: "fraction"
    }
  }

  public init(from decoder: any Decoder) throws {
    let name = try String(from: decoder)
    self = [.items, .bytes, .decimalBytes, .fraction].first { $0.name == name } ?? .named(name)
  }

  public func encode(to encoder: any Encoder) throws { try name.encode(to: encoder) }
}
