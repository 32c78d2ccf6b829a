import SheenColumns
import SheenKit
import SheenStyles
import SheenSystem
import SheenTasks
import SheenTerminal

/// One bar as the drawing thread sees it: its numbers, and its picture in a line of columns.
final class BarView {
  /// The room for one bar.
  struct Space: Equatable {
    let window: WindowSize
    let width: Int
    let height: Int
    /// The most cells for the picture, if it is one that stretches.
    let longestBar: Int
    /// Whether other bars are shown with it.
    let isStacked: Bool
  }

  /// Seconds. One frame that takes longer may only mean that the process was stopped in the middle of it.
  private static let slowFrame: Double = 1
  private static let narrowestBar: Int = 4

  private(set) var tracker: BarTracker
  private(set) var usesMessages: Bool = false
  private let viewer: Viewer
  private var player: StylePlayer
  private var timing: Timing
  private var pictureRows: Int
  /// Why the style gave way to the plain bar, until that has been told.
  private var complaint: String?
  private var hasFallenBack: Bool = false
  private var slowFrames: Int = 0
  private var lastFit: (edition: Int, space: Space, fitted: LineLayout.Fitted)?

  init(_ task: ProgressSnapshot, motion: BarTracker.Motion, viewer: Viewer) {
    let look = task.look
    let style = viewer.standIn(for: look.style)
    tracker = BarTracker(task, motion: motion)
    self.viewer = viewer
    player = StylePlayer(style, on: viewer)
    timing = .init()
    pictureRows = 1
    do {
      try look.style.validate()
      timing = style.timing
      pictureRows = max(1, look.options.rows ?? style.layout.rows)
    } catch {
      fallBackToPlainBar(because: error)
    }
  }

  var task: ProgressSnapshot { tracker.task }

  /// What is shown in place of the bar: for a child that has not begun or has ended without failing, and for a root
  /// that has folded.
  var standIn: String? {
    guard tracker.look.template.isStandard else { return nil }
    guard task.parent != nil else {
      return tracker.isFolded ? [task.story, task.closingRate].compactMap { $0 }.joined(separator: "  ") : nil
    }
    return switch task.state {
    case .waiting: "waiting"
    case .running, .failed: nil
    case .done, .cancelled, .stopped: task.story
    }
  }

  /// The rows that it wants, without its children's.
  var rows: Int { standIn != nil ? 1 : pictureRows + footer.count + tracker.look.options.spacing }

  func observe(_ next: ProgressSnapshot, at now: Double) {
    tracker.observe(next, at: now)
    usesMessages = usesMessages || !next.remark.isEmpty
  }

  func isSettled(at now: Double) -> Bool { tracker.isSettled(timing, at: now) }

  func takeComplaint() -> String? {
    defer { complaint = nil }
    return complaint
  }

  /// The bar's rows, with the columns on the picture's middle one.
  func page(_ line: LineLayout.Line, layout: LineLayout, in space: Space, at now: Double) -> Page {
    let rows = min(pictureRows, space.height)
    let known = lastFit.flatMap { $0.edition == line.edition && $0.space == space ? $0.fitted : nil }
    let fitted = known ?? layout.fit(line, into: space.width, barWidths: barWidths(rows: rows, in: space))
    lastFit = (line.edition, space, fitted)
    var page = Page(rows: [fitted.before + fitted.after])
    if fitted.barWidth > 0 {
      do {
        page = try picture(columns: fitted.barWidth, rows: rows, in: space, at: now)
          .flanked(by: fitted.before, and: fitted.after, on: (rows - 1) / 2)
      } catch  where !hasFallenBack {
        fallBackToPlainBar(because: error)
        return self.page(line, layout: layout, in: space, at: now)
      } catch {}
    }
    page.rows += fitted.overflow
    page.rows += footer.map { (.blanks(2) + layout.typesetter.cells($0, .quiet)).cut(to: space.width) }
    page.rows += repeatElement([], count: max(0, min(self.rows, space.height) - page.rows.count))
    return page
  }

  private var footer: [String] { task.hasEnded ? [] : task.details.footer }

  private func barWidths(rows: Int, in space: Space) -> ClosedRange<Int> {
    let natural = player.columns(forRows: rows, window: space.window)
    guard player.style.layout.keepsAspect else {
      return min(natural, Self.narrowestBar)...min(natural, space.longestBar)
    }
    return min(natural, max(Self.narrowestBar, space.width / 2))...natural
  }

  private func picture(columns: Int, rows: Int, in space: Space, at now: Double) throws -> Page {
    let start = monotonicTime()
    var moment = tracker.moment(timing, at: now)
    moment.isStacked = space.isStacked && tracker.look.options.spacing == 0
    // A loop of pixels takes megabytes to keep, which is too much for each of many bars.
    let interval = space.isStacked && player.hasPixels ? nil : FramePacer.frameInterval(inPixels: player.hasPixels)
    let page = try player.page(for: moment, columns: columns, rows: rows, window: space.window, interval: interval)
    if monotonicTime() - start > Self.slowFrame { slowFrames += 1 }
    if slowFrames >= 2 && !hasFallenBack { throw StyleError.tooSlow }
    return page
  }

  private func fallBackToPlainBar(because error: any Error) {
    player = StylePlayer(viewer.standIn(for: Classic()), on: viewer)
    timing = player.style.timing
    pictureRows = 1
    complaint = "\(error)"
    hasFallenBack = true
    lastFit = nil
  }
}

extension Viewer {
  /// The style itself where this terminal can show it, and otherwise the nearest that it can.
  package func standIn(for style: any Style) -> any Style {
    if canShow(style) { return style }
    return profile.unicode.value ? Classic() : style.inASCII ?? Classic.ascii
  }
}
