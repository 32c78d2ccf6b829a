import SheenKit

/// Frames a second, as an exact fraction.
public struct FrameRate: Equatable, Sendable {
  /// The numerator, in lowest terms.
  public let frames: Int
  /// The denominator, in lowest terms.
  public let seconds: Int

  /// Thirty a second.
  public static let standard: FrameRate = .init(reduced: 30, 1)

  /// From 0.01 to 1000 frames a second, in lowest terms of at most 65535, which is what APNG can store.
  public init(_ frames: Int, per seconds: Int = 1) throws(FrameRateError) {
    guard frames > 0, seconds > 0, (0.01...1000).contains(Double(frames) / Double(seconds)) else { throw .outOfRange }
    let divisor = Self.greatestCommonDivisor(frames, seconds)
    guard max(frames, seconds) / divisor <= UInt16.max else { throw .tooPrecise }
    self.init(reduced: frames / divisor, seconds / divisor)
  }

  /// Reads `30`, `29.97` or `30000/1001`.
  public init(parsing text: String) throws(FrameRateError) {
    let million = 1_000_000
    let terms = text.split(separator: "/", omittingEmptySubsequences: false).map { term in
      (try? Spelling.number(term)).flatMap { Int(exactly: ($0 * Double(million)).rounded()) }
    }
    guard terms.count <= 2, let frames = terms[0], let seconds = terms.count == 2 ? terms[1] : million else {
      throw .notARate(text)
    }
    try self.init(frames, per: seconds)
  }

  private static func greatestCommonDivisor(_ first: Int, _ second: Int) -> Int {
    second == 0 ? first : greatestCommonDivisor(second, first % second)
  }

  private init(reduced frames: Int, _ seconds: Int) {
    self.frames = frames
    self.seconds = seconds
  }

  /// The fraction as a number.
  public var perSecond: Double { Double(frames) / Double(seconds) }

  /// When frame `index` starts.
  func time(of index: Int) -> Double { Double(index * seconds) / Double(frames) }

  /// Frame `index`'s length in whole ticks. The running total is what is rounded, so errors never add up.
  func delay(of index: Int, ticksPerSecond: Int) -> Int {
    func start(_ index: Int) -> Int { (2 * index * seconds * ticksPerSecond + frames) / (2 * frames) }
    return start(index + 1) - start(index)
  }
}
