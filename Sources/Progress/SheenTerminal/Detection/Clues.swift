import SheenKit
import SheenSystem

/// What the environment says about the terminal.
struct Clues {
  enum Brand { case kitty, ghostty, foot, wezTerm, iTerm, other }

  private let environment: [String: String]

  init(_ environment: [String: String]) { self.environment = environment }

  /// Nil for an empty variable too.
  subscript(name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0 } }

  func describe(_ name: String) -> String { self[name].map { "\(name)=\($0)" } ?? "\(name) is not set" }

  var term: String { self["TERM"] ?? "" }

  var isDumb: Bool { ["", "dumb", "unknown"].contains(term) }

  /// The evidence for one, if there is any.
  var multiplexer: String? {
    if let name = ["TMUX", "STY", "ZELLIJ"].first(where: { self[$0] != nil }) { return "\(name) is set" }
    return term.hasPrefix("screen") || term.hasPrefix("tmux") ? describe("TERM") : nil
  }

  /// Every terminal sets `TERM` afresh. Other variables are inherited by a terminal that is started from this one,
  /// so they count only when nothing points to such a terminal.
  var isInherited: Bool {
    let inner = ["XTERM_VERSION", "KONSOLE_VERSION", "ALACRITTY_WINDOW_ID", "INSIDE_EMACS", "NVIM", "VIM_TERMINAL"]
    return multiplexer != nil || !(term.hasPrefix("xterm") || term == "wezterm") || inner.contains { self[$0] != nil }
  }

  var brand: Brand {
    guard multiplexer == nil else { return .other }
    switch term {
    case "xterm-kitty": return .kitty
    case "xterm-ghostty": return .ghostty
    case "foot", "foot-extra": return .foot
    case "wezterm": return .wezTerm
    case _ where isInherited || self["VTE_VERSION"] != nil: return .other
    case _ where self["TERM_PROGRAM"] == "WezTerm": return .wezTerm
    case _ where self["TERM_PROGRAM"] == "iTerm.app": return .iTerm
    default: return .other
    }
  }

  var brandReason: String { multiplexer ?? "\(describe("TERM")), \(describe("TERM_PROGRAM"))" }

  /// A name that says UTF-8 is believed even if that locale is not installed, as ssh passes on the other machine's.
  var unicode: Finding<Bool> {
    guard term != "linux" else { return Finding(false, "the Linux console lacks the block characters") }
    let variable = ["LC_ALL", "LC_CTYPE"].first { self[$0] != nil } ?? "LANG"
    let name = self[variable] ?? "C"
    let saysSo = name.lowercased().split { ".@".contains($0) }.contains { $0 == "utf-8" || $0 == "utf8" }
    return Finding(saysSo || isUTF8Locale(named: name), describe(variable))
  }

  /// Nil when the choice is left to sheen.
  func askedGraphics(_ choice: Graphics) -> Finding<Graphics>? {
    guard choice == .auto else { return Finding(choice, "it was asked for") }
    guard let named = Graphics(rawValue: self["SHEEN_GRAPHICS"]?.lowercased() ?? ""), named != .auto else { return nil }
    return Finding(named, describe("SHEEN_GRAPHICS"))
  }

  func graphics(_ window: WindowSize) -> Finding<Graphics> {
    let known: Graphics =
      switch brand {
      case .kitty, .ghostty: .kitty
      case .foot: .sixel
      case .wezTerm, .iTerm: .iterm
      case .other: .cells
      }
    guard known == .cells || window.cellPixels != nil else {
      return Finding(.cells, "the terminal tells no size in pixels")
    }
    return Finding(known, brandReason)
  }

  /// An allow-list, because other terminals take the same sequence for a desktop notification.
  var taskbar: Finding<Bool> {
    if let multiplexer { return Finding(false, multiplexer) }
    guard !isInherited, brand != .kitty, let variable = taskbarVariable else {
      return Finding(false, "the terminal is not known to show it")
    }
    return Finding(true, describe(variable))
  }

  /// Whether lines that scroll out of a region are kept in the scrollback, as xterm keeps them.
  var scrollRegion: Finding<Bool> {
    if let asked = self["SHEEN_PIN"].flatMap({ try? Spelling.flag($0) }) {
      return Finding(asked, describe("SHEEN_PIN"))
    }
    if self["ZELLIJ"] != nil { return Finding(false, "Zellij drops the lines that leave one") }
    if term.hasPrefix("eterm") { return Finding(false, "Emacs' term drops the lines that leave one") }
    if self["TERM_PROGRAM"] == "WarpTerminal" { return Finding(false, "Warp garbles the lines that leave one") }
    return Finding(true, "the terminal is not known to lose lines in one")
  }

  var background: Finding<Color?> {
    let index = self["COLORFGBG"]?.split(separator: ";").last.flatMap { Int($0) }
    let isLight = index.map { $0 == 7 || $0 > 8 }
    return Finding(isLight.map { $0 ? .white : .black }, describe("COLORFGBG"))
  }

  /// The variable that names a terminal with a taskbar indicator.
  private var taskbarVariable: String? {
    let version = self["TERM_PROGRAM_VERSION"] ?? ""
    let firstPtyxis = 48
    let lastWezTermWithout = 20_240_203
    if self["WT_SESSION"] != nil { return "WT_SESSION" }
    if self["ConEmuANSI"] == "ON" { return "ConEmuANSI" }
    if Int(self["PTYXIS_VERSION"]?.prefix { $0 != "." } ?? "") ?? 0 >= firstPtyxis { return "PTYXIS_VERSION" }
    if self["TERM_PROGRAM"] == "ghostty" && !["1.0.", "1.1."].contains(where: version.hasPrefix) {
      return "TERM_PROGRAM"
    }
    if brand == .wezTerm && Int(version.prefix(8)) ?? .max > lastWezTermWithout { return "TERM_PROGRAM" }
    // A capital starts each of iTerm2's features, and this one is a P alone.
    let features = (self["TERM_FEATURES"] ?? "") + "Z"
    let hasProgress = zip(features, features.dropFirst()).contains { $0 == "P" && !$1.isLowercase }
    return brand == .iTerm && hasProgress ? "TERM_FEATURES" : nil
  }
}
