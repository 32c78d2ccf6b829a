import Testing

/// What ABI 1.1 added, from each language. All three draw the same picture.
struct PluginArtTests {
  let sandbox = try! Sandbox()
  private let export = "sheen export additions --set art=art.gif --time 0.35 --value 30% --total 10 -N Job"

  init() throws {
    try sandbox.ok(
      """
      cc -shared -fPIC $FIXTURES/abi-1.1/additions.c -o frozen.so -lm
      convert -delay 30 -size 4x4 xc:lime -size 4x4 xc:yellow -loop 0 art.gif
      \(export) --plugin frozen.so -o frozen.png
      """)
  }

  @Test func theFrozenPluginStillDrawsItsPicturesAndText() throws {
    let spots = "[load('frozen.png').getpixel(at) for at in [(9, 9), (30, 9), (9, 30), (22, 30), (30, 30)]]"
    #expect(
      try sandbox.measure(
        "\(spots) == [(0, 255, 0, 255), (255, 255, 0, 255), (255, 0, 255, 128), (255, 0, 0, 255), (0, 0, 255, 255)]")
        == 1)
    #expect(try sandbox.measure("min(load('frozen.png').crop((20, 20, 40, 40)).getchannel('A').getdata())") == 255)
    let left = try [0, 36].map {
      try sandbox.measure("load('frozen.png').crop((41, \($0), 300, \($0 + 30))).getbbox()[0]")
    }
    #expect(left[0] > 50 && abs(left[0] - left[1]) <= 3)
  }

  @Test func aLiveBarTellsItsFiguresAndTextBecomesCharacters() throws {
    let terminal = try Terminal(
      "echo 3/10 | sheen gauge -N Job --plugin frozen.so --style additions --rows 3 --template {bar}", in: sandbox)
    try terminal.finish()
    #expect(terminal.texts.contains { $0.hasSuffix("Job 30% 3/10") }, "\(terminal.texts)")
  }

  @Test func swiftDrawsTheSame() throws {
    try sandbox.write(
      "twin/Twin.swift",
      #"""
      import SheenKit

      struct Additions: Style {
        static let options: [Option<Additions>] = [.picture("art", \.art, "")]
        var art = Picture.blank
        let layout = Layout(size: Size(300, 40))

        func scene(for frame: Frame) -> Scene {
          func square(_ x: Double, _ y: Double) -> Rect { Rect(x: x, y: y, width: 20, height: 20) }
          let words = "\(frame.label) \(frame.percent ?? 0)% \(frame.count ?? 0)/\(frame.total ?? 0)"
          let font = Font("DejaVu Sans", size: 20, weight: 700)
          let width = frame.measure(words, font: font).width
          var scene = Scene()
          scene.draw(art, in: square(0, 0))
          scene.draw(art, in: square(20, 0), part: Rect(x: 2, width: 2, height: 4), time: frame.time, crisp: true)
          scene.draw(art, in: square(0, 20), tint: Color(hex: 0xFF00FF), opacity: 0.5)
          scene.draw(Picture(width: 3, colors: [0xFF0000, 0x0000FF, 0xFF0000].map { Color(hex: $0) }), in: square(20, 20), crisp: true)
          scene.write(words, at: Point(300, 22), font: font, color: Color(hex: 0x808080), alignment: .right)
          scene.fill(.rect(Rect(x: 300 - width, y: 36, width: width, height: 4)), .black)
          return scene
        }
      }

      @_cdecl("sheen_plugin") public func entry() -> UnsafeRawPointer { exportPlugin(Additions()) }
      """#)
    try sandbox.ok(
      "sheen plugin build twin; \(export) --plugin twin/twin.so -o twin.png; cmp twin.png frozen.png", seconds: 600)
  }

  @Test(.enabled(if: isInstalled("cargo"))) func rustDrawsTheSame() throws {
    try sandbox.ok("sheen plugin new twin --language rust")
    try sandbox.write(
      "twin/src/lib.rs",
      #"""
      #[macro_use]
      mod sheen;
      use sheen::*;

      plugin! { style "additions", "", describe, draw { art: &Picture = "", ""; } }

      fn describe(description: &mut Description, _: &Picture) { (description.width, description.height) = (300.0, 40.0); }

      fn draw(canvas: &mut Canvas, frame: &LiveFrame, art: &Picture) {
          let square = |x, y| Rect { x, y, width: 20.0, height: 20.0 };
          let words = format!("{} {}% {}/{}", frame.label(), frame.percent().unwrap(), frame.count().unwrap(), frame.total().unwrap());
          let font = Font { family: "DejaVu Sans", weight: 700, ..Font::sans(20.0) };
          let width = canvas.measure(&words, font).width;
          let part = Rect { x: 2.0, y: 0.0, width: 2.0, height: 4.0 };
          canvas.picture(art, square(0.0, 0.0), PictureLook::PLAIN);
          canvas.picture(art, square(20.0, 0.0), PictureLook { part, time: frame.time, is_crisp: true, ..PictureLook::PLAIN });
          canvas.picture(art, square(0.0, 20.0), PictureLook { tint: Color::hex(0xFF00FF), fade: 0.5, ..PictureLook::PLAIN });
          canvas.pixels(&[0xFF0000, 0x0000FF, 0xFF0000].map(Color::hex), 3, square(20.0, 20.0), true);
          canvas.write(&words, 300.0, 22.0, font, Color::hex(0x808080), Alignment::Right);
          canvas.rect(300.0 - width, 36.0, width, 4.0, 0.0).fill(Rule::NonZero);
      }
      """#)
    try sandbox.ok(
      "sheen plugin build twin; \(export) --plugin twin/twin.so -o twin.png; cmp twin.png frozen.png", seconds: 600)
  }
}
