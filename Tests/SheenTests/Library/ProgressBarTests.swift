import Glibc
import SheenProgress
import Testing

struct ProgressBarTests {
  @Test func everyWayOfEndingLeavesItsLine() throws {
    let terminal = try Terminal("exec Puppet")
    try terminal.send(
      "new gone 9", "remove gone", "new dropped 4", "add dropped 1", "drop dropped", "throw", "cancel", "walk 99",
      "walk 4", "stream")
    #expect(try terminal.finish() == 0 && terminal.isRestored)
    let endings = terminal.lines.map {
      $0.split(separator: " ").filter { $0.first?.isASCII == true && !$0.contains(":") }.joined(separator: " ")
    }
    #expect(
      endings == [
        "dropped 25% 1/4 ended", "scoped 25% 1/4 failed", "cancelled 0% 0/4 failed", "walked 100% 10/10 done",
        "walked 30% 3/10 ended", "streamed 100% 5/5 done",
      ])
  }

  @Test func printingDoesNotWaitForAThreadThatReads() throws {
    let terminal = try Terminal("exec Puppet")
    try terminal.send("new job 9", "listen")
    try terminal.wait(for: "0%")
    try terminal.send("print job hello")
    try terminal.wait(for: "hello")
  }

  @Test func aFailureIsLoggedThoughTheProgramExitsAtOnce() throws {
    let outcome = try Sandbox().run(#"CI=1 Puppet 3< <(printf 'new outer 9\nnew inner 9\nfail inner\nexit\n')"#)
    #expect(outcome.status == 7 && outcome.errors.contains(/inner.*failed/), "\(outcome.errors)")
  }

  @Test func aJumpGlidesWhileItsNumberDoesNot() throws {
    let terminal = try Terminal("exec Puppet --manual-clock", environment: ["NO_COLOR": "1"])
    func filled() -> Int { terminal.lines.last?.count { $0 == "█" } ?? 0 }
    try terminal.send("new job 100", "tick 1")
    try terminal.wait(for: "0%")
    try terminal.send("glide job 100", "tick 5")
    try terminal.wait { $0.lines.last?.contains("100/100") == true && (22...25).contains(filled()) }
    // Back toward zero, it sets off from where it is and not from where it was going.
    try terminal.send("glide job 0", "tick 5")
    try terminal.wait { _ in (10...13).contains(filled()) }
    try terminal.send("animate job 50")
    terminal.watch(for: 0.4)
    #expect(!terminal.lines.contains("arrived"))
    kill(terminal.pid, SIGUSR1)
    try terminal.wait(for: "arrived")
  }

  @Test func aTimedFillSlowsBefore95AndFinishesEarly() throws {
    let terminal = try Terminal("exec Puppet --manual-clock")
    try terminal.send("expect job 10", "tick 5")
    try terminal.wait(for: "50%")
    try terminal.send("tick 100")
    try terminal.wait { $0.lines.last?.contains(/9[45]%/) == true }
    try terminal.send("finish job", "tick 1")
    try terminal.wait(for: "100%")
  }

  @Test func customColumnsShowAndWidthsHoldSteady() throws {
    let terminal = try Terminal("exec Puppet")
    try terminal.send("custom job 1000")
    var places: Set<Int> = []
    for count in [1, 10, 100, 1000] {
      try terminal.send("set job \(count)")
      try terminal.wait(for: "\(1000 - count) to go")
      places.insert(try #require(terminal.lines[0].utf16.split(separator: 0x25).first).count)
    }
    #expect(places.count == 1)
    #expect(complaint { try Template("{bar} {precent}") }.contains("did you mean 'percent'"))
  }

  @Test func eightThreadsAndAThousandBarsLoseNoCountAndDoNotRace() throws {
    let sandbox = try Sandbox()
    let build =
      "swift build --package-path $CHECKOUT --scratch-path $CHECKOUT/.build/thread-sanitizer --sanitize=thread -Xlinker --export-dynamic"
    try sandbox.ok("\(build) --product Puppet", seconds: 1200)
    // The sanitizer cannot cope with the widest address randomisation, where the system lets that be turned off.
    let terminal = try Terminal(
      "$(setarch -R true 2> /dev/null && echo setarch -R) $CHECKOUT/.build/thread-sanitizer/debug/Puppet", in: sandbox)
    try terminal.send("crowd")
    #expect(try terminal.finish() == 0, "\(terminal.lines.joined(separator: "\n"))")
    #expect(terminal.lines.last == "counted 800000" && terminal.lines.count == 33)
  }

  @Test func aPackageElsewhereBuildsTheReadmesSnippet() throws {
    let sandbox = try Sandbox()
    try sandbox.write(
      "app/Package.swift",
      """
      // swift-tools-version: 6.0
      import PackageDescription
      let package = Package(
        name: "app", dependencies: [.package(url: "file://\(sandbox.folder)/sheen", branch: "main")],
        targets: [.executableTarget(name: "app", dependencies: [.product(name: "SheenProgress", package: "sheen")])])
      """)
    try sandbox.write(
      "app/Sources/app/main.swift",
      #require(codeBlocks("swift", in: "README.md").first { $0.contains("import SheenProgress") }))
    let outcome = try sandbox.ok(
      """
      mkdir sheen; tar -C $CHECKOUT --exclude .build --exclude .git --exclude target -c . | tar -C sheen -x
      git -C sheen init -qb main; git -C sheen add .; git -C sheen -c user.name=test -c user.email=test commit -qm Snapshot
      cd app; swift build > /dev/null 2>&1; CI=1 .build/debug/app; readelf -d .build/debug/app
      """, seconds: 1200)
    #expect(outcome.errors.contains("100%"))
    #expect(
      outcome.output.contains("libcairo")
        && !["libwebp", "libffi", "libexpat", "libpcre"].contains { outcome.output.contains($0) })
  }
}
