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
  /// Prints a still of a style at 60%, as a live bar would show it, with `lead` before it and a blank row below.
  func printSample(of given: any Style, after lead: String, width: Int, window: WindowSize) throws {
    let style = standIn(for: given)
    let player = StylePlayer(style, on: self)
    let rows = min(style.layout.rows, max(1, window.rows - 2))
    let frame = Frame(size: style.layout.size, value: 0.6, time: style.timing.intro + style.timing.period / 6)
    let columns = min(width, player.columns(forRows: rows, window: window))
    let page = try player.page(for: frame, columns: columns, rows: rows, window: window)
    try Descriptor.standardOutput.write(page.flanked(by: Cell.row(lead)).printed(for: self) + [.lineFeed])
  }
}
