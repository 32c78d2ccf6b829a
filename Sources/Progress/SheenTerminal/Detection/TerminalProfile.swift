import SheenKit

/// How a terminal shows a style's picture.
public enum Graphics: String, CaseIterable, Sendable {
  /// Real pixels where they are known to work, and text cells elsewhere.
  case auto
  case cells
  case kitty
  case sixel
  case iterm
}

/// Whether to use colour.
public enum ColorChoice: String, CaseIterable, Sendable { case auto, always, never }

package enum ColorDepth: String, Sendable {
  case none = "none"
  case sixteen = "16 colours"
  case indexed = "256 colours"
  case full = "true colour"
}

/// Something that was found out about a terminal, with the evidence for it.
package struct Finding<Value: Sendable>: Sendable {
  package var value: Value
  package var reason: String

  package init(_ value: Value, _ reason: String) {
    self.value = value
    self.reason = reason
  }
}

/// What a terminal can do, judged from the environment and the window's size alone. Nothing here asks the terminal.
package struct TerminalProfile: Sendable {
  /// More colours than this make a bar's sixels larger, and no better.
  static let mostSixelColors: Int = 96

  package let movesCursor: Finding<Bool>
  package var colors: Finding<ColorDepth>
  package let unicode: Finding<Bool>
  /// Never `auto`.
  package var graphics: Finding<Graphics>
  package var sextants: Finding<Bool>
  package let taskbar: Finding<Bool>
  /// Whether bars may be pinned below a scroll region.
  package var scrollRegion: Finding<Bool>
  /// Nil when there is no telling.
  package var background: Finding<Color?>
  package var sixelColors: Int
  /// Whether asking the terminal could turn up sixel graphics.
  package let isWorthAsking: Bool
  package let isRemote: Bool
  package let isMultiplexed: Bool
  let isKitty: Bool

  package init(
    environment: [String: String], window: WindowSize, color: ColorChoice = .auto, graphics choice: Graphics = .auto
  ) {
    let clues = Clues(environment)
    movesCursor = Finding(!clues.isDumb, clues.describe("TERM"))
    colors = clues.colors(color)
    unicode = clues.unicode
    sextants = Finding([.kitty, .ghostty, .foot, .wezTerm].contains(clues.brand), clues.brandReason)
    taskbar = clues.taskbar
    scrollRegion = clues.scrollRegion
    isKitty = clues.brand == .kitty
    background = clues.background
    // xterm as a VT340 has 16 colour registers unless it is set up for more.
    sixelColors = clues["XTERM_VERSION"] != nil ? 16 : Self.mostSixelColors
    isRemote = clues["SSH_CONNECTION"] != nil
    isMultiplexed = clues.multiplexer != nil

    let asked = clues.askedGraphics(choice)
    let hasColor = colors.value != .none
    graphics = hasColor ? asked ?? clues.graphics(window) : Finding(.cells, "there is no colour")
    let answersAtOnce = movesCursor.value && !isMultiplexed && !isRemote
    let couldUseSixels = hasColor && window.cellPixels != nil && [.cells, .sixel].contains(graphics.value)
    isWorthAsking = answersAtOnce && couldUseSixels && asked?.value != .cells
  }
}
