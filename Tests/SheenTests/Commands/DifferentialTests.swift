import Testing

/// Adding sheen changes nothing but what is on the screen. Each case runs on a terminal, where sheen draws, once with
/// sheen and once without, and must leave the same bytes, files and status.
struct DifferentialTests {
  /// `JOB` is the command. Its messages go to the terminal unless the arrangement says otherwise.
  static let arrangements = [
    "JOB", "JOB > out", "JOB >> out", "JOB 1<> out", "JOB > out 2>&1", "JOB > /dev/full", "JOB > /dev/null",
    "JOB | cat > piped", "JOB | head -c 200 > piped", "JOB >&-", "JOB <&- > out", "JOB < out >> out",
    "(trap '' CHLD PIPE; JOB) | head -c 200 > piped", "(trap '' CHLD INT TERM; JOB > out)", "(ulimit -f 1; JOB > out)",
  ]

  /// Each prints nothing that differs from run to run, and leaves its findings in files.
  static let commands = [
    "writes": "seq 3",
    "streams": "if [ -t 1 ]; then seq 50; else exec seq 100000; fi",
    "seeks":
      #"python3 -c 'import os; os.write(1, b"head body\n"); os.lseek(1, 0, 0); os.write(1, b"HEAD")' 2> /dev/null"#,
    "reads its own output": "exec cat src/a out 2> errors",
    "fails": "echo partial; sleep 0.15; exit 7",
    "dies": "echo partial; kill -USR1 $$",
    "removes its input": "exec tar --mtime=@0 -cf - --remove-files src 2> errors",
    "closes early": "exec >&-; sleep 0.15; echo late > note",
    "forks": "(sleep 0.15; echo child; touch note) & echo parent; wait",
    "looks at itself": "for n in 0 1 2; do [ -e /proc/$$/fd/$n ] && stat -Lc %F /proc/$$/fd/$n >> kinds; done; "
      + "exec grep -E '^Sig(Ign|Blk)' /proc/self/status > signals",
  ]

  @Test(arguments: arrangements)
  func runIsTheCommand(arrangement: String) throws {
    let jobs = Self.commands.values.sorted()
    try compare(arrangement, jobs: jobs, plain: "bash ../../JOB.sh", watched: "sheen run --clear -- bash ../../JOB.sh")
  }

  @Test(arguments: arrangements)
  func pipeIsCat(arrangement: String) throws {
    let large = arrangement == "JOB" ? "src/a" : "large"
    let jobs = [
      "exec $COPY src/a src/a", "seq 300 | $COPY", "exec $COPY \(large)", "exec $COPY none src/a", "exec $COPY out",
      "$COPY < src/a", "exec $COPY < /dev/null",
    ]
    // The two word their errors differently.
    let quiet = arrangement.contains("2>&1") ? jobs.filter { !$0.contains("none") } : jobs
    try compare(
      arrangement, jobs: quiet, plain: "COPY=cat bash ../../JOB.sh",
      watched: "COPY='sheen pipe --clear' bash ../../JOB.sh")
  }

  @Test func pipeDoesNotWriteOverOthersInASharedFile() throws {
    let job = "for i in $(seq 200); do echo out $i; sleep 0.001; echo err $i >&2; done"
    let sandbox = try Sandbox()
    try sandbox.ok(
      "(\(job) | cat) > plain 2>&1; (\(job) | sheen pipe) > watched 2>&1; cmp <(sort plain) <(sort watched)")
    #expect(try sandbox.read("watched").split(separator: "\n").count == 400)
  }

  @Test func aReaderSeesTheEndWhenTheCommandClosesItsOutput() throws {
    let job = "sh -c 'exec >&-; until [ -e seen ]; do sleep 0.02; done'"
    for flags in ["", #"--match '(\d+)%'"#] {
      try Sandbox().ok("sheen run -f \(flags) -- \(job) | { cat; touch seen; }", seconds: 20)
    }
  }

  private func compare(_ arrangement: String, jobs: [String], plain: String, watched: String) throws {
    let sandbox = try Sandbox()
    for (index, job) in jobs.enumerated() { try sandbox.write("\(index).sh", job) }
    func screen(_ side: String, _ launcher: String) throws -> [String] {
      let steps = jobs.indices.map { index in
        """
        mkdir -p \(side)/\(index)/src; cd \(side)/\(index); seq 5 > src/a; echo earlier lines > out; seq 100000 > large
        \(arrangement.replacing("JOB", with: launcher.replacing("JOB", with: "\(index)"))); echo "${PIPESTATUS[@]}" > status
        cd ../..
        """
      }
      // A file that feeds itself must not fill the disk.
      let terminal = try Terminal("ulimit -c 0 -f 4000\n" + steps.joined(separator: "\n"), columns: 200, in: sandbox)
      try terminal.finish()
      // The shell's own reports hold process ids.
      return terminal.lines.filter { !$0.contains(/^(cat|sheen|bash): |\d+ (Done|File size|Broken)/) }
    }
    let screens = try [screen("plain", plain), screen("watched", watched)]
    let differences = try sandbox.run("diff -r plain watched | head -c 2000").output
    #expect(differences == "", "\(jobs)")
    #expect(screens[0] == screens[1])
  }
}
