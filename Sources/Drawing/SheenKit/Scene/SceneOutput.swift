/// Something that a scene is played into: a rasterizer, a file's writer, a check.
///
/// This is the one place that takes nodes apart for drawing. A new kind of node that can be drawn with the others
/// needs only its line in `draw`. One that cannot gets a requirement here, and the compiler then names every output.
package protocol SceneOutput {
  associatedtype Failure: Error = Never

  func fill(_ path: Path, _ paint: Paint, _ rule: FillRule) throws(Failure)
  func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke) throws(Failure)
  func text(_ run: TextRun) throws(Failure)
  func line(_ line: TextLine) throws(Failure)
  func picture(_ placed: PlacedPicture) throws(Failure)
  func group(_ group: Scene.Group) throws(Failure)
}

extension SceneOutput {
  package func draw(_ scene: Scene) throws(Failure) { try draw(scene.nodes[...]) }

  package func draw(_ nodes: ArraySlice<Scene.Node>) throws(Failure) {
    for node in nodes {
      switch node {
      case .fill(let path, let paint, let rule): try fill(path, paint, rule)
      case .stroke(let path, let paint, let pen): try stroke(path, paint, pen)
      case .text(let run): try text(run)
      case .line(let line): try self.line(line)
      case .picture(let placed): try picture(placed)
      case .group(let group): try self.group(group)
      }
    }
  }
}
