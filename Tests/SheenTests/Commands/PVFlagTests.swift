import Testing

struct PVFlagTests {
  let sandbox = try! Sandbox()

  init() throws { try sandbox.ok("head -c 2000000 /dev/urandom > in; echo precious > old; mkdir tree; cp in old tree") }

  @Test func theOutputIsWrittenAndSyncedWriteByWrite() throws {
    let outcome = try sandbox.ok("strace -fe trace=fsync,fdatasync sheen pipe -Y -o out in; cmp in out")
    #expect(outcome.output == "" && outcome.errors.matches(of: /sync\(/).count >= 2)
  }

  @Test(arguments: ["-o old missing", "-o old tree", "-o old in old", "-o old < old", "-o link old"])
  func theOutputIsNotEmptiedForNothingOrIfItIsAnInput(words: String) throws {
    #expect(try sandbox.run("ln -s old link; sheen pipe \(words)").status != 0 && sandbox.read("old") == "precious\n")
  }

  @Test(arguments: [
    ("-X -nb in", #"2000000"#), ("-X -n8b in", #"16000000"#), ("-X -nr in", #"\d+\.\d{4}"#),
    ("-X -ntbr in", #"\d\.\d{4} 2000000 \d+\.\d{4}"#),
    ("-X -nF '%b of %{progress-amount-only}%%' in", "2000000 of 100%"),
    ("-Xf -F '%N: %b {x}' -N copy in", #"copy: 1\.91 MiB \{x\}"#), ("-Xfkb in", #"2\.00 MB"#),
    ("-Xfk8b in", #"16\.0 Mb"#),
    ("-Xqv in", #"rate min/avg/max/mdev = [\d./]+ B/s"#), ("-Xf --template {total} -k -s @tree old", #"2\.00 MB"#),
    ("-Xn -s @in old", "0"), ("-Xfb --start 2000000 -k in", #"4\.00 MB"#),
  ])
  func flagsMeanWhatTheyDoInPV(words: String, lastLine: String) throws {
    let outcome = try sandbox.ok("sheen pipe \(words)")
    #expect(
      try outcome.output == "" && outcome.errors.split(separator: "\n").last?.wholeMatch(of: Regex(lastLine)) != nil,
      "\(outcome.errors)")
  }

  @Test func theFinishIsATimeOfDay() throws {
    try Terminal("sheen pipe -XI -L 500K in", in: sandbox).wait { $0.texts.last?.contains(/\d\d:\d\d:\d\d/) == true }
  }

  @Test(arguments: ["-E", "-X -o out", "-8 -l", "-s @missing", "-d 1 -L 5"])
  func noFlagIsSilentlyIgnored(words: String) throws { #expect(try sandbox.run("sheen pipe \(words) in").status == 2) }

  @Test func aSignalAsksForFiguresAndTheCopyGoesOn() throws {
    let outcome = try sandbox.ok(
      "sheen pipe -L 2M -o out in & until [ -s out ]; do sleep 0.02; done; kill -USR1 $!; wait $!; cmp in out")
    #expect(outcome.errors.wholeMatch(of: /\d+ bytes \(.*\) copied, [\d.]+ s, .*B\/s\n/) != nil, "\(outcome.errors)")
  }

  @Test(arguments: ["%a %p : %L", "%{sgr:bold}%b%{sgr:reset} %T %9A", "%z 100% %", "%p %p", "words"])
  func noFormatKeepsTheDataFromBeingCopied(format: String) throws {
    #expect(try sandbox.ok("seq 3 | sheen pipe -f -F '\(format)'").output == "1\n2\n3\n")
  }

  @Test func aFormatShowsTheLastOfTheDataAsPlainText() throws {
    let outcome = try sandbox.ok(#"printf 'one\ntwo\033[2J\nth' | sheen pipe -n -F '%L|%4A|%z'"#)
    #expect(outcome.errors.hasSuffix("two|J.th|%z\n"), "\(outcome.errors)")
  }
}
