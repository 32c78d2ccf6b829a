import Testing

/// When its window shrinks, kitty wraps the bars and loses the cursor's place among them.
struct KittyTests {
  @Test(arguments: ["900x300", "300x400"])
  func shrinkingLeavesNoStaleRowAndSpoilsNoLine(size: String) throws {
    let lines = try Sandbox().ok("$FIXTURES/shrink-kitty \(size)").lines.map(\.trimmed).filter { !$0.isEmpty }
    let expected = (1...60).map { "line \($0)" } + ["bara", "barb", "barc", "bard", "bare", "ended"]
    #expect(lines.map { $0.hasPrefix("bar") ? String($0.prefix(4)) : $0 } == expected)
  }
}
