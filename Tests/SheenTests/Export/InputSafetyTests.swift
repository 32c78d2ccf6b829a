import Testing

/// No command writes over a file that it has read.
struct InputSafetyTests {
  let sandbox = try! Sandbox()

  @Test(arguments: [
    "export logo --set picture=art.png -f -o art.png", "preview logo --set picture=art.png -f -o art.png",
    "export own --plugin own.lua -f -o art.png", "export logo --set picture=- -f -o art.png < art.png",
    "pipe -f --style logo --set picture=art.png -o art.png own.lua",
    "run -f --style logo --set picture=art.png --log art.png -- echo hello",
  ])
  func aPictureIsNotWrittenOver(words: String) throws {
    try sandbox.write(
      "own.lua",
      """
      return {name = "own", options = {{name = "art", type = "picture", default = "art.png"}}, draw = function() end}
      """)
    try sandbox.ok("sheen export ring -o art.png; cp art.png copy")
    let outcome = try sandbox.run("sheen " + words)
    #expect(outcome.status == 2 && outcome.errors.contains("input"), "\(outcome.errors)")
    try sandbox.ok("cmp art.png copy")
  }

  @Test func norIsItClearedAwayAsALeftoverFrame() throws {
    try sandbox.ok("sheen export ring --frames 5 -o f/; sheen export logo --set picture=f/0004.png --frames 2 -f -o f/")
    #expect(sandbox.listing("f") == ["0000.png", "0001.png", "0004.png"])
  }

  @Test(arguments: ["<&-", "0> other"])
  func anInputThatCannotBeReadEmptiesNothing(redirection: String) throws {
    #expect(try sandbox.run("echo good > notes; sheen pipe -o notes \(redirection)").status == 1)
    #expect(try sandbox.read("notes") == "good\n")
  }

  @Test func aPreviewIsNeverAVideo() throws {
    #expect(
      try sandbox.run("echo good > a.mp4; sheen preview retro -f -o a.mp4").status == 2
        && sandbox.read("a.mp4") == "good\n")
  }

  @Test func aLogKeepsWhatTheCommandAddsToIt() throws {
    try sandbox.write("job", "echo own line >> log; echo printed")
    #expect(
      try sandbox.ok("sheen run --log log -- sh -c 'sh job' > /dev/null; cat log").lines == ["own line", "printed"])
  }
}
