/// A style that can be picked by name and configured from text.
public struct StyleDefinition: Sendable {
  /// An option apart from the type of the style that owns it.
  public struct Parameter: Hashable, Sendable {
    /// Its key in `style(options:)`.
    public let name: String
    /// What it does, in a few words.
    public let summary: String
    package let kind: OptionKind
    package var defaultValue: OptionValue
    /// For text: the values to offer, though others may do.
    package var suggestions: [String] = []
    /// For text: whether it names a file.
    package var isPath: Bool = false

    package init(name: String, summary: String, kind: OptionKind, defaultValue: OptionValue) {
      self.name = name
      self.summary = summary
      self.kind = kind
      self.defaultValue = defaultValue
    }

    /// What it takes, in words, such as `color` or `number, 0 to 1`.
    public var type: String { isPath ? "file" : kind.name + (kind.range.map { ", " + $0 } ?? "") }
    /// The values to offer. Empty when there is no such list.
    public var choices: [String] { if case .choice(let names) = kind { names } else { suggestions } }
    /// As a user would write it.
    public var defaultText: String { defaultValue.spelling }
  }

  public package(set) var name: String
  public let summary: String
  /// The path of the library that holds the style, or nil when it is part of the program.
  public let library: String?
  /// Worked out only when asked for, so that a program pays at start-up for just the style that it uses.
  private let describe: @Sendable () -> [Parameter]
  /// Takes one checked value for each parameter, in order.
  package let make: @Sendable ([OptionValue]) throws -> any Style

  /// Reads the files that options name, where the caller brings no loader.
  package var loaders: (shape: @Sendable (String) throws -> Shape, picture: @Sendable (String) throws -> Picture)?

  /// What `style(options:)` takes.
  public var options: [Parameter] { describe() }

  /// Defines a style whose options default to the properties of `defaults`.
  public init<Concrete: Style>(_ defaults: Concrete) {
    name = Concrete.name
    summary = Concrete.summary
    library = nil
    describe = {
      Concrete.options.map {
        Parameter(name: $0.name, summary: $0.summary, kind: $0.kind, defaultValue: $0.read(defaults))
      }
    }
    make = { values in
      var style = defaults
      for (option, value) in zip(Concrete.options, values) where value != option.read(defaults) {
        option.write(&style, value)
      }
      return style
    }
  }

  package init(
    name: String, summary: String, library: String?, parameters: @escaping @autoclosure @Sendable () -> [Parameter],
    make: @escaping @Sendable ([OptionValue]) throws -> any Style
  ) {
    self.name = name
    self.summary = summary
    self.library = library
    describe = parameters
    self.make = make
  }

  /// Configures the style. Option names ignore letter case. Throws `InputError` for a bad name or value.
  public func style(options: [String: String] = [:], loadShape: ShapeLoader? = nil) throws -> any Style {
    try style(options: options, loadShape: loadShape, loadPicture: nil)
  }

  /// Configures a style that may have pictures among its options.
  public func style(options: [String: String], loadShape: ShapeLoader? = nil, loadPicture: PictureLoader?) throws
    -> any Style
  {
    let parameters = self.options
    var values = parameters.map(\.defaultValue)
    for (key, text) in options.sorted(by: { $0.key < $1.key }) {
      let index = try index(ofOption: key, among: parameters)
      values[index] = try parse(
        text, for: parameters[index], loadShape: loadShape ?? loaders?.shape,
        loadPicture: loadPicture ?? loaders?.picture)
    }
    return try make(values)
  }

  package func index(ofOption key: String, among parameters: [Parameter]) throws -> Int {
    guard let index = parameters.firstIndex(where: { $0.name.lowercased() == key.lowercased() }) else {
      throw UnknownNameError("option", key, among: parameters.map(\.name)).at(.style(name))
    }
    return index
  }

  package func parse(
    _ text: String, for parameter: Parameter, loadShape: ShapeLoader? = nil, loadPicture: PictureLoader? = nil
  ) throws -> OptionValue {
    try locatingErrors(at: .option(parameter.name, ofStyle: name)) {
      try parameter.kind.parse(text, loadShape: loadShape, loadPicture: loadPicture)
    }
  }
}
