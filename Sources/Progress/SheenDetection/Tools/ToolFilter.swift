import SheenGauge
import SheenSystem
import SheenTasks
import SheenText

/// Finds progress in the output of any known tool: in its lines, and in the escape sequences that some use instead.
package struct ToolFilter: ProgressFilter {
  /// OSC 9;4 with its state and percent; apt's drawing of a bar on the last row; and its keeping of that row.
  private static let sequences: RegularExpression? = try? .init(
    [
      #"\e\]9;4;(\d)(?:;(\d{0,3}))?(?:\a|\e\\)"#,
      #"\e7\e\[\d+;0f\e\[42m\e\[30m[^\e\n]{0,40}\[ *(\d+)%\][^\n]{0,1000}?\e8"#,
      #"\e7\e\[0;\d+r\e8"#,
    ].joined(separator: "|"), isForStream: true)

  private let replacesMeters: Bool
  private let isAptRunning: @Sendable () -> Bool
  /// Once its sequences are taken out, so must those be that undo them, which come as it ends.
  private var hasSeenApt: Bool = false
  private var lines: MatchFilter
  /// What may be the start of such a sequence. It would show nothing yet.
  private var unfinished: [UInt8] = []

  /// Given the width of the screen that they are bound for, the tools' own meters are not passed on.
  package init(_ pattern: ToolPattern, screenWidth: (@Sendable () -> Int)?) {
    replacesMeters = screenWidth != nil
    isAptRunning = { pattern.argumentsOf("apt") != nil }
    lines = MatchFilter(pattern, screenWidth: screenWidth)
  }

  package var heldText: [UInt8]? { lines.heldText }

  package mutating func release() -> Sifted { lines.release() }

  package mutating func sift(_ bytes: Bytes) -> Sifted {
    guard !unfinished.isEmpty || bytes.position(of: .escape) != nil else { return lines.sift(bytes) }
    guard !unfinished.isEmpty else { return siftSequences(bytes) }
    let joined = unfinished + bytes
    unfinished = []
    return joined.withUnsafeBytes { siftSequences($0) }
  }

  package mutating func finish() -> Sifted {
    defer { unfinished = [] }
    return lines.sift(unfinished) + lines.finish()
  }

  private mutating func siftSequences(_ bytes: Bytes) -> Sifted {
    var sifted = Sifted()
    var rest = bytes
    while let finding = Self.sequences?.search(rest) {
      guard case .match(let ranges) = finding, let whole = ranges[0] else {
        if case .start(let start) = finding { unfinished = Array(rest[start...]) }
        break
      }
      let isTaskbars = ranges[1] != nil
      if replacesMeters && !isTaskbars { hasSeenApt = hasSeenApt || isAptRunning() }
      let isTakenOut = replacesMeters && (isTaskbars || hasSeenApt)
      sifted += lines.sift(rest.part(0..<(isTakenOut ? whole.lowerBound : whole.upperBound)))
      let numbers = ranges.dropFirst().map { $0.flatMap { rest.part($0).integer } }
      if let estimate = Self.estimate(state: numbers[0], percent: numbers[1] ?? numbers[2]) {
        sifted.estimates.append(estimate)
      }
      rest = rest.rest(from: whole.upperBound)
    }
    return sifted + lines.sift(rest.part(0..<rest.count - unfinished.count))
  }

  /// apt's row has no state. State 0 clears, and 3 is unknown. A pause or an error need not repeat the percent.
  private static func estimate(state: Int?, percent: Int?) -> Estimate? {
    let hasValue = state != 0 && state != 3
    guard percent != nil || !hasValue else { return nil }
    let figure = ProgressFigure(unit: .fraction, fraction: Double(percent ?? 0) / 100)
    let isApts = state == nil
    var estimate = Estimate(.meter, of: isApts ? "apt" : "", phase: "sequence", figure)
    estimate.coversTool = !isApts
    if isApts { estimate.name = "Installing" }
    estimate.lifetime = hasValue ? .infinity : 0
    return estimate
  }
}
