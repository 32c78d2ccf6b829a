import Glibc
import SheenKit
import Testing

struct GeometryTests {
  @Test(arguments: [
    ("m1 1 2 0 0 2z", "M1 1L3 1L3 3Z"), ("M0,0H5V5h-5v-2", "M0 0L5 0L5 5L0 5L0 3"),
    ("M1.5.5-2e0-1E1", "M1.5 .5L-2 -10"),
    ("M0 0C1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0"),
    ("M0 0Q3 3 6 0t6 0", "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0"),
    ("M0 0L1 1S2 2 3 3", "M0 0L1 1C1 1 2 2 3 3"), ("M0 0a5 5 0 0110 0", "M0 0 A 5 5 0 0 1 10 0"),
    ("M0 0A0 5 0 0 1 4 4", "M0 0L4 4"),
  ])
  func pathDataGrammar(short: String, long: String) throws {
    #expect(try Path(data: short).data == Path(data: long).data)
  }

  @Test func arcsAreRoundAndGrowToReach() throws {
    #expect(abs(try Path(data: "M0 0A1 1 0 0 1 10 0").length - 5 * .pi) < 0.01)
    #expect(abs(try Path(data: "M0 0A10 10 0 1 0 10 10").length - 15 * .pi) < 0.03)
    #expect(abs(try #require(Path(data: "M0 0A5 5 0 0 1 10 0").bounds).y + 5) < 0.01)
  }

  @Test(arguments: [("L1 1", 0), ("M0 0L1 x", 7), ("M0 0A1 1 0 2 0 3 3", 11), ("M0 0C1 1", 8)])
  func brokenDataGetsItsOffset(data: String, offset: Int) {
    #expect(complaint { try Path(data: data) }.contains("offset \(offset)"))
  }

  @Test(arguments: 1...25)
  func tracedLengthIsProportional(seed: Int) throws {
    var random = Seeded(seed)
    func point() -> Point { Point(random.number(0...100), random.number(0...100)) }
    var path = Path()
    for _ in 0..<3 {
      // A control point on top of an end makes the curve's speed as uneven as it can be.
      let start = point()
      path.move(to: start)
      path.curve(start, start, to: point())
      path.curve(point(), point(), to: point())
    }
    for share in [0.05, 0.3, 0.5, 0.85] {
      #expect(abs(walkedLength(path.trimmed(to: share)) / walkedLength(path) / share - 1) < 0.01)
    }
    #expect(try Path(data: path.data).data == path.data)
  }

  @Test func boundsAreTightAndFittingCentres() throws {
    let bounds = try #require(Path(data: "M0 0C0 100 10 100 10 0").bounds)
    #expect(abs(bounds.height - 75) < 0.05 && bounds.width == 10)
    #expect(
      Path.rect(Rect(width: 2, height: 1)).fitted(in: Rect(x: 10, width: 10, height: 10)).bounds
        == Rect(x: 10, y: 2.5, width: 10, height: 5))
  }

  @Test func aMorphEndsInItsShapes() throws {
    let (from, to) = try (Path(data: "M0 0L10 5L0 10Z"), Path(data: "M0 0h3v10h-3zM7 0h3v10h-3z"))
    let morph = PathMorph(from: from, to: to)
    #expect(morph.path(at: 0) == from && morph.path(at: 1) == to)
    #expect(abs(morph.path(at: 0.999).length - to.length) < 0.2)
  }

  @Test(arguments: 1...12)
  func convexShapesStayConvex(seed: Int) {
    var random = Seeded(seed)
    let mirror = Transform.scale(seed % 2 == 0 ? -1 : 1, 1)
    let box = Path.rect(
      Rect(center: .zero, width: random.number(20...200), height: random.number(20...60)), radius: random.number(1...10)
    )
    let circle = Path.circle(center: .zero, radius: random.number(10...50)).transformed(
      by: mirror.then(.rotation(radians: random.number(0...6))))
    let morph = PathMorph(from: box, to: circle)
    for amount in [0.1, 0.3, 0.5, 0.7, 0.9] {
      let points = morph.path(at: amount).points
      let edges = zip(points, points.dropFirst() + [points[0]]).map { $1 - $0 }.filter { $0.length > 1e-6 }
      let turns = zip(edges, edges.dropFirst() + [edges[0]]).map {
        atan2($0.x * $1.y - $0.y * $1.x, $0.x * $1.x + $0.y * $1.y)
      }
      // Only a convex outline gets round with no turning back.
      #expect(abs(turns.map(abs).reduce(0, +) - 2 * .pi) < 0.02)
    }
  }

  /// By brute force, apart from the measure under test.
  private func walkedLength(_ path: Path) -> Double {
    var (length, pen) = (0.0, Point.zero)
    for element in path.elements {
      if case .move(let point) = element { pen = point }
      guard case .curve(let first, let second, let end) = element else { continue }
      let start = pen
      for step in 1...500 {
        let (t, u) = (Double(step) / 500, 1 - Double(step) / 500)
        let head: Point = start * (u * u * u) + first * (3 * u * u * t)
        let next: Point = head + second * (3 * u * t * t) + end * (t * t * t)
        (length, pen) = (length + (next - pen).length, next)
      }
    }
    return length
  }
}
