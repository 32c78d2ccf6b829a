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
  public package(set) var summary: String
  /// The path of the library that holds the style, or nil when it is part of the program.
  public package(set) var library: String?
  /// Worked out only when asked for, so that a program pays at start-up for just the style that it uses.
  private let describe: @Sendable () -> [Parameter]
  /// Takes one checked value for each of `ownOptions`, in order.
  package let make: @Sendable ([OptionValue]) throws -> any Style
  /// The own options that have been set, by their places.
  private var settings: [Int: OptionValue] = [:]
  /// The colours that have been set, and that no own option has taken.
  private var theme: Theme = .init()
  package var speed: Double = 1

  /// Reads the files that options name, where the caller brings no loader.
  package var loaders: (shape: @Sendable (String) throws -> Shape, picture: @Sendable (String) throws -> Picture)?
  /// Says where the values that the style has refused came from.
  package var locate: @Sendable (any InputError) -> any Error = { $0 }

  /// What `style(options:)` takes: the style's own options, and then those that all styles have.
  public var options: [Parameter] {
    let own = ownOptions
    let lacking = CommonOption.allCases.filter { common in !own.contains { $0.name.lowercased() == common.rawValue } }
    return own + lacking.map { $0.parameter(defaultingTo: value(of: $0, beside: own)) }
  }

  /// Those that the style declares, with what has been set as their defaults.
  package var ownOptions: [Parameter] {
    var own = describe()
    for (index, value) in settings { own[index].defaultValue = value }
    return own
  }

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
      let options = Concrete.options
      for index in options.indices where values[index] != options[index].read(defaults) {
        options[index].write(&style, values[index])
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
    try setting(options, loadShape: loadShape, loadPicture: loadPicture).makeStyle()
  }

  /// With these as its defaults.
  package func setting(_ options: [String: String], loadShape: ShapeLoader?, loadPicture: PictureLoader?) throws
    -> StyleDefinition
  {
    var changed = self
    for (key, text) in options.sorted(by: { $0.key < $1.key }) {
      try changed.set(
        key, to: text, loadShape: loadShape ?? loaders?.shape, loadPicture: loadPicture ?? loaders?.picture)
    }
    return changed
  }

  /// With its defaults. A colour for a part that it does not have is refused.
  package func makeStyle() throws -> any Style {
    do {
      let style = try make(ownOptions.map(\.defaultValue))
      let given = CommonOption.parts.filter { !theme[$0].isEmpty }
      if let part = given.first(where: { !style.takes($0, several: theme[$0].count > 1) }) {
        throw OptionError.noSuchPart(part.rawValue).at(.style(name))
      }
      return style.adjusted(theme: theme, speed: speed)
    } catch let error as any InputError {
      throw locate(error)
    }
  }

  /// With one colour in place of another in all its defaults. Nil if none has that.
  package func replacing(_ old: Color, with new: Color) -> StyleDefinition? {
    func replaced(_ colors: [Color]) -> [Color] { colors.map { $0.opaque == old ? new.opacity($0.alpha) : $0 } }
    var changed = self
    for (index, own) in ownOptions.enumerated() {
      guard let colors = own.defaultValue.colors, replaced(colors) != colors else { continue }
      changed.settings[index] = .colors(replaced(colors))
    }
    for part in CommonOption.parts { changed.theme[part] = replaced(theme[part]) }
    return changed.settings == settings && changed.theme == theme ? nil : changed
  }

  package func option(named key: String) throws -> Parameter {
    let all = options
    guard let match = all.first(where: { $0.name.lowercased() == key.lowercased() }) else {
      throw UnknownNameError("option", key, among: all.map(\.name)).at(.style(name))
    }
    return match
  }

  private mutating func set(_ key: String, to text: String, loadShape: ShapeLoader?, loadPicture: PictureLoader?) throws
  {
    let (parameter, own) = try (option(named: key), ownOptions)
    let common = CommonOption(rawValue: key.lowercased())
    guard let index = own.firstIndex(where: { $0.name == parameter.name }) else {
      let value = text.isEmpty && common != .speed ? .colors([]) : try parse(text, for: parameter)
      if let common { take(value, for: common, beside: own) }
      return
    }
    do {
      settings[index] = try parse(text, for: parameter, loadShape: loadShape, loadPicture: loadPicture)
      if common?.isMainColor == true, parameter.defaultValue.colors != nil {
        theme.colors = nil
        theme.keepsColors = true
      }
    } catch {
      // Where a part can be a picture, it can be a colour too.
      guard parameter.kind == .picture, let common, let color = try? Color(parsing: text) else { throw error }
      settings[index] = .picture(.blank)
      theme[common] = [color]
    }
  }

  private mutating func take(_ value: OptionValue, for common: CommonOption, beside own: [Parameter]) {
    guard let colors = value.colors else {
      speed = value.number ?? speed
      return
    }
    theme[common] = colors
    guard common.isMainColor, !colors.isEmpty else { return }
    theme.keepsColors = true
    guard let index = Self.mainColor(among: own) else { return }
    let taken = own[index].kind == .color ? [colors[0]] : colors
    settings[index] = .colors(taken)
    if taken == colors { theme.colors = nil }
  }

  private func value(of common: CommonOption, beside own: [Parameter]) -> OptionValue {
    guard common != .speed else { return .number(speed) }
    let main = common.isMainColor ? Self.mainColor(among: own).flatMap { own[$0].defaultValue.colors } : nil
    let colors = theme[common].isEmpty ? main ?? [] : theme[common]
    return .colors(common == .colors ? colors : Array(colors.prefix(1)))
  }

  /// The place of the style's own `color` or `colors`, which then stands for both.
  private static func mainColor(among own: [Parameter]) -> Int? {
    own.firstIndex {
      CommonOption(rawValue: $0.name.lowercased())?.isMainColor == true && $0.defaultValue.colors != nil
    }
  }

  package func parse(
    _ text: String, for parameter: Parameter, loadShape: ShapeLoader? = nil, loadPicture: PictureLoader? = nil
  ) throws -> OptionValue {
    try locatingErrors(at: .option(parameter.name, ofStyle: name)) {
      try parameter.kind.parse(text, loadShape: loadShape, loadPicture: loadPicture)
    }
  }
}
