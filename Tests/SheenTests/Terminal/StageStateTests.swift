import Testing

@testable import SheenTerminal

struct StageStateTests {
  typealias Row = (
    canPin: Bool, events: [StageState.Event], remedy: StageState.Remedy?, place: StageState.Place, rows: StageState.Rows
  )

  /// Each starts alone, with its rows drawn at the cursor.
  static let table: [Row] = [
    (true, [.looked(.free)], nil, .inline, .atCursor),
    (true, [.textComes], .erase, .inline, .aside),
    (true, [.textNeedsRoom], nil, .pinned, .atCursor),
    (false, [.textNeedsRoom], nil, .inline, .atCursor),
    (true, [.companySeen], nil, .pinned, .atCursor),
    (false, [.companySeen], nil, .crowded, .atCursor),
    (true, [.looked(.shared)], nil, .pinned, .atCursor),
    (true, [.intruded(.typing)], .eraseFromPlaceOfRest, .pinned, .aside),
    (false, [.intruded(.typing)], .eraseFromPlaceOfRest, .inline, .aside),
    (true, [.intruded(.writing)], .eraseWhatIsLeft, .pinned, .aside),
    (false, [.intruded(.writing)], .stepPast, .crowded, .aside),
    (true, [.intruded(.doubt)], .eraseWhatIsLeft, .inline, .aside),
    (false, [.textComes, .intruded(.writing)], .abandon, .inline, .aside),
    (true, [.displaced], .abandon, .pinned, .aside),
    (true, [.companySeen, .resized(canPin: false)], .erase, .crowded, .aside),
    (false, [.companySeen, .resized(canPin: true)], .erase, .pinned, .aside),
    (true, [.looked(.taken), .yielded(isUntouched: true)], .erase, .inline, .away),
    (true, [.looked(.taken), .yielded(isUntouched: false)], .abandon, .inline, .away),
    (true, [.looked(.prompting), .yielded(isUntouched: false)], .eraseWhatIsLeft, .inline, .away),
    (true, [.companySeen, .drew(hasRows: true, holdsCursor: false)], nil, .pinned, .atBottom),
    (true, [.drew(hasRows: false, holdsCursor: false)], nil, .inline, .away),
    (true, [.gaveBack], .erase, .inline, .away),
    (true, [.interrupted], nil, .inline, .lost),
    (true, [.interrupted, .recovered], nil, .inline, .away),
    (true, [.recovered], nil, .inline, .atCursor),
  ]

  @Test(arguments: table.indices)
  func eachEventHasItsOutcome(index: Int) {
    let row = Self.table[index]
    var state = StageState(sharing: .alone, canPin: row.canPin)
    let remedies = ([.drew(hasRows: true, holdsCursor: true)] + row.events).map { state.handle($0) }
    #expect((remedies[remedies.count - 1], state.place, state.rows) == (row.remedy, row.place, row.rows), "\(row)")
  }

  @Test(arguments: [true, false])
  func typingTakesTheTerminalOnlyFromRowsThatCannotBePinned(canPin: Bool) {
    var state = StageState(sharing: .alone, canPin: canPin)
    let taken = [Occupancy.Verdict.free, .shared, .reading, .prompting, .taken, .free].map { verdict in
      _ = state.handle(.looked(verdict))
      return state.isTaken
    }
    #expect(taken == [false, false, !canPin, true, true, false])
  }

  @Test func nothingBringsPinnedRowsBackToTheCursor() {
    for event in Self.table.flatMap(\.events) where event != .resized(canPin: false) {
      var state = StageState(sharing: .disturbed, canPin: true)
      _ = state.handle(event)
      #expect(state.place == .pinned, "\(event)")
    }
  }
}
