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

/// What a terminal can do, judged from the environment and the window's size alone. Nothing here asks the terminal.
package struct TerminalProfile: Sendable {
  /// A finding, with the evidence for it.
  package struct Finding<Value: Sendable>: Sendable {
    package var value: Value
    package var reason: String

    package init(_ value: Value, _ reason: String) {
      self.value = value
      self.reason = reason
    }
  }

  package let movesCursor: Finding<Bool>
  package var colors: Finding<ColorDepth>
  package let unicode: Finding<Bool>
  /// Never `auto`.
  package var graphics: Finding<Graphics>
  package var sextants: Finding<Bool>
  package let taskbar: Finding<Bool>
  /// Nil when there is no telling.
  package var background: Finding<Color?>
  package var sixelColors: Int
  /// Whether asking the terminal could turn up sixel graphics.
  package let isWorthAsking: Bool
  package let isRemote: Bool
  package let isMultiplexed: Bool

  package init(
    environment: [String: String], window: WindowSize, color: ColorChoice = .auto, graphics choice: Graphics = .auto
  ) {
    let clues: Clues = Clues(environment)
    movesCursor = Finding(!["", "dumb", "unknown"].contains(clues.term), clues.describe("TERM"))
    colors = clues.colors(color)
    let locale: String = ["LC_ALL", "LC_CTYPE"].first { clues[$0] != nil } ?? "LANG"
    let isUTF8: Bool = ["utf-8", "utf8"].contains(
      clues[locale]?.lowercased().split { ".@".contains($0) }.last { $0.hasPrefix("utf") } ?? "")
    unicode =
      clues.term == "linux"
      ? Finding(false, "the Linux console lacks the block characters") : Finding(isUTF8, clues.describe(locale))
    let asked: Graphics =
      choice != .auto ? choice : Graphics(rawValue: clues["SHEEN_GRAPHICS"]?.lowercased() ?? "") ?? .auto
    if colors.value == .none {
      graphics = Finding(.cells, "there is no colour")
    } else {
      graphics =
        asked != .auto
        ? Finding(asked, choice != .auto ? "it was asked for" : clues.describe("SHEEN_GRAPHICS"))
        : clues.graphics(window)
    }
    sextants = Finding([.kitty, .ghostty, .foot, .wezTerm].contains(clues.brand), clues.brandReason)
    taskbar = clues.taskbar
    background = clues.background
    // xterm as a VT340 has 16 colour registers unless it is set up for more.
    sixelColors = clues["XTERM_VERSION"] != nil ? 16 : 96
    (isRemote, isMultiplexed) = (clues["SSH_CONNECTION"] != nil, clues.multiplexer != nil)
    isWorthAsking =
      asked != .cells && colors.value != .none && movesCursor.value && clues.multiplexer == nil && !isRemote
      && window.cellPixels != nil && [.cells, .sixel].contains(graphics.value)
  }
}

private struct Clues {
  enum Brand { case kitty, ghostty, foot, wezTerm, iTerm, other }

  private let environment: [String: String]

  init(_ environment: [String: String]) { self.environment = environment }

  /// Nil for an empty variable too.
  subscript(name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0 } }

  var term: String { self["TERM"] ?? "" }

  func describe(_ name: String) -> String { self[name].map { "\(name)=\($0)" } ?? "\(name) is not set" }

  var multiplexer: String? {
    ["TMUX", "STY", "ZELLIJ"].first { self[$0] != nil }.map { "\($0) is set" }
      ?? (term.hasPrefix("screen") || term.hasPrefix("tmux") ? describe("TERM") : nil)
  }

  /// Every terminal sets `TERM` afresh. Other variables are inherited by a terminal that is started from this one,
  /// so they count only when nothing points to such a terminal.
  private var isInherited: Bool {
    multiplexer != nil || !(term.hasPrefix("xterm") || term == "wezterm")
      || ["XTERM_VERSION", "KONSOLE_VERSION", "ALACRITTY_WINDOW_ID", "INSIDE_EMACS", "NVIM", "VIM_TERMINAL"].contains {
        self[$0] != nil
      }
  }

  var brand: Brand {
    guard multiplexer == nil else { return .other }
    let byTerm: [String: Brand] = [
      "xterm-kitty": .kitty, "xterm-ghostty": .ghostty, "foot": .foot, "foot-extra": .foot, "wezterm": .wezTerm,
    ]
    let byProgram: [String: Brand] = ["WezTerm": .wezTerm, "iTerm.app": .iTerm]
    return byTerm[term] ?? (isInherited || self["VTE_VERSION"] != nil ? nil : byProgram[self["TERM_PROGRAM"] ?? ""])
      ?? .other
  }

  var brandReason: String { multiplexer ?? "\(describe("TERM")), \(describe("TERM_PROGRAM"))" }

  func colors(_ choice: ColorChoice) -> TerminalProfile.Finding<ColorDepth> {
    if choice == .never { return .init(.none, "it was turned off") }
    if choice == .auto && self["NO_COLOR"] != nil { return .init(.none, "NO_COLOR is set") }
    let isForced: Bool = choice == .always || self["CLICOLOR_FORCE"] ?? "0" != "0"
    if !isForced && (["", "dumb", "unknown"].contains(term) || term.hasPrefix("vt1") || term.hasPrefix("vt2")) {
      return .init(.none, describe("TERM"))
    }
    if ["truecolor", "24bit"].contains(self["COLORTERM"]?.lowercased()) && self["STY"] == nil {
      return .init(.full, describe("COLORTERM"))
    }
    if brand != .other || term.hasSuffix("-direct") || term == "alacritty" { return .init(.full, brandReason) }
    if term.hasSuffix("256color") { return .init(.indexed, describe("TERM")) }
    return self["XTERM_VERSION"] != nil && multiplexer == nil
      ? .init(.indexed, describe("XTERM_VERSION")) : .init(.sixteen, describe("TERM"))
  }

  func graphics(_ window: WindowSize) -> TerminalProfile.Finding<Graphics> {
    let protocols: [Brand: Graphics] = [
      .kitty: .kitty, .ghostty: .kitty, .foot: .sixel, .wezTerm: .iterm, .iTerm: .iterm,
    ]
    guard let known = protocols[brand] else { return .init(.cells, brandReason) }
    return window.cellPixels == nil ? .init(.cells, "the terminal tells no size in pixels") : .init(known, brandReason)
  }

  /// An allow-list, because other terminals take the same sequence for a desktop notification.
  var taskbar: TerminalProfile.Finding<Bool> {
    if let multiplexer { return .init(false, multiplexer) }
    let version: String = self["TERM_PROGRAM_VERSION"] ?? ""
    let features: String = (self["TERM_FEATURES"] ?? "") + "Z"
    let signs: [(variable: String, holds: Bool)] = [
      ("WT_SESSION", self["WT_SESSION"] != nil), ("ConEmuANSI", self["ConEmuANSI"] == "ON"),
      ("PTYXIS_VERSION", Int(self["PTYXIS_VERSION"]?.prefix { $0 != "." } ?? "") ?? 0 >= 48),
      ("TERM_PROGRAM", self["TERM_PROGRAM"] == "ghostty" && !version.hasPrefix("1.0.") && !version.hasPrefix("1.1.")),
      ("TERM_PROGRAM", brand == .wezTerm && Int(version.prefix(8)) ?? .max > 20_240_203),
      (
        "TERM_FEATURES",
        brand == .iTerm && zip(features, features.dropFirst()).contains { $0 == "P" && !$1.isLowercase }
      ),
    ]
    guard !isInherited, brand != .kitty, let sign = signs.first(where: \.holds) else {
      return .init(false, "the terminal is not known to show it")
    }
    return .init(true, describe(sign.variable))
  }

  var background: TerminalProfile.Finding<Color?> {
    let index: Int? = self["COLORFGBG"]?.split(separator: ";").last.flatMap { Int($0) }
    return .init(index.map { $0 == 7 || $0 > 8 ? .white : .black }, describe("COLORFGBG"))
  }
}
