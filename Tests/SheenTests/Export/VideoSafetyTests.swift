import Testing

/// A video replaces a file only if it is whole.
struct VideoSafetyTests {
  let sandbox = try! Sandbox()
  private let film = "ffmpeg -v error -f lavfi -i testsrc2=s=160x120:d=4 -f lavfi -i sine=d=4 -g 10"

  private func expectRefusal(_ script: String, saying words: String, at location: SourceLocation = #_sourceLocation)
    throws
  {
    let outcome = try sandbox.run("echo good > a.mp4; \(script)")
    #expect(outcome.status != 0 && outcome.errors.contains(words), "\(outcome.errors)", sourceLocation: location)
    #expect(try sandbox.read("a.mp4") == "good\n", sourceLocation: location)
  }

  /// A limit on a file's size fails a write as a full disk does.
  @Test(arguments: ["line --over v.mp4", "fire --size 320x120"])
  func aWriteThatFailsKeepsTheOldFileAndTellsWhy(words: String) throws {
    try sandbox.ok(film + " v.mp4")
    try expectRefusal("trap '' XFSZ; ulimit -f 16; sheen export \(words) -f -o a.mp4", saying: "File too large")
  }

  @Test func soDoesAnFFmpegThatClaimsSuccessForABrokenFile() throws {
    try sandbox.write(
      "bin/ffmpeg", "#!/bin/bash\n/usr/bin/ffmpeg \"$@\"; last=${!#}; truncate -s -20 \"${last#file:}\"")
    try expectRefusal("chmod +x bin/ffmpeg; PATH=bin:$PATH sheen export line -f -o a.mp4", saying: "whole video")
  }

  @Test(arguments: ["-movflags +faststart v.mp4", "v.mkv", "-deadline realtime v.webm", "v.flv"], [50, 93])
  func anInputThatIsCutShortIsRefused(output: String, percent: Int) throws {
    try sandbox.ok("\(film) \(output); truncate -s $(($(stat -c %s v.*) * \(percent) / 100)) v.*")
    try expectRefusal("sheen export line --over v.* -f -o a.mp4", saying: "cut short")
  }

  @Test func soIsOneWhoseSecondHalfHasNotComeYet() throws {
    try sandbox.ok(
      "\(film) -movflags +faststart v.mp4; size=$(stat -c %s v.mp4); truncate -s $((size / 2)) v.mp4; truncate -s $size v.mp4"
    )
    try expectRefusal("sheen export line --over v.mp4 -f -o a.mp4", saying: "get the whole file")
  }

  @Test(arguments: [
    "-ss 1.1 -i whole.mp4 -c copy v.mp4", "-i whole.mp4 -c copy v.ts", "-i whole.mp4 v.avi",
    "-i whole.mp4 -f lavfi -i sine=d=9 -map 0:v -map 1 -c:v copy -c:a aac v.mkv",
  ])
  func aWholeInputOfAnyMakeIsNot(words: String) throws {
    let outcome = try sandbox.ok("\(film) whole.mp4; ffmpeg -v error \(words); sheen export line --over v.* -o a.mp4")
    #expect(outcome.errors == "" && sandbox.exists("a.mp4"))
  }

  @Test(arguments: ["new/../v.mp4", "new/./deeper//../../v.mp4", "link.mp4", "- --format mp4 >> v.mp4"])
  func theInputIsNotWrittenOverUnderAnyName(output: String) throws {
    try sandbox.ok(film + " v.mp4; cp v.mp4 copy; ln -s v.mp4 link.mp4")
    let outcome = try sandbox.run("sheen export line --over v.mp4 -f -o \(output)")
    #expect(try outcome.status == 2 && sandbox.run("cmp v.mp4 copy").status == 0 && !sandbox.exists("new"))
  }

  @Test func soIsAnAVIThatIsCutShort() throws {
    try sandbox.ok("\(film) v.avi; truncate -s $(($(stat -c %s v.avi) / 2)) v.avi")
    try expectRefusal("sheen export line --over v.avi -f -o a.mp4", saying: "cut short")
  }

  @Test(arguments: ["v.mkv", "v.ts"])
  func soIsOneWithAHoleInTheMiddle(name: String) throws {
    try sandbox.ok(
      "\(film) -cluster_time_limit 300 \(name); k=$(($(stat -c %s v.*) / 3)); dd if=/dev/zero of=\(name) bs=$k seek=1 count=1 conv=notrunc"
    )
    try expectRefusal("sheen export line --over v.* -f -o a.mp4", saying: "get the whole file")
  }

  @Test func norIsAVideoThatAPlaylistNames() throws {
    try sandbox.ok("\(film) v.mp4; cp v.mp4 copy; printf 'ffconcat version 1.0\\nfile v.mp4\\n' > list")
    #expect(try sandbox.run("sheen export line --over list -f -o v.mp4").status == 2)
    try sandbox.ok("cmp v.mp4 copy; sheen export line --over list -o new.mp4")
  }

  @Test(arguments: [60, 78, 84])
  func aDownloadInFragmentsThatLacksItsEndIsRefused(percent: Int) throws {
    try sandbox.ok(
      "\(film) -movflags frag_keyframe+empty_moov v.mp4; size=$(stat -c %s v.mp4); truncate -s $((size * \(percent) / 100)) v.mp4; truncate -s $size v.mp4"
    )
    try expectRefusal("sheen export line --over v.mp4 -f -o a.mp4", saying: "get the whole file")
  }
}
