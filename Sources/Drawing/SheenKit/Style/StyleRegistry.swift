/// The styles that can be picked by name. It is a value: adding to one registry changes no other.
public struct StyleRegistry: Sendable {
  public private(set) var definitions: [StyleDefinition]

  public init(_ definitions: [StyleDefinition] = []) { self.definitions = definitions }

  /// Adds a style, in place of any that has its name.
  public mutating func add(_ definition: StyleDefinition) {
    definitions.removeAll { $0.name.lowercased() == definition.name.lowercased() }
    definitions.append(definition)
  }

  /// Ignores letter case. The error offers the nearest known name.
  public func definition(named name: String) throws(UnknownNameError) -> StyleDefinition {
    let wanted = name.lowercased()
    guard let match = definitions.first(where: { $0.name.lowercased() == wanted }) else {
      throw UnknownNameError("style", name, among: definitions.map(\.name))
    }
    return match
  }

  /// Looks a style up and configures it.
  public func style(named name: String, options: [String: String] = [:], loadShape: ShapeLoader? = nil) throws
    -> any Style
  {
    try definition(named: name).style(options: options, loadShape: loadShape)
  }
}
