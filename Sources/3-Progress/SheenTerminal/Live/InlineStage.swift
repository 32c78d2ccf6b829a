import SheenSystem

/// Live rows at the cursor, below whatever was printed before.
package final class InlineStage: Stage {
  private let link: TerminalLink
  /// Set when other programs may write to the terminal too, as in a pipeline.
  private let sharesTerminal: Bool
  private var region: Region
  private var taskbar: Taskbar
  private var slot: RowSlot?
  private var window: WindowSize
  private var hasCursor: Bool = false
  private var isAtLineStart: Bool = false
  private var hasSettled: Bool = false
  private var repaintedAt: Double = 0

  /// With `sharesTerminal`, the rows are repainted each second, and kept apart from other sheens' in the same job.
  package init?(_ terminal: Descriptor, viewer: Viewer, sharesTerminal: Bool) {
    guard let link = TerminalLink(terminal) else { return nil }
    self.link = link
    self.sharesTerminal = sharesTerminal
    region = Region(viewer)
    taskbar = Taskbar(viewer.profile)
    window = WindowSize(of: terminal)
  }

  package func prepare() -> StageAccess {
    noticeInterruption()
    // Moving a job between foreground and background need not send a signal, so this is asked every time.
    let modes = TerminalModes(of: link.terminal)
    if link.terminal.isAnotherJobs || modes?.isOrdinary != true {
      // A password prompt has been written over the bar's start, so the rest is erased. A pager's screen is left alone.
      let isPrompt = !link.terminal.isAnotherJobs && modes?.readsLines == true
      if hasCursor { letGo(sending: region.imageRemoval + (isPrompt ? Escape.eraseBelow : "")) }
      return .taken
    }
    guard link.flush() else { return .stalled }
    let current = WindowSize(of: link.terminal)
    if current != window && hasCursor {
      link.send(Array((region.imageRemoval + "\r" + Escape.eraseBelow).utf8), then: recovery)
      region.forget()
    }
    window = current
    return .open(window, rows: max(1, window.rows - region.spareRows - region.offset - (window.rows > 2 ? 1 : 0)))
  }

  package func show(settled: [Page], live: Page, taskbar state: TaskbarState?) -> Int {
    noticeInterruption()
    let height = (settled.last ?? live).rows.count
    if sharesTerminal && slot == nil && height > 0 {
      slot = RowSlot(link.terminal, rows: height, within: window.rows - 1)
      region.offset = slot?.offset ?? 0
    }
    var body: [UInt8] = []
    if slot != nil {
      let isDue = monotonicTime() - repaintedAt >= 1 || !settled.isEmpty
      if isDue { repaintedAt = monotonicTime() }
      body = region.update(to: settled.last ?? live, afresh: isDue && height > 0)
      hasSettled = hasSettled || !settled.isEmpty
      if hasSettled { region.forget() }
    } else {
      for page in settled { body += region.commit(page) }
      body += region.update(to: live)
    }
    var bytes: [UInt8] = []
    if !body.isEmpty {
      // A line of spaces wraps only if the cursor was not at the line's start, which saves an unfinished line.
      let freshLine = isAtLineStart || !window.isKnown ? "" : String(repeating: " ", count: window.columns)
      let opening =
        (slot?.isFirst == false ? "" : freshLine) + "\r" + Escape.beginFrame
        + (hasCursor ? "" : Escape.hideCursor + Escape.plainLook)
      bytes = Array(opening.utf8) + body + Escape.endFrame.utf8
      hasCursor = true
      isAtLineStart = true
    }
    bytes += taskbar.update(to: state).utf8
    link.send(bytes, then: recovery)
    return bytes.count
  }

  package func withdraw() {
    noticeInterruption()
    if hasCursor {
      letGo(sending: region.imageRemoval + "\r" + Escape.eraseBelow, keepingTaskbar: true)
      isAtLineStart = true
    }
    link.drain()
  }

  package func close() -> Bool {
    noticeInterruption()
    let ending = region.shown.rows.isEmpty ? "" : erasure
    if let slot {
      self.slot = nil
      let isInView = hasCursor
      slot.leave(keepingRows: isInView && hasSettled) { rowsBelow in
        let below = rowsBelow.map { isInView ? "\r" + Escape.newLines($0) : "" } ?? ""
        hasCursor = hasCursor && rowsBelow != nil
        letGo(sending: ending + below)
      }
    } else {
      letGo(sending: ending)
    }
    return link.flush()
  }

  /// Removes this region's rows, and no other process's.
  private var erasure: String {
    guard slot != nil else { return region.imageRemoval + "\r" + Escape.eraseBelow }
    let rows = region.shown.rows.count
    let lines = repeatElement(Escape.eraseLine, count: rows).joined(separator: "\n")
    return region.imageRemoval + "\r" + Escape.newLines(region.offset) + lines
      + Escape.up(region.offset + max(0, rows - 1))
  }

  private var recovery: TerminalLink.Recovery {
    guard hasCursor else { return TerminalLink.Recovery(parting: taskbar.clearing, erasing: taskbar.clearing) }
    let release = taskbar.clearing + Escape.showCursor
    return TerminalLink.Recovery(
      parting: "\r" + Escape.newLines(region.offset + region.shown.rows.count) + release, erasing: erasure + release)
  }

  private func letGo(sending text: String, keepingTaskbar: Bool = false) {
    let bytes = Array(
      (text + (keepingTaskbar ? "" : taskbar.update(to: nil)) + (hasCursor ? Escape.showCursor : "")).utf8)
    forget()
    link.send(bytes, then: recovery)
  }

  private func noticeInterruption() {
    if link.wasInterrupted() { forget() }
  }

  private func forget() {
    region.forget()
    hasCursor = false
    isAtLineStart = false
  }
}
