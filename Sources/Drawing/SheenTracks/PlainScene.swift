import SheenFonts
import SheenKit

/// A scene with its transforms handed down to its leaves, its text as letters' outlines, and one effect to a group.
package struct PlainScene: Sendable {
  /// Gives a picture as shapes, in its own pixels, or nil to leave it a picture.
  package typealias Vectors = @Sendable (Picture) -> Scene?

  let parts: [Part]

  package init(_ scene: Scene, vectors: @escaping Vectors = { _ in nil }) throws(StyleError) {
    try scene.check()
    parts = try PartCollector.parts(of: scene, under: .identity, vectors: vectors)
  }
}

private final class PartCollector: SceneOutput {
  typealias Failure = StyleError

  /// In pixels. Less cannot be seen.
  private static let leastBlur: Double = 0.2
  /// Outlines that are the same to this fraction of a unit are one glyph.
  private static let glyphGrid: Double = 4096
  /// Letters are outlined at this size and then scaled, so that one whose size changes stays one glyph.
  private static let glyphSize: Double = 32

  private let map: Transform
  private let vectors: PlainScene.Vectors
  private var parts: [Part] = []

  private init(map: Transform, vectors: @escaping PlainScene.Vectors) {
    self.map = map
    self.vectors = vectors
  }

  static func parts(of scene: Scene, under map: Transform, vectors: @escaping PlainScene.Vectors) throws(StyleError)
    -> [Part]
  {
    guard map.meanScale > 1e-9 else { return [] }
    let collector = PartCollector(map: map, vectors: vectors)
    try collector.draw(scene)
    return collector.parts
  }

  func fill(_ path: Path, _ paint: Paint, _ rule: FillRule) { add(path, paint, .fill(rule)) }

  func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke) {
    guard pen.width > 0 else { return }
    var kind = pen
    kind.width = 0
    add(path, paint, .stroke(kind), amount: [pen.width])
  }

  func text(_ run: TextRun) throws(StyleError) {
    let drawing = run.drawing
    try addLetters(in: drawing.shapes, cell: run)
    for glyph in drawing.glyphs { try addLetters(in: run.outline(of: glyph, fontSize: drawing.fontSize), cell: nil) }
  }

  func line(_ line: TextLine) throws(StyleError) {
    let scale = line.font.size / Self.glyphSize
    guard scale > 0 else { return }
    var font = line.font
    font.size = Self.glyphSize
    let standard = TextLine(line.text, anchor: .zero, font: font, color: line.color, alignment: line.alignment)
    let placement = Transform(a: scale, d: scale, e: line.anchor.x, f: line.anchor.y)
    let collector = PartCollector(map: placement.then(map), vectors: vectors)
    try collector.addLetters(in: standard.outlined(), cell: nil)
    parts += collector.parts
  }

  func picture(_ placed: PlacedPicture) throws(StyleError) {
    let (picture, box) = (placed.picture, placed.box)
    let placement = Transform(
      a: box.width / picture.size.width, d: box.height / picture.size.height, e: box.x, f: box.y)
    if let shapes = vectors(picture) { return try group(Scene.Group(transform: placement, content: shapes)) }
    var part = Part(
      kind: .picture(PlacedPicture(picture, frame: placed.frame, box: picture.bounds, isCrisp: placed.isCrisp)))
    part.pose.place(by: placement.then(map))
    part.likeness = likeness(box, .clear)
    parts.append(part)
  }

  func group(_ group: Scene.Group) throws(StyleError) {
    let inner = group.transform.then(map)
    var content = group.opacity > 0 ? try Self.parts(of: group.content, under: inner, vectors: vectors) : []
    func wrap(in effect: NodeKind.Effect, amount: [Double] = [], mask: [Part] = []) {
      guard let first = content.first else { return }
      var part = Part(kind: .group(effect), content: content, mask: mask, likeness: first.likeness)
      part.pose[.amount] = amount
      content = mask.isEmpty && amount.isEmpty ? [] : [part]
    }
    if group.blur * inner.meanScale > Self.leastBlur { wrap(in: .blur, amount: [group.blur * inner.meanScale]) }
    if let clip = group.clip {
      let outline = Scene(nodes: [.fill(clip, .solid(.white), group.clipRule)])
      wrap(in: .clip, mask: try Self.parts(of: outline, under: inner, vectors: vectors))
    }
    if let mask = group.mask { wrap(in: .mask, mask: try Self.parts(of: mask, under: inner, vectors: vectors)) }
    if content.count == 1, case .shape(_, .solid, _) = content[0].kind {
      content[0].pose[.colors][3] *= min(1, group.opacity)
    } else if group.opacity < 1 {
      wrap(in: .fade, amount: [group.opacity])
    }
    parts += content
  }

  private func add(_ path: Path, _ paint: Paint, _ drawing: NodeKind.Drawing, amount: [Double] = []) {
    var pose = Pose()
    pose.place(by: map)
    pose[.amount] = amount
    let (ink, color) = Self.ink(paint, into: &pose)
    let geometry: NodeKind.Geometry
    let bounds = path.roughBounds
    if let box = path.asBox {
      geometry = .box
      pose[.geometry] = box
    } else {
      let contours = path.contours
      guard !contours.isEmpty else { return }
      geometry = .path(closed: amount.isEmpty ? [] : contours.map(\.isClosed))
      pose.contours = contours.map(\.elements)
    }
    parts.append(Part(kind: .shape(geometry, ink, drawing), pose: pose, likeness: likeness(bounds, color)))
  }

  /// Subpaths that overlap from left to right are one letter. On the grid of a `cell`, so are those in one of its cells,
  /// and blocks that abut stay together, as they would show seams.
  private func addLetters(in scene: Scene, cell run: TextRun?) throws(StyleError) {
    for node in scene.nodes {
      guard case .fill(let path, .solid(let color), let rule) = node else {
        try draw([node][...])
        continue
      }
      var letters: [(path: Path, right: Double)] = []
      let outlines = path.contours.map { Path(elements: $0.elements + [.close]) }.map {
        (path: $0, box: $0.roughBounds)
      }
      for (outline, box) in outlines.sorted(by: { $0.box.x < $1.box.x }) {
        if letters.last.map({ box.x > $0.right + 1e-6 }) ?? true { letters.append((Path(), box.maxX)) }
        let cellEnd = run.map {
          $0.origin.x + $0.cell.width * (((box.x - $0.origin.x) / $0.cell.width).rounded(.down) + 0.99)
        }
        letters[letters.count - 1].path.append(outline)
        letters[letters.count - 1].right = max(letters[letters.count - 1].right, box.maxX, cellEnd ?? box.maxX)
      }
      for letter in letters { add(letter: letter.path, color, rule, isOnGrid: run != nil) }
    }
  }

  private func add(letter: Path, _ color: Color, _ rule: FillRule, isOnGrid: Bool) {
    let box = letter.roughBounds
    let isBlocks = isOnGrid && !letter.elements.contains { if case .curve = $0 { true } else { false } }
    guard !isBlocks else { return fill(letter.withRowsJoined, .solid(color), rule) }
    let outline = letter.mapPoints {
      Point((($0.x - box.x) * Self.glyphGrid).rounded(), (($0.y - box.y) * Self.glyphGrid).rounded())
        * (1 / Self.glyphGrid)
    }
    var part = Part(kind: .shape(.glyph(outline), .solid, .fill(rule)), likeness: likeness(box, color))
    part.pose.place(by: Transform.translation(box.x, box.y).then(map))
    _ = Self.ink(.solid(color), into: &part.pose)
    parts.append(part)
  }

  /// Returns its kind, and its first colour.
  private static func ink(_ paint: Paint, into pose: inout Pose) -> (NodeKind.Ink, Color) {
    func channels(_ color: Color) -> [Double] {
      [color.red, color.green, color.blue, color.alpha].map { $0.clamped() }
    }
    func take(_ given: [GradientStop]) -> [GradientStop] {
      // Players want at least two.
      let stops =
        given.count > 1
        ? given.sorted { $0.offset < $1.offset } : [0, 1].map { GradientStop($0, given.first?.color ?? .clear) }
      pose[.colors] = stops.flatMap { [$0.offset.clamped()] + channels($0.color) }
      return stops
    }
    switch paint {
    case .solid(let color):
      pose[.colors] = channels(color)
      return (.solid, color)
    case .linear(let start, let end, let given):
      let stops = take(given)
      pose[.gradient] = [start.x, start.y, end.x, end.y]
      return (.linear(stopCount: stops.count), stops[0].color)
    case .radial(let center, let radius, let given):
      let stops = take(given)
      pose[.gradient] = [center.x, center.y, radius]
      return (.radial(stopCount: stops.count), stops[0].color)
    }
  }

  /// A colour that is wholly another counts for as much as 30 pixels.
  private func likeness(_ box: Rect, _ color: Color) -> SIMD8<Double> {
    let (center, scale) = (map.apply(to: box.center), map.meanScale)
    let tint = SIMD4(color.red, color.green, color.blue, color.alpha) * 30
    return SIMD8(lowHalf: SIMD4(center.x, center.y, box.width * scale / 2, box.height * scale / 2), highHalf: tint)
  }
}
