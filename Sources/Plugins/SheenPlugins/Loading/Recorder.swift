import CSheenPlugin
import SheenFonts
import SheenKit

/// Turns a plugin's calls on a canvas into a scene.
final class Recorder {
  /// The most bytes that a scene may take.
  static let sizeLimit: Int = 16 << 20
  static let tooLarge: PluginFault = .sceneTooLarge(megabytes: sizeLimit >> 20)
  private static let bytesPerPoint: Int = 16

  var path: Path = .init()
  var paint: Paint = .solid(.black)
  var letterSpacing: Double = 0
  let arena: Arena = .init()
  /// The whole scene first, then the groups and masks that are open.
  private var layers: [(group: Scene.Group, isMask: Bool)] = [(Scene.Group(), false)]
  private var size: Int = 0
  private(set) var failure: PluginFault?

  private(set) var frame: Frame

  private init(_ frame: Frame) {
    self.frame = frame
    self.frame.ruler = .pango
  }

  /// Records what `draw` does with the canvas.
  static func scene(for frame: Frame, _ draw: (UnsafeMutablePointer<SheenCanvas>, UnsafePointer<SheenFrame>) -> Void)
    throws -> Scene
  {
    let recorder = Recorder(frame)
    var canvas = SheenCanvas(host: Unmanaged.passUnretained(recorder).toOpaque())
    draw(&canvas, recorder.arena.copy([frame.c(in: recorder.arena)]))
    if let failure = recorder.failure { throw failure }
    guard recorder.layers.count == 1 else { throw PluginFault.unendedGroup }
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
      recorder.failure = PluginFault(error)
      return nil
    }
  }

  func spend(points: Int) throws(PluginFault) {
    guard points >= 0, points <= (Self.sizeLimit - size) / Self.bytesPerPoint else { throw Self.tooLarge }
    size += Self.bytesPerPoint * points
  }

  var content: Scene {
    get { layers[top].group.content }
    _modify { yield &layers[top].group.content }
  }

  func takePath() -> Path {
    defer { path = Path() }
    return path
  }

  /// For geometry, which a NaN would lead astray long before the finished scene is checked.
  func checked(_ path: Path) throws(StyleError) -> Path {
    var probe = Scene()
    probe.fill(path, .black)
    try probe.check()
    return path
  }

  func begin(_ group: Scene.Group, isMask: Bool) throws(PluginFault) {
    guard layers.count <= Scene.depthLimit else { throw .badScene(.nestedTooDeep(limit: Scene.depthLimit)) }
    if isMask { try requireGroup(for: "begin_mask") }
    layers.append((group, isMask))
  }

  func clip(_ rule: FillRule) throws(PluginFault) {
    try requireGroup(for: "clip")
    guard layers[top].group.clip == nil else { throw .clippedTwice }
    layers[top].group.clip = takePath()
    layers[top].group.clipRule = rule
  }

  func end() throws(PluginFault) {
    guard top > 0 else { throw .strayEnd }
    let ended = layers.removeLast()
    if ended.isMask { layers[top].group.mask = ended.group.content } else { content.nodes.append(.group(ended.group)) }
  }

  private var top: Int { layers.count - 1 }

  private func requireGroup(for call: String) throws(PluginFault) {
    guard top > 0, !layers[top].isMask else { throw .outsideGroup(call: call) }
  }
}
