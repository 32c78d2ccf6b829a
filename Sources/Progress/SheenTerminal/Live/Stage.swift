import SheenSystem

/// Where on the terminal bars are drawn.
///
/// The last rows and the middle both need a scroll region. Without one, bars give way to plain lines wherever another
/// program may print.
public enum Placement: Sendable {
  /// On the window's last rows, where nothing that is printed can disturb them. Final lines go into the text.
  case pinned
  /// Just below the text, unless other programs are at work on the terminal. They move to the last rows once anything
  /// is written or typed, but a first line that the program itself prints without the display can land on them.
  case inline
  /// In the middle of a screen that has been cleared for them.
  case modal
}

/// What one frame shows.
package struct StageFrame {
  /// To be left in the text, above the live rows.
  package var settled: [Page] = []
  package var live: Page = .init()
  package var taskbar: TaskbarState?
  /// Plain lines to leave in place of pinned rows, if the process ends under them.
  package var epitaph: [String] = []

  package init() {}
}

/// Where text that passes a stage has left the cursor.
package struct TextPlace {
  package let window: WindowSize
  /// See `OutputWatcher.isMidway`.
  package let isMidway: Bool
  package let isOnEmptyRow: Bool

  package init(_ text: OutputWatcher, in window: WindowSize) {
    self.window = window
    isMidway = text.isMidway
    isOnEmptyRow = !text.isLineOpen
  }
}

package enum StageAccess: Equatable {
  /// `rows` is how many may be used.
  case open(WindowSize, rows: Int)
  /// The terminal has not yet taken the last frame.
  case stalled
  /// The terminal is another program's for now, or this one is in the background.
  case taken
}

/// The place on a terminal where one process shows its live rows. Use it on one thread at a time.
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
  private var wantsPin: Bool
  /// Whether text may reach the terminal that does not come through `makeWay`.
  private var hasCompany: Bool
  private var wasInterrupted: Bool = false
  /// Whether the table may name this process as having rows, at the cursor or at the bottom.
  package private(set) var hasRows: Bool = false
  private var othersRows: Int = 0
  private var epitaph: String = ""
  private var repaintedAt: Double?

  /// `job` is the ancestor of the processes that may use the terminal too.
  package init?(_ terminal: Descriptor, viewer: Viewer, placement: Placement, hooksSignals: Bool, job: ProcessID) {
    guard let link = TerminalLink(terminal, hooksSignals: hooksSignals) else { return nil }
    let encoder = viewer.makeEncoder()
    self.link = link
    self.viewer = viewer
    ledger = RowLedger(for: terminal)
    occupancy = Occupancy(of: terminal, under: job, ownsKeyboard: placement == .modal)
    inline = InlineRows(encoder: encoder)
    pinned = PinnedRows(encoder: encoder, isModal: placement == .modal)
    taskbar = Taskbar(viewer.profile)
    window = WindowSize(of: terminal)
    // When tmux narrows a window it scrolls by the lines that now wrap, and rows near the top are then out of reach.
    wantsPin = viewer.profile.isMultiplexed
    hasCompany = placement != .inline
    // Over a link there is no telling what has reached the screen.
    reflow = viewer.profile.isKitty && !viewer.profile.isRemote ? KittyReflow() : nil
  }

  package var isPinned: Bool { canPin && (wantsPin || hasCompany) }

  /// Whether there is no safe place for live rows. Frames then show only what they settle.
  package var isCrowded: Bool { !canPin && hasCompany }

  /// How many rows below the cursor hold text.
  package var textRowsBelow: Int {
    get { pinned.textRowsBelow }
    set { pinned.textRowsBelow = min(newValue, window.rows - 1) }
  }

  /// What starts a line of sheen's own, which must not join one that another program has left unfinished.
  package var lineStart: String { isCrowded ? Escape.freshLine(in: window) : "" }

  package var hasNeighbours: Bool { othersRows > 0 }

  /// From now on the rows keep out of the text's way.
  package func pin() { wantsPin = true }

  /// Whether the next frame can be drawn, and in how much room. Ask before each.
  package func prepare() -> StageAccess {
    guard yieldIfTaken() else { return .taken }
    guard link.flush() else { return .stalled }
    if WindowSize(of: link.terminal) != window && !takeTurn({ giveBack("", table: &$0) }) { return .stalled }
    return .open(window, rows: isPinned ? pinned.room(in: window, beside: othersRows) : max(1, window.rows - 1))
  }

  /// Shows a frame in one write, and returns its size. Nil if it could not be shown for now.
  package func show(_ frame: StageFrame, at now: Double) -> Int? {
    if !frame.live.rows.isEmpty { watchForOthers() }
    let isRepaintDue = now - (repaintedAt ?? now) >= Self.repaintInterval
    var size = 0
    let isShown = takeTurn { table in
      let bytes = draw(frame, table: &table, afresh: isRepaintDue) + taskbar.update(to: frame.taskbar, at: now).utf8
      size = bytes.count
      return bytes
    }
    guard isShown else { return nil }
    if isRepaintDue || repaintedAt == nil { repaintedAt = now }
    return size
  }

  /// Runs `write`, which puts text on this terminal, with the rows out of its way. Waits for the terminal.
  /// `before` and `after` have followed the text up to this write, and through it.
  package func makeWay(before: TextPlace, after: TextPlace, for write: () throws -> Void) rethrows {
    if !before.isMidway { _ = yieldIfTaken() }
    if inline.hasCursor {
      insist { _ in Array(inline.erase().utf8) }
    } else if hasRows && !before.isMidway && before.window != window {
      insist { giveBack("", table: &$0) }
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
    } else if hasRows {
      reflow?.noteText(at: monotonicTime())
    }
  }

  /// Has the next frame drawn afresh, as text may have erased the pinned rows.
  package func distrustScreen() { repaintedAt = -.infinity }

  /// Takes the rows off the screen until the next frame. Waits for the terminal.
  package func withdraw() {
    noticeInterruption()
    if hasRows { insist { giveBack(inline.erase(), table: &$0) } }
    link.drain()
  }

  /// Puts the terminal back as it was. False while the terminal has yet to take that; call again then.
  package func close() -> Bool {
    takeTurn(leaves: true) { giveBack(inline.erase(), table: &$0) } && link.flush()
  }

  private var canPin: Bool {
    viewer.profile.scrollRegion.value && window.isKnown && window.rows >= Self.shortestWindowToPin
  }

  /// Pinned rows need no watch, but for kitty's resizing.
  private var needsWatch: Bool { !isPinned && !hasCompany || reflow != nil }

  /// The watch is left until there are rows to guard, as the system takes some milliseconds to give one up.
  private func watchForOthers() {
    guard needsWatch && intrusions == nil else { return }
    hasCompany = hasCompany || occupancy.hasCompany
    guard needsWatch else { return }
    intrusions = Intrusions(on: link.terminal) { [occupancy] in occupancy.neighbours }
    guard intrusions == nil else { return }
    hasCompany = true
    reflow = nil
  }

  private func draw(_ frame: StageFrame, table: inout RowTable, afresh: Bool) -> [UInt8] {
    let isResizing = monotonicTime() - resizedAt < Self.restAfterResize
    let fits = textRowsBelow == 0 || textRowsBelow + othersRows + frame.live.rows.count + 1 < window.rows
    let live = isCrowded || isResizing || !fits ? Page() : frame.live
    hasRows = !live.rows.isEmpty
    reflow?.noteShown(live, at: monotonicTime())
    if !frame.settled.isEmpty { reflow?.noteText(at: monotonicTime()) }
    epitaph = frame.epitaph.map { $0 + "\r\n" }.joined()
    var bytes: [UInt8] = []
    if table.inlineOwner != nil && !table.isInlineOwner {
      // The cursor rests on that process's rows. It will find that they have gone, and pin them.
      bytes += (Escape.eraseBelow + Escape.showCursor).utf8
      table.inlineOwner = nil
    }
    guard isPinned || isCrowded else {
      if canPin || table.ownRows > 0 { bytes += pinned.frame(Page(), window: window, table: &table, afresh: false) }
      return bytes + inline.frame(settled: frame.settled, live: live, window: window, afresh: afresh)
    }
    if !needsWatch { intrusions = nil }
    bytes += inline.erase().utf8
    if canPin || table.ownRows > 0 { bytes += pinned.frame(live, window: window, table: &table, afresh: afresh) }
    guard !frame.settled.isEmpty else { return bytes }
    bytes += (Escape.freshLine(in: window) + Escape.beginFrame + Escape.plainLook).utf8
    return bytes + frame.settled.flatMap { $0.printed(for: viewer) } + Escape.endFrame.utf8
  }

  /// False when another program has the terminal, after stepping aside for it.
  private func yieldIfTaken() -> Bool {
    noticeInterruption()
    let verdict = occupancy.verdict()
    if verdict == .shared || verdict == .reading { pin() }
    guard verdict == .prompting || verdict == .taken || verdict == .reading && !canPin else { return true }
    guard hasRows else { return false }
    // A prompt has been written over the rows' start, so the rest is erased. A pager's screen is left alone.
    let isUntouched = intrusions?.take() == nil && !link.terminal.isAnotherJobs
    _ = takeTurn { table in
      giveBack(
        isUntouched ? inline.erase() : verdict == .taken ? inline.abandon() : inline.eraseWhatIsLeft(),
        table: &table)
    }
    return false
  }

  private func giveBack(_ inlineRemoval: String, table: inout RowTable) -> [UInt8] {
    hasRows = false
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
    wasInterrupted = true
  }

  /// Takes in what has happened to the screen since the last turn, and returns what mends it.
  private func catchUp(with table: inout RowTable) -> String {
    noticeInterruption()
    if wasInterrupted && table.ownRows > 0 {
      table.isSpoiled = true
      table.ownRows = 0
    }
    wasInterrupted = false
    if table.hasOthers { hasCompany = true }
    var mending = ""
    if inline.hasCursor && !table.isInlineOwner {
      hasCompany = true
      mending = inline.abandon()
    }
    mending += takeInIntrusion()
    return mending + takeInResize(isAlone: !table.hasOthers)
  }

  private func takeInIntrusion() -> String {
    guard let intrusion = intrusions?.take() else { return "" }
    reflow?.noteText(at: monotonicTime())
    if intrusion != .doubt { pin() }
    if intrusion == .writing && inline.hasCursor { hasCompany = true }
    guard inline.hasCursor else { return inline.abandon() }
    return switch intrusion {
    case .typing: inline.eraseFromPlaceOfRest()
    case .writing where !canPin: inline.stepPast()
    case .writing, .doubt: inline.eraseWhatIsLeft()
    }
  }

  private func takeInResize(isAlone: Bool) -> String {
    let current = WindowSize(of: link.terminal)
    guard current != window else { return "" }
    // Zellij keeps a row's mark that it has wrapped until the row is deleted, and would join the text that comes there.
    let hasWrapped = current.columns < window.columns && inline.hasCursor && !viewer.profile.scrollRegion.value
    window = current
    resizedAt = monotonicTime()
    let knowsItsRows = isAlone && textRowsBelow == 0 && (pinned.isShown || inline.hasCursor)
    let recovery = knowsItsRows ? reflow?.recovery(in: window, isPinned: pinned.isShown, at: resizedAt) : nil
    return (recovery ?? "") + inline.erase() + (hasWrapped ? Escape.delete(rows: window.rows) : "")
  }

  private func noticeInterruption() {
    guard link.wasInterrupted() else { return }
    wasInterrupted = true
    inline.forget()
    pinned.forget()
    intrusions = nil
  }

  private var recovery: TerminalLink.Recovery {
    let unpinning = pinned.erasure
    let lastWords = unpinning.isEmpty || epitaph.isEmpty ? "" : Escape.freshLine(in: window) + epitaph
    return TerminalLink.Recovery(
      parting: inline.parting + unpinning + lastWords + taskbar.clearing,
      erasing: inline.erasure + unpinning + taskbar.clearing)
  }
}
