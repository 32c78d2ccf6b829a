import CSheenPlugin
import SheenKit

/// Turns a plugin's calls on a canvas into a scene.
final class Recorder {
  /// The most bytes that a scene may take.
  static let sizeLimit: Int = 16 << 20

  var path: Path = Path()
  var paint: Paint = .solid(.black)
  let arena: Arena = Arena()
  /// The whole scene first, then the groups and masks that are open.
  private var layers: [(group: Scene.Group, isMask: Bool)] = [(Scene.Group(), false)]
  private var size: Int = 0
  private var failure: StyleError?

  /// Records what `draw` does with the canvas.
  static func scene(_ draw: (UnsafeMutablePointer<SheenCanvas>) -> Void) throws(StyleError) -> Scene {
    let recorder: Recorder = Recorder()
    var canvas: SheenCanvas = SheenCanvas(host: Unmanaged.passUnretained(recorder).toOpaque())
    draw(&canvas)
    if let failure = recorder.failure { throw failure }
    guard recorder.layers.count == 1 else { throw StyleError("a group or mask was begun and never ended") }
    try recorder.layers[0].group.content.check()
    return recorder.layers[0].group.content
  }

  /// Runs one call that adds about `points` points to the scene, unless the frame has failed already.
  @discardableResult
  static func on<Result>(
    _ canvas: UnsafeMutablePointer<SheenCanvas>?, points: Int = 1, _ call: (Recorder) throws -> Result
  ) -> Result? {
    guard let host = canvas?.pointee.host else { return nil }
    let recorder: Recorder = Unmanaged.fromOpaque(host).takeUnretainedValue()
    guard recorder.failure == nil else { return nil }
    do {
      try recorder.spend(points: points)
      return try call(recorder)
    } catch {
      recorder.failure = StyleError("\(error)")
      return nil
    }
  }

  func spend(points: Int) throws(StyleError) {
    guard points >= 0, points <= (Self.sizeLimit - size) / 16 else { throw StyleError("the scene is over 16 MB") }
    size += 16 * points
  }

  var content: Scene {
    get { layers[layers.count - 1].group.content }
    _modify { yield &layers[layers.count - 1].group.content }
  }

  func takePath() -> Path {
    defer { path = Path() }
    return path
  }

  /// For geometry, which a NaN would lead astray long before the finished scene is checked.
  func checked(_ path: Path) throws(StyleError) -> Path {
    var probe: Scene = Scene()
    probe.fill(path, .black)
    try probe.check()
    return path
  }

  func begin(_ group: Scene.Group, isMask: Bool) throws(StyleError) {
    guard layers.count <= Scene.depthLimit else {
      throw StyleError("groups are nested more than \(Scene.depthLimit) deep")
    }
    if isMask { try requireGroup(for: "begin_mask") }
    layers.append((group, isMask))
  }

  func clip(_ rule: FillRule) throws(StyleError) {
    try requireGroup(for: "clip")
    guard layers[layers.count - 1].group.clip == nil else {
      throw StyleError("a group was clipped twice; nest another group")
    }
    (layers[layers.count - 1].group.clip, layers[layers.count - 1].group.clipRule) = (takePath(), rule)
  }

  func end() throws(StyleError) {
    guard layers.count > 1 else { throw StyleError("end was called with no group or mask open") }
    let (group, isMask): (Scene.Group, Bool) = layers.removeLast()
    if isMask { layers[layers.count - 1].group.mask = group.content } else { content.nodes.append(.group(group)) }
  }

  private func requireGroup(for call: String) throws(StyleError) {
    guard layers.count > 1, !layers[layers.count - 1].isMask else {
      throw StyleError("\(call) was called outside a group; call begin_group first")
    }
  }
}
