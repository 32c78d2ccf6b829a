/// A property of a style that users can set by name. Its default is the value that the style starts with.
public struct StyleOption<Owner>: Sendable {
  public typealias Property<Value> = WritableKeyPath<Owner, Value> & Sendable

  let name: String
  let summary: String
  let kind: OptionKind
  let read: @Sendable (Owner) -> OptionValue
  let write: @Sendable (inout Owner, OptionValue) -> Void

  private init<Value>(
    _ name: String, _ property: Property<Value>, _ summary: String, _ kind: OptionKind,
    _ wrap: @escaping @Sendable (Value) -> OptionValue, _ unwrap: @escaping @Sendable (OptionValue) -> Value?
  ) {
    self.name = name
    self.summary = summary
    self.kind = kind
    read = { wrap($0[keyPath: property]) }
    write = { owner, value in
      if let typed = unwrap(value) { owner[keyPath: property] = typed }
    }
  }

  public static func number(
    _ name: String, _ property: Property<Double>, in range: ClosedRange<Double>, _ summary: String
  ) -> StyleOption {
    StyleOption(name, property, summary, .number(range), { .number($0) }, { $0.number })
  }

  /// A number of seconds, which users may also write as `300ms` or `1:30`.
  public static func duration(
    _ name: String, _ property: Property<Double>, in range: ClosedRange<Double>, _ summary: String
  ) -> StyleOption {
    StyleOption(name, property, summary, .duration(range), { .number($0) }, { $0.number })
  }

  public static func integer(_ name: String, _ property: Property<Int>, in range: ClosedRange<Int>, _ summary: String)
    -> StyleOption
  {
    StyleOption(
      name, property, summary, .integer(range), { .integer($0) },
      { if case .integer(let value) = $0 { value } else { nil } })
  }

  public static func flag(_ name: String, _ property: Property<Bool>, _ summary: String) -> StyleOption {
    StyleOption(name, property, summary, .flag, { .flag($0) }, { $0 == .flag(true) })
  }

  public static func color(_ name: String, _ property: Property<Color>, _ summary: String) -> StyleOption {
    StyleOption(name, property, summary, .color, { .colors([$0]) }, { $0.colors?.first })
  }

  /// From 1 to 256 colours.
  public static func colors(_ name: String, _ property: Property<[Color]>, _ summary: String) -> StyleOption {
    StyleOption(name, property, summary, .colors, { .colors($0) }, { $0.colors })
  }

  /// One case of an enum, named by its raw value.
  public static func choice<Choice: CaseIterable & RawRepresentable & Sendable>(
    _ name: String, _ property: Property<Choice>, _ summary: String
  ) -> StyleOption where Choice.RawValue == String {
    let kind: OptionKind = .choice(Choice.allCases.map(\.rawValue))
    return StyleOption(name, property, summary, kind, { .text($0.rawValue) }, { $0.text.flatMap(Choice.init) })
  }

  public static func text(_ name: String, _ property: Property<String>, _ summary: String) -> StyleOption {
    StyleOption(name, property, summary, .text, { .text($0) }, { $0.text })
  }

  /// An image in its own colours, which users give as an SVG, PNG, JPEG or GIF file. Start it as `Picture.blank`.
  public static func picture(_ name: String, _ property: Property<Picture>, _ summary: String) -> StyleOption {
    StyleOption(
      name, property, summary, .picture, { .picture($0) }, { if case .picture(let value) = $0 { value } else { nil } })
  }

  /// A drawing, which users give as an SVG file or as path data.
  public static func shape(_ name: String, _ property: Property<Shape>, _ summary: String) -> StyleOption {
    StyleOption(
      name, property, summary, .shape, { .shape($0) }, { if case .shape(let value) = $0 { value } else { nil } })
  }
}
