import Foundation
import SheenFoundation
import SheenPlugins
import SheenProgress
import SheenSystem
import Testing

/// What an app's author does beyond drawing a bar.
struct AppTests {
  let recorder = ProgressRecorder()
  let sandbox = try! Sandbox()

  @Test func anObserverHasTheLastStateBeforeTheEndingReturns() {
    let seen = Monitor<[ProgressSnapshot]>([])
    var options = ProgressDisplay.Options()
    options.reporting = .never
    options.handlesSignals = false
    options.observers = [{ snapshot in seen.with { $0.append(snapshot) } }]
    let bar = ProgressBar(total: 2, display: ProgressDisplay(options))
    let child = bar.child(total: 4)
    child.advance()
    #expect(eventually { seen.with { $0.last?.fraction == 0.125 } })
    bar.fail("why")
    #expect(eventually { seen.with { $0.last?.state == .failed && $0.last?.children.first?.state == .stopped } })
  }

  @Test func installedStylesAreThoseThatTheCommandLists() throws {
    try sandbox.ok(
      """
      sheen plugin new mine --language lua; sheen plugin install mine; echo 'nonsense(' > ~/.local/share/sheen/plugins/bad.lua
      mkdir -p ~/.config/sheen; printf '[style brand]\\nbase = slim\\ncolors = #611f69\\n' > ~/.config/sheen/config
      """)
    var warnings: [String] = []
    let registry = StyleRegistry.installed(environment: sandbox.environment) { warnings.append($0) }
    let listed = try #require(sandbox.run("sheen list --json").json as? [[String: Any]]).compactMap {
      $0["name"] as? String
    }
    #expect(registry.definitions.map(\.name).sorted() == listed.sorted() && listed.contains("mine"))
    #expect(warnings.count == 1 && warnings[0].contains("bad.lua"))
    let colors = try registry.definition(named: "brand").options.first { $0.name == "colors" }
    #expect(colors?.defaultText == "#611f69" && colors?.type == "colors")
    #expect(try registry.style(named: "mine").text(value: 0.5, color: .always).contains("\u{1B}["))
    _ = try registry.style(named: "logo", options: ["picture": checkout + "/Examples/logo.svg"])
  }

  @Test func aFrameAsTextFillsItsCellsAndMovesNoCursor() throws {
    for definition in StyleRegistry.builtIn.definitions {
      let style = try definition.style()
      let rows = try style.text(value: 0.5, width: 30, rows: 2, color: .always).split(
        separator: "\n", omittingEmptySubsequences: false)
      let plain = rows.map { $0.replacing(/\e\[[\d;]*m/.matchingSemantics(.unicodeScalar), with: "") }
      #expect(
        plain.count == 2 && plain.allSatisfy { !$0.contains("\u{1B}") && TextRun.columns(of: String($0)) <= 30 },
        "\(definition.name)")
      #expect(try !style.text(value: nil, color: .never).contains("\u{1B}"))
    }
  }

  @Test func aLibraryThatOnlyReportsGetsNoDrawingNames() throws {
    try sandbox.write(
      "main.swift",
      "import SheenTasks\n_ = ProgressBar.unshown().child(total: 1)\n_ = (Color.self, Style.self, Path.self, Column.self)\n"
    )
    let errors = try sandbox.run("\(typeCheck) main.swift").errors
    #expect(
      Set(errors.matches(of: /error: cannot find '(\w+)'/).map(\.1)) == ["Color", "Style", "Path", "Column"],
      "\(errors)")
  }

  @Test(arguments: [("", "warning: diskFull"), ("--hears-warnings", "heard: diskFull")])
  func aWarningDoesNotNameSheen(flag: String, start: String) throws {
    let terminal = try Terminal("exec Puppet \(flag)")
    try terminal.send("broken")
    try terminal.finish()
    #expect(terminal.texts.count == 2 && terminal.texts[0].hasPrefix(start), "\(terminal.texts)")
  }

  @Test func whatOthersPrintWaitsForAPrompt() throws {
    let terminal = try Terminal("exec Puppet")
    try terminal.send("new job 9", "interrupted job")
    try terminal.wait { $0.sandbox.exists("printed") }
    try terminal.type("Ada\n")
    try terminal.finish()
    #expect(terminal.texts.prefix(3) == ["Name? Ada", "Hello, Ada", "from elsewhere"])
  }

  @Test(arguments: [("exit", "stopped"), ("\u{03}", "cancelled")])
  func theLineThatIsLeftHasTheLastCount(ending: String, word: String) throws {
    let terminal = try Terminal("exec Puppet")
    try terminal.send("new job 10")
    try terminal.wait(for: "0%")
    try terminal.send("add job 7", "touch added")
    if ending == "exit" {
      try terminal.send(ending)
    } else {
      try terminal.wait { $0.sandbox.exists("added") }
      try terminal.type(ending)
      try terminal.wait(for: "after")
    }
    try terminal.finish()
    let line = try Regex("70% +\(word) after .* at 7/10$")
    #expect(terminal.isRestored && terminal.texts.last?.contains(line) == true, "\(terminal.texts)")
  }

  @Test func theInstallerAsksAndCanBeInterrupted() throws {
    let terminal = try Terminal(
      "InstallerExample here fonts && InstallerExample here fonts; exec InstallerExample here", columns: 120, rows: 50)
    try terminal.wait(for: "[y/N]")
    try terminal.type("n\n")
    try terminal.wait { $0.texts.contains { $0.contains(/kernel .* [1-6]?\d%/) } }
    try terminal.type("\u{03}")
    #expect(try terminal.finish() == 130 && terminal.isRestored)
    let text = terminal.texts.joined(separator: "\n")
    #expect(
      text.matches(of: /the earlier version was kept/).count == 1
        && text.contains(/• Install .* [1-8]?\d%\s+cancelled/), "\(text)")
  }

  @Test func theInstallersJSONEndsEveryTask() throws {
    let tasks = try events(in: sandbox.ok("InstallerExample here --json").output)
    #expect(
      tasks.filter(\.hasEnded).map(\.label).sorted() == [
        "Configure", "Download", "Install", "Unpack", "archives", "fonts", "kernel", "manual",
      ])
    #expect(tasks.last { $0.label == "Download" }?.count == 10 << 20 && tasks.last?.id == 1)
  }

  @Test func aBarThatIsDroppedOnASinksThreadDoesNotHangIt() throws {
    var options = ProgressDisplay.Options()
    let log = try Descriptor(opening: sandbox.path("log"), [.write, .create])
    defer { log.close() }
    (options.fileDescriptor, options.reporting, options.handlesSignals, options.environment) = (
      log.raw, .always, false, [:]
    )
    let progress = Progress(totalUnitCount: 1)
    ProgressBar(label: "root", display: ProgressDisplay(options)).child(label: "part").follow(progress)
    progress.completedUnitCount = 1
    #expect(try eventually { try sandbox.read("log").contains("stopped") })
  }

  @Test func aBarThatListensForSubprocessesStillStopsWhenItIsDropped() throws {
    let path = try #require(recorder.bar().subprocessEnvironment.values.first)
    #expect(recorder.snapshots.last?.state == .stopped && eventually { FileStatus(path: path) == nil })
  }
}
