import SheenTerminal
import Testing

struct RegionTests {
  private func page(_ rows: String...) -> Page { Page(rows: rows.map { Cell.row($0) }) }

  @Test func anUnchangedPageCostsNothingAndOneCellLittle() {
    var region = Region()
    _ = region.update(to: page("a long first row", "and a second one"))
    #expect(region.update(to: page("a long first row", "and a second one")).isEmpty)
    let change = String(decoding: region.update(to: page("a long first row", "and a second two")), as: UTF8.self)
    #expect(change.contains("two") && !change.contains("second") && change.utf8.count < 24)
  }

  @Test(arguments: 1...10)
  func anyRunOfPagesLeavesTheLastOnATerminal(seed: Int) throws {
    var random = Seeded(seed)
    func randomRows() -> [String] {
      (0..<Int.random(in: 1...4, using: &random)).map { _ in
        (0..<Int.random(in: 0...12, using: &random)).map { _ in
          ["a", "b", " ", "日", "█"].randomElement(using: &random) ?? ""
        }.joined() + "."
      }
    }
    var region = Region()
    var bytes: [UInt8] = []
    var expected: [String] = []
    for step in 1...20 {
      let rows = randomRows()
      let page = Page(rows: rows.map { Cell.row($0) })
      bytes += step.isMultiple(of: 5) ? region.commit(page) : region.update(to: page)
      if step.isMultiple(of: 5) { expected += rows }
    }
    bytes += region.update(to: Page())
    let sandbox = try Sandbox()
    try sandbox.write("frames", String(decoding: bytes, as: UTF8.self))
    let terminal = try Terminal("cat frames", rows: 6, in: sandbox)
    try terminal.finish()
    #expect(terminal.lines == expected)
  }
}
