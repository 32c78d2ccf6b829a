extension Scene {
  /// How deep groups and masks may nest.
  package static let depthLimit: Int = 32

  /// Throws unless every number is finite and every point lands within a million units of the origin.
  ///
  /// Outputs call this first: one NaN spoils a cairo context for good, and its fixed-point numbers overflow.
  package func check() throws(StyleError) { try SceneCheck(map: .identity, depth: 0).draw(self) }
}

private struct SceneCheck: SceneOutput {
  typealias Failure = StyleError

  private static let reach: Double = 1e6
  private static let stopLimit: Int = 1024

  let map: Transform
  let depth: Int

  func fill(_ path: Path, _ paint: Paint, _ rule: FillRule) throws(StyleError) {
    try check(path)
    try check(paint)
  }

  func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke) throws(StyleError) {
    try check(path)
    try check(paint)
    try check(length: pen.width, .strokeWidth)
    try check(number: pen.miterLimit, .miterLimit)
  }

  func text(_ run: TextRun) throws(StyleError) {
    try check(run.origin)
    try check(length: run.cell.width * Double(run.text.utf8.count), .textWidth)
    try check(length: run.cell.height, .textHeight)
    try check(run.color)
  }

  func line(_ line: TextLine) throws(StyleError) {
    try check(line.anchor)
    try check(length: line.font.size * Double(line.text.utf8.count), .textWidth)
    try check(line.color)
  }

  func picture(_ placed: PlacedPicture) throws(StyleError) {
    for corner in placed.box.corners { try check(corner) }
  }

  func group(_ group: Scene.Group) throws(StyleError) {
    guard depth < Scene.depthLimit else { throw .nestedTooDeep(limit: Scene.depthLimit) }
    let inner = SceneCheck(map: group.transform.then(map), depth: depth + 1)
    try check(number: inner.map.meanScale + inner.map.e + inner.map.f, .transform)
    try check(number: group.opacity, .opacity)
    try inner.check(length: group.blur, .blur)
    if let clip = group.clip { try inner.check(clip) }
    if let mask = group.mask { try inner.draw(mask) }
    try inner.draw(group.content)
  }

  private func check(_ path: Path) throws(StyleError) {
    for element in path.elements {
      switch element {
      case .move(let point), .line(let point): try check(point)
      case .curve(let first, let second, let end):
        try check(first)
        try check(second)
        try check(end)
      case .close: break
      }
    }
  }

  private func check(_ paint: Paint) throws(StyleError) {
    switch paint {
    case .solid(let color): try check(color)
    case .linear(let start, let end, let stops):
      try check(start)
      try check(end)
      try check(stops)
    case .radial(let center, let radius, let stops):
      try check(center)
      try check(length: radius, .gradientRadius)
      try check(stops)
    }
  }

  private func check(_ stops: [GradientStop]) throws(StyleError) {
    guard stops.count <= Self.stopLimit else { throw .tooManyStops(limit: Self.stopLimit) }
    for stop in stops {
      try check(number: stop.offset, .gradientStop)
      try check(stop.color)
    }
  }

  private func check(_ color: Color) throws(StyleError) {
    try check(number: color.red + color.green + color.blue + color.alpha, .color)
  }

  private func check(_ point: Point) throws(StyleError) {
    let placed = map.apply(to: point)
    guard abs(placed.x) <= Self.reach, abs(placed.y) <= Self.reach else { throw .strayPoint(point) }
  }

  private func check(length: Double, _ quantity: StyleError.Quantity) throws(StyleError) {
    let mostStretch = max(abs(map.a), abs(map.b), abs(map.c), abs(map.d))
    guard length >= 0, length * mostStretch <= Self.reach else { throw .badLength(quantity, length) }
  }

  private func check(number: Double, _ quantity: StyleError.Quantity) throws(StyleError) {
    guard number.isFinite else { throw .notFinite(quantity) }
  }
}
