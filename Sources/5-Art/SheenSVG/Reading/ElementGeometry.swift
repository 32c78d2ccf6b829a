import SheenKit

/// Reads the lengths, outlines and transforms in an element's attributes.
struct ElementGeometry {
  let element: XMLElement
  /// What percentages are taken of.
  let viewport: Size

  private static let pixelsPerUnit: [String: Double] = [
    "": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16, "rem": 16, "ex": 8,
  ]

  func length(_ name: String, _ given: String? = nil) throws(LocatedError) -> Double? {
    guard let text = given ?? element.attributes[name], text != "auto", !text.isEmpty else { return nil }
    let whole =
      name == "width" || name.contains("x")
      ? viewport.width
      : name == "height" || name.contains("y")
        ? viewport.height : Point(viewport.width, viewport.height).length / 2.0.squareRoot()
    guard let (number, unit) = Spelling.quantity(text),
      let factor = unit == "%" ? whole / 100 : Self.pixelsPerUnit[unit]
    else {
      throw element.fault(.notALength(attribute: name, value: String(text.prefix(40))))
    }
    return number * factor
  }

  func viewBox() throws(LocatedError) -> Rect? {
    guard let text = element.attributes["viewBox"] ?? element.attributes["viewbox"] else { return nil }
    var scanner = NumberScanner(text)
    let numbers = scanner.numbers()
    guard numbers.count == 4, numbers[2] > 0, numbers[3] > 0 else {
      throw element.fault(.notABox(String(text.prefix(40))))
    }
    return Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }

  /// Places the element's view box in `port`, as its `preserveAspectRatio` says.
  func mapping(_ box: Rect, into port: Rect) -> Transform {
    let rule = element.attributes["preserveAspectRatio"]?.trimmed ?? ""
    var scale = Point(port.width / box.width, port.height / box.height)
    if !rule.hasPrefix("none") {
      scale = Point(1, 1) * (rule.hasSuffix("slice") ? max(scale.x, scale.y) : min(scale.x, scale.y))
    }
    func share(_ word: Substring) -> Double { word == "Min" ? 0 : word == "Max" ? 1 : 0.5 }
    return Transform(
      a: scale.x, d: scale.y,
      e: port.x - box.x * scale.x + (port.width - box.width * scale.x) * share(rule.dropFirst(1).prefix(3)),
      f: port.y - box.y * scale.y + (port.height - box.height * scale.y) * share(rule.dropFirst(5).prefix(3)))
  }

  /// Nil when the element is no shape. Empty when it has no size.
  func outline() throws(LocatedError) -> Path? {
    func point(_ x: String, _ y: String) throws(LocatedError) -> Point { Point(try length(x) ?? 0, try length(y) ?? 0) }
    switch element.name {
    case "path":
      let data = element.attributes["d"] ?? ""
      do { return data == "none" ? Path() : try Path(data: data) } catch { throw error.at(.line(element.line)) }
    case "line": return Path(points: [try point("x1", "y1"), try point("x2", "y2")])
    case "rect":
      let origin = try point("x", "y")
      let size = try point("width", "height")
      let radii = try radii()
      let corner = Size(min(radii.x, size.x / 2), min(radii.y, size.y / 2))
      return size.x > 0 && size.y > 0
        ? .rect(Rect(x: origin.x, y: origin.y, width: size.x, height: size.y), corner: corner) : Path()
    case "circle", "ellipse":
      let radii = element.name == "circle" ? try point("r", "r") : try radii()
      return radii.x > 0 && radii.y > 0
        ? .ellipse(in: Rect(center: try point("cx", "cy"), width: 2 * radii.x, height: 2 * radii.y)) : Path()
    case "polyline", "polygon":
      var scanner = NumberScanner(element.attributes["points"] ?? "")
      let numbers = scanner.numbers()
      guard scanner.peek == nil else {
        throw element.fault(.brokenPoints(offset: scanner.offset))
      }
      return Path(
        points: (0..<numbers.count / 2).map { Point(numbers[2 * $0], numbers[2 * $0 + 1]) },
        closed: element.name == "polygon")
    default: return nil
    }
  }

  func transform(_ text: String?) throws(LocatedError) -> Transform {
    guard let text, text != "none" else { return .identity }
    var result: Transform = .identity
    for call in text.split(separator: ")") where !call.trimmed.isEmpty {
      let name = call.prefix { $0 != "(" }.filter(\.isLetter)
      // CSS writes the same functions with units.
      let words = call.drop { $0 != "(" }.dropFirst().split { $0.isWhitespace || $0 == "," }
      var scanner = NumberScanner(
        words.map { $0.dropLast($0.hasSuffix("deg") ? 3 : $0.hasSuffix("px") ? 2 : 0) }.joined(separator: " "))
      let values = scanner.numbers()
      guard scanner.peek == nil, let step = Self.transform(named: name, values) else {
        throw element.fault(.unknownTransform(call.trimmed.prefix(40) + ")"))
      }
      result = step.then(result)
    }
    return result
  }

  /// One that is missing copies the other.
  private func radii() throws(LocatedError) -> Point {
    let x = try length("rx")
    let y = try length("ry")
    return Point(x ?? y ?? 0, y ?? x ?? 0)
  }

  private static func transform(named name: String, _ values: [Double]) -> Transform? {
    let angle = (values.first ?? 0) * .pi / 180
    switch (name, values.count) {
    case ("matrix", 6):
      return Transform(a: values[0], b: values[1], c: values[2], d: values[3], e: values[4], f: values[5])
    case ("translate", 1...2): return .translation(values[0], (values + [0])[1])
    case ("scale", 1...2): return .scale(values[0], values.last)
    case ("rotate", 1): return .rotation(radians: angle)
    case ("rotate", 3): return .rotation(radians: angle, around: Point(values[1], values[2]))
    case ("skewX", 1): return Transform(c: tan(angle))
    case ("skewY", 1): return Transform(b: tan(angle))
    default: return nil
    }
  }
}
