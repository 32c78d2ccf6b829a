extension Path {
  /// Reads SVG path data, such as `M0 0h10a5 5 0 0 1 0 10z`. The error gives the byte offset of the fault.
  public init(data: String) throws(PathDataError) {
    var reader = PathDataReader(data)
    self = try reader.read()
  }

  /// The path as SVG path data.
  public var data: String {
    func spell(_ point: Point) -> String { "\(point.x.spelled(places: 4)) \(point.y.spelled(places: 4))" }
    return elements.map { element in
      switch element {
      case .move(let point): "M\(spell(point))"
      case .line(let point): "L\(spell(point))"
      case .curve(let first, let second, let end): "C\(spell(first)) \(spell(second)) \(spell(end))"
      case .close: "Z"
      }
    }.joined()
  }
}

private struct PathDataReader {
  private var scanner: NumberScanner
  private var path: Path = .init()
  private var pen: Point = .zero
  private var subpathStart: Point = .zero
  /// The last control points, which `S` and `T` mirror when they follow a curve of their own kind.
  private var cubicControl: Point?
  private var quadraticControl: Point?

  init(_ data: String) { scanner = NumberScanner(data) }

  mutating func read() throws(PathDataError) -> Path {
    scanner.skipSpace()
    while let letter = scanner.peek {
      let lowerCaseBit: UInt8 = 0x20
      let command = Unicode.Scalar(letter & ~lowerCaseBit)
      guard "MLHVCSQTAZ".unicodeScalars.contains(command) else { throw fault(.command) }
      guard command == "M" || !path.elements.isEmpty else { throw fault(.move) }
      scanner.offset += 1
      scanner.skipSpace()
      var repeated = command
      repeat {
        try perform(repeated, isRelative: letter & lowerCaseBit != 0)
        if repeated == "M" { repeated = "L" }
      } while command != "Z" && scanner.isAtNumber
    }
    return path
  }

  private mutating func perform(_ command: Unicode.Scalar, isRelative: Bool) throws(PathDataError) {
    let origin = isRelative ? pen : .zero
    let mirroredCubic = pen * 2 - (cubicControl ?? pen)
    let mirroredQuadratic = pen * 2 - (quadraticControl ?? pen)
    cubicControl = nil
    quadraticControl = nil
    if command != "M" && path.elements.last == .close { path.move(to: pen) }
    switch command {
    case "M":
      pen = try origin + point()
      subpathStart = pen
      path.move(to: pen)
    case "L": line(to: try origin + point())
    case "H": line(to: Point(try origin.x + number(), pen.y))
    case "V": line(to: Point(pen.x, try origin.y + number()))
    case "C", "S":
      let first = command == "S" ? mirroredCubic : try origin + point()
      let second = try origin + point()
      pen = try origin + point()
      path.curve(first, second, to: pen)
      cubicControl = second
    case "Q", "T":
      let control = command == "T" ? mirroredQuadratic : try origin + point()
      let end = try origin + point()
      path.curve(pen.mixed(with: control, by: 2.0 / 3), end.mixed(with: control, by: 2.0 / 3), to: end)
      pen = end
      quadraticControl = control
    case "A":
      arc(radii: try point(), degrees: try number(), isLarge: try flag(), sweeps: try flag(), to: try origin + point())
    default:
      path.close()
      pen = subpathStart
    }
  }

  private mutating func line(to end: Point) {
    path.line(to: end)
    pen = end
  }

  /// Finds the centre from the end points, as in the implementation notes of the SVG specification.
  private mutating func arc(radii given: Point, degrees: Double, isLarge: Bool, sweeps: Bool, to end: Point) {
    guard end != pen else { return }
    let turn: Transform = .rotation(radians: degrees * .pi / 180)
    let half = Transform.rotation(radians: -degrees * .pi / 180).apply(to: (pen - end) * 0.5)
    var radii = Point(abs(given.x), abs(given.y))
    var unit = Point(half.x / radii.x, half.y / radii.y)
    guard unit.length.isFinite, unit.length > 1e-9 else { return line(to: end) }
    if unit.length > 1 {
      radii = radii * unit.length
      unit = unit * (1 / unit.length)
    }
    let reach = max(0, 1 / (unit.length * unit.length) - 1).squareRoot() * (isLarge == sweeps ? -1 : 1)
    let center = Point(unit.y, -unit.x) * reach
    let start = atan2(unit.y - center.y, unit.x - center.x)
    var sweep = atan2(-unit.y - center.y, -unit.x - center.x) - start
    if (sweep > 0) != sweeps { sweep += sweeps ? 2 * .pi : -2 * .pi }
    let middle = pen.mixed(with: end, by: 0.5)
    let map = Transform.translation(center.x, center.y).then(.scale(radii.x, radii.y)).then(turn)
    path.unitArc(from: start, sweep: sweep, placedBy: map.then(.translation(middle.x, middle.y)))
    pen = end
  }

  private mutating func point() throws(PathDataError) -> Point { Point(try number(), try number()) }

  private mutating func number() throws(PathDataError) -> Double {
    guard let value = scanner.number() else { throw fault(.number) }
    scanner.skipSeparator()
    return value
  }

  private mutating func flag() throws(PathDataError) -> Bool {
    guard let digit = scanner.peek, digit | 1 == UInt8(ascii: "1") else { throw fault(.arcFlag) }
    scanner.offset += 1
    scanner.skipSeparator()
    return digit == UInt8(ascii: "1")
  }

  private func fault(_ expected: PathDataError.Expected) -> PathDataError {
    PathDataError(offset: scanner.offset, found: scanner.upcoming(8), expected: expected)
  }
}
