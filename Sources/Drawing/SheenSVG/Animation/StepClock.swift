import SheenKit

/// Writes the SMIL elements that step an attribute from frame to frame.
struct StepClock {
  typealias Step = (index: Int, value: String)

  let frameCount: Int
  let seconds: Double
  let plays: Int

  func animation(of attribute: String, through steps: [Step]) -> String {
    guard attribute == "transform" else { return element("animate", "attributeName=\"\(attribute)\"", steps) }
    // SMIL cannot step a matrix, so it is taken apart.
    let parts = steps.map { Self.parts(ofMatrix: $0.value) }
    return ["translate", "rotate", "skewX", "scale"].enumerated().map { place, kind in
      let values = zip(steps, parts).map { (index: $0.index, value: $1[place]) }
      guard place == 0 || values.contains(where: { $0.value != (kind == "scale" ? "1 1" : "0") }) else { return "" }
      return element(
        "animateTransform", "attributeName=\"transform\" type=\"\(kind)\"" + (place == 0 ? "" : " additive=\"sum\""),
        values)
    }.joined()
  }

  /// The values are given either for every frame or with their times, whichever is shorter.
  private func element(_ name: String, _ target: String, _ steps: [Step]) -> String {
    var changes = [(index: 0, value: steps[0].value)]
    for step in steps where step.value != changes[changes.count - 1].value { changes.append(step) }
    let lengths = zip(changes, changes.dropFirst().map(\.index) + [frameCount]).map { $1 - $0.index }
    let times = changes.map { (Double($0.index) / Double(frameCount)).spelled(places: String(frameCount).count + 2) }
      .joined(separator: ";")
    let repetition = zip(changes, lengths).reduce(0) { $0 + ($1.0.value.utf8.count + 1) * ($1.1 - 1) }
    let isTimed = repetition > times.utf8.count
    let values = isTimed ? changes.map(\.value) : zip(changes, lengths).flatMap { repeatElement($0.value, count: $1) }
    let repeats = plays == 0 ? "\"indefinite\"" : "\"\(plays)\" fill=\"freeze\""
    return "<\(name) \(target) calcMode=\"discrete\" dur=\"\(seconds.spelled())s\" repeatCount=\(repeats)"
      + (isTimed ? " keyTimes=\"\(times)\"" : "") + " values=\"\(values.joined(separator: ";"))\"/>"
  }

  /// Its move, turn, skew and scale, which give it again in that order.
  private static func parts(ofMatrix text: String) -> [String] {
    let map = Transform(matrixText: text)
    let width = Point(map.a, map.b).length
    let area = map.a * map.d - map.b * map.c
    let skew = atan2((map.a * map.c + map.b * map.d) * (area < 0 ? -1 : 1), abs(area))
    let degrees = [atan2(map.b, map.a), skew].map { ($0 * 180 / .pi).spelled(places: 3) }
    let scale = [width, area / max(width, 1e-12)].map { $0.spelled() }.joined(separator: " ")
    return ["\(map.e.spelled(places: 4)) \(map.f.spelled(places: 4))", degrees[0], degrees[1], scale]
  }
}
