import SheenKit
import SheenPlugins
import Testing

/// What the author of a script is told.
struct AuthorTests {
  let sandbox = try! Sandbox()
  private let bar = "canvas:rect(0, 0, frame.width * (frame.value or 0), frame.height):fill('red')"

  /// The body is line 3, and the keys line 1.
  private func script(_ body: String, keys: String = "") throws {
    try sandbox.write(
      "mine.lua",
      "return { \(keys)\noptions = { { name = 'tint', type = 'color', default = 'red' } }, draw = function(canvas, frame, options)\n\(body)\nend }"
    )
  }

  /// In CSS, half-way from gold to transparent on white is (255, 235, 128).
  @Test(arguments: ["mine --plugin mine.lua", "blocks --set colors=gold,transparent"])
  func aGradientToTransparentKeepsItsColour(words: String) throws {
    try script(
      "canvas:set_linear(0, 0, frame.width, 0, { 'gold', 'transparent' }); " + bar.replacing("'red'", with: ""))
    try sandbox.ok("sheen export \(words) --value 100% --background white -o a.png")
    let (red, blue) = try (
      sandbox.measure("load('a.png').getpixel((240, 12))[0]"), sandbox.measure("load('a.png').getpixel((240, 12))[2]")
    )
    #expect(red > 235 && abs(blue - 128) < 25, "\(red) \(blue)")
  }

  @Test func aSecondColourThatWouldNotShowIsRefused() throws {
    try sandbox.write(
      "mine.lua",
      """
      return { options = { { name = 'color', type = 'color', default = 'red' } }, draw = function(canvas, frame, options)
        canvas:rect(0, 0, 9, 9):fill(canvas:ink(options.color, 'green'))
      end }
      """)
    let outcome = try sandbox.run("sheen export mine --plugin mine.lua --set colors=blue,red -o a.png")
    #expect(outcome.status == 2 && outcome.errors.contains("no use of 'colors'"), "\(outcome.errors)")
  }

  private func result(of body: String) throws -> String {
    try script(body)
    return complaint {
      try Plugin(path: sandbox.path("mine.lua"), isolation: .none).styles[0].style().scene(
        for: Frame(size: Size(9, 9), value: 1))
    }
  }

  @Test(arguments: [
    ("canvas:fill(options.tnit)", "", "mine.lua:3: unknown option 'tnit'; did you mean 'tint'?"),
    ("canvas:stroke('red', { widht = 2 })", "", "mine.lua:3: stroke: unknown key 'widht'; did you mean 'width'?"),
    (
      "if frame.outcome == 'failed' then canvas:begin_group({ opactiy = 1 }):end_group() end", "",
      "did you mean 'opacity'?"
    ),
    ("canvas:circle(0, 0, 1, 'red'):fill()", "", "mine.lua:3: circle takes (x, y, radius)"),
    ("canvas:fill(GOLD)", "", "mine.lua:3: fill: the colour is nil"), ("sheen.rgb(255, 128, 0)", "", "not to 255"),
    ("canvas:set_linear(0, 0, 9, 0, { { 0, 'red' }, { 100, 'blue' } })", "", "mine.lua:3: set_linear: places and"),
    ("canvas:begin_group({ opacity = 50 }):end_group()", "", "not to 100"),
    ("local unused = frame.vaule", "", "mine.lua:3: unknown field 'vaule'; did you mean 'value'?"),
    ("", "peroid = 2, author = 'me',", "mine.lua:1: unknown key 'peroid'; did you mean 'period'?"),
    ("", "describe = function() return { row = 2 } end,", "mine.lua:1: unknown key 'row'; did you mean 'rows'?"),
  ])
  func aSlipIsRefusedByCheckAndPreviewAndIsAWarningElsewhere(body: String, keys: String, words: String) throws {
    try script(body + "; " + bar, keys: keys)
    let (check, preview) = try (sandbox.run("sheen plugin check mine.lua"), sandbox.run("sheen preview mine.lua"))
    #expect(check.status == 1 && check.lines.count == 1 && check.output.contains(words), "\(check.output)")
    #expect(preview.status == 1 && preview.errors.contains(words), "\(preview.errors)")
    let errors = try sandbox.ok("sheen export mine --plugin mine.lua --frames 9 --fail -o a.gif").errors
    #expect(
      errors.split(separator: "\n").count == 1 && errors.contains("warning") && errors.contains(words), "\(errors)")
  }

  @Test(arguments: [
    ("canvas:rect(0, 0, 4)", "rect: height: a number is needed, not nil"),
    ("canvas:write('a', 0, 0, {}, 'red')", "write: font: a number"),
    ("canvas:circle(0, 0, options.size)", "radius: a number is needed, not nil (mine.lua:3: unknown option 'size'"),
    ("frame.phase(2)", "with a colon"), ("canvas:print()", "unknown call 'print'"),
    ("canvas:ease('bouncy', 0)", "unknown easing"), ("for _ in pairs(nil) do end", "a table is needed, not nil"),
    ("for i = 1, 9 do pcall(function() while true do end end) end", "mine.lua:3: it runs for too long"),
    ("xpcall(function() while true do end end, function() while true do end end)", "too long"),
    ("for i = 1, 3 do coroutine.wrap(function() for j = 1, 40e6 do end end)() end", "too long"),
    ("while true do coroutine.wrap(function() for j = 1, 900 do end end)() end", "too long"),
    ("setmetatable({}, { __gc = false })", "__gc"), ("getmetatable(sheen.rgb(0, 0, 0)).__gc = print", "index"),
    ("error('[' .. tostring(setmetatable({}, { __metatable = { __tostring = true } })) .. ']')", "[table]"),
    ("string.find = function() end; string.format('%p', {})", "%p is not allowed"),
  ])
  func aMistakeNamesItsCause(body: String, words: String) throws {
    let said = try result(of: body)
    #expect(said.contains(words), "\(said)")
  }

  @Test(arguments: [
    (
      "local t, n = {}, 0; for i = 1, 1e5 do t['k' .. i] = 1 end; for _, v in next, t do n = n + v end; error(n)",
      "100000"
    ),
    (
      "local t, n = {}, 0; for i = 1, 2000 do t[i] = 1 end; while next(t) do t[next(t)], n = nil, n + 1 end; error(n)",
      "2000"
    ),
    (
      "local t, s = { a = 1, b = 2, c = 3, 4 }, ''; for k, v in next, t do t[k], t.b, s = nil, nil, s .. v end; error(s)",
      "413"
    ),
    (
      "local t, s = {}, ''; for i = 1, 3 do t[{}], t[function() return i end], t[coroutine.create(print)] = i, i, i end; for _, v in pairs(t) do s = s .. v end; error(s)",
      "111222333"
    ),
  ])
  func ordinaryLuaWorks(body: String, answer: String) throws {
    let said = try result(of: body)
    #expect(said.hasSuffix("mine.lua:3: " + answer), "\(said)")
  }

  @Test func aFirstLineForTheShellIsPassedOver() throws {
    try sandbox.write("mine.lua", "#!/usr/bin/env lua\r\nreturn { draw = function() error('here') end }")
    #expect(try sandbox.run("sheen export mine --plugin mine.lua -o a.png").errors.contains("mine.lua:2: here"))
  }

  @Test func inkTurnsRedWithNoOutro() throws {
    try script("canvas:rect(0, 0, frame.width, frame.height):fill(frame:ink('blue'))")
    try sandbox.ok("sheen export mine --plugin mine.lua --fail -o a.png")
    #expect(try sandbox.measure("load('a.png').getpixel((9, 9)) == (255, 59, 48, 255)") == 1)
  }

  @Test func checkSeesWhatATerminalShows() throws {
    try script("canvas:rect(0, 0, frame.width * (frame.value or 0), frame.height):fill('#ff00001c')")
    let outcome = try sandbox.run("sheen plugin check mine.lua")
    #expect(outcome.status == 1 && outcome.output.contains("nothing shows in 40x1 cells"), "\(outcome.output)")
  }

  @Test(arguments: [
    ("options.mood == 'storm'", "with mood=storm, running"), ("not options.colors[2]", "with colors=teal"),
    ("frame.label ~= ''", "running at 480x24"), ("frame.has_few_colors", "in text"), ("frame.width < 2", "any size"),
  ])
  func checkTriesEachBranch(condition: String, words: String) throws {
    let options =
      "{ name = 'mood', type = 'choice', default = 'calm', choices = 'calm,storm' }, { name = 'colors', type = 'colors', default = 'red,blue' }"
    try sandbox.write(
      "mine.lua",
      "return { options = { \(options) }, draw = function(canvas, frame, options) assert(not (\(condition))); \(bar) end }"
    )
    let outcome = try sandbox.run("sheen plugin check mine.lua")
    #expect(outcome.status == 1 && outcome.output.contains(words), "\(outcome.output)")
  }

  @Test func aJumpIsOnlyAdvice() throws {
    try script(
      bar
        + "; canvas:circle(frame:phase(2) * (frame.width - 20) + 10, 12, 10):fill('gold'):rect(0, 0, 200 * frame:phase(2), 9):fill('blue')",
      keys: "period = 2,")
    #expect(
      try sandbox.ok("sheen plugin check mine.lua").output.contains("advice: with no value, the loop jumps at its seam")
    )
  }

  @Test(arguments: [
    ("width = 560, height = 140,", 5), ("height = 36,", 1), ("width = 96, height = 96,", 4),
    ("height = 140, rows = 1,", 1),
  ])
  func rowsFollowFromTheShape(keys: String, rows: Int) throws {
    try script(bar, keys: keys)
    #expect(try Plugin(path: sandbox.path("mine.lua"), isolation: .none).styles[0].style().layout.rows == rows)
  }

  @Test func aCommonOptionThatAStyleIgnoresIsRefused() throws {
    try script(bar)
    let outcome = try sandbox.run("sheen export mine --plugin mine.lua --set track=red -o a.png")
    #expect(outcome.status == 2 && outcome.errors.contains("no use of 'track'"))
  }
}
