import SheenKit
import SheenPlugins
import SheenTesting
import Testing

struct LoadingTests {
  let sandbox = try! Sandbox()

  init() throws {
    try sandbox.ok("mkdir plugins; cc -shared -fPIC $FIXTURES/abi-1.0/everything.c -o plugins/frozen.so -lm")
  }

  @Test(arguments: [false, true])
  func theFrozenPluginStillDrawsTheSameScene(isIsolated: Bool) throws {
    let plugin = try Plugin(
      path: sandbox.path("plugins/frozen.so"), isolation: isIsolated ? .worker(executable: products + "/sheen") : .none)
    let (usual, frame) = (try plugin.styles[0].style(), Frame(size: Size(240, 24), value: 0.8, time: 0.5))
    #expect(plugin.styles.map(\.name) == ["everything", "retro"] && usual.timing == Timing(period: 2, outro: 0.5))
    try Snapshot.check(usual, frame, against: checkout + "/Tests/Fixtures/abi-1.0/everything.svg")
    let changes = [
      "line-width": "4", "count": "1", "bold": "no", "color": "red", "colors": "red", "period": "3", "cap": "butt",
      "text": "é", "shape": "M0 0h9v9z",
    ]
    for (key, value) in changes {
      #expect(try plugin.styles[0].style(options: [key: value]).scene(for: frame) != usual.scene(for: frame), "\(key)")
    }
    let refusal = #expect(throws: LocatedError.self) { try plugin.styles[0].style(options: ["count": "7"]) }
    #expect(
      refusal?.place == .style("everything") && refusal?.root as? OptionError == .refused(reason: "seven is unlucky"))
    #expect(
      complaint { try plugin.styles[0].style(options: ["count": "8"]).scene(for: frame) }.contains(
        "eight cannot be drawn"))
  }

  @Test func eachKindOfBrokenLibraryHasItsMessageAndStopsNothingElse() throws {
    try sandbox.ok(
      """
      cd plugins; echo text > a.so; echo 'int x;' | cc -shared -xc - -o b.so
      echo 'void *sheen_plugin(void) { static int versions[] = {2, 0}; return versions; }' | cc -shared -fPIC -xc - -o c.so
      """)
    sandbox.environment["SHEEN_PLUGIN_PATH"] = "plugins"
    let list = try sandbox.ok("sheen list")
    let warnings = list.errors.split(separator: "\n")
    try #require(warnings.count == 3)
    #expect(
      warnings[0].contains("a.so is not a shared library") && warnings[1].contains("b.so has no sheen_plugin")
        && warnings[2].contains("c.so needs plugin ABI 2"))
    #expect(list.lines.contains { $0.hasPrefix("frozen/retro") && $0.contains("shadowed by the built-in") })
    #expect(try sandbox.ok("sheen export everything -o a.png; sheen info frozen/retro").errors == "")
    #expect(try sandbox.run("sheen pipe --style evrything").status == 2)
  }

  @Test func theSearchOrderHolds() throws {
    func origin(_ command: String) throws -> String? {
      try (sandbox.ok(command + " --json").json as? [String: Any])?["origin"] as? String
    }
    try sandbox.ok("sheen plugin install plugins/frozen.so; cp plugins/frozen.so here.so")
    #expect(
      try origin("sheen info retro") == "built-in"
        && origin("sheen info retro --plugin here.so") == sandbox.path("here.so"))
    #expect(
      try origin("SHEEN_PLUGIN_PATH=:nowhere: sheen info everything")
        == sandbox.path(".home/.local/share/sheen/plugins/frozen.so"))
    #expect(try origin("SHEEN_PLUGIN_PATH=plugins sheen info everything") == sandbox.path("plugins/frozen.so"))
    try sandbox.ok("sheen plugin remove everything")
    #expect(try sandbox.run("sheen info everything").status == 2)
  }

  @Test func aBuiltInStyleLoadsNoPlugin() throws {
    try sandbox.ok(
      #"echo '__attribute__((constructor)) void f(void) { creat("loaded", 420); }' | cc -w -shared -fPIC -include fcntl.h -xc - -o plugins/spy.so"#
    )
    try sandbox.ok("export SHEEN_PLUGIN_PATH=plugins; sheen export zip -o a.png; sheen pipe a.png > b.png")
    #expect(!sandbox.exists("loaded"))
    try sandbox.ok("SHEEN_PLUGIN_PATH=plugins sheen list")
    #expect(sandbox.exists("loaded"))
  }

  @Test func aParameterOfTheWrongTypeDoesNotCompile() throws {
    let outcome = try sandbox.run(
      "sheen plugin new wrong -l c; sed -i 's/double pulse/int pulse/' wrong/wrong.c; sheen plugin build wrong")
    #expect(outcome.status == 1 && outcome.errors.contains("conflicting types"))
  }
}
