/// What a stage believes of its terminal, and so where its rows go. Only `handle` changes it, which does no I/O.
struct StageState: Equatable {
  /// Who else may move the cursor. It never goes back, or the rows would jump to and fro.
  enum Sharing: Comparable {
    case alone
    /// Text or typing has got in the way. Rows at the cursor can still be kept clear of it.
    case disturbed
    /// Text may come that does not pass through this process.
    case accompanied
  }

  /// Where the rows are now.
  enum Rows {
    case away
    /// The cursor is hidden, and rests on them.
    case atCursor
    /// They were at the cursor, and are to come back with the next frame.
    case aside
    case atBottom
    /// A signal handler has erased them, and other processes may not know that yet.
    case lost
  }

  /// Where the next frame puts them.
  enum Place {
    case inline, pinned
    /// There is no safe place.
    case crowded
  }

  enum Event: Equatable {
    /// This process's own text has left a line open, or redraws its lines.
    case textNeedsRoom
    case companySeen
    case looked(Occupancy.Verdict)
    case intruded(Intrusions.Kind)
    /// Another sheen has drawn over the rows at the cursor.
    case displaced
    case resized(canPin: Bool)
    /// This process is about to print.
    case textComes
    case drew(hasRows: Bool, holdsCursor: Bool)
    /// The terminal is another program's. `isUntouched` if nothing has been written or typed since the last frame.
    case yielded(isUntouched: Bool)
    case gaveBack
    case interrupted
    /// Other processes have been told of an interruption.
    case recovered
  }

  /// What to do about rows at the cursor. `InlineRows` has a method for each.
  enum Remedy { case erase, eraseFromPlaceOfRest, eraseWhatIsLeft, stepPast, abandon }

  private(set) var sharing: Sharing
  private(set) var rows: Rows = .away
  /// Whether the terminal and the window allow a scroll region.
  private(set) var canPin: Bool
  private var verdict: Occupancy.Verdict = .free

  init(sharing: Sharing, canPin: Bool) {
    self.sharing = sharing
    self.canPin = canPin
  }

  var place: Place {
    switch sharing {
    case .alone: .inline
    case .disturbed: canPin ? .pinned : .inline
    case .accompanied: canPin ? .pinned : .crowded
    }
  }

  /// Whether another program had the terminal at the last look. Typing needs the cursor, which pinned rows leave free.
  var isTaken: Bool { verdict == .prompting || verdict == .taken || verdict == .reading && !canPin }

  mutating func handle(_ event: Event) -> Remedy? {
    switch event {
    case .textNeedsRoom: share(.disturbed)
    case .companySeen: share(.accompanied)
    case .looked(let found):
      verdict = found
      if found == .shared || found == .reading { share(.disturbed) }
    case .intruded(let kind): return intruded(by: kind)
    case .displaced:
      share(.accompanied)
      return stepAside(by: .abandon)
    case .resized(let isAllowed):
      canPin = isAllowed
      return stepAside(by: .erase)
    case .textComes: return stepAside(by: .erase)
    case .drew(let hasRows, let holdsCursor): rows = holdsCursor ? .atCursor : hasRows ? .atBottom : .away
    case .yielded(let isUntouched):
      rows = .away
      // A prompt has been written over the rows' start, so the rest is erased. A pager's screen is left alone.
      return isUntouched ? .erase : verdict == .taken ? .abandon : .eraseWhatIsLeft
    case .gaveBack:
      rows = .away
      return .erase
    case .interrupted: rows = .lost
    case .recovered: if rows == .lost { rows = .away }
    }
    return nil
  }

  private mutating func intruded(by kind: Intrusions.Kind) -> Remedy {
    if kind != .doubt { share(.disturbed) }
    guard rows == .atCursor else { return .abandon }
    switch kind {
    case .typing: return stepAside(by: .eraseFromPlaceOfRest)
    case .doubt: return stepAside(by: .eraseWhatIsLeft)
    case .writing:
      share(.accompanied)
      return stepAside(by: canPin ? .eraseWhatIsLeft : .stepPast)
    }
  }

  private mutating func share(_ least: Sharing) { sharing = max(sharing, least) }

  private mutating func stepAside(by remedy: Remedy) -> Remedy {
    if rows == .atCursor { rows = .aside }
    return remedy
  }
}
