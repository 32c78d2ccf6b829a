import SheenKit

extension Scene {
  /// The bottom layers that `other` has too, and what lies on them. To draw one and then the other is to draw the whole.
  func split(sharingWith other: Scene) -> (shared: Scene, rest: Scene) {
    let count = zip(nodes, other.nodes).prefix { $0 == $1 }.count
    var shared = Array(nodes[..<count])
    var rest = Array(nodes[count...])
    if case .group(let own)? = rest.first, case .group(let theirs)? = other.nodes.dropFirst(count).first,
      own.canBeSplit, own.holding(Scene()) == theirs.holding(Scene()),
      case let parts = own.content.split(sharingWith: theirs.content), !parts.shared.nodes.isEmpty
    {
      shared.append(.group(own.holding(parts.shared)))
      rest[0] = .group(own.holding(parts.rest))
    }
    return (Scene(nodes: shared), Scene(nodes: rest))
  }
}

extension Scene.Group {
  /// A transform and a clip act on each node alone. The other effects act on all of them together.
  fileprivate var canBeSplit: Bool { opacity == 1 && mask == nil && blur == 0 }

  fileprivate func holding(_ content: Scene) -> Scene.Group {
    var group = self
    group.content = content
    return group
  }
}
