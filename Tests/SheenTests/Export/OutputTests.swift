import Testing

struct OutputTests {
  let sandbox = try! Sandbox()

  @Test(arguments: [
    ("retor -o a.png", "did you mean 'retro'"), ("retro --set colour=red -o a.png", "did you mean 'color'"),
    ("retro --set color=bleu -o a.png", "did you mean 'blue'"),
    ("retro --size 0x10 -o f/", "1 to 16384"), ("retro --size 16385x10 -o f/", "1 to 16384"),
    ("retro --scale 1e9 -o f/", "1 to 16384"),
    ("retro --frames 1000001 -o f/", "1000000"), ("retro --duration 10h -o f/", "1,000,000"),
    ("retro --value 60 -o a.png", "60%"),
    ("retro --fps 60 -o a.gif", "over 50 fps"), ("retro --loop --frames 3 -o f/", "contradict"),
    ("retro --value 1 --to 1 -o f/", "contradict"),
    ("retro --range 80..90 -o f/", "0..89"), ("retro -o a.jpg", ".png"), ("retro", "-o"),
    ("retro --sise 4x4 -o a.png", "--size"),
    ("retro --loop -o a.png", "one still"), ("path --set shape=none.svg -o a.png", "none.svg"),
    ("retro --timeline none.csv -o f/", "none.csv"),
  ])
  func badInputWritesNothing(arguments: String, fix: String) throws {
    let outcome = try sandbox.run("sheen export " + arguments)
    #expect(
      outcome.status == 2 && outcome.errors.hasPrefix("sheen: ") && outcome.errors.contains(fix), "\(outcome.errors)")
    #expect(sandbox.listing().isEmpty)
  }

  @Test func aRampStartsAndEndsExactly() throws {
    let report =
      try sandbox.ok(
        "sheen export line --from 20% --to 3/4 --ease ease-in --duration 0.5 --fps 10 --size 100x8 --scale 2 -o 'f/b-%02d.png' --json"
      ).json as? [String: Any]
    #expect(
      report?["frames"] as? Int == 5 && report?["size"] as? String == "200x16"
        && report?["files"] as? [String] == (0..<5).map { "f/b-0\($0).png" })
    try sandbox.ok(
      "for v in 0:0.2 4:0.75; do sheen export line --size 200x16 --value ${v#*:} --format png -o - | cmp - f/b-0${v%:*}.png; done"
    )
  }

  @Test func forceReplacesOnlySheensOwnFrames() throws {
    try sandbox.ok(
      "sheen export line --frames 5 -o f/; echo mine > f/0009.png; echo notes > f/notes.txt; cp -r f before")
    let refused = try sandbox.run("sheen export ring --frames 2 -o f/")
    #expect(refused.status == 2 && refused.errors.contains("--force"))
    try sandbox.ok("diff -r f before; sheen export ring --frames 2 -o f/ --force")
    #expect(sandbox.listing("f") == ["0000.png", "0001.png", "0009.png", "notes.txt"])
  }

  @Test(arguments: ["out/", "out/a.gif", "out/a.webp", "out/a.mov"])
  func aFullDiskLeavesEarlierFiles(output: String) throws {
    try sandbox.ok("sheen export line --frames 3 -o \(output); cp -r out before")
    let outcome = try sandbox.run("ulimit -f 2; sheen export zip --size 900x90 --frames 8 --force -o \(output)")
    #expect(outcome.status == 1 && outcome.errors.hasPrefix("sheen: "))
    try sandbox.ok("diff -r out before")
  }

  @Test(arguments: ["out/", "out/a.apng", "out/a.mp4"])
  func controlCLeavesEarlierFiles(output: String) throws {
    try sandbox.ok("sheen export line --frames 3 -o \(output); cp -r out before")
    let terminal = try Terminal("exec sheen export retro --frames 200000 --force -o \(output)", in: sandbox)
    try terminal.wait(for: "Exporting")
    try terminal.type("\u{03}")
    #expect(try terminal.finish() == 130 && terminal.isRestored)
    try sandbox.ok("diff -r out before")
    #expect(eventually { sandbox.processes.isEmpty })
  }

  @Test func linksAreFollowedAndFIFOsWrittenInPlace() throws {
    try sandbox.ok(
      "ln -s real.png link.png; mkfifo fifo.png; cat fifo.png > got & for o in link fifo; do sheen export ring -o $o.png; done; wait"
    )
    #expect(try sandbox.run("[ -L link.png -a -p fifo.png ] && cmp real.png got").status == 0)
  }

  @Test func aClosedReaderEndsItQuietly() throws {
    let outcome = try sandbox.run("sheen export retro --frames 9000 --format rgba -o - | head -c 10")
    #expect(outcome.status == 141 && outcome.errors.isEmpty)
  }

  @Test func aTimelineRunsThroughItsLastKeyframe() throws {
    try sandbox.write("t.csv", "time,count,ease\n0,0,hold\n1,20\n2,40\n")
    try sandbox.ok("sheen export line --timeline t.csv --total 40 --fps 2 -o f/")
    #expect(sandbox.listing("f").count == 5)
    try sandbox.ok(
      "for v in 1:0 2:0.5 3:0.75 4:1; do sheen export line --value ${v#*:} --format png -o - | cmp - f/000${v%:*}.png; done"
    )
  }
}
