/// Takes the progress out of a stream, and gives back what is to be passed on.
package protocol ProgressFilter {
  mutating func filter(_ bytes: Bytes) -> [UInt8]

  /// At the end of the stream: what was still held back.
  mutating func finish() -> [UInt8]
}

/// A way of writing progress in lines of their own.
package protocol LineGrammar {
  /// Whether a line that starts with these bytes must be seen whole before it is passed on.
  func mayConsume(startingWith bytes: Bytes) -> Bool

  /// False for a line that is to be passed on. It comes without its ending.
  mutating func consume(_ line: Bytes, into batch: inout Gauge.Batch) -> Bool
}

/// Consumes the lines of a grammar and passes the rest on unchanged. Lines end in LF, CRLF or CR.
package struct LineFilter<Grammar: LineGrammar>: ProgressFilter {
  /// A longer line is never progress, so memory is bounded whatever comes in.
  private static var lineLimit: Int { 65_536 }

  private let gauge: Gauge
  private var grammar: Grammar
  private var held: [UInt8] = []
  /// Whether the start of the current line has been passed on already.
  private var isPassing: Bool = false
  /// Set after a CR: whether an LF that follows goes on with it.
  private var passesLineFeed: Bool?

  package init(_ grammar: Grammar, gauge: Gauge) { (self.grammar, self.gauge) = (grammar, gauge) }

  package mutating func filter(_ bytes: Bytes) -> [UInt8] {
    var output: [UInt8] = []
    gauge.change { (batch: inout Gauge.Batch) in
      var start: Int = 0
      for end in bytes.indices where bytes[end].endsLine {
        let isSecondHalf: Bool = end == start && bytes[end] == .lineFeed && passesLineFeed != nil
        let passes: Bool =
          isSecondHalf
          ? passesLineFeed == true : !endLine(with: bytes.part(start..<end), into: &batch, passingTo: &output)
        if passes { output.append(bytes[end]) }
        (start, passesLineFeed) = (end + 1, bytes[end] == .carriageReturn ? passes : nil)
      }
      guard start < bytes.count else { return }
      held += bytes[start...]
      passesLineFeed = nil
      if isPassing || held.count > Self.lineLimit || !held.withUnsafeBytes(grammar.mayConsume) {
        output += held
        (held, isPassing) = ([], true)
      }
    }
    return output
  }

  package mutating func finish() -> [UInt8] {
    var output: [UInt8] = []
    if !held.isEmpty { gauge.change { _ = endLine(with: Bytes(start: nil, count: 0), into: &$0, passingTo: &output) } }
    (isPassing, passesLineFeed) = (false, nil)
    return output
  }

  /// True when the line was consumed.
  private mutating func endLine(with tail: Bytes, into batch: inout Gauge.Batch, passingTo output: inout [UInt8])
    -> Bool
  {
    guard held.isEmpty else {
      let whole: [UInt8] = held + tail
      held = []
      return whole.withUnsafeBytes { endLine(with: $0, into: &batch, passingTo: &output) }
    }
    defer { isPassing = false }
    if !isPassing && tail.count <= Self.lineLimit && grammar.consume(tail, into: &batch) { return true }
    output += tail
    return false
  }
}
