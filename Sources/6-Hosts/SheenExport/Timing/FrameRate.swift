import SheenKit

/// Frames a second, as an exact fraction.
public struct FrameRate: Equatable, Sendable {
  public let frames: Int
  public let seconds: Int

  /// Thirty a second.
  public static let standard: FrameRate = FrameRate(reduced: 30, 1)

  /// From 0.01 to 1000 frames a second, in lowest terms of at most 65535, which is what APNG can store.
  public init(_ frames: Int, per seconds: Int = 1) throws(InputError) {
    guard frames > 0, seconds > 0, (0.01...1000).contains(Double(frames) / Double(seconds)) else {
      throw InputError("the frame rate is out of range", fix: "use 0.01 to 1000 frames a second")
    }
    var (divisor, rest): (Int, Int) = (frames, seconds)
    while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
    guard max(frames, seconds) / divisor <= 65_535 else {
      throw InputError("the frame rate has too many digits", fix: "use fewer, or a fraction such as 30000/1001")
    }
    self.init(reduced: frames / divisor, seconds / divisor)
  }

  /// Reads `30`, `29.97` or `30000/1001`.
  public init(parsing text: String) throws(InputError) {
    let terms: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map {
      (try? Spelling.number($0)).flatMap { Int(exactly: ($0 * 1e6).rounded()) }
    }
    guard terms.count <= 2, let frames = terms[0], let seconds = (terms + [1_000_000])[1] else {
      throw InputError("'\(text)' is not a frame rate", fix: "write it like 30, 12.5 or 30000/1001")
    }
    try self.init(frames, per: seconds)
  }

  private init(reduced frames: Int, _ seconds: Int) { (self.frames, self.seconds) = (frames, seconds) }

  public var perSecond: Double { Double(frames) / Double(seconds) }

  /// When frame `index` starts.
  func time(of index: Int) -> Double { Double(index * seconds) / Double(frames) }

  /// Frame `index`'s length in whole ticks. The running total is what is rounded, so errors never add up.
  func delay(of index: Int, ticksPerSecond: Int) -> Int {
    func start(_ index: Int) -> Int { (2 * index * seconds * ticksPerSecond + frames) / (2 * frames) }
    return start(index + 1) - start(index)
  }
}
