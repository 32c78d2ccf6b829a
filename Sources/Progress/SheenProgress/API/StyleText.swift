import SheenKit
import SheenTerminal

extension Style {
  /// One frame as text, for a menu, a status line or a screen that the app draws itself.
  ///
  /// - Parameters:
  ///   - value: From 0 to 1, or nil for unknown progress.
  ///   - width: In cells. A style that keeps its shape may use fewer.
  ///   - rows: Nil takes the style's own. A line feed stands between them, and none at the end.
  ///   - time: Seconds since the start. Nil is a moment when the opening animation is over.
  ///   - color: `auto` suits standard output and the environment. Without colour there is no escape sequence, and
  ///     every style but those of characters is a plain bar.
  /// - Throws: An `InputError` for a style whose options cannot be drawn, or what a plugin has failed with.
  public func text(value: Double?, width: Int = 40, rows: Int? = nil, time: Double? = nil, color: ColorChoice = .auto)
    throws -> String
  {
    try validate()
    var options = ProgressDisplay.Options()
    options.fileDescriptor = 1
    options.color = color == .auto && !options.output.isTerminal ? .never : color
    let viewer = Viewer(options.detectProfile(), renderer: .text)
    let style = viewer.standIn(for: self)
    let player = StylePlayer(style, on: viewer)
    let window = WindowSize(columns: WindowSize.mostColumns, rows: Self.mostRows)
    let height = min(max(1, rows ?? style.layout.rows), Self.mostRows)
    let moment = Frame(
      size: Size(0, 0), value: value?.clamped(), time: (time ?? style.timing.intro).clamped(to: 0...1e9))
    let columns = min(max(1, width), player.columns(forRows: height, window: window))
    let page = try player.page(for: moment, columns: columns, rows: height, window: window)
    return page.rows.map(\.styledText).joined(separator: "\n")
  }

  private static var mostRows: Int { 64 }
}
