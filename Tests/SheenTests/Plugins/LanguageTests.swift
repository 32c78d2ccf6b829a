import SheenKit
import SheenSystem
import Testing

/// The four languages have the same calls, and draw the same with those that ABI 1.2 added.
struct LanguageTests {
  let sandbox = try! Sandbox()

  private func text(_ path: String) throws -> String {
    String(decoding: try Descriptor.contents(of: checkout + "/" + path), as: UTF8.self)
  }

  private func names(_ pattern: Regex<(Substring, Substring)>, in path: String, after start: String) throws -> Set<
    String
  > {
    Set(
      try text(path).split(separator: start, maxSplits: 1)[1].matches(of: pattern).map {
        $0.1 == "end" ? "end_group" : String($0.1)
      })
  }

  @Test func noCallIsMissingFromALanguageTheEditorsTypesOrTheManual() throws {
    let calls = try names(
      /\(\*(\w+)\)\(SheenCanvas/, in: "Sources/Drawing/CSheenPlugin/sheen_plugin.h", after: "struct SheenCanvas {")
    let inLua = calls.union(["style"])
    #expect(
      try calls.count > 35 && calls.isSubset(of: names(/pub fn (\w+)\(/, in: "SDK/rust/sheen.rs", after: "\ncanvas! {"))
    )
    #expect(
      try names(/field (\w+) fun\(self: Canvas/, in: "SDK/templates/lua/sheen.d.lua", after: "class Canvas") == inLua)
    #expect(try names(/\*\*(\w+)\*\*/, in: "docs/drawing.md", after: "## The frame") == inLua)

    let attempts = (inLua.sorted() + ["nothing"]).map { "try('\($0)')" }.joined(separator: " ")
    try sandbox.write(
      "all.lua",
      """
      return { draw = function(canvas)
        local unknown = ''
        local function try(name) if tostring(select(2, pcall(canvas[name], canvas))):find('unknown call') then unknown = unknown .. name end end
        \(attempts) error('[' .. unknown .. ']')
      end }
      """)
    #expect(try sandbox.run("sheen export all --plugin all.lua -o a.png").errors.contains("[nothing]"))

    let kit = try sandbox.ok("cat $(find $CHECKOUT/Sources/Drawing/SheenKit -name '*.swift')").output
    let inSwift = try text("docs/drawing.md").split(separator: "\n").filter { $0.hasPrefix("| **") }.map {
      $0.split(separator: " | ")[2]
    }
    #expect(inSwift.count == inLua.count - 1 && !inSwift.contains("None"))
    for member in inSwift.joined().map(String.init).joined().matches(of: /\.(\w+)/).map(\.1) {
      #expect(["func \(member)(", "var \(member):", "case \(member)("].contains(where: kit.contains), "\(member)")
    }
  }

  private func expectTheFrozenPictures(from plugin: String) throws {
    try sandbox.ok("cc -shared -fPIC $FIXTURES/abi-1.2/additions.c -o frozen.so -lm")
    for flags in ["", "--set colors=red,gold --set track=teal", "--value 1 --outro", "--fail --set failure=plum"] {
      try sandbox.ok(
        "for p in frozen.so \(plugin); do sheen export additions --plugin $p \(flags) --format png -o - | md5sum; done > sums; [ $(sort -u sums | wc -l) = 1 ]"
      )
    }
  }

  @Test func theFrozenPluginAndLuaDrawWhatABrowsersLibraryDoes() throws {
    try sandbox.write(
      "twin.lua",
      """
      return { name = "additions", width = 200, height = 60, draw = function(canvas, frame)
        canvas:circle(0, 0, 10):transform_path({ scale_x = 2, x = 20, y = 10 }):fill(frame:ink(canvas:color_at("blue", 1), "lime"))
        canvas:move_to(0, 30):line_to(200, 30):dash(10, 5, 3):stroke(canvas:track("blue"), 4)
        canvas:rect(0, 40, 100 * canvas:ease("ease-in", 0.5), 20 * canvas:noise(1.3, 4, 7)):fill()
        canvas:set_letter_spacing(6):write("AVA", 200, 20, 20, "blue", "right")
      end }
      """)
    try expectTheFrozenPictures(from: "twin.lua")
    try sandbox.write(
      "same.svg",
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="200" height="60"><ellipse cx="20" cy="10" rx="20" ry="10" fill="blue"/>
      <path d="M0 30H200" stroke="blue" stroke-width="4" stroke-dasharray="10 5" stroke-dashoffset="3"/></svg>
      """)
    try sandbox.ok("sheen export additions --plugin frozen.so -o a.png; rsvg-convert same.svg -o same.png")
    #expect(
      try sandbox.measure(
        "max(mean_error(load('a.png').crop(box), load('same.png').crop(box)) for box in [(0, 0, 50, 20), (0, 26, 200, 34)])"
      ) < 1)
    #expect(try sandbox.measure("load('a.png').crop((0, 40, 200, 60)).getbbox()[2]") == 32)
    #expect(try sandbox.ok("sheen info additions --plugin frozen.so").output.contains("2 rows"))
  }

  @Test func swiftDrawsTheSame() throws {
    try sandbox.write(
      "twin/Twin.swift",
      """
      import SheenKit

      struct Additions: Style {
        let layout = Layout(size: Size(200, 60))

        func scene(for frame: Frame) -> Scene {
          let blue = Color(hex: 0x0000FF)
          let oval = Path.circle(center: .zero, radius: 10).transformed(by: Transform.scale(2, 1).then(.translation(20, 10)))
          let box = Rect(y: 40, width: 100 * Easing.easeIn(0.5), height: 20 * BarState.noise(at: 1.3, steps: 4, channel: 7))
          var scene = Scene()
          scene.fill(oval, frame.ink(frame.gradient([blue]).color(at: 1), success: Color(hex: 0x00FF00)))
          scene.stroke(Path(points: [Point(0, 30), Point(200, 30)]).dashed(10, gap: 5, offset: 3), frame.track(blue), Stroke(width: 4))
          scene.fill(.rect(box), frame.track(blue))
          scene.write("AVA", at: Point(200, 20), font: Font(size: 20), color: blue, alignment: .right, spacing: 6, for: frame)
          return scene
        }
      }

      @_cdecl("sheen_plugin") public func entry() -> UnsafeRawPointer { exportPlugin(Additions()) }
      """)
    try sandbox.ok("sheen plugin build twin", seconds: 600)
    try expectTheFrozenPictures(from: "twin/twin.so")
  }

  @Test(.enabled(if: isInstalled("cargo"))) func rustDrawsTheSame() throws {
    try sandbox.ok("sheen plugin new twin --language rust")
    try sandbox.write(
      "twin/src/lib.rs",
      """
      #[macro_use]
      mod sheen;
      use sheen::*;

      plugin! { style "additions", "", describe, draw {} }

      fn describe(description: &mut Description) { (description.width, description.height) = (200.0, 60.0); }

      fn draw(canvas: &mut Canvas, frame: &LiveFrame) {
          assert!(!frame.has_few_colors() && !frame.is_on_dark());
          let blue = Color::hex(0x0000FF);
          let (own, track) = (canvas.color_at(blue, 1.0), canvas.track(blue));
          let (ink, width, height) = (canvas.ink(own, Color::hex(0x00FF00)), canvas.ease("ease-in", 0.5), canvas.noise(1.3, 4, 7));
          canvas.circle(0.0, 0.0, 10.0).transform_path(Transform::scale(2.0, 1.0, 20.0, 10.0)).set_color(ink).fill(Rule::NonZero);
          canvas.move_to(0.0, 30.0).line_to(200.0, 30.0).dash(10.0, 5.0, 3.0).set_color(track).stroke(Pen { cap: Cap::Butt, ..Pen::round(4.0) });
          canvas.rect(0.0, 40.0, 100.0 * width, 20.0 * height, 0.0).fill(Rule::NonZero);
          canvas.set_letter_spacing(6.0).write("AVA", 200.0, 20.0, Font::sans(20.0), blue, Alignment::Right);
      }
      """)
    try sandbox.ok("sheen plugin build twin", seconds: 600)
    try expectTheFrozenPictures(from: "twin/twin.so")
  }

  @Test func spacingAddsRoomBetweenLettersButLeavesAJoinedScriptWhole() {
    let (frame, font) = (Frame(size: Size(99, 99), value: nil), Font(size: 10))
    var scene = Scene()
    scene.write("سلام", at: .zero, font: font, color: .black, spacing: 4, for: frame)
    #expect(
      scene.nodes.count == 1
        && abs(frame.measure("abc", font: font, spacing: 4).width - frame.measure("abc", font: font).width - 8) < 1e-9)
  }

  @Test(arguments: 1...40)
  func dashesTakeTheirShareOfAnyPath(seed: Int) {
    var random = Seeded(seed)
    func number(_ range: ClosedRange<Double>) -> Double { Double.random(in: range, using: &random) }
    let path = Path.rect(Rect(width: number(20...300), height: number(20...300)), radius: number(0...50))
    let (dash, gap) = (number(0.5...30), number(0.5...30))
    let cut = path.dashed(dash, gap: gap, offset: number(-999...999))
    #expect(abs(cut.length - path.length * dash / (dash + gap)) <= min(dash, gap) + 0.5)
  }
}
