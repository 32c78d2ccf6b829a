import Testing

struct SettingsTests {
  let sandbox = try! Sandbox()
  private let path = ".home/.config/sheen/config"

  init() throws { try sandbox.ok("mkdir -p .home/.config; cp -r $FIXTURES/settings-1 .home/.config/sheen") }

  @Test func theFrozenFileGivesDefaultsAndPresets() throws {
    let terminal = try Terminal("echo 100 | sheen gauge", in: sandbox)
    try terminal.finish()
    let color = try #require(terminal.foreground(row: 0, column: 9))
    #expect(
      terminal.lines.count == 1 && terminal.lines[0].hasSuffix("frozen") && terminal.lines[0].count == 70
        && color[0] > 200 && color[2] < 60)
    try sandbox.ok(
      "sheen export acme-flat -o a.png; sheen export retro --set 'color=#ff5a00' --set glare=0 -o b.png; cmp a.png b.png"
    )
    #expect(
      try sandbox.ok("sheen info mark").output.contains("192x96")
        && sandbox.ok("sheen info wait").output.contains("period 0.5 s"))
  }

  @Test func presetsShowWhereStylesDo() throws {
    #expect(
      try sandbox.ok("sheen list").output.contains(/acme +A preset of retro/)
        && sandbox.ok("sheen info acme").output.contains("#ff5a00"))
    #expect(try sandbox.ok("sheen _complete -- pipe --style acm").lines == ["acme", "acme-flat"])
    #expect(try sandbox.ok("sheen _complete -- demo spinner --set preset=sc").lines == ["preset=scanner"])
    #expect(try sandbox.ok("sheen doctor").output.contains(sandbox.path(path)))
  }

  @Test func aFlagBeatsTheEnvironmentWhichBeatsTheFile() throws {
    let terminal = try Terminal(
      "export SHEEN_STYLE=ascii; echo 50 | sheen gauge; echo 50 | sheen gauge --style slim --template {bar}",
      in: sandbox)
    try terminal.finish()
    #expect(
      terminal.lines[0].contains("==>") && terminal.lines[0].hasSuffix("frozen") && terminal.lines[1].hasSuffix("─"))
  }

  @Test func anEndlessChainOfPresetsStopsNothing() throws {
    try sandbox.write(
      path, "[defaults]\nstyle = s0\n" + (0..<5000).map { "[style s\($0)]\nbase = s\($0 + 1)\n" }.joined())
    let outcome = try sandbox.ok("echo data | sheen pipe")
    #expect(outcome.output == "data\n" && outcome.errors.contains("over 64 presets"), "\(outcome.errors)")
  }

  @Test func defaultsNeverTouchAnExport() throws {
    try sandbox.ok("sheen export retro -o a.png; XDG_CONFIG_HOME=/none sheen export retro -o b.png; cmp a.png b.png")
  }

  @Test(arguments: ["[style a]\nbase = a", "[style a]\nbase = b\n[style b]\nbase = A"])
  func presetsInACircleAreCalledThat(text: String) throws {
    try sandbox.write(path, text)
    let outcome = try sandbox.run("sheen export a -o a.png")
    #expect(outcome.status != 0 && outcome.errors.contains("the preset 'a' is built on itself"), "\(outcome.errors)")
  }

  @Test(arguments: [
    ("[defaults]\n\nwidth = wide\nrows = 0", 3), ("[defaults]\nquiet = true", 2), ("oops\n[defaults]", 1),
    ("[other]\na = b", 2),
    ("[defaults]\nstyle = nothing", 2), ("[defaults]\nstyle = a\n[style a]\nbase = retro\ncolour = red", 5),
    ("[defaults]\nstyle = a\n[style a]\nbase = b\n[style b]\nbase = a", 6),
  ])
  func aBrokenFileWarnsOnceWithTheLineAndStopsNothing(text: String, line: Int) throws {
    try sandbox.write(path, text)
    let outcome = try sandbox.ok("echo data | sheen pipe")
    #expect(
      try outcome.output == "data\n"
        && outcome.errors.wholeMatch(of: Regex("sheen: warning: .*config: line \(line): .*\n")) != nil,
      "\(outcome.errors)")
  }

  @Test(arguments: ["[style a\nbase = retro\n", "[style b]\nbroken\n[style a]\nbase = retro\n"])
  func norDoesAPresetThatIsLostWithIt(text: String) throws {
    try sandbox.write(path, text)
    #expect(try sandbox.ok("echo data | sheen pipe --style a").output == "data\n")
  }

  @Test func anExportRefusesAPresetOfABrokenFile() throws {
    try sandbox.write(path, "[style a]\nbase = retro\ncolor red\n")
    #expect(try sandbox.run("sheen export a -o a.png").status == 2 && !sandbox.exists("a.png"))
  }

  @Test func aFileAsPeopleSaveItReadsTheSame() throws {
    let long = Array(repeating: "#ff5a00", count: 200).joined(separator: ",")
    try sandbox.write(path, "\u{FEFF}[Style Acme]\r\n  Base: slim\r\n\r\n  COLORS = \"\(long)\" ; ours\r\n")
    try sandbox.ok("sheen export acme -o a.png; sheen export slim --set 'colors=\(long)' -o b.png; cmp a.png b.png")
  }

  @Test func framesOfUnequalWidthDoNotMoveTheLine() throws {
    let terminal = try Terminal(
      "sheen gauge --style spinner --set file=$FIXTURES/settings-1/spinners.json --set preset=uneven --template '{bar}|' <&3"
    )
    var frames: Set<String> = []
    try terminal.wait {
      if let row = $0.rows.first, row.hasSuffix("|") { frames.insert(row) }
      return frames.count == 4
    }
    #expect(frames.contains("x    |") && frames.contains("wide!|") && frames.contains("🌕🌕 |"), "\(frames)")
  }

  @Test(arguments: [
    ("{\"frames\": []}", "none"), ("[1]", "no spinner"),
    (#"{"a": {"frames": ["x"]}, "b": {"frames": ["y"]}}"#, "preset"),
  ])
  func aBadSpinnerFileIsExplained(text: String, words: String) throws {
    try sandbox.write("bad.json", text)
    let outcome = try sandbox.run("sheen info spinner --set file=bad.json")
    #expect(
      outcome.status == 2 && outcome.errors.contains("bad.json") && outcome.errors.contains(words), "\(outcome.errors)")
  }

  @Test func theListFitsOneScreenWithAPictureForEachStyle() throws {
    let terminal = try Terminal("sheen list", rows: 40)
    try terminal.finish()
    #expect(terminal.scrollback.isEmpty && styleNames.count >= 20)
    #expect(
      styleNames.allSatisfy { name in
        terminal.rows.contains { $0.hasPrefix(name + " ") && !$0.dropFirst(11).prefix(22).allSatisfy(\.isWhitespace) }
      })
  }

  @Test func quotesKeepASemicolonAndANameMayBeLong() throws {
    let name = String(repeating: "long-", count: 20) + "name"
    try sandbox.write(
      ".home/.config/sheen/config", "[style \(name)]\nbase = spinner ; why not\nframes = \". : ; ,\" ; four\n")
    try sandbox.ok(
      "sheen export \(name) --loop -o a.gif; sheen export spinner --set 'frames=. : ; ,' --loop -o b.gif; cmp a.gif b.gif"
    )
  }

  @Test func anExportTellsWhyAPresetCannotBeFound() throws {
    let outcome = try sandbox.run(
      "mkdir -p ~/.config/sheen; printf '[style own]\\nbase = ring' | iconv -t UTF-16 > ~/.config/sheen/config; sheen export own -o a.png"
    )
    #expect(outcome.status == 2 && outcome.errors.contains("not UTF-8"))
  }
}
