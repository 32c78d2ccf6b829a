import Testing

/// Terminals on which a scroll region would lose lines.
struct UnpinnedTests {
  private func setsRegion(_ terminal: Terminal) -> Bool { terminal.stream.contains(/\e\[[\d;]*r/) }

  @Test(arguments: [
    "ZELLIJ=0 sheen run", "ZELLIJ=0 sheen run --pin", "TERM=eterm-color sheen run",
    "TERM_PROGRAM=WarpTerminal sheen run",
    "sheen run --no-pin", "SHEEN_PIN=off sheen run",
    "mkdir -p ~/.config/sheen; echo no-pin = yes > ~/.config/sheen/config; sheen run",
  ])
  func aCommandKeepsItsLiveBarAndAllItsLines(launcher: String) throws {
    let terminal = try Terminal(
      "\(launcher) -N OWN -- sh -c 'seq 50; printf 5; sleep 0.3; echo 1; read go <&3; seq 52 100'")
    try terminal.wait { $0.lines.count == 52 && $0.lines[51].contains("OWN") && !$0.isCursorVisible }
    try terminal.finish()
    #expect(terminal.lines.dropLast() == (1...100).map(String.init) && !setsRegion(terminal))
  }

  @Test(arguments: [
    "{ echo 50; read go <&3; seq 100 >&2; } | sheen gauge -N OWN",
    "sheen show -N OWN; sheen update 50; read go <&3; seq 100; sheen hide",
    "(read go <&3; seq 100) & sheen run -N OWN -- sh -c 'sheen update 50; tail --pid $0 -f /dev/null' $!",
  ])
  func besideAnotherProgramThereArePlainLines(script: String) throws {
    let terminal = try Terminal(script, environment: ["ZELLIJ": "0"])
    try terminal.wait { $0.texts.contains { $0.hasPrefix("OWN [##########-") } }
    try terminal.finish()
    #expect(terminal.texts.filter { !$0.contains("OWN") } == (1...100).map(String.init) && !setsRegion(terminal))
  }

  @Test func whatAnAppPrintsStandsWhole() throws {
    let terminal = try Terminal("exec Puppet", environment: ["ZELLIJ": "0"])
    try terminal.send("new job 9")
    try terminal.wait(for: "job")
    try terminal.send("plain 1", "finish job")
    try terminal.finish()
    #expect(
      terminal.texts.filter { !$0.contains("job") } == ["1 printed", "1 warned", "1 echoed"] && !setsRegion(terminal))
  }

  @Test(arguments: ["from outside\n", "from outside", "from outside\r"])
  func aRowThatAnotherProgramHasPrintedOnIsLeft(text: String) throws {
    let terminal = try Terminal("sheen gauge --no-pin --no-motion --template '{label} {bar} {percent}' <&3")
    try terminal.send("@aa 10", "@bb 20")
    try terminal.wait(for: "20%")
    // A write at the very moment of a frame is taken for that frame, as the limits say.
    terminal.watch(for: 0.4)
    try terminal.writeBeside(text)
    try terminal.send("@aa 60")
    try terminal.wait(for: "60%")
    try terminal.finish()
    #expect(terminal.texts[0].hasPrefix("from outside") && !setsRegion(terminal), "\(terminal.texts)")
  }

  @Test func whatIsWrittenToAnotherTerminalPinsNoBar() throws {
    let terminal = try Terminal("sheen run -N OWN -- sh -c 'read go <&3'")
    try terminal.wait(for: "OWN")
    try Terminal("for i in 1 2 3; do echo $i > /dev/tty; sleep 0.1; done").finish()
    terminal.watch(for: 0.3)
    try terminal.wait { $0.rows[0].contains("OWN") && $0.texts.count == 1 }
    #expect(!setsRegion(terminal))
  }

  @Test func butWhatTheJobWritesToItsOwnDoes() throws {
    let terminal = try Terminal("sheen run -N OWN -- sh -c 'while read line <&3; do echo $line > /dev/tty; done'")
    try terminal.wait(for: "OWN")
    try terminal.send("first")
    try terminal.wait { $0.rows[11].contains("OWN") }
    try terminal.send("second")
    try terminal.wait { $0.rows[1] == "second" }
  }
}
