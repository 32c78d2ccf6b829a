extension Clues {
  /// How many colours to use.
  func colors(_ choice: ColorChoice) -> Finding<ColorDepth> {
    if choice == .never { return Finding(.none, "it was turned off") }
    if choice == .always { return depth }
    if self["NO_COLOR"] != nil { return Finding(.none, "NO_COLOR is set") }
    if let forced { return forced }
    if self["CLICOLOR"] == "0" { return Finding(.none, describe("CLICOLOR")) }
    return isMonochrome ? Finding(.none, describe("TERM")) : depth
  }

  /// `FORCE_COLOR` turns colour on. As Node.js reads it, 0 turns it off, and 2 and 3 ask for at least that level.
  private var forced: Finding<ColorDepth>? {
    let reason = describe("FORCE_COLOR")
    switch self["FORCE_COLOR"]?.lowercased() {
    case nil: return self["CLICOLOR_FORCE"] ?? "0" == "0" ? nil : depth
    case "0", "false": return Finding(.none, reason)
    case "2" where depth.value == .sixteen: return Finding(.indexed, reason)
    case "3": return Finding(.full, reason)
    default: return depth
    }
  }

  /// The parts of a name such as `screen.xterm-256color-bce`.
  private var termParts: [Substring] { term.split { "-.+".contains($0) } }

  /// As terminfo has them.
  private var isMonochrome: Bool {
    let isDEC = term.hasPrefix("vt") && term.dropFirst(2).first?.isNumber == true
    let isEarlyXterm = ["xterm-old", "xterm-r5", "xterm-r6"].contains(term)
    return isDumb || isDEC || isEarlyXterm || termParts.dropFirst().contains { $0 == "m" || $0 == "mono" }
  }

  /// GNU screen garbles true colour. sudo drops `STY` but keeps `COLORTERM`, so its `TERM` alone must tell.
  private var isScreen: Bool { self["STY"] != nil || term.hasPrefix("screen") && self["TMUX"] == nil }

  /// How many colours the terminal has, given that it has any.
  private var depth: Finding<ColorDepth> {
    if !isScreen, let reason = trueColorReason { return Finding(.full, reason) }
    if termParts.contains("256color") { return Finding(.indexed, describe("TERM")) }
    if self["XTERM_VERSION"] != nil && multiplexer == nil { return Finding(.indexed, describe("XTERM_VERSION")) }
    return Finding(.sixteen, describe("TERM"))
  }

  private var trueColorReason: String? {
    if ["truecolor", "24bit"].contains(self["COLORTERM"]?.lowercased()) { return describe("COLORTERM") }
    if brand != .other { return brandReason }
    // Windows Terminal has always had it, and sets no COLORTERM.
    if self["WT_SESSION"] != nil && !isInherited { return describe("WT_SESSION") }
    let isDirect = termParts.contains { $0.hasPrefix("direct") || $0 == "truecolor" }
    return isDirect || ["alacritty", "contour", "rio", "ms-terminal"].contains(term) ? describe("TERM") : nil
  }
}
