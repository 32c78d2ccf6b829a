import SheenDetection
import SheenGauge
import Testing

/// With sheen and without it, the screen and the scrollback hold the same text, but for sheen's own rows.
struct ScreenDifferentialTests {
  /// The pauses let frames fall between the pieces.
  private static let player = """
    import os, sys, time
    for index, piece in enumerate(open(sys.argv[1], 'rb').read().split(b'\\0')):
        os.write(1, piece)
        time.sleep(0.12 if index % 5 == 0 else 0.012)
    """

  private func screens(of output: RandomOutput, rows: Int, under launcher: String) throws -> [Terminal] {
    let sandbox = try Sandbox()
    try sandbox.write("play.py", Self.player)
    try sandbox.write("output", output.pieces.joined(separator: "\0"))
    return try ["JOB", launcher].map { launcher in
      let terminal = try Terminal(
        launcher.replacing("JOB", with: "/usr/bin/python3 play.py output"), rows: rows, in: sandbox)
      try #require(terminal.finish() == 0)
      return terminal
    }
  }

  @Test(arguments: ["sheen run -N OWN -- JOB", "sheen run -N OWN --no-pin -- JOB", "JOB | sheen pipe -N OWN"], 1...4)
  func randomOutputLeavesTheSameText(launcher: String, seed: Int) throws {
    let namesRows = seed.isMultiple(of: 2)
    let output = RandomOutput(seed: seed, count: 45, columns: 80, namesRows: namesRows)
    let screens = try screens(of: output, rows: namesRows ? 90 : 10, under: launcher)
    let others = screens[1].lines.filter { !$0.contains("OWN") }.reversed().drop(while: \.isEmpty).reversed()
    #expect(Array(others) == screens[0].lines)
    #expect(screens[1].lines.count { $0.contains("OWN") } == 1 && screens[1].isRestored)
  }

  @Test(arguments: 1...300)
  func holdingStatusLinesChangesNoRow(seed: Int) {
    let columns = seed.isMultiple(of: 3) ? 40 : 80
    let output = RandomOutput(seed: seed, count: 40, columns: columns, namesRows: true)
    var filter = ToolFilter(ToolPattern { _ in nil }, screenWidth: { columns })
    let sifted = output.pieces.reduce(Sifted()) { $0 + filter.sift(Array($1.utf8)) } + filter.finish()
    let screens = [Array(output.pieces.joined().utf8), sifted.passed].map { bytes in
      let screen = Emulator(columns: columns, rows: 12)
      screen.feed(bytes.flatMap { $0 == 0x0A ? [0x0D, 0x0A] : [$0] })
      return screen
    }
    #expect(screens[0].lines == screens[1].lines && screens[0].cursor == screens[1].cursor)
  }

  @Test(arguments: RandomOutput.lookAlikes.filter { !$0.contains("% Total") && !$0.contains("Dload") }, [1, 3, 4096])
  func aLineThatEndsInCRLFStaysThoughTheToolIsRunning(line: String, chunkSize: Int) {
    let table = Array("\(line)\r\n\(line)\r\n".utf8)
    var filter = ToolFilter(ToolPattern { _ in [] }, screenWidth: { 80 })
    let screen = Emulator(columns: 80, rows: 12)
    for start in stride(from: 0, to: table.count, by: chunkSize) {
      screen.feed(filter.sift(Array(table[start...].prefix(chunkSize))).passed)
    }
    #expect(screen.lines.map(\.trimmed) == [line.trimmed, line.trimmed])
  }

  @Test(arguments: ["curl", "curl-bar", "wget", "rsync", "dd", "git", "ffmpeg"])
  func aSavedLogIsShownAsCatShowsIt(name: String) throws {
    let screens = try ["", "sheen run --clear --"].map { launcher in
      let terminal = try Terminal("\(launcher) cat $FIXTURES/meters/\(name).out")
      try terminal.finish()
      return terminal.lines
    }
    #expect(screens[0] == screens[1] && !screens[0].isEmpty)
  }

  @Test func aColourLastsFromOneLineToTheNext() throws {
    let terminal = try Terminal(
      #"sheen run -N OWN -- sh -c 'printf "\033[38;2;9;99;199mone\n"; read go <&3; echo two'"#)
    try terminal.wait(for: "OWN")
    try terminal.finish()
    #expect(terminal.rows[1] == "two" && terminal.foreground(row: 1, column: 0) == [9, 99, 199])
  }

  @Test func aClearedBarLeavesAnUnfinishedLineOpen() throws {
    let terminal = try Terminal("sheen run --clear -N OWN -- sh -c 'printf one; read go <&3'; echo two")
    try terminal.wait(for: "OWN")
    try terminal.finish()
    #expect(terminal.lines == ["onetwo"])
  }
}
