import CUTF8Proc
import SheenKit
import SheenTerminal
import Testing

struct DetectionTests {
  private func colors(_ environment: [String: String]) -> ColorDepth {
    TerminalProfile(environment: environment, window: WindowSize(columns: 80, rows: 24)).colors.value
  }

  @Test(arguments: [
    (["TERM": "screen-256color", "COLORTERM": "truecolor"], ColorDepth.indexed),
    (["TERM": "screen", "COLORTERM": "truecolor"], .sixteen),
    (["TERM": "screen-256color", "COLORTERM": "truecolor", "TMUX": "1"], .full),
    (["TERM": "xterm-256color", "WT_SESSION": "1"], .full), (["TERM": "xterm-256color", "CLICOLOR": "0"], .none),
    (["TERM": "xterm", "CLICOLOR": "0", "CLICOLOR_FORCE": "1"], .sixteen),
    (["TERM": "vt100", "FORCE_COLOR": "1"], .sixteen),
    (["TERM": "xterm", "FORCE_COLOR": "2"], .indexed), (["TERM": "xterm", "FORCE_COLOR": "3"], .full),
    (["TERM": "xterm", "FORCE_COLOR": "0"], .none), (["TERM": "xterm", "FORCE_COLOR": "1", "NO_COLOR": "1"], .none),
  ])
  func colourFollowsTheEnvironment(environment: [String: String], depth: ColorDepth) {
    #expect(colors(environment) == depth)
  }

  @Test func colourAgreesWithTerminfo() throws {
    let names = """
      xterm xterm-256color xterm-mono xterm-direct xterm-direct256 xterm-old xterm-r6 screen screen-256color-bce \
      screen.xterm-256color tmux-256color tmux-direct rxvt-unicode-256color linux linux-m putty-256color vte-direct \
      konsole-256color ansi ansi-mono vt52 vt100 vt220 vt320 vt420 vt520 vt525 st-256color dumb
      """
    let counts = try Sandbox().ok("for name in \(names); do tput -T $name colors; done").lines.compactMap { Int($0) }
    let depths = counts.map { $0 > 256 ? ColorDepth.full : $0 == 256 ? .indexed : $0 >= 8 ? .sixteen : .none }
    #expect(names.split(separator: " ").map { colors(["TERM": String($0)]) } == depths)
  }

  @Test func theCLibraryTellsWhetherALocaleIsUTF8() throws {
    let answers = try Sandbox().ok(
      """
      mkdir locales; localedef -i en_IN -f UTF-8 locales/en_IN; localedef -i en_US -f ISO-8859-1 locales/en_US
      for name in en_IN en_US xx_XX.UTF-8; do LOCPATH=locales LANG=$name sheen doctor | awk '/^  UTF-8/ { print $2 }'; done
      """)
    #expect(answers.lines == ["yes", "no", "yes"])
  }

  @Test func widthsAgreeWithUTF8Proc() {
    let assigned = (0x20...0x2_0100).filter { utf8proc_category(Int32($0)) != UTF8PROC_CATEGORY_CN }.compactMap(
      Unicode.Scalar.init)
    // The halves of a flag are taken for the flag.
    let differing = assigned.filter { !(0x7F...0x9F).contains($0.value) && !(0x1F1E6...0x1F1FF).contains($0.value) }
      // utf8proc gives no cell to a mark that stands beside its letter, and one to each part of a Korean syllable.
      // Terminals go by the C library, which has it the other way round.
      .filter { $0.properties.generalCategory != .spacingMark }
      .filter { !(0x1160...0x11FF).contains($0.value) && !(0xD7B0...0xD7FF).contains($0.value) }
      .filter { TextRun.columns(of: String($0)) != utf8proc_charwidth(Int32($0.value)) }
    #expect(differing.map { String($0.value, radix: 16) } == [])
  }

  @Test func aWideFillIsHalfFullAtHalf() throws {
    let terminal = try Terminal(
      "sheen demo classic --set fill=＃ --set ends= --value 50% --duration 0 --template {bar} -w 40")
    try terminal.finish()
    #expect(terminal.lines == [String(repeating: "＃", count: 10)])
  }
}
