import SheenSystem

/// The place on a terminal where one process shows its live rows. Use it on one thread at a time.
///
/// It looks and it writes. What follows from what it sees is for `StageState` to say.
package final class Stage {
  /// Rows that another program may have written over are drawn afresh this often, in seconds.
  private static let repaintInterval: Double = 1
  private static let shortestWindowToPin: Int = 4
  /// A window is resized in many steps, and each could tear the rows. They stay away until it has rested this long.
  private static let restAfterResize: Double = 0.25

  private let link: TerminalLink
  private let viewer: Viewer
  private let ledger: RowLedger
  private let occupancy: Occupancy
  private var intrusions: Intrusions?
  private var inline: InlineRows
  private var pinned: PinnedRows
  private var taskbar: Taskbar
  private var window: WindowSize
  private var resizedAt: Double = -.infinity
  private var reflow: KittyReflow?
  private var state: StageState
  /// How many rows lead from the cursor to the first that is free of text.
  private var rowsToFreeRow: Int = 0
  private var othersRows: Int = 0
  private var partingText: String = ""
  private var repaintedAt: Double?
  private var hasTextSinceRepaint: Bool = false

  /// `job` is the ancestor of the processes that may use the terminal too. With `carriesAllOutput`, what they print is
  /// expected to pass through this process.
  package init?(
    _ terminal: Descriptor, viewer: Viewer, placement: Placement, hooksSignals: Bool, job: ProcessID,
    carriesAllOutput: Bool
  ) {
    guard let link = TerminalLink(terminal, hooksSignals: hooksSignals) else { return nil }
    let encoder = viewer.makeEncoder()
    self.link = link
    self.viewer = viewer
    ledger = RowLedger(for: terminal)
    occupancy = Occupancy(
      of: terminal, under: job, ownsKeyboard: placement == .modal, carriesAllOutput: carriesAllOutput)
    inline = InlineRows(encoder: encoder)
    pinned = PinnedRows(encoder: encoder, isModal: placement == .modal)
    taskbar = Taskbar(viewer.profile)
    window = WindowSize(of: terminal)
    // When tmux narrows a window it scrolls by the lines that now wrap, and rows near the top are then out of reach.
    let sharing: StageState.Sharing =
      placement != .inline ? .accompanied : viewer.profile.isMultiplexed && !carriesAllOutput ? .disturbed : .alone
    state = StageState(sharing: sharing, canPin: Self.canPin(window, viewer.profile))
    // Over a link there is no telling what has reached the screen.
    reflow = viewer.profile.isKitty && !viewer.profile.isRemote ? KittyReflow() : nil
  }

  package var isPinned: Bool { state.place == .pinned }

  /// Whether the table may name this process as having rows, at the cursor or at the bottom.
  package var hasRows: Bool { state.rows != .away }

  /// Whether there is no safe place for live rows. Frames then show only what they settle.
  package var isCrowded: Bool { state.place == .crowded }

  /// Takes in where the text has left the cursor.
  package func follow(_ text: OutputWatcher) {
    rowsToFreeRow = text.linesToFreshRow
    pinned.textRowsBelow = textRowsBelow
    inline.hasTextAhead = text.cursor.hasTextAhead
  }

  /// Whether rows can be shown while a line is unfinished.
  package var canDrawBelowText: Bool { isPinned || inline.canHang }

  /// What starts a line of sheen's own, which must not join one that another program has left unfinished.
  package var lineStart: String { isCrowded ? Escape.freshLine(in: window) : "" }

  package var hasNeighbours: Bool { othersRows > 0 }

  /// From now on the rows keep out of the text's way.
  package func pin() { handle(.textNeedsRoom) }

  /// Whether the next frame can be drawn, and in how much room. Ask before each.
  package func prepare() -> StageAccess {
    yieldIfTaken()
    guard !state.isTaken else { return .taken }
    guard link.flush() else { return .stalled }
    if WindowSize(of: link.terminal) != window {
      guard takeTurn({ giveBack(table: &$0) }) else { return .stalled }
    }
    return .open(window, rows: isPinned ? pinned.room(in: window, beside: othersRows) : max(1, window.rows - 1))
  }

  /// Shows a frame in one write, and returns its size. Nil if it could not be shown for now.
  package func show(_ frame: StageFrame, at now: Double) -> Int? {
    if !frame.live.rows.isEmpty { watchForOthers() }
    let isRepaintDue = now - (repaintedAt ?? now) >= Self.repaintInterval && mayBeSpoiled
    var size = 0
    let isShown = takeTurn { table in
      let bytes = draw(frame, table: &table, afresh: isRepaintDue) + taskbar.update(to: frame.taskbar, at: now).utf8
      size = bytes.count
      return bytes
    }
    guard isShown else { return nil }
    if isRepaintDue || repaintedAt == nil { repaintedAt = now }
    if isRepaintDue { hasTextSinceRepaint = false }
    return size
  }

  /// Runs `write`, which puts text on this terminal, with the rows out of its way. Waits for the terminal.
  /// `before` and `after` have followed the text up to this write, and through it.
  package func makeWay(before: TextPlace, after: TextPlace, for write: () throws -> Void) rethrows {
    if !before.isMidway { yieldIfTaken() }
    hasTextSinceRepaint = true
    if inline.isHanging && after.rewritesRow(since: before) {
      insist { _ in [] }
    } else if inline.hasCursor {
      insist { _ in Array(handle(.textComes).utf8) }
    } else if hasRows && !before.isMidway && before.window != window {
      insist { giveBack(table: &$0) }
    } else {
      _ = takeInIntrusion()
    }
    // After a resize that is not yet known, the cursor may be on a bar.
    let isGuarded = reflow != nil && pinned.isShown
    if isGuarded && before.isOnEmptyRow { link.send(Array(Escape.eraseLine.utf8), then: recovery) }
    link.drain()
    defer { intrusions?.discountOwnWrite() }
    try write()
    if isGuarded && !after.isMidway, let guarding = reflow?.guarding(at: monotonicTime()) {
      link.send(Array(guarding.utf8), then: recovery)
      link.drain()
    } else {
      reflow?.noteText(at: monotonicTime())
    }
  }

  /// Has the next frame drawn afresh, as text may have erased the pinned rows.
  package func distrustScreen() { repaintedAt = -.infinity }

  /// Takes the rows off the screen until the next frame. Waits for the terminal.
  package func withdraw() {
    noticeInterruption()
    if hasRows { insist { giveBack(table: &$0) } }
    link.drain()
  }

  /// Puts the terminal back as it was. False while the terminal has yet to take that; call again then.
  package func close() -> Bool {
    takeTurn(leaves: true) { giveBack(table: &$0) } && link.flush()
  }

  private var textRowsBelow: Int { max(0, min(rowsToFreeRow, window.rows) - 1) }

  private static func canPin(_ window: WindowSize, _ profile: TerminalProfile) -> Bool {
    profile.scrollRegion.value && window.isKnown && window.rows >= shortestWindowToPin
  }

  /// In kitty, a frame that is on its way during a resize leaves a copy of the rows. Its watch tells when one is needless.
  private var mayBeSpoiled: Bool { hasTextSinceRepaint || reflow == nil || !isPinned }

  /// Returns the bytes that the event calls for.
  @discardableResult
  private func handle(_ event: StageState.Event) -> String { state.handle(event).map { inline.apply($0) } ?? "" }

  /// Pinned rows need no watch, but for kitty's resizing.
  private var needsWatch: Bool { state.place == .inline || reflow != nil }

  /// The watch is left until there are rows to guard, as the system takes some milliseconds to give one up.
  private func watchForOthers() {
    guard needsWatch && intrusions == nil else { return }
    if state.sharing != .accompanied && occupancy.hasCompany { handle(.companySeen) }
    guard needsWatch else { return }
    intrusions = Intrusions(on: link.terminal) { [occupancy] in occupancy.neighbours }
    guard intrusions == nil else { return }
    handle(.companySeen)
    reflow = nil
  }

  private func draw(_ frame: StageFrame, table: inout RowTable, afresh: Bool) -> [UInt8] {
    let isResizing = monotonicTime() - resizedAt < Self.restAfterResize
    let fits = textRowsBelow == 0 || textRowsBelow + othersRows + frame.live.rows.count + 1 < window.rows
    let live = isCrowded || isResizing || !fits ? Page() : frame.live
    defer { handle(.drew(hasRows: !live.rows.isEmpty, holdsCursor: inline.hasCursor)) }
    reflow?.noteShown(live, at: monotonicTime())
    if !frame.settled.isEmpty { reflow?.noteText(at: monotonicTime()) }
    partingText = frame.partingLines.map { $0 + "\r\n" }.joined()
    var bytes: [UInt8] = []
    if table.inlineOwner != nil && !table.isInlineOwner {
      // That process's rows lie at the cursor or below it. It will find that they have gone, and pin them.
      bytes += (Escape.eraseBelow + Escape.showCursor).utf8
      table.inlineOwner = nil
    }
    guard state.place != .inline else {
      if state.canPin || table.ownRows > 0 {
        bytes += pinned.frame(Page(), window: window, table: &table, afresh: false)
      }
      guard rowsToFreeRow == 0 else { return bytes + inline.hang(live, below: rowsToFreeRow, afresh: afresh) }
      return bytes + inline.frame(settled: frame.settled, live: live, window: window, afresh: afresh)
    }
    if !needsWatch { intrusions = nil }
    bytes += inline.erase().utf8
    if state.canPin || table.ownRows > 0 { bytes += pinned.frame(live, window: window, table: &table, afresh: afresh) }
    guard !frame.settled.isEmpty else { return bytes }
    bytes += (Escape.freshLine(in: window) + Escape.beginFrame + Escape.plainLook).utf8
    return bytes + frame.settled.flatMap { $0.printed(for: viewer) } + Escape.endFrame.utf8
  }

  /// Steps aside if another program has the terminal.
  private func yieldIfTaken() {
    noticeInterruption()
    handle(.looked(occupancy.verdict()))
    guard state.isTaken && hasRows else { return }
    let intrusion = intrusions?.take()
    let isUntouched = intrusion == nil && !link.terminal.isAnotherJobs
    _ = takeTurn { giveBack(at: .yielded(isUntouched: isUntouched), table: &$0) }
  }

  private func giveBack(at event: StageState.Event = .gaveBack, table: inout RowTable) -> [UInt8] {
    let inlineRemoval = handle(event)
    reflow?.noteShown(Page(), at: monotonicTime())
    let unpinning = table.ownRows > 0 ? pinned.frame(Page(), window: window, table: &table, afresh: false) : []
    return Array(inlineRemoval.utf8) + unpinning + taskbar.clear().utf8
  }

  /// Sends what `body` gives while no other process draws. False if another kept its turn for too long.
  private func takeTurn(leaves: Bool = false, _ body: (inout RowTable) -> [UInt8]) -> Bool {
    ledger.takeTurn(leaves: leaves) { table in
      var bytes = Array(catchUp(with: &table).utf8)
      bytes += body(&table)
      table.noteInline(inline.hasCursor)
      othersRows = table.wantedRows - table.ownRows
      link.send(bytes, then: recovery)
      if !bytes.isEmpty { intrusions?.discountOwnWrite() }
    }
  }

  /// For a change that must come before other text. A process that never gives up its turn is passed over.
  private func insist(_ body: (inout RowTable) -> [UInt8]) {
    let attempts = 20
    if (0..<attempts).contains(where: { _ in takeTurn(body) }) { return }
    link.send(Array((inline.erase() + pinned.erasure).utf8), then: TerminalLink.Recovery())
    pinned.forget()
    handle(.interrupted)
  }

  /// Takes in what has happened to the screen since the last turn, and returns what mends it.
  private func catchUp(with table: inout RowTable) -> String {
    noticeInterruption()
    if state.rows == .lost && table.ownRows > 0 {
      table.isSpoiled = true
      table.ownRows = 0
    }
    handle(.recovered)
    if table.hasOthers { handle(.companySeen) }
    var mending = inline.hasCursor && !table.isInlineOwner ? handle(.displaced) : ""
    mending += takeInIntrusion()
    return mending + takeInResize(isAlone: !table.hasOthers)
  }

  private func takeInIntrusion() -> String {
    guard let intrusion = intrusions?.take() else { return "" }
    reflow?.noteText(at: monotonicTime())
    hasTextSinceRepaint = true
    return handle(.intruded(intrusion))
  }

  private func takeInResize(isAlone: Bool) -> String {
    let current = WindowSize(of: link.terminal)
    guard current != window else { return "" }
    // Zellij keeps a row's mark that it has wrapped until the row is deleted, and would join the text that comes there.
    let hasWrapped =
      current.columns < window.columns && inline.hasCursor && !inline.isHanging && !viewer.profile.scrollRegion.value
    window = current
    resizedAt = monotonicTime()
    let knowsItsRows = isAlone && textRowsBelow == 0 && (pinned.isShown || inline.hasCursor && !inline.isHanging)
    let recovery = knowsItsRows ? reflow?.recovery(in: window, isPinned: pinned.isShown, at: resizedAt) : nil
    let erasure = handle(.resized(canPin: Self.canPin(window, viewer.profile)))
    return (recovery ?? "") + erasure + (hasWrapped ? Escape.delete(rows: window.rows) : "")
  }

  private func noticeInterruption() {
    guard link.wasInterrupted() else { return }
    handle(.interrupted)
    inline.forget()
    pinned.forget()
    intrusions = nil
  }

  private var recovery: TerminalLink.Recovery {
    let unpinning = pinned.erasure
    let lastWords = unpinning.isEmpty || partingText.isEmpty ? "" : Escape.freshLine(in: window) + partingText
    return TerminalLink.Recovery(
      parting: inline.parting + unpinning + lastWords + taskbar.clearing,
      erasing: inline.erasure + unpinning + taskbar.clearing)
  }
}
