import SheenKit
import SheenRaster
import SheenStyles
import SheenTerminal
import Testing

/// Text cells are sampled in Swift, and must show what cairo draws for every other output.
struct SamplerTests {
  private static let view = Transform.scale(1, 0.5)

  @Test(arguments: 1...120)
  func randomScenesMatchCairo(seed: Int) throws {
    var artist = Artist(random: Seeded(seed))
    let difference = try Self.difference(of: artist.scene(depth: 2), width: 64, height: 24)
    // Where two edges share a sample, the two resolutions rightly differ by up to a quarter.
    #expect(difference.mean < 0.008 && difference.worst < 0.35, "\(difference)")
  }

  private static let frame = Frame(size: Size(96, 64), value: 0.6, time: 1, cell: Size(8, 16))
  private static let madeOfCharacters = ["ascii", "braille", "classic", "spinner", "zip"]

  @Test(arguments: madeOfCharacters)
  func charactersAreNotSampledButHandedOn(name: String) throws {
    let scene = try StyleRegistry.builtIn.style(named: name).scene(for: Self.frame)
    let runs = scene.nodes.compactMap { if case .text(let run) = $0 { run } else { nil } }
    let sampler = SceneSampler(on: SampleGrid(width: 96, height: 32), view: Self.view)
    sampler.draw(scene)
    #expect(!runs.isEmpty && runs.count == scene.nodes.count && sampler.texts.map(\.run) == runs)
  }

  @Test(arguments: styleNames.filter { !madeOfCharacters.contains($0) })
  func soDoTheStyles(name: String) throws {
    let scene = try StyleRegistry.builtIn.style(named: name).scene(for: Self.frame)
    let shapes = Scene(nodes: scene.nodes.filter { if case .text = $0 { false } else { true } })
    try #require(!Rasterizer(width: 96, height: 64).image(of: shapes).isClear)
    let difference = try Self.difference(of: shapes, width: 96, height: 32)
    #expect(difference.mean < 0.008 && difference.worst < 0.35, "\(difference)")
  }

  /// In the channel that differs most, where 1 is the difference between clear and opaque.
  private static func difference(of scene: Scene, width: Int, height: Int) throws -> (mean: Float, worst: Float) {
    let grid = SampleGrid(width: width, height: height)
    SceneSampler(on: grid, view: view).draw(scene)
    // Squashed, cairo would measure miters after the squashing. So it draws in full, and each two rows are averaged.
    let image = try Rasterizer(width: width, height: 2 * height).image(of: scene)
    let errors = (0..<width * height).map { index in
      let pair = [0, 1].map { SIMD4<Float>(image[index % width, index / width * 2 + $0]) / 255 }
      let theirs = pair.reduce(SIMD4<Float>.zero) { $0 + SIMD4($1.x, $1.y, $1.z, 1) * ($1.w / 2) }
      let ours = grid.samples[index]
      let error = SIMD4(ours.red, ours.green, ours.blue, ours.alpha) - theirs
      return max(error.max(), -error.min())
    }
    return (errors.reduce(0, +) / Float(errors.count), errors.max() ?? 0)
  }
}

/// Draws every kind of node, paint, pen and group at random, on 64×48 units.
private struct Artist {
  var random: Seeded

  mutating func scene(depth: Int) -> Scene {
    var scene = Scene()
    for _ in 0..<Int.random(in: 1...3, using: &random) {
      switch Int.random(in: 0...(depth > 0 ? 2 : 1), using: &random) {
      case 0: scene.fill(path(), paint(), rule: pick(FillRule.allCases))
      case 1:
        let pen = Stroke(width: random.number(1...7), cap: pick(Stroke.Cap.allCases), join: pick(Stroke.Join.allCases))
        scene.stroke(path(), paint(), pen)
      default: scene.nodes.append(.group(group(depth: depth - 1)))
      }
    }
    return scene
  }

  private mutating func group(depth: Int) -> Scene.Group {
    var group = Scene.Group(content: scene(depth: depth))
    if chance() {
      group.transform = .rotation(radians: random.number(-1...1), around: point()).then(
        .scale(random.number(0.6...1.4)))
    }
    if chance() { group.clip = path() }
    if chance() { group.mask = scene(depth: 0) }
    if chance() { group.opacity = random.number(0.2...1) }
    if chance() { group.blur = random.number(1...6) }
    return group
  }

  private mutating func path() -> Path {
    let box = Rect(center: point(), width: random.number(8...50), height: random.number(8...40))
    switch Int.random(in: 0...3, using: &random) {
    case 0: return .rect(box, radius: chance() ? 0 : 6)
    case 1: return .ellipse(in: box)
    case 2: return Path(points: (0..<5).map { _ in point() }, closed: chance())
    default:
      var arc = Path()
      arc.arc(center: point(), radius: random.number(8...24), from: random.number(0...6), sweep: random.number(-5...5))
      return arc
    }
  }

  private mutating func paint() -> Paint {
    let colors = (0..<3).map { _ in
      Color(
        red: random.number(0...1), green: random.number(0...1), blue: random.number(0...1), alpha: chance() ? 0.5 : 1)
    }
    let choices: [Paint] = [
      .solid(colors[0]), .linear(from: point(), to: point(), colors: colors),
      .radial(center: point(), radius: 30, colors: colors),
    ]
    return pick(choices)
  }

  private mutating func point() -> Point { Point(random.number(-4...68), random.number(-4...52)) }
  private mutating func chance() -> Bool { random.number(0...1) < 0.4 }
  private mutating func pick<Item>(_ items: [Item]) -> Item { items[Int.random(in: items.indices, using: &random)] }
}
