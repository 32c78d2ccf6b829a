import Testing

struct ExampleTests {
  let sandbox = try! Sandbox()
  private let makeVideo = "ffmpeg -v error -f lavfi -i color=black:s=320x90:d=3:r=10 in.mp4"

  @Test(arguments: [
    ("LoopExample", ["Sieving", "6057"]),
    ("DownloadsExample", ["Fetched", "Fetched", "Fetched", "fonts", "kernel", "manual"]),
    ("$CHECKOUT/Examples/parallel-jobs.sh", ["index", "thumbnails", "upload"]),
    ("$CHECKOUT/Examples/installer.sh", ["Downloading:", "Verifying:", "Unpacking:", "Configuring:"]),
  ])
  func liveExamplesLeaveTheirLines(command: String, firstWords: [String]) throws {
    let terminal = try Terminal(command)
    #expect(try terminal.finish() == 0 && terminal.isRestored && terminal.stream.contains("%"))
    #expect(
      terminal.lines.compactMap { $0.firstMatch(of: /[\w:]+/).map { String($0.0) } }.sorted() == firstWords.sorted())
  }

  @Test func theCustomStyleWarmsUp() throws {
    let terminal = try Terminal("CustomStyleExample")
    #expect(try terminal.finish() == 0 && terminal.lines.first?.hasSuffix("100 °C") == true)
    #expect(
      try #require(terminal.background(row: 0, column: 3))[2] > 200
        && #require(terminal.background(row: 0, column: 58))[0] > 200)
  }

  @Test func tarHasATrueTotal() throws {
    let outcome = try sandbox.ok(
      "mkdir data; seq 9000 > data/a; echo b > data/b; CI=1 $CHECKOUT/Examples/tar-with-total.sh data out.tgz; tar -tf out.tgz"
    )
    #expect(outcome.errors.contains("100%  50.0 KiB") && outcome.lines.count == 3)
  }

  @Test func anEncodeRunsToTheEnd() throws {
    #expect(
      try sandbox.ok("\(makeVideo); CI=1 $CHECKOUT/Examples/ffmpeg-encode.sh in.mp4 out.webm").errors.contains(
        "Encoding [####################] 100%"))
  }

  @Test func theGIFsAndTheSheetDecode() throws {
    try sandbox.ok("$CHECKOUT/Examples/readme-gif.sh; $CHECKOUT/Examples/sprite-sheet.sh")
    #expect(
      try sandbox.measure("len(frames('rainbow-dark.gif'))") == 105
        && sandbox.measure("len(sheet('loader.json'))") == 21
    )
  }
}
