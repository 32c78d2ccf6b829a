import SheenText

/// Keeps a status line off the screen while it may still be overwritten.
///
/// Holding only delays it. The row ends up as it would have, since a pass is dropped only once a later one has covered
/// it, or if it is a running tool's meter.
struct HeldLines {
  private static let limit: Int = 16_384

  /// The row's passes that have ended, and of which something is left to see.
  private var passes: [RowPass] = []
  /// The pass that has not ended, and what the line was last taken for.
  private var current: [UInt8] = []
  private var standing: LineMatch.Standing = .text
  /// Whether those are off the screen.
  private var isHolding: Bool = false
  /// Whether the current pass is to be shown, whatever it turns out to be.
  private var isPassing: Bool = false
  /// Whether the row shows text that is not in `passes`.
  private var hasOtherText: Bool = false

  var heldText: [UInt8]? {
    let text = isHolding ? (passes.last?.bytes ?? []) + current : []
    return text.isEmpty ? nil : text
  }

  /// Takes the next piece of a line, and returns what is to be passed on. `status` is what the pass so far was taken
  /// for, and nil if it has no progress in it.
  mutating func take(_ piece: Bytes, status: LineMatch.Standing?, columns: Int) -> [UInt8] {
    let endsRow = piece.last == .lineFeed
    let staysShown = !isHolding && (status == nil || endsRow && status != .vanishingMeter)
    if isPassing || staysShown && endsRow || current.count + piece.count > Self.limit {
      return showAndForget(piece)
    }
    guard !staysShown || piece.last == .carriageReturn else {
      current += piece
      return Array(piece)
    }

    let pass = RowPass(current + piece, standing: status ?? .text)
    let isOnOneRow = pass.standing != .text || pass.width == 0 || pass.width <= columns
    guard pass.isStraight && isOnOneRow else { return showAndForget(piece) }
    let holds = pass.width > 0 ? status != nil : isHolding
    var passed = holds && !isHolding ? wipe() : []
    let wasShown = !holds && !isHolding
    passed += dropPasses(coveredBy: pass, areShown: wasShown)
    current = pass.bytes
    standing = pass.standing
    isHolding = isHolding || holds
    if wasShown { passed += piece }
    if endsRow { return passed + finish() }
    if !holds { passed += show() }
    if piece.last == .carriageReturn { passed += endPass(pass) }
    return passes.reduce(0) { $0 + $1.bytes.count } > Self.limit ? passed + release() : passed
  }

  /// Ends the row: shows what is held, but for a meter that vanishes.
  mutating func finish() -> [UInt8] {
    defer { self = HeldLines() }
    let last = RowPass(current, standing: standing)
    guard isHolding, (last.width > 0 ? last : passes.last)?.standing == .vanishingMeter else { return show() }
    let all = passes + [last]
    let staying = all.flatMap { $0.standing == .vanishingMeter || $0.width == 0 ? $0.sequences : $0.bytes }
    let isRowUsed = hasOtherText || all.contains { $0.standing != .vanishingMeter && $0.width > 0 }
    return staying + (isRowUsed && current.last == .lineFeed ? [.lineFeed] : [])
  }

  /// Shows what is held. What the user then types moves the cursor, so none of it is ever taken back.
  mutating func release() -> [UInt8] {
    let shown = show()
    self = HeldLines(isPassing: !current.isEmpty, hasOtherText: true)
    return shown
  }

  /// For a row that has ended, or whose look can no longer be worked out.
  private mutating func showAndForget(_ piece: Bytes) -> [UInt8] {
    let shown = show() + piece
    self = HeldLines(isPassing: piece.last?.endsLine != true, hasOtherText: piece.last != .lineFeed)
    return shown
  }

  private mutating func show() -> [UInt8] {
    defer { isHolding = false }
    return isHolding ? passes.flatMap(\.bytes) + current : []
  }

  /// Takes what has been shown of the row off the screen. Spaces touch no cell that it has not.
  private func wipe() -> [UInt8] {
    let shown = RowPass(current, standing: .text)
    let width = passes.reduce(shown.width) { max($0, $1.width) }
    return width == 0 ? [] : [.carriageReturn] + repeatElement(.space, count: width) + [.carriageReturn]
  }

  /// Returns the sequences of the dropped passes that can go at once.
  private mutating func dropPasses(coveredBy pass: RowPass, areShown: Bool) -> [UInt8] {
    var sequences: [UInt8] = []
    while let last = passes.last, pass.covers(last) {
      sequences = last.sequences + sequences
      passes.removeLast()
    }
    guard !areShown else { return [] }
    guard !passes.isEmpty else { return sequences }
    passes[passes.count - 1].append(sequences: sequences)
    return []
  }

  private mutating func endPass(_ pass: RowPass) -> [UInt8] {
    current = []
    standing = .text
    if pass.width > 0 {
      passes.append(pass)
    } else if !passes.isEmpty {
      passes[passes.count - 1].append(sequences: pass.sequences)
    } else {
      return isHolding ? pass.bytes : []
    }
    return []
  }
}
