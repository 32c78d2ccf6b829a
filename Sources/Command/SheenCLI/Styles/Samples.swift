import SheenKit
import SheenPixels
import SheenProgress
import SheenSystem
import SheenTerminal

extension ProgressDisplay.Options {
  /// For the commands that only show styles. They have the terminal to themselves, so they may ask it what it can do.
  func viewerByAsking() -> Viewer {
    var profile = detectProfile()
    if graphics == .auto { profile.refineByAsking() }
    return Viewer(profile, renderer: .pixels)
  }
}

extension Viewer {
  /// A still of a style at 60%, as a live bar would show it.
  func sample(of given: any Style, columns: Int, rows mostRows: Int, window: WindowSize) throws -> Page {
    let style = standIn(for: given)
    let player = StylePlayer(style, on: self)
    let rows = min(style.layout.rows, mostRows)
    var frame = Frame(size: style.layout.size, value: 0.6, time: style.timing.intro + style.timing.period / 4)
    frame.isStacked = style.layout.isText
    return try player.page(
      for: frame, columns: min(columns, player.columns(forRows: rows, window: window)), rows: rows, window: window)
  }
}
