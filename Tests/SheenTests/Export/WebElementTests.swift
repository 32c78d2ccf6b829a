import Testing

/// In Chromium, under a strict content security policy.
struct WebElementTests {
  let sandbox = try! Sandbox()

  private func browse(_ script: String, with files: String) throws -> String {
    try sandbox.write("test.js", "(async () => {\n\(script)\n})();")
    return try sandbox.ok("/usr/bin/python3 $FIXTURES/browse.py \(files) test.js").output.trimmed
  }

  @Test(arguments: [
    "retro", "equalizer", "zip", "ring --caption {percent} --caption-at center --caption-color teal --font 'Sans 20'",
    "braille",
    "logo --set picture=$CHECKOUT/Examples/logo.svg",
    "skin --set head=$CHECKOUT/Examples/skin/snail.gif --set crisp=true",
  ])
  func underReducedMotionItIsTheStillOfItsValueAndOfItsEndings(words: String) throws {
    try sandbox.ok(
      """
      e() { sheen export \(words) --fps 5 "$@"; }
      e -o a-bar.js; for n in 0 1 29 99; do e --value $n% -o $n.png; done
      # In a failure, a caption gives way to the ring's mark.
      sheen export \(words.hasPrefix("ring") ? "ring" : words) --value 99% --fail -o failed.png
      """)
    let said = try browse(
      """
      const bar = add("a-bar");
      await frames(20);
      bar.max = 1000;
      for (const percent of [0, 1, 29, 99]) { bar.value = 10 * percent + 7; await frames(3); await save(bar, `seen-${percent}.png`); }
      bar.fail(); await frames(3); await save(bar, "seen-failed.png");
      done([bar.getAttribute("role"), bar.getAttribute("aria-valuenow"), bar.getAttribute("state")]);
      """, with: "--force-prefers-reduced-motion a-bar.js")
    #expect(said == "progressbar,99,failure")
    #expect(
      try sandbox.measure("max(mean_error(load(f'seen-{n}.png'), load(f'{n}.png')) for n in (0, 1, 29, 99, 'failed'))")
        < 2.5)
  }

  @Test func itFollowsThePagesColorAlsoAtRest() throws {
    try sandbox.ok(
      """
      e() { sheen export ring --fps 5 --caption '{percent}' "$@"; }
      e --set color=currentColor -o a-bar.js
      for color in red navy; do e --set color=$color --caption-color $color --value 60% -o $color.png; done
      """)
    _ = try browse(
      """
      const bar = add("a-bar"), seen = () => canvasOf(bar).toDataURL();
      bar.value = 0.6; document.body.style.color = "red";
      await frames(20); await save(bar, "seen-red.png");
      const before = seen();
      document.body.style.color = "navy";
      await until(() => seen() != before); await save(bar, "seen-navy.png");
      done("");
      """, with: "--force-prefers-reduced-motion a-bar.js")
    #expect(
      try sandbox.measure("max(mean_error(load(f'seen-{c}.png'), load(f'{c}.png')) for c in ('red', 'navy'))") < 2.5)
  }

  @Test func itFollowsARealUploadAndThenRests() throws {
    try sandbox.ok("sheen export slim --fps 5 -o upload-bar.js; sheen export slim --value 1 --outro -o done.png")
    let said = try browse(
      """
      const bar = add("upload-bar"), seen = new Set(), request = new XMLHttpRequest();
      request.upload.onprogress = event => { bar.max = event.total; bar.value = event.loaded; seen.add(bar.getAttribute("aria-valuenow")); };
      request.open("POST", "/upload");
      request.send(new Blob([new Uint8Array(40e6)]));
      await new Promise(end => request.onload = end);
      bar.finish();
      let asked = 0, last = -1;
      const ask = requestAnimationFrame;
      window.requestAnimationFrame = call => { asked++; return ask(call); };
      while (asked != last) { last = asked; await new Promise(go => ask(() => ask(() => setTimeout(go, 300)))); }
      await save(bar, "seen.png");
      done([seen.size > 2, bar.getAttribute("aria-valuenow"), bar.position]);
      """, with: "upload-bar.js")
    #expect(try said == "true,100,1" && sandbox.measure("mean_error(load('seen.png'), load('done.png'))") < 1)
  }

  /// The page's clock is the test's own.
  @Test func itGlidesLoopsAndKeepsItsMotionButNotWhileHidden() throws {
    try sandbox.ok(
      """
      sheen export stripes -o a-bar.js; sheen export ring --fps 5 -o Ring.js
      sheen export stripes --value 40% --time 0.2 -o standing.png; sheen export stripes --value unknown --time 0.7 -o unknown.png
      """)
    let said = try browse(
      """
      let time = 0, draws = 0;
      performance.now = () => 1000 * time;
      const clear = CanvasRenderingContext2D.prototype.clearRect;
      CanvasRenderingContext2D.prototype.clearRect = function (...box) { draws++; clear.apply(this, box); };
      const drawn = async () => { const before = draws; await until(() => draws > before + 1); };
      const bar = add("a-bar");
      time = 0.7; await drawn(); await save(bar, "seen-unknown.png");
      bar.value = 0.4; time = 2.6; await drawn(); await save(bar, "seen-standing.png");
      bar.value = 0.8; time += 0.1; await drawn(); await save(bar, "seen-gliding.png");
      bar.hidden = true;
      const ring = add("sheen-ring");
      ring.value = 0.5; ring.style.width = "300px";
      await until(() => canvasOf(ring).width == 600);
      let last = -1;
      while (draws != last) { last = draws; await frames(20); }
      done([canvasOf(ring).height, bar.position]);
      """, with: "--force-device-scale-factor=2 a-bar.js Ring.js Ring.js")
    #expect(said == "600,0.8")
    #expect(
      try sandbox.measure(
        "max(mean_error(load(f'seen-{n}.png').reduce(2), load(f'{n}.png')) for n in ('standing', 'unknown'))") < 2)
    let reach = try sandbox.measure(
      "max(x for x in range(960) if load('seen-gliding.png').getpixel((x, 24))[3] > 200) / 960")
    #expect((0.5...0.7).contains(reach))
  }

  @Test func whatSpinsKeepsItsPaceInAGlideAndAnEdgeItsPlace() throws {
    try sandbox.write(
      "odd.lua",
      """
      return { api = 1, name = "odd", width = 1000, height = 60, period = 1, draw = function(canvas, frame)
        canvas:begin_group({ rotate = 2 * math.pi * frame:phase(1), x = 30, y = 30 }):rect(0, -3, 25, 6):fill("red"):end_group()
        local edge = (frame.value or 0) ^ 2
        canvas:set_linear(0, 0, 1000, 0, { { edge, "blue" }, { edge, "transparent" } }):rect(100, 0, 900, 10):fill()
        canvas:begin_group({ scale = 40 }):move_to(5, 0.8):line_to(20, 0.8):stroke("black", { width = edge < 0.5 and 0.0001 or 0.1 }):end_group()
      end }
      """)
    try sandbox.ok("e='sheen export odd --plugin odd.lua'; $e -o a-bar.js; $e --value 43% --time 0.25 -o still.png")
    _ = try browse(
      """
      let time = 0;
      performance.now = () => 1000 * time;
      const bar = add("a-bar");
      bar.style.cssText = "width:1000px;max-width:none"; bar.value = 0.4; await frames(20);
      time = 1.15; bar.value = 0.43; time = 1.25; await frames(3); await save(bar, "gliding.png");
      time = 2.25; await frames(3); await save(bar, "standing.png");
      done();
      """, with: "a-bar.js")
    #expect(
      try sandbox.measure("mean_error(*[load(n).crop((0, 0, 60, 60)) for n in ('gliding.png', 'still.png')])") < 1)
    #expect(try sandbox.measure("mean_error(load('standing.png'), load('still.png'))") < 0.06)
  }

  @Test func aCountIsRightOrLeftOut() throws {
    try sandbox.ok(
      "e='sheen export line --fps 5 --size 200x4 --total 12 --caption {amount} --caption-color teal'; $e -o a-bar.js; $e --frames 13 -o %d.png"
    )
    _ = try browse(
      """
      const bar = add("a-bar");
      bar.value = 4.95; await frames(20); await save(bar, "seen.png");
      bar.max = 20; await frames(3); await save(bar, "other.png");
      bar.max = 0; await frames(3); await save(bar, "none.png");
      done();
      """, with: "--force-prefers-reduced-motion a-bar.js")
    let captions = "[load(name).crop((0, 6, 200, 40)) for name in ('seen.png', '4.png', 'other.png', 'none.png')]"
    #expect(try sandbox.measure("mean_error(*\(captions)[:2])") < 0.5)
    #expect(try sandbox.measure("[bool(part.getbbox()) for part in \(captions)] == [True, True, False, False]") == 1)
  }

  @Test func screenReadersHearACountAndAnEnding() throws {
    try sandbox.ok("e='sheen export line --fps 2'; $e --total 12 --caption {amount} -o a-count.js; $e -o a-bar.js")
    let said = try browse(
      """
      const attach = HTMLElement.prototype.attachInternals;
      HTMLElement.prototype.attachInternals = function () { return this.inner = attach.call(this); };
      const count = add("a-count"), bar = add("a-bar"), heard = [];
      const hear = (element, change) => { change(element); heard.push(element.inner.ariaValueText ?? "-"); };
      for (const element of [count, bar]) {
        for (const change of [it => it.fail(), it => it.value = it.max * 0.6, it => it.fail(), it => it.state = null, it => it.finish()]) hear(element, change);
      }
      for (const value of [4.5, 4.99, 5]) { count.value = value; heard.push(count.getAttribute("aria-valuenow")); }
      done(heard);
      """, with: "a-count.js a-bar.js")
    #expect(said == "failed,7 of 12,failed at 7 of 12,7 of 12,done,failed,-,failed at 60%,-,done,37,40,41")
  }

  @Test func aStateThatThePageSetsOutlivesAnyValueButAMethodsEndingDoesNot() throws {
    try sandbox.ok("sheen export line --fps 2 -o a-bar.js")
    let said = try browse(
      """
      const bar = add("a-bar");
      done([
        () => { bar.value = 0.1; bar.state = "failure"; bar.value = 0.4; }, () => { bar.state = "success"; bar.value = null; },
        () => { bar.value = 0.9; bar.state = "success"; }, () => { bar.state = "running"; },
        () => { bar.fail(); bar.value = 0.9; }, () => { bar.value = 0; }, () => { bar.finish(); bar.value = 1; }, () => { bar.value = 0.2; },
        () => { bar.finish(); bar.max = 2; },
      ].map(poll => { poll(); return `${bar.state} ${bar.getAttribute("aria-valuenow")}`; }));
      """, with: "a-bar.js")
    #expect(said == "failure 40,success 100,success 100,running 90,failure 90,null 0,success 100,null 20,null 50")
  }

  @Test func aTotalIsTheDefaultOfMaxThoughNothingCountsToIt() throws {
    try sandbox.ok("sheen export line --fps 2 --total 500 -o a-bar.js")
    let said = try browse(
      """
      const bar = add("a-bar");
      bar.value = 125; done(bar.getAttribute("aria-valuenow"));
      """, with: "a-bar.js")
    #expect(said == "25")
  }

  @Test func itIsStretchedOnlyWhereThePageSaysSo() throws {
    try sandbox.ok("sheen export line --fps 2 --size 200x8 -o a-bar.js")
    _ = try browse(
      """
      for (const [name, fit] of [["kept", ""], ["filled", "object-fit:fill"]]) {
        const bar = add("a-bar");
        bar.style.cssText = `width:600px;height:8px;${fit}`; bar.value = 1; await frames(20); await save(bar, `${name}.png`);
      }
      done();
      """, with: "--force-prefers-reduced-motion a-bar.js")
    #expect(
      try sandbox.measure("[load(f'{n}.png').getbbox()[::2] for n in ('kept', 'filled')] == [(200, 400), (0, 600)]")
        == 1)
  }

  @Test func textWhoseSizeChangesStaysSmallAndAHeavyFileIsToldOf() throws {
    func style(_ drawing: String) -> String {
      "return { api = 1, name = 'odd', width = 200, height = 60, period = 1, draw = function(canvas, frame) \(drawing) end }"
    }
    try sandbox.write(
      "text.lua",
      style("canvas:write('Loading', 20, 40, { size = 20 + 4 * frame:phase(1) + (frame.value or 0) }, 'red')"))
    let light = try sandbox.ok("sheen export odd --plugin text.lua --fps 12 -o a-bar.js; gzip < a-bar.js | wc -c")
    #expect(try #require(Int(light.output.trimmed)) < 30_000 && light.errors.isEmpty)
    try sandbox.ok(
      "/usr/bin/python3 -c \"import os; from PIL import Image; Image.frombytes('RGB', (400, 400), os.urandom(480000)).save('noise.png')\""
    )
    let heavy = try sandbox.ok("sheen export logo --set picture=noise.png --size 400x400 --fps 2 -o a.json")
    #expect(heavy.errors.contains("KB even when compressed"))
  }

  @Test func aRingKeepsItsSizeInAFlexBox() throws {
    try sandbox.ok("sheen export ring --fps 2 --size 96x96 -o a-ring.js")
    let said = try browse(
      """
      done([["row", "width:48px"], ["row", "height:48px"], ["column", ""],
        ["column", "display:block;margin:auto"], ["row", "display:flex"], ["row;height:200px", ""]].map(([direction, own]) => {
        const box = document.body.appendChild(document.createElement("div")), ring = add("a-ring");
        box.style.cssText = `display:flex;width:300px;flex-direction:${direction}`; ring.style.cssText = own;
        box.append(ring, "a long title ".repeat(9));
        return (canvasOf(ring).clientWidth + canvasOf(ring).clientHeight) / 2;
      }));
      """, with: "a-ring.js")
    #expect(said == "48,48,96,96,96,96")
  }

  @Test func itFitsItsRoomAndFollowsItsStateAttribute() throws {
    try sandbox.ok(
      "e='sheen export slim --fps 5 --size 480x24'; $e -o a-bar.js; $e --value 60% --fail -o failed.png; $e --value 60% -o running.png"
    )
    let said = try browse(
      """
      const widths = [["", ""], ["display:grid;grid-template-columns:1fr 1fr;width:300px", ""], ["display:table;width:250px", ""],
        ["", "width:600px;padding:20px"], ["", "height:12px"], ["display:grid;grid-template-columns:1fr 100px;width:300px", ""],
        ["", "display:block;width:400px;padding:9px"]].map(([around, own]) => {
        const box = document.body.appendChild(document.createElement("div")), bars = [add("a-bar"), add("a-bar")];
        box.style.cssText = around; bars[0].style.cssText = own; box.append(...bars);
        return `${canvasOf(bars[0]).clientWidth}x${canvasOf(bars[0]).clientHeight}`;
      });
      const bar = document.createElement("a-bar");
      for (const [name, value] of [["state", "failure"], ["value", 3], ["max", 5]]) bar.setAttribute(name, value);
      document.body.replaceChildren(bar);
      bar.value = 3;
      await frames(20); await save(bar, "seen-failed.png");
      bar.state = null;
      await frames(3); await save(bar, "seen-running.png");
      bar.setAttribute("state", "success");
      done([...widths, bar.getAttribute("aria-valuenow")]);
      """, with: "--force-prefers-reduced-motion a-bar.js")
    #expect(said == "480x24,150x8,250x13,600x30,240x12,200x10,400x20,100")
    #expect(
      try sandbox.measure("max(mean_error(load(f'seen-{n}.png'), load(f'{n}.png')) for n in ('failed', 'running'))") < 1
    )
  }

  @Test(arguments: [
    ("My Bar.js", "my-bar"), ("3d-bar.js", "sheen-3d-bar"), ("font-face.js", "sheen-font-face"),
    ("*é<x>.js", "sheen-x"),
  ])
  func nothingOfAUsersBecomesScript(file: String, name: String) throws {
    try sandbox.ok("sheen export line --fps 2 -N '</script>alert' --caption '{label}' -o '\(file)'; mv ./*.js out")
    let script = try sandbox.read("out")
    #expect(
      script.hasPrefix("/* <\(name)>") && !script.contains("alert") && !script.contains("</")
        && !script.contains("eval"))
  }
}
