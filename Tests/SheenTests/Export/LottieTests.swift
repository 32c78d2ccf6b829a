import Testing

/// rlottie is the judge. It loses 2% of the opacity under each matte, so files with those are allowed more.
struct LottieTests {
  let sandbox = try! Sandbox()

  private func expectToPlayAsPNGs(_ words: String) throws {
    try sandbox.ok(
      """
      e="sheen export \(words)"; $e -o a.json; for n in 3 37 100; do $e --value $n% -o $n.png; done
      $e --loop --range 5..5 -o loop/; $e --value unknown --fail -o failure.png
      """)
    let error = try sandbox.measure(
      """
      max([mean_error(lottie('a.json', 'progress', n), load(f'{n}.png')) for n in (3, 37, 100)] \
      + [mean_error(lottie('a.json', 'loop', 5), load('loop/0005.png')), *[mean_error(lottie('a.json', 'failure', n), load('failure.png')) for n in (-1, -2)]])
      """)
    #expect(try error < (sandbox.read("a.json").contains(#""tt":1"#) ? 10 : 2))
  }

  @Test(arguments: styleNames)
  func everyStatePlaysAsItsPNG(name: String) throws { try expectToPlayAsPNGs(name) }

  @Test(arguments: [
    "logo --set picture=$CHECKOUT/Examples/skin/snail.gif --set crisp=true",
    "skin --set head=$CHECKOUT/Examples/logo.svg",
    "slim --caption {label}:{percent} -N Copy --background white",
    "mascot --plugin $CHECKOUT/Plugins/mascot/mascot.lua",
  ])
  func soDoPicturesCaptionsAndPlugins(words: String) throws { try expectToPlayAsPNGs(words) }

  /// Its mask is cut to the box of what it masks, in which a level stroke has no height.
  @Test func whatIsMaskedHasAWholeBoxForLottieWeb() throws {
    try sandbox.ok("sheen export line --caption {percent} -o a.json")
    let lowest = "json.load(open('a.json'))['assets'][0]['layers'][-1]['shapes'][0]['it']"
    #expect(try sandbox.measure("[\(lowest)[0]['ty'], \(lowest)[1]['o']['k']] == ['rc', 0]") == 1)
  }

  @Test(arguments: [true, false])
  func aCaptionInARingGivesWayOnlyToAMark(hasMark: Bool) throws {
    try sandbox.ok(
      "sheen export ring --set color=navy --set mark=\(hasMark) --caption MM --caption-at center --caption-color lime -o a.json"
    )
    let shown = try ["progress", "success", "failure"].map { marker in
      try sandbox.measure("(0, 255, 0, 255) in lottie('a.json', '\(marker)', -1).getdata()") == 1
    }
    let middle = try sandbox.measure(
      "max(lottie('a.json', 'success', -1).crop((30, 30, 66, 66)).getchannel('B').getdata())")
    #expect(shown == [true, !hasMark, !hasMark] && (middle > 100) == hasMark)
  }

  @Test func aVectorLogoStaysShapesOrElseIsNamed() throws {
    let art =
      #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><filter id="f"><feGaussianBlur stdDeviation="1"/></filter><linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient><g opacity=".8"><circle cx="10" cy="10" r="6" fill="url(#g)" stroke="teal" stroke-dasharray="3 2" MORE/></g></svg>"#
    for (more, isEmbedded) in [("", false), (#"filter="url(#f)""#, true)] {
      try sandbox.write("art.svg", art.replacing("MORE", with: more))
      let errors = try sandbox.ok(
        "for out in a.json a.png; do sheen export logo --set picture=art.svg -f -o $out; done"
      ).errors
      #expect(
        try sandbox.read("a.json").contains("image/png") == isEmbedded && errors.contains("as pixels") == isEmbedded)
      #expect(try sandbox.measure("mean_error(lottie('a.json', 'progress', 60), load('a.png'))") < 4)
    }
  }

  @Test(arguments: [3, 12, 99])
  func aCountIsRightAtThePercentThatItRoundsDownTo(total: Int) throws {
    try sandbox.ok(
      """
      e="sheen export slim -f --size 60x2 --total \(total) --caption {count} --font 30"
      $e -o a.json; $e --frames \(total + 1) -o %d.png
      """)
    #expect(
      try sandbox.measure(
        "max(mean_error(lottie('a.json', 'progress', 100 * n // \(total)), load(f'{n}.png')) for n in range(\(total + 1)))"
      ) < 1)
  }

  @Test func withALengthItIsThatAnimation() throws {
    try sandbox.ok(
      "for out in a.json a/; do sheen export ring --duration 1 --fps 10 --outro --caption {eta} -o $out; done")
    #expect(
      try sandbox.measure("[json.load(open('a.json'))[key] for key in ('fr', 'op', 'markers')] == [10, 15, []]") == 1)
    #expect(
      try sandbox.measure("max(mean_error(lottie('a.json', None, n), frame) for n, frame in enumerate(sequence('a')))")
        < 2)
  }

  @Test(arguments: [
    ("--caption {eta} -o a.json", "{eta} would be invented"), ("--caption {rate} --total 9 -o a-b.js", "invented"),
    ("--from 20% -o a.json", "--duration"), ("--loop -o a-b.js", "--loop is for a fixed"),
    ("--duration 2h -o a.json", "100000"),
    ("--speed 0.01 --fps 1000 -o a-b.js", "100000"), ("-o a.lottie", ".json"),
    ("--total 101 --caption {amount} -o a.json", "would be false"),
  ])
  func whatCannotBeIsRefusedAndNothingIsWritten(words: String, complaint: String) throws {
    let outcome = try sandbox.run("sheen export slim \(words)")
    #expect(outcome.status == 2 && outcome.errors.contains(complaint) && sandbox.listing() == [], "\(outcome.errors)")
  }
}
