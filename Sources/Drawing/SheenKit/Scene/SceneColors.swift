extension Scene {
  /// Every colour that shows, in the order of drawing. Those of masks do not.
  var colors: [Color] {
    nodes.flatMap { node -> [Color] in
      switch node {
      case .fill(_, let paint, _), .stroke(_, let paint, _):
        switch paint {
        case .solid(let color): [color]
        case .linear(_, _, let stops), .radial(_, _, let stops): stops.map(\.color)
        }
      case .text(let run): [run.color]
      case .line(let line): [line.color]
      case .picture: []
      case .group(let group): group.content.colors
      }
    }
  }
}

extension StyleDefinition {
  /// Whether it has been given `Color.current`, and makes other colours of that, which would be plain greys on a page.
  package func spoilsCurrentColor() throws -> Bool {
    guard let twin = try replacing(.current, with: .otherCurrent)?.makeStyle() else { return false }
    let style = try makeStyle()
    return try style.samples.filter { $0.cell == nil }.contains { frame in
      try zip(style.scene(for: frame).colors, twin.scene(for: frame).colors).contains { $0 != $1 && !$0.isCurrent }
    }
  }
}
