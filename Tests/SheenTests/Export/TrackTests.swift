import SheenKit
import SheenRaster
import SheenStyles
import SheenTracks
import Testing

struct TrackTests {
  /// What the tracks say at a frame, built with none of the writers.
  private func scene(of nodes: [TrackedNode], at frame: Double, of count: Int) -> Scene {
    var scene = Scene()
    for node in nodes where node.visibility(frameCount: count).values(at: frame) == [1] {
      func numbers(_ property: Property) -> [Double] { node[property].values(at: frame) }
      if case .group(let effect) = node.kind {
        let mask = node.mask.isEmpty ? nil : self.scene(of: node.mask, at: frame, of: count)
        scene.group(
          mask: mask, opacity: effect == .fade ? numbers(.amount)[0] : 1,
          blur: effect == .blur ? numbers(.amount)[0] : 0
        ) {
          $0.draw(self.scene(of: node.content, at: frame, of: count))
        }
        continue
      }
      let map = Transform.scale(numbers(.scale)[0], numbers(.scale)[1]).then(
        Transform(c: tan(numbers(.skew)[0] * .pi / 180))
      )
      .then(.rotation(radians: numbers(.rotation)[0] * .pi / 180)).then(
        .translation(numbers(.position)[0], numbers(.position)[1]))
      scene.group(transform: map) { $0.nodes = [leaf(node, numbers)] }
    }
    return scene
  }

  private func leaf(_ node: TrackedNode, _ numbers: (Property) -> [Double]) -> Scene.Node {
    guard case .shape(let geometry, let ink, let drawing) = node.kind else {
      if case .picture(let placed) = node.kind { return .picture(placed) } else { return .group(Scene.Group()) }
    }
    let (g, c, ends) = (numbers(.geometry), numbers(.colors), numbers(.gradient))
    func color(_ first: Int) -> Color {
      Color(red: c[first], green: c[first + 1], blue: c[first + 2], alpha: c[first + 3])
    }
    var stops: [GradientStop] { stride(from: 0, to: c.count, by: 5).map { GradientStop(c[$0], color($0 + 1)) } }
    let path: Path =
      switch geometry {
      case .box: .rect(Rect(x: g[0], y: g[1], width: g[2], height: g[3]), radius: g[4])
      case .path: node.form?.path(g) ?? Path()
      case .glyph(let outline): outline
      }
    let paint: Paint =
      switch ink {
      case .solid: .solid(color(0))
      case .linear: .linear(from: Point(ends[0], ends[1]), to: Point(ends[2], ends[3]), stops: stops)
      case .radial: .radial(center: Point(ends[0], ends[1]), radius: ends[2], stops: stops)
      }
    switch drawing {
    case .fill(let rule): return .fill(path, paint, rule)
    case .stroke(var pen):
      pen.width = numbers(.amount)[0]
      return .stroke(path, paint, pen)
    }
  }

  private func track(_ scenes: [Scene]) throws -> [TrackedNode] {
    var tracker = Tracker()
    for scene in scenes { tracker.add(try PlainScene(scene)) }
    return tracker.nodes
  }

  private func expectTracksToGive(_ scenes: [Scene], size: Size) throws {
    let nodes = try track(scenes)
    let rasterizer = try Rasterizer(width: Int(size.width), height: Int(size.height), background: .gray)
    for (index, wanted) in scenes.enumerated() {
      let images = try [wanted, scene(of: nodes, at: Double(index), of: scenes.count)].map {
        try rasterizer.image(of: $0).bytes
      }
      let errors = zip(images[0], images[1]).map { abs(Int($0) - Int($1)) }
      #expect(errors.max() ?? 0 < 90 && errors.reduce(0, +) < errors.count, "frame \(index): \(errors.max() ?? 0)")
    }
  }

  @Test(arguments: styleNames)
  func atEveryFrameTheyGiveAStylesScene(name: String) throws {
    let style = try StyleRegistry.builtIn.style(named: name)
    let size = Size(120, style.layout.keepsAspect ? 48 : 16)
    let frames = (0..<24).map(Double.init).map {
      Frame(
        size: size, value: $0 < 8 ? nil : min(1, ($0 - 8) / 10), time: $0 / 20, outcome: $0 < 19 ? .running : .finished,
        timeSinceOutcome: max(0, $0 - 19) / 8)
    }
    try expectTracksToGive(frames.map(style.scene), size: size)
  }

  @Test(arguments: 1...25)
  func andAnyOther(seed: Int) throws {
    var random = Seeded(seed)
    let casts = (0..<7).map { _ in (0..<8).map { _ in Double.random(in: 0..<1, using: &random) } }
    let scenes = (0..<12).map { frame in
      var scene = Scene()
      for cast in seed.isMultiple(of: 5) ? casts.shuffled(using: &random) : casts
      where Int.random(in: 0..<6, using: &random) > 0 {
        let time = Double(frame) * cast[0]
        let box = Rect(x: 3 * time - 8, y: -6, width: 9 + 9 * sin(time), height: 12)
        let paths: [Path] = [
          .rect(box, radius: time), .ellipse(in: box),
          Path.circle(center: .zero, radius: 9).trimmed(to: 0.1 + time / 12),
        ]
        let color = Color(red: cast[1], green: time / 12, blue: cast[2], alpha: 0.3 + 0.7 * cast[3])
        let paint: Paint =
          cast[4] < 0.5 ? .solid(color) : .linear(from: .zero, to: Point(9 + time, 3), colors: [color, .red])
        let map = Transform(a: cast[5] < 0.2 ? -1 : 1, c: cast[6] - 0.5, d: 1 + cast[7]).then(.rotation(radians: time))
          .then(.translation(32, 32))
        scene.group(transform: map, clip: cast[6] < 0.3 ? paths[1] : nil, opacity: cast[7] < 0.5 ? 1 - time / 15 : 1) {
          if cast[2] < 0.5 { $0.fill(paths[Int(cast[1] * 3)], paint) }
          if cast[2] > 0.3 {
            $0.stroke(paths[Int(cast[3] * 3)], paint, Stroke(width: 2 + cast[0], cap: .round, join: .round))
          }
        }
      }
      return scene
    }
    try expectTracksToGive(scenes, size: Size(64, 64))
  }

  private func square(at x: Double) -> Scene {
    var scene = Scene()
    scene.fill(Path(points: Rect(x: x, width: 9, height: 9).corners.dropLast(), closed: true), .red)
    return scene
  }

  @Test func steadyMotionIsTwoKeysAndAJumpIsAStep() throws {
    let steady = try track((0..<500).map { square(at: Double($0)) })
    #expect(steady.count == 1 && steady[0][.position].keys.count == 2 && steady[0][.geometry].isConstant)
    let sawtooth = try track((0..<40).map { square(at: Double($0 % 20)) })[0][.position]
    #expect([4.5, 19.5, 20.5].map { sawtooth.values(at: $0)[0].spelled() } == ["4.5", "19.5", "0.5"])
    #expect(try track((0..<40).map { square(at: Double($0 / 4) * 5) })[0][.position].values(at: 7.5)[0] == 5)
  }

  @Test func aNodeThatComesAndGoesCostsOnlyItself() throws {
    let scenes = (0..<50).map { frame in
      Scene(nodes: (0..<20).filter { $0 != frame % 20 }.flatMap { square(at: 20 * Double($0)).nodes })
    }
    #expect(try track(scenes).count <= 20)
  }

  @Test(arguments: 1...50)
  func aTrackStaysWithinItsTolerance(seed: Int) {
    var random = Seeded(seed)
    var value = 0.0
    let samples = (0..<200).map { frame in
      value += Double.random(in: -1...1, using: &random) * (frame % 50 < 25 ? 0.05 : 1)
      return Track.Key(
        frame: Double(frame), values: [value, -2 * value], holds: Int.random(in: 0..<9, using: &random) == 0)
    }
    let track = Track(fitting: samples, tolerance: 0.3, carriesOn: seed.isMultiple(of: 2))
    #expect(
      track.keys.count < 170
        && samples.allSatisfy { Track.distance(track.values(at: $0.frame), $0.values) <= 0.3 + 1e-9 })
  }
}

extension Track {
  /// What a player makes of it.
  fileprivate func values(at frame: Double) -> [Double] {
    guard let index = keys.lastIndex(where: { $0.frame <= frame }) else { return first }
    let key = keys[index]
    guard !key.holds, index + 1 < keys.count else { return key.values }
    let share = (frame - key.frame) / (keys[index + 1].frame - key.frame)
    return zip(key.values, keys[index + 1].values).map { $0 + ($1 - $0) * share }
  }
}
