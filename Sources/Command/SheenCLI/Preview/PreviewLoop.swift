import SheenKit
import SheenSystem
import SheenTerminal

/// `sheen preview --watch`: plays a preview, and loads it again when its files change.
final class PreviewLoop {
  private static let frameInterval: Double = 0.05
  private static let mostErrorLines: Int = 8
  /// The alternate screen, with no cursor.
  private static let opening: String = "\u{1B}[?1049h\u{1B}[?25l"
  private static let closing: String = "\u{1B}[m\u{1B}[?25h\u{1B}[?1049l"

  private let subject: PreviewSubject
  private let board: PreviewBoard
  private var region: Region
  private var window: WindowSize = .init(of: .standardOutput)
  private var style: (any Style)?
  private var library: String?
  private var rows: [SpecimenRow] = []
  /// The last that could be drawn.
  private var picture: Page = .init()
  private var complaint: [String] = []

  init(_ subject: PreviewSubject, on board: PreviewBoard) {
    self.subject = subject
    self.board = board
    region = Region(encoder: board.viewer.makeEncoder(), fixedTop: 1)
  }

  func run() throws {
    let turn = Monitor(())
    try Signals.watch(Signal.endings + [.suspend]) { signal in
      turn.with { _ in
        try? Descriptor.standardOutput.write(Self.closing)
        guard signal == .suspend else { leave(.killed(by: signal)) }
        signal.takeDefaultAction()
        try? Descriptor.standardOutput.write(Self.opening)
      }
    }
    try Descriptor.standardOutput.write(Self.opening)
    let start = monotonicTime()
    var seen: [FileTime?]?
    var drawnAt = -Double.infinity
    while true {
      let fingerprint = subject.fingerprint(library: library)
      if fingerprint != seen { reload() }
      seen = seen == nil && library != nil && fingerprint.isEmpty ? subject.fingerprint(library: library) : fingerprint
      // After a pause the screen may be another, or the compiler may have written on it.
      let afresh = refit() || monotonicTime() - drawnAt > 4 * Self.frameInterval
      let bytes = region.update(to: page(at: monotonicTime() - start), afresh: afresh)
      try turn.with { _ in try Descriptor.standardOutput.write(bytes) }
      drawnAt = monotonicTime()
      sleep(for: Self.frameInterval)
    }
  }

  private func reload() {
    let scratch = Staging(replaces: false)
    defer { scratch.discard() }
    let log = try? scratch.createScratch(in: ThisProcess.temporaryFolder)
    defer { log?.file.close() }
    do {
      let loaded = try subject.load(log: log?.file ?? .standardError)
      let fresh = board.rows(of: loaded.style)
      for row in fresh { _ = try row.page(at: 0, grey: board.grey) }
      style = loaded.style
      library = loaded.library
      rows = fresh
      complaint = []
    } catch {
      let said = String(decoding: log.flatMap { try? Descriptor.contents(of: $0.path) } ?? [], as: UTF8.self).split(
        separator: "\n")
      complaint =
        said.drop { !$0.contains("error") }.prefix(Self.mostErrorLines).map { String($0).unstyled } + [
          wording(of: error)
        ]
    }
  }

  /// Whether the window has changed.
  private func refit() -> Bool {
    let current = WindowSize(of: .standardOutput)
    guard current != window else { return false }
    window = current
    rows = style.map(board.rows) ?? []
    return true
  }

  private func page(at time: Double) -> Page {
    do {
      var fresh = Page()
      for row in rows { fresh.append(try row.page(at: time, grey: board.grey)) }
      if !rows.isEmpty { picture = fresh }
    } catch {
      rows = []
      complaint = [wording(of: error)]
    }
    let red = Cell.Look(foreground: TerminalColor(.red, depth: board.viewer.profile.colors.value))
    let width = max(1, window.columns - 1)
    let lines = complaint.map { Cell.row($0, look: red) }.flatMap { cells in
      stride(from: 0, to: cells.count, by: width).map { Array(cells[$0...].prefix(width)) }
    }
    var page = picture.cut(toRows: max(0, window.rows - 1 - lines.count))
    page.rows += lines
    return page.cut(toRows: window.rows - 1)
  }
}
