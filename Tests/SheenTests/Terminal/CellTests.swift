import Testing

/// Styles as text cells, read from the emulator.
struct CellTests {
  private func bar(_ style: String, _ value: String, _ environment: [String: String] = [:], time: String = "0") throws
    -> Terminal
  {
    let terminal = try Terminal(
      "sheen demo \(style) --value \(value) --duration \(time) --template {bar} -w 40", environment: environment)
    try terminal.finish()
    return terminal
  }

  @Test func theEdgeMovesInEighths() throws {
    let edges = try (1...7).map { try bar("classic --set ends=", "\(160 + $0).2/320").rows[0].dropFirst(20).prefix(1) }
    #expect(edges.joined() == "▏▎▍▌▋▊▉")
  }

  @Test func retroHasItsGlossAndRainbowItsFronts() throws {
    let retro = try bar("retro", "50%")
    #expect(
      try retro.lines[0].hasPrefix(String(repeating: "▄", count: 20))
        && #require(retro.background(row: 0, column: 5))[0] > 80)
    let rainbow = try bar("rainbow", "1")
    #expect(
      Set((0..<40).map { rainbow.foreground(row: 0, column: $0) }).isSuperset(of: [
        [255, 59, 48], [52, 199, 89], [0, 122, 255],
      ]))
    #expect(rainbow.lines[0].contains(/[▀-▟]/))
  }

  @Test func zipZigzagsOverTheTerminalsOwnBackground() throws {
    let zip = try bar("zip", "50%")
    #expect(
      zip.lines == [String(repeating: "╱╲", count: 20)]
        && (0..<40).allSatisfy { zip.background(row: 0, column: $0) == nil })
  }

  @Test(arguments: [("xterm-256color", "truecolor", "48;2;"), ("xterm-256color", "", "48;5;"), ("xterm", "", "104")])
  func colourFollowsTheTerminal(term: String, colorTerm: String, code: String) throws {
    let stream = try bar("retro", "50%", ["TERM": term, "COLORTERM": colorTerm]).stream
    #expect(
      ["48;2;", "48;5;", "104m"].filter { stream.contains($0) }.allSatisfy { $0.hasPrefix(code) }
        && stream.contains(code))
  }

  @Test func outsideUTF8ItIsASCII() throws {
    #expect(
      try bar("rainbow", "50%", ["LANG": "C"]).lines == [
        "[" + String(repeating: "#", count: 19) + String(repeating: "-", count: 19) + "]"
      ])
  }

  @Test func shapesKeepTheirAspectAndSextantsNeedAKnownTerminal() throws {
    let ring = try bar("ring", "1").lines
    #expect(ring.count == 3 && ring[1].count == 6)
    func hasSextants(_ term: String) throws -> Bool {
      try bar("logo", "50%", ["TERM": term]).stream.unicodeScalars.contains {
        (0x1FB00...0x1FB3B).contains($0.value)
      }
    }
    #expect(try hasSextants("foot") && !hasSextants("xterm-256color"))
  }
}
