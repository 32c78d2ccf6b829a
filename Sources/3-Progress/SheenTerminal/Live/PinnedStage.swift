import SheenSystem

/// Live rows at a fixed place, which other programs' output cannot scroll away.
package final class PinnedStage: Stage {
  private let link: TerminalLink
  private let isModal: Bool
  private var region: Region
  private var taskbar: Taskbar
  private var window: WindowSize
  /// What the scrolling margins are set for.
  private var reserved: (window: WindowSize, rows: Int)?
  private var repaintedAt: Double = 0

  /// Pins to the last rows. A modal stage clears the screen and takes its middle instead.
  package init?(_ terminal: Descriptor, viewer: Viewer, isModal: Bool) {
    guard let link = TerminalLink(terminal) else { return nil }
    self.link = link
    self.isModal = isModal
    region = Region(viewer)
    taskbar = Taskbar(viewer.profile)
    window = WindowSize(of: terminal)
  }

  package func prepare() -> StageAccess {
    if link.wasInterrupted() { reserved = nil }
    guard link.flush() else { return .stalled }
    window = WindowSize(of: link.terminal)
    guard window.rows >= 4 else { return .taken }
    return .open(window, rows: max(1, (isModal ? window.rows - 2 : window.rows / 2) - region.spareRows))
  }

  /// Nothing stays behind a pinned bar, so settled pages are dropped.
  package func show(settled: [Page], live: Page, taskbar state: TaskbarState?) -> Int {
    var opening = ""
    if !live.rows.isEmpty && (reserved?.window != window || reserved?.rows != live.rows.count) {
      opening = reserve(live.rows.count)
    }
    let isDue = monotonicTime() - repaintedAt >= 1 && !live.rows.isEmpty
    if isDue { repaintedAt = monotonicTime() }
    let body = region.update(to: live, afresh: isDue)
    var bytes = Array((opening + taskbar.update(to: state)).utf8)
    if !body.isEmpty {
      bytes +=
        Array((Escape.saveCursor + Escape.beginFrame + Escape.plainLook).utf8) + body
        + (Escape.endFrame + Escape.restoreCursor).utf8
    }
    link.send(
      bytes, then: TerminalLink.Recovery(parting: release + taskbar.clearing, erasing: release + taskbar.clearing))
    return bytes.count
  }

  package func withdraw() { link.drain() }

  package func close() -> Bool {
    if link.wasInterrupted() { reserved = nil }
    link.send(Array((release + taskbar.update(to: nil)).utf8), then: TerminalLink.Recovery())
    reserved = nil
    return link.flush()
  }

  /// Setting margins sends the cursor home, so it is saved around that.
  private func margins(_ rows: String) -> String { Escape.saveCursor + "\u{1B}[\(rows)r" + Escape.restoreCursor }

  private var release: String { reserved == nil ? "" : region.imageRemoval + margins("") + Escape.eraseBelow }

  /// A modal bar leaves the script two rows at the top. What scrolls out of them is kept in the scrollback, where on
  /// the alternate screen it would be lost.
  private func reserve(_ rows: Int) -> String {
    let height = rows + region.spareRows
    let taken = isModal ? window.rows - 2 : height
    let clearing = release
    reserved = (window, rows)
    region.forget()
    region.fixedTop = isModal ? max(2, (window.rows - height) / 2) + 1 : window.rows - height + 1
    // ESC D moves down as a newline does, but keeps the column of an unfinished line.
    return clearing + String(repeating: "\u{1B}D", count: taken) + Escape.up(taken) + Escape.eraseBelow
      + margins("1;\(window.rows - taken)")
  }
}
