import Testing

/// An export destroys nothing that it was not told to, and leaves nothing behind.
struct SafetyTests {
  let sandbox = try! Sandbox()

  @Test(arguments: ["png", "svg"])
  func onlyLeftoversOfTheSameSequenceGo(ending: String) throws {
    try sandbox.ok(
      """
      for range in 0..2 3..4; do sheen export line --frames 5 --range $range -o d/%d.\(ending); done
      for still in 5 100; do sheen export line -o d/$still.\(ending); done
      sheen export line --frames 102 --range 101..101 -o d/%03d.\(ending)
      sheen export line --frames 2 -o d/%d.\(ending) --force
      """)
    #expect(sandbox.listing("d") == [0, 1, 100, 101, 3, 4, 5].map { "\($0).\(ending)" })
  }

  @Test(arguments: [("a.apng", "a.apng"), ("d/", "d/0001.png"), ("a.png --format sheet", "a.json")])
  func aFileThatAppearsMeanwhileIsKept(output: String, intruder: String) throws {
    let outcome = try sandbox.run(
      """
      mkdir d; sheen export retro --size 200x20 --frames 1500 -o \(output) &
      until compgen -G '.sheen-*' || compgen -G 'd/.sheen-*'; do :; done > /dev/null
      kill -STOP $!; echo mine > \(intruder); kill -CONT $!; wait $!
      """)
    #expect(outcome.status == 2 && outcome.errors.contains("\(intruder)' exists; add --force"), "\(outcome.errors)")
    #expect(
      try sandbox.read(intruder) == "mine\n" && sandbox.ok("find . -type f -not -path './.home/*'").lines.count == 1)
  }

  @Test func aPercentSignBeforeAWordIsNoPattern() throws {
    try sandbox.ok("sheen export line -o 50%done.png; sheen export line --frames 2 -o '9%draft-%d_x.png'")
    #expect(sandbox.listing() == ["50%done.png", "9%draft-0_x.png", "9%draft-1_x.png"])
  }

  @Test func anAnimationThatOutgrowsMemorySaysSo() throws {
    let outcome = try sandbox.run("ulimit -d 50000; sheen export ring --frames 1000000 -o a.svg")
    #expect(
      outcome.status == 1 && outcome.errors.contains("ran short") && sandbox.listing().isEmpty, "\(outcome.errors)")
  }

  @Test(arguments: ["a.png", "a.gif", "a.apng", "f/", "a.mp4", "a.png --format sheet --frames 1"], ["-v", "-d"])
  func aSizeThatMemoryCannotHoldIsRefusedAtOnce(output: String, limit: String) throws {
    let outcome = try sandbox.run(
      "ulimit \(limit) 4000000; sheen export retro --size 16384x16384 -o \(output)", seconds: 20)
    #expect(
      outcome.status == 2 && outcome.errors.contains("MB of memory") && sandbox.listing().isEmpty, "\(outcome.errors)")
  }

  @Test func manyThreadsAreNoWayPastTheLimit() throws {
    try sandbox.ok("ulimit -v 900000; sheen export line --size 800x600 --frames 40 --jobs 1024 -o f/")
    #expect(sandbox.listing("f").count == 40)
  }

  @Test(arguments: ["USR1", "ALRM", "XCPU", "PIPE", "XFSZ", "ABRT", "SEGV", "PWR", "RTMIN"])
  func noSignalLeavesAnythingBehind(signal: String) throws {
    let outcome = try sandbox.run(
      """
      ulimit -c 0; sheen export retro --frames 200000 -o new/f/ &
      until compgen -G 'new/f/.sheen-*/1' > /dev/null; do sleep 0.01; done
      kill -\(signal) $!; wait $!; kill -l $?
      """, seconds: 60)
    #expect(outcome.lines == [signal] && sandbox.listing().isEmpty)
  }

  @Test func aFailingFFmpegKeepsTheOldVideoThoughChildrenAreIgnored() throws {
    try sandbox.write("bin/ffmpeg", "#!/bin/sh\ncat > /dev/null; echo no encoder >&2; exit 1")
    let outcome = try sandbox.run(
      "chmod +x bin/ffmpeg; echo old > a.mp4; PATH=bin:$PATH env --ignore-signal=CHLD sheen export line -f -o a.mp4")
    #expect(try outcome.status == 1 && outcome.errors.contains("no encoder") && sandbox.read("a.mp4") == "old\n")
  }

  @Test func anOddSizedVideoHasNoBlackEdgeAndTagsItsColours() throws {
    let tags = try sandbox.ok(
      """
      sheen export ring --size 33x33 --frames 2 --background white -o a.mp4; ffmpeg -v error -i a.mp4 -frames:v 1 a.png
      ffprobe -v error -show_entries stream=color_space,color_primaries,color_transfer -of csv=p=0 a.mp4
      """)
    #expect(tags.lines == ["bt709,bt709,bt709"])
    #expect(try sandbox.measure("min(load('a.png').getpixel((33, 2)) + load('a.png').getpixel((2, 33)))") > 240)
  }

  @Test(arguments: [("gif", 60, "APNG, WebP or video"), ("gif", 100, "use video"), ("apng", 100, "use video")])
  func aRateThatViewersStretchIsRefusedWithAFormatThatPlaysIt(ending: String, rate: Int, advice: String) throws {
    let outcome = try sandbox.run("sheen export line --fps \(rate) -o a.\(ending)")
    #expect(outcome.status == 2 && outcome.errors.hasSuffix(advice + "\n"), "\(outcome.errors)")
  }

  @Test(arguments: [
    ("logo.svg", "logo --set picture=logo.svg -o logo.svg"), ("logo.svg", "line --background logo.svg -o ./logo.svg"),
    ("spinners.json", "spinner --set file=spinners.json --set preset=uneven --format sheet -o spinners.png"),
  ])
  func noInputIsWrittenOver(input: String, words: String) throws {
    try sandbox.ok("cp $CHECKOUT/Examples/logo.svg $FIXTURES/settings-1/spinners.json .")
    let before = try sandbox.read(input)
    let outcome = try sandbox.run("sheen export \(words) -f")
    #expect(try outcome.status == 2 && outcome.errors.contains("is an input") && sandbox.read(input) == before)
  }

  @Test(arguments: [
    ("ln -sf 0001.png d/0002.png", "-o d/"), ("ln -sf ../d/0000.png d/0002.png", "-o d/"),
    ("ln -s 0000.png d/0000.json", "--format sheet -o d/0000.png"),
  ])
  func twoOutputsThatAreOneFileAreRefused(link: String, output: String) throws {
    try sandbox.ok("sheen export line --frames 3 -o d/; \(link); cp -a d before")
    let outcome = try sandbox.run("sheen export ring --frames 3 -f \(output)")
    #expect(outcome.status == 1 && outcome.errors.contains("two outputs lead to"))
    try sandbox.ok("diff -r before d")
  }

  @Test func framesThatWereSplicedInAreKeptAndNamed() throws {
    try sandbox.ok(
      "sheen export line --frames 4 -o d/; sheen export ring --frames 8 -o other/; cp -p other/000[4-7].png d")
    let outcome = try sandbox.ok("sheen export line --frames 2 -f -o d/")
    #expect(sandbox.listing("d") == [0, 1, 4, 5, 6, 7].map { "000\($0).png" })
    #expect(outcome.errors.contains("kept 'd/0004.png' and 3 more"))
  }

  @Test(arguments: ["touch -d @1000000000 d/*", "tar -cf t d; rm -r d; tar -xf t", "touch -r d/0.svg d/*"])
  func anEditedFrameIsKeptThoughAllTimesAreMadeEqual(levelling: String) throws {
    try sandbox.ok("sheen export line --frames 4 -o d/%d.svg; echo '<!-- mine -->' >> d/3.svg; \(levelling)")
    try sandbox.ok("sheen export line --frames 2 -f -o d/%d.svg; grep mine d/3.svg")
  }

  @Test(arguments: [
    "cp -p d/1.svg d/3.svg", "mv d/1.svg d/3.svg; cp d/0.svg d/1.svg",
    "cp -p d/3.svg t; echo >> d/3.svg; touch -r t d/3.svg",
  ])
  func aFrameThatWasChangedAndKeptItsTimeStays(change: String) throws {
    try sandbox.ok("sheen export line --frames 4 -o d/%d.svg; \(change); sheen export line --frames 2 -f -o d/%d.svg")
    #expect(sandbox.listing("d") == ["0.svg", "1.svg", "3.svg"])
  }

  @Test func aRangeNamesTheFramesPastTheNewEnd() throws {
    try sandbox.ok("sheen export line --frames 6 -o d/")
    let outcome = try sandbox.ok("sheen export line --frames 4 --range 0..1 -f -o d/")
    #expect(sandbox.listing("d").count == 6 && outcome.errors.contains("kept 'd/0004.png' and 1 more"))
  }

  @Test func aFrameThatIsWrittenThroughALinkIsNoLeftover() throws {
    try sandbox.ok(
      """
      sheen export line --frames 5 -o d/; ln -sf 0004.png d/0001.png
      sheen export ring --frames 3 -f -o d/; sheen export ring --frames 3 -o plain/
      for frame in 0 1 2; do cmp d/000$frame.png plain/000$frame.png || exit; done
      """)
  }

  @Test(arguments: ["/dev/stdout -f", "/dev/fd/1", "/proc/self/fd/1 -f", "link -f"])
  func aStreamsNameIsWrittenInPlace(output: String) throws {
    try sandbox.ok(
      """
      ln -s /dev/stdout link; echo '<p>' > page.html
      { sheen export ring --format svg -o \(output); echo '</p>'; } >> page.html
      cmp page.html <(echo '<p>'; sheen export ring --format svg -o -; echo '</p>')
      """)
    #expect(sandbox.listing() == ["link", "page.html"])
  }
}
