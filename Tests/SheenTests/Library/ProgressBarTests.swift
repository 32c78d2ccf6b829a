import Glibc
import SheenProgress
import SheenSystem
import Testing

struct ProgressBarTests {
  @Test func everyWayOfEndingLeavesItsLine() throws {
    let terminal = try Terminal("exec Puppet", columns: 110)
    try terminal.send(
      "new gone 9", "remove gone", "new dropped 4", "add dropped 1", "drop dropped", "throw", "loop", "cancel",
      "walk 99",
      "walk 4", "stream")
    #expect(try terminal.finish() == 0 && terminal.isRestored)
    let endings = terminal.texts.map {
      $0.replacing(/\s│.*│/, with: "").replacing(/\s(in|after) [\d.:]+s?/, with: "").replacing(/\s+/, with: " ")
    }
    #expect(
      endings == [
        "• dropped 25% stopped at 1/4", "✗ scoped 25% failed at 1/4: diskFull", "✗ looped 50% failed at 2/4: diskFull",
        "• cancelled 0% cancelled at 0/4", "✓ walked 100% 10 done", "• walked 30% stopped at 3/10",
        "✓ streamed 100% 5 done",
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
    func filled() -> Int { terminal.texts.last?.count { $0 == "█" } ?? 0 }
    try terminal.send("new job 100", "tick 1")
    try terminal.wait(for: "0%")
    try terminal.send("glide job 100", "tick 5")
    try terminal.wait { $0.texts.last?.contains("100/100") == true && (16...19).contains(filled()) }
    // Back toward zero, it sets off from where it is and not from where it was going.
    try terminal.send("glide job 0", "tick 5")
    try terminal.wait { _ in (7...10).contains(filled()) }
    try terminal.send("animate job 50")
    terminal.watch(for: 0.4)
    #expect(!terminal.texts.contains("arrived"))
    kill(terminal.pid, SIGUSR1)
    try terminal.wait(for: "arrived")
  }

  @Test func aTimedFillSlowsBefore95AndFinishesEarly() throws {
    let terminal = try Terminal("exec Puppet --manual-clock")
    try terminal.send("expect job 10", "tick 5")
    try terminal.wait(for: "50%")
    try terminal.send("tick 100")
    try terminal.wait { $0.texts.last?.contains(/9[45]%/) == true }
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
      places.insert(try #require(terminal.texts[0].utf16.split(separator: 0x25).first).count)
    }
    #expect(places.count == 1)
    #expect(complaint { try Template("{bar} {precent}") }.contains("did you mean 'percent'"))
  }

  /// `scripts/check-races` runs this with the thread sanitizer.
  @Test func eightThreadsAndAThousandBarsLoseNoCount() throws {
    let terminal = try Terminal(processEnvironment["SHEEN_TEST_PUPPET"] ?? "Puppet")
    try terminal.send("crowd")
    #expect(try terminal.finish() == 0, "\(terminal.texts.joined(separator: "\n"))")
    #expect(terminal.texts.last == "counted 800000" && terminal.texts.count == 33)
  }

  @Test func noNameClashesWithThoseOfCommonPackages() throws {
    let sandbox = try Sandbox()
    let names = [
      "Argument", "ArgumentHelp", "CleanExit", "CommandConfiguration", "CompletionKind", "ExitCode", "Flag",
      "NameSpecification",
      "Option", "OptionGroup", "ValidationError", "Logger", "LoggingSystem", "LogHandler", "MultiplexLogHandler",
      "StreamLogHandler",
    ]
    try sandbox.write(
      "StandIn.swift", names.map { "public struct \($0)\($0 == "Option" ? "<Value: Decodable>" : "") {}\n" }.joined())
    let exported = try sandbox.ok(
      #"cat $(find $CHECKOUT/Sources/*/Sheen{Text,Kit,Styles,Terminal,Tasks,Columns,Progress} -name '*.swift') | sed -nE 's/^(@\w+ )*public (final )?(struct|class|enum|protocol|typealias) (\w+).*/\4/p'"#
    ).lines
    let uses = Set(names + exported).map { "_ = (\($0)).self\n" }.joined()
    try sandbox.write("main.swift", "import Foundation\nimport SheenProgress\nimport StandIn\n" + uses)
    let outcome = try sandbox.run(
      "swiftc -emit-module StandIn.swift -o StandIn.swiftmodule && \(typeCheck) -I . main.swift")
    #expect(
      exported.count > 30 && !outcome.errors.contains("ambiguous") && !outcome.errors.contains("no such module"),
      "\(outcome.errors)")
    let style = try #require(codeBlocks("swift", in: "docs/library.md").first { $0.contains(": Style {") })
    try sandbox.write("main.swift", "import StandIn\n" + style)
    try sandbox.ok("\(typeCheck) -I . main.swift")
  }
}
