import SheenKit

extension Path {
  /// Path data with no character to spare: each point is counted from the last, and no verb is repeated.
  package func briefData(places: Int) -> String {
    let scale = pow(10, Double(places))
    var text = ""
    var pen = Point.zero
    var start = Point.zero
    var lastVerb: Character?
    var lastHadPoint = false

    func add(_ verb: Character, _ points: [Point]) {
      if verb != lastVerb || verb == "m" { text.append(verb) }
      lastVerb = verb
      let rounded = points.map { Point(($0.x * scale).rounded(), ($0.y * scale).rounded()) }
      for number in rounded.flatMap({ [$0.x - pen.x, $0.y - pen.y] }) {
        let digits = (abs(number) / scale).brief(places: places)
        let needsSpace = text.last?.isNumber == true && !(digits.hasPrefix(".") && lastHadPoint)
        text += (number < 0 ? "-" : needsSpace ? " " : "") + digits
        lastHadPoint = digits.contains(".")
      }
      pen = rounded.last ?? start
      if verb == "m" { start = pen }
    }
    for element in elements {
      switch element {
      case .move(let point): add("m", [point])
      case .line(let point): add("l", [point])
      case .curve(let first, let second, let end): add("c", [first, second, end])
      case .close: add("z", [])
      }
    }
    return text
  }
}
