import SheenKit
import SheenPlugins
import SheenTesting
import Testing

struct LuaTests {
  let sandbox = try! Sandbox()

  /// The body starts on line 2.
  private func script(_ body: String, options: String = "", before: String = "") throws {
    try sandbox.write(
      "mine.lua", "\(before) return { options = { \(options) }, draw = function(canvas, frame, options)\n\(body)\nend }"
    )
  }

  @Test(arguments: [false, true])
  func theFrozenScriptStillDrawsTheSameScene(isIsolated: Bool) throws {
    let folder = checkout + "/Tests/Fixtures/lua-1"
    let definition = try Plugin(
      path: folder + "/everything.lua", isolation: isIsolated ? .worker(executable: products + "/sheen") : .none
    ).styles[0]
    let usual = try definition.style()
    let frame = Frame(size: usual.layout.size, value: 0.8, time: 0.5)
    #expect(usual.layout == Layout(size: Size(240, 48), rows: 2) && usual.timing == Timing(period: 2, outro: 0.5))
    try Snapshot.check(usual, frame, against: folder + "/everything.svg")
    let changes = [
      "line-width": "4", "count": "1", "bold": "no", "color": "red", "colors": "red", "cap": "butt", "words": "]]\\",
      "shape": "M0 0h9v3z",
    ]
    for (key, value) in changes {
      #expect(try definition.style(options: [key: value]).scene(for: frame) != usual.scene(for: frame), "\(key)")
    }
    #expect(complaint { try definition.style(options: ["count": "7"]) }.contains("seven is unlucky"))
    #expect(
      complaint { try definition.style(options: ["count": "8"]).scene(for: frame) }.contains(
        "everything.lua:23: eight cannot"))
  }

  @Test(arguments: ["mascot", "hearts", "pill"])
  func theSamplesConformAndAreShort(name: String) throws {
    #expect(try sandbox.ok("sheen plugin check $CHECKOUT/Plugins/\(name)").output.hasPrefix("\(name): ok"))
    #expect(try sandbox.ok("cat $CHECKOUT/Plugins/\(name)/\(name).lua | wc -l").lines.compactMap { Int($0) }[0] < 60)
  }

  @Test func aScriptHasOnlyThePureLibraries() throws {
    try script(
      "local names = {}; for name in pairs(_G) do names[#names + 1] = name end; error(table.concat(names, ' ') .. ' ' .. tostring(string.dump))"
    )
    let globals = """
      _G _VERSION assert coroutine error getmetatable ipairs math next pairs pcall print rawequal rawget rawlen rawset select \
      setmetatable sheen string table tonumber tostring type utf8 xpcall nil
      """
    #expect(
      try sandbox.run("sheen export mine --plugin mine.lua -o a.png").errors.hasSuffix("mine.lua:2: \(globals)\n"))
  }

  @Test func bytecodeIsRefused() throws {
    try sandbox.write("mine.lua", "\u{1B}LuaT")
    #expect(try sandbox.run("sheen plugin check mine.lua").errors.contains("binary chunk"))
  }

  @Test func framesRepeatExactlyAndLeaveNothingBehind() throws {
    try script(
      """
      calls = calls + 1
      local keys, x = {}, 0
      for index = 1, 40 do keys["k" .. index] = index end
      for _, width in pairs(keys) do x = (x * 3 + width) % 400 end
      canvas:rect(x, calls, 60 * math.random() + keys[next(keys)], 9):fill("red")
      canvas:text(tostring({}) .. ("%s"):format(print), 0, 0, 8, 16, "red")
      """, before: "local calls = 0;")
    try sandbox.ok("for name in a b; do sheen export mine --plugin mine.lua --frames 6 -o $name/%d.svg; done")
    #expect(try sandbox.ok("md5sum a/* b/* | cut -c-32 | sort -u").lines.count == 1)
  }

  @Test(arguments: [
    ("canvas:rect(0, 0, frame.nothing, 4)", "mine.lua:2: rect: width: a number is needed, not nil"),
    ("canvas:rekt()", "did you mean 'rect'"),
    ("canvas.rect(1)", "mine.lua:2: call it with a colon"), ("canvas:fill('reed')", "mine.lua:2: fill: "),
    ("x = = 1", "mine.lua:2: unexpected"),
    ("while true do end", "mine.lua:2: it runs for too long"),
    ("local text = ('x'):rep(1 << 30)", "over 256 MB of memory"),
    ("canvas:style('logo', { picture = 'mine.png' })", "a picture is needed"),
    ("canvas:rect(0, 0, 1 / 0, 1)", "division by zero"),
  ])
  func anErrorGivesTheFileLineAndCause(body: String, words: String) throws {
    try script(body)
    let outcome = try sandbox.run("SHEEN_PLUGIN_PATIENCE=20 sheen export mine --plugin mine.lua -o a.png")
    #expect(outcome.status == 1 && outcome.errors.contains(words), "\(outcome.errors)")
  }

  @Test func aLiveCommandGoesOnWithAPlainBar() throws {
    try script("error('oops')")
    let terminal = try Terminal("seq 9 | sheen pipe --plugin mine.lua --style mine > out", columns: 150, in: sandbox)
    #expect(
      try terminal.finish() == 0 && terminal.texts[0].contains("mine.lua:2: oops")
        && terminal.texts.last?.contains("█") == true)
  }

  @Test(arguments: ["../out.png", "link.png", "/etc/passwd"])
  func aPicturesNameCannotLeadOutOfItsFolder(name: String) throws {
    try script("", options: "{ name = 'art', type = 'picture', default = '\(name)' }")
    let outcome = try sandbox.run(
      "mkdir own; mv mine.lua own; convert xc:red out.png; ln -s ../out.png own/link.png; sheen plugin check own")
    #expect(outcome.status == 1 && outcome.errors.contains("own folder"), "\(outcome.errors)")
  }

  @Test func aScriptIsInstalledFromGitWithItsPicturesAndRemovedWithThem() throws {
    let outcome = try sandbox.ok(
      """
      cp -r $CHECKOUT/Plugins/mascot shared; git -C shared init -q; git -C shared add .
      git -C shared -c user.name=test -c user.email=test commit -qm Share
      sheen plugin install file://$PWD/shared; rm -rf shared; sheen export mascot -o a.png
      """)
    #expect(
      outcome.errors == "" && sandbox.listing(".home/.local/share/sheen/plugins/mascot") == ["mascot.lua", "snail.gif"])
    try sandbox.ok("sheen plugin remove mascot")
    #expect(sandbox.listing(".home/.local/share/sheen/plugins") == [])
  }

  @Test func oneThatLacksAPictureIsNotInstalledAtAll() throws {
    #expect(try sandbox.run("cp $CHECKOUT/Plugins/mascot/mascot.lua .; sheen plugin install mascot.lua").status == 1)
    #expect(!sandbox.exists(".home/.local/share/sheen/plugins"))
  }

  @Test func nativeCodeIsAnnouncedAndFromAURLIsAskedAbout() throws {
    try sandbox.ok(
      "cp -r $CHECKOUT/Plugins/pole .; cd pole; git init -q; git add .; git -c user.name=test -c user.email=test commit -qm Share"
    )
    let terminal = try Terminal("sheen plugin install file://$PWD/pole", in: sandbox)
    try terminal.wait(for: "Go on?")
    try terminal.type("n\n")
    #expect(try terminal.finish() == 1 && !sandbox.exists(".home/.local"))
    #expect(try sandbox.ok("sheen plugin install pole; sheen info pole").errors.contains("native code"))
  }

  @Test func checkShowsWhereSwiftTraps() throws {
    try sandbox.write(
      "trap/Trap.swift",
      """
      import SheenKit
      struct Trap: Style {
        func scene(for frame: Frame) -> Scene { [Scene()][Int(2 * sin(frame.value ?? 0))] }
      }
      @_cdecl("sheen_plugin") public func entry() -> UnsafeRawPointer { exportPlugin(Trap()) }
      """)
    let outcome = try sandbox.run("sheen plugin check trap", seconds: 600)
    #expect(
      outcome.status == 1 && outcome.errors.contains("Index out of range") && outcome.errors.contains("Trap.swift:3"),
      "\(outcome.errors)")
    #expect(!outcome.output.contains("division"))
  }
}

struct PreviewTests {
  let sandbox = try! Sandbox()

  @Test func everyStateIsShownAtTwoSizes() throws {
    let terminal = try Terminal("sheen preview ascii", rows: 24)
    #expect(try terminal.finish() == 0 && terminal.texts.count { $0.hasPrefix("Text, ") } == 2)
    #expect(
      ["0%", "unknown", "finished", "failed", "=X.", "<="].allSatisfy { word in
        terminal.texts.count { $0.contains(word) } >= 2
      }, "\(terminal.texts)")
  }

  @Test func theSheetHasADarkAndALightHalf() throws {
    try sandbox.ok("sheen preview fire -o sheet.png")
    #expect(
      try sandbox.measure("[bands(load('sheet.png').crop((x, 0, x + 756, 999))) > 8 for x in (0, 756)] == [True, True]")
        == 1)
    #expect(
      try sandbox.measure("load('sheet.png').getpixel((1500, 2))[0] - load('sheet.png').getpixel((2, 2))[0]") > 200)
    #expect(try sandbox.run("sheen preview fire -o sheet.png").status == 2)
  }

  @Test(arguments: [("lua", "mine.lua"), ("c", "mine.c")])
  func aSaveReloadsAndAnErrorKeepsTheLastPicture(language: String, file: String) throws {
    let terminal = try Terminal(
      "sheen plugin new mine --language \(language); exec sheen preview --watch mine", rows: 24, in: sandbox)
    func head() -> [Int]? { terminal.background(row: 4, column: 32) }
    try terminal.wait { _ in head()?[2] ?? 0 > 200 }
    try sandbox.ok("sed -i 's/#22d3ee/gold/' mine/\(file)")
    try terminal.wait { _ in head()?[2] ?? 255 < 60 }
    try sandbox.ok("echo 'oops oops' >> mine/\(file)")
    try terminal.wait { $0.rows.joined().contains("\(file):") }
    #expect(head()?[0] ?? 0 > 200)
    try terminal.type("\u{03}")
    #expect(try terminal.finish() == 130 && terminal.isRestored)
  }
}
