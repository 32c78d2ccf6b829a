import SheenKit
import SheenStyles
import SheenSystem
import SheenTerminal

/// One bar as the drawing thread sees it: its numbers, and its picture in a line of columns.
final class BarView {
  var tracker: BarTracker
  private let viewer: Viewer
  private var player: StylePlayer
  private(set) var timing: Timing
  private var pictureRows: Int
  /// Why the style gave way to the plain bar, until that has been told.
  var complaint: String?
  private var hasFallenBack: Bool = false
  private var slowFrames: Int = 0

  init(_ model: BarModel, pacing: BarTracker.Pacing, viewer: Viewer) {
    var style = viewer.standIn(for: model.style)
    do { try model.style.validate() } catch {
      style = viewer.standIn(for: Classic())
      complaint = "\(error)"
    }
    tracker = BarTracker(model, pacing: pacing)
    player = StylePlayer(style, on: viewer)
    self.viewer = viewer
    timing = style.timing
    pictureRows = max(1, model.options.rows ?? style.layout.rows)
  }

  var rows: Int { pictureRows + tracker.model.options.spacing }
  var hasEnded: Bool { tracker.status.end != nil }

  func isSettled(at now: Double) -> Bool { tracker.isSettled(timing, at: now) }

  /// The bar's rows: at most `width` cells wide and `height` tall, with the columns on the middle one.
  func page(_ line: LineLayout.Line, layout: LineLayout, width: Int, height: Int, window: WindowSize, at now: Double)
    -> Page
  {
    let rows = min(pictureRows, height)
    let widest = player.columns(forRows: rows, window: window)
    let narrowest = min(widest, player.style.layout.keepsAspect ? max(4, width / 2) : 4)
    let parts = layout.fit(line, into: width, barWidths: narrowest...widest)
    guard parts.bar > 0 else { return Page(rows: [parts.before + parts.after]) }
    let start = monotonicTime()
    var picture = Page(rows: [[].padded(to: parts.bar)])
    do {
      picture = try player.page(for: tracker.moment(timing, at: now), columns: parts.bar, rows: rows, window: window)
      if monotonicTime() - start > 1 { slowFrames += 1 }
      // One slow frame may only mean that the process was stopped in the middle of it.
      if slowFrames == 2 { throw StyleError.tooSlow }
    } catch {
      guard !hasFallenBack else { return picture.flanked(by: parts.before, and: parts.after, on: 0) }
      player = StylePlayer(viewer.standIn(for: Classic()), on: viewer)
      timing = player.style.timing
      pictureRows = 1
      complaint = "\(error)"
      hasFallenBack = true
      slowFrames = 0
      return page(line, layout: layout, width: width, height: height, window: window, at: now)
    }
    var page = picture.flanked(by: parts.before, and: parts.after, on: (rows - 1) / 2)
    page.rows += repeatElement([], count: min(self.rows, height) - rows)
    return page
  }
}

extension Viewer {
  /// The style itself where this terminal can show it, and otherwise the nearest that it can.
  package func standIn(for style: any Style) -> any Style {
    if canShow(style) { return style }
    return profile.unicode.value ? Classic() : style.inASCII ?? Classic.ascii
  }
}
