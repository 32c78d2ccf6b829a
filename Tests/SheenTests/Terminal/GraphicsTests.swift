import Foundation
import SheenSystem
import Testing

struct GraphicsTests {
  let sandbox = try! Sandbox()

  /// What a finished bar of 40 cells, each 9x18 pixels, sends.
  private func stream(_ flags: String, _ environment: [String: String] = [:], cell: (Int, Int) = (9, 18)) throws
    -> String
  {
    let terminal = try Terminal(
      "(echo 60; sleep 0.7) | sheen gauge --template {bar} -w 40 \(flags)", rows: 24, cell: cell,
      environment: environment)
    try terminal.finish()
    return terminal.stream
  }

  private func exportReference(_ flags: String = "") throws {
    try sandbox.ok("sheen export retro --size 360x18 --time 3 \(flags) -o frame.png")
  }

  @Test(arguments: ["kitty", "iterm"])
  func pngProtocolsCarryTheExportedFrame(mode: String) throws {
    let pieces = try stream("--graphics " + mode).matches(
      of: /(?:\e_G[^;\e]*;|\e\]1337;File=[^:]*:)([A-Za-z0-9+\/=]+)/.matchingSemantics(.unicodeScalar)
    ).map(\.1)
    let pngStart = "iVBORw0KGgo"
    let payload = try pieces[#require(pieces.lastIndex { $0.hasPrefix(pngStart) })...].joined()
    try Staging.write(Array(#require(Data(base64Encoded: payload))), to: sandbox.path("sent.png"))
    try exportReference()
    #expect(try sandbox.measure("same([load('sent.png')], [load('frame.png')])") == 1)
  }

  @Test func sixelsDecodeToTheExportedFrame() throws {
    try sandbox.write(
      "sent.six",
      String(#require(stream("--graphics sixel", ["COLORFGBG": "15;0"]).matches(of: /\eP[^\e]*\e\\/).last).0))
    try exportReference("--set track=#3a3a42")
    try sandbox.ok("sixel2png -i sent.six -o sent.png")
    #expect(try sandbox.measure("psnr([load('sent.png')], [load('frame.png')])") > 36)
  }

  @Test(arguments: [
    (["TERM": "xterm-kitty"], "\u{1B}_G"), (["TERM": "foot"], "\u{1B}P"),
    (["TERM_PROGRAM": "iTerm.app"], "\u{1B}]1337"), (["SHEEN_GRAPHICS": "sixel"], "\u{1B}P"),
    ([:], "▄"), (["TERM": "xterm-kitty", "TMUX": "1"], "▄"),
    (["TERM": "screen-256color", "TERM_PROGRAM": "WezTerm"], "▄"),
    (["TERM_PROGRAM": "WezTerm", "XTERM_VERSION": "379"], "▄"),
  ])
  func autoPicksPixelsOnlyWhereKnownAndNeverAsks(environment: [String: String], sign: String) throws {
    let sent = try stream("", environment)
    #expect(["\u{1B}_G", "\u{1B}P", "\u{1B}]1337", "▄", "\u{1B}[c"].filter { sent.contains($0) } == [sign])
  }

  @Test func withNoSizeInPixelsItUsesCells() throws {
    #expect(try stream("", ["TERM": "xterm-kitty"], cell: (0, 0)).contains("▄"))
  }

  @Test func aRunReusesOneImageAndALaterRunTakesAnother() throws {
    let terminal = try Terminal(
      "for run in 1 2; do sheen run --graphics kitty --style rainbow -- sleep 0.6; done", cell: (9, 18))
    try terminal.finish()
    let ids = terminal.stream.matches(of: /a=T,f=100,i=(\d+)/).map(\.1)
    #expect(ids.count > 2 && Set(ids).count == 2)
  }

  @Test func otherOutputNeverLandsInsideAnImage() throws {
    let terminal = try Terminal(
      "sheen show --style zip --graphics kitty --rows 4; for i in {1..300}; do echo \"<$i>\"; sleep 0.004; done; sheen hide",
      cell: (9, 18))
    // A slow reader fills the pty in the middle of frames.
    try terminal.wait {
      usleep(150_000)
      return $0.count("<300>") == 1
    }
    let images = terminal.raw.split(separator: 0x1B).filter { $0.starts(with: "_G".utf8) }
    #expect(images.count > 3 && !images.contains { $0.contains(UInt8(ascii: "<")) })
  }

  @Test func anUnchangedPictureIsNotSentAgain() throws {
    let terminal = try Terminal("sheen gauge --graphics kitty --no-motion <&3", cell: (9, 18))
    try terminal.send("50")
    try terminal.wait { $0.count("50%") > 0 }
    terminal.watch(for: 0.3)
    let sent = terminal.count("a=T")
    try terminal.send("# renamed")
    try terminal.wait(for: "renamed")
    terminal.watch(for: 0.3)
    let resized = terminal.count("a=T")
    try terminal.send("# changed")
    try terminal.wait(for: "changed")
    #expect(terminal.count("a=T") == resized && sent > 0)
  }

  @Test(arguments: [
    (
      "kitty",
      "kitty --config NONE -o remember_window_size=no -o initial_window_width=80c -o initial_window_height=24c -o window_margin_width=0 -o placement_strategy=top-left"
    ),
    (
      "sixel",
      "xterm -ti vt340 -xrm '*numColorRegisters: 256' -fa 'DejaVu Sans Mono' -fs 11 -bg black -fg white -b 0 -bw 0 -geometry 80x24+0+0 -e"
    ),
  ])
  func aRealTerminalShowsTheFrameAndKeepsNoStrayImage(mode: String, launcher: String) throws {
    try sandbox.write(
      "inside.sh",
      #"""
      export COLORFGBG='15;0'
      trap : INT
      /usr/bin/python3 -c 'import fcntl, struct, termios; r, c, x, y = struct.unpack("4H", fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8))); print(f"{x // c * 40}x{y // r}")' > size
      echo 60 | sheen gauge --graphics \#(mode) --template {bar} -w 40
      read -r < go
      clear
      sheen run --graphics \#(mode) --style rainbow --clear -- sh -c 'for i in $(seq 30); do echo line $i; sleep 0.03; done; touch logged; sleep 99'
      touch ended
      sleep 99
      """#)
    try sandbox.ok("mkfifo go; Xvfb -displayfd 4 -screen 0 1000x600x24 4> display > /dev/null 2>&1 & echo $! > server")
    defer { _ = try? sandbox.run("kill $(cat server)") }
    try #require(eventually { (try? sandbox.read("display"))?.hasSuffix("\n") == true })
    sandbox.environment.merge([
      "DISPLAY": try ":" + sandbox.read("display").dropLast(), "LIBGL_ALWAYS_SOFTWARE": "1",
    ]) { $1 }
    try sandbox.ok("\(launcher) bash inside.sh > log 2>&1 &")
    func screenshot(_ name: String, shows condition: String) throws -> Bool {
      try eventually {
        try sandbox.ok(
          "import -window root shot.png; mkdir -p $CHECKOUT/.build/screenshots; cp shot.png $CHECKOUT/.build/screenshots/\(mode)-\(name).png"
        )
        return try sandbox.measure(condition) == 1
      }
    }
    try #require(eventually { (try? sandbox.read("size"))?.hasSuffix("\n") == true })
    try sandbox.ok("sheen export retro --size $(cat size) --time 3 --set track=#3a3a42 --background black -o frame.png")
    #expect(
      try screenshot(
        "frame", shows: "mean_error(load('shot.png').crop((0, 0) + load('frame.png').size), load('frame.png')) < 6"))

    try sandbox.ok("echo > go")
    try #require(eventually { sandbox.exists("logged") })
    #expect(try screenshot("logged", shows: "bands(load('shot.png')) == 1"))
    try sandbox.ok(
      "xdotool mousemove 50 50; xdotool windowsize $(xdotool search --onlyvisible --class 'kitty|xterm' | tail -1) 500 300"
    )
    #expect(
      try screenshot(
        "resized", shows: "bands(load('shot.png')) == 1 and colourful(load('shot.png')).getbbox()[2] < 430"))
    try sandbox.ok("xdotool windowfocus $(xdotool search --onlyvisible --class 'kitty|xterm' | tail -1) key ctrl+c")
    try #require(eventually { sandbox.exists("ended") })
    #expect(try screenshot("interrupted", shows: "bands(load('shot.png')) == 0"))
  }
}
