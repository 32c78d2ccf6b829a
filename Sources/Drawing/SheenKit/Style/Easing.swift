/// A curve from (0, 0) to (1, 1) that shapes a change over time, as CSS's `cubic-bezier()` does.
public struct Easing: Hashable, Sendable {
  /// x1, y1, x2 and y2, in an array so that the keyframes of a long timeline share them. Nil holds at 0 until the end.
  private let controls: [Double]?

  public static let linear: Easing = .init(0, 0, 1, 1)
  public static let ease: Easing = .init(0.25, 0.1, 0.25, 1)
  public static let easeIn: Easing = .init(0.42, 0, 1, 1)
  public static let easeOut: Easing = .init(0, 0, 0.58, 1)
  public static let easeInOut: Easing = .init(0.42, 0, 0.58, 1)
  /// Stays at the start, then jumps.
  public static let hold: Easing = .init()

  /// The x values are held within 0 to 1. The y values may overshoot.
  public init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    controls = [x1.clamped(), y1, x2.clamped(), y2]
  }

  private init() { controls = nil }

  /// Reads a name such as `ease-in-out` or `easeInOut`, or `cubic-bezier(x1, y1, x2, y2)`.
  public init(parsing text: String) throws(UnknownNameError) {
    let named: KeyValuePairs<String, Easing> = [
      "linear": .linear, "ease": .ease, "ease-in": .easeIn, "ease-out": .easeOut, "ease-in-out": .easeInOut,
      "hold": .hold,
    ]
    let letters = text.lowercased().filter { !"-_ ".contains($0) }
    var scanner = NumberScanner(text.drop { $0 != "(" }.dropFirst())
    let numbers = scanner.numbers()
    if let match = named.first(where: { $0.key.filter { $0 != "-" } == letters }) {
      self = match.value
    } else if letters.hasPrefix("cubicbezier("), scanner.upcoming().trimmed == ")", numbers.count == 4,
      (0...1).contains(numbers[0]), (0...1).contains(numbers[2])
    {
      self.init(numbers[0], numbers[1], numbers[2], numbers[3])
    } else {
      throw UnknownNameError("easing", text, among: named.map(\.key) + ["cubic-bezier(x1,y1,x2,y2)"])
    }
  }

  /// The curve's height at `time`, which is held within 0 to 1.
  public func callAsFunction(_ time: Double) -> Double {
    guard time > 0, time < 1 else { return time.clamped() }
    guard let controls else { return 0 }
    if controls[0] == controls[1] && controls[2] == controls[3] { return time }
    func bezier(_ first: Double, _ second: Double, _ s: Double) -> Double {
      3 * (1 - s) * s * ((1 - s) * first + s * second) + s * s * s
    }
    // Finds by halving the place on the curve whose x is the time.
    var low = 0.0
    var step = 0.5
    for _ in 0..<32 {
      if bezier(controls[0], controls[2], low + step) <= time { low += step }
      step /= 2
    }
    return bezier(controls[1], controls[3], low)
  }
}
