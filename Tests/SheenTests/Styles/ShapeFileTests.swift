import SheenKit
import SheenSVG
import Testing

private func document(_ body: String, _ attributes: String = #"viewBox="0 0 24 24""#) -> String {
  #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \#(attributes)>\#(body)</svg>"#
}

struct ShapeFileTests {
  @Test(arguments: [
    document(
      #"<circle cx="12" cy="12" r="9"/><polyline points="12 7 12 12 16 14"/><line x1="2" y1="2" x2="4" y2="4"/>"#,
      #"viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round""#
    ),
    document(#"<path fill="none" d="M0 0h24v24H0z"/><path fill-rule="evenodd" d="M2 2h20v20H2zM7 7h10v10H7z"/>"#),
    document(
      #"<g transform="translate(12 12) rotate(30) skewX(10)"><rect x="-8" y="-4" width="16" height="8" rx="3"/></g><ellipse cx="5" cy="4" rx="4" ry="2"/>"#
    ),
    document(
      ##"<defs><polygon id="p" points="0,0 8,0 4,8"/><rect width="24" height="24"/></defs><use href="#p" x="2" y="2"/><use xlink:href="#p" transform="matrix(1.5 0 0 1.5 10 10)"/>"##
    ),
    document(
      #"<style>.a{fill:none;stroke:#000;stroke-width:3}.b,.c{display:none}</style><path class="a" d="M3 20L12 4l9 16"/><rect class="c" width="24" height="24"/><rect style="visibility:hidden" width="9" height="9"/>"#
    ),
    document(
      ##"<g clip-path="url(#c)"><circle cx="48" cy="48" r="30"/></g><defs><clipPath id="c"><rect width="96" height="96"/></clipPath></defs>"##,
      #"width="1in" height="96px""#),
    document(
      #"<rect fill="hsla(0,0%,0%,0)" width="24" height="24"/><rect style="/* box */fill:none" width="24" height="24"/><circle r="9"/>"#
    ),
    document(#"<svg x="4" y="4" width="9" height="9"><circle r="20"/></svg><text y="23">Hi</text>"#),
    document(
      ##"<mask id="m"><circle cx="9" cy="9" r="8" fill="#fff"/></mask><rect x="6" width="24" height="24" mask="url(#m)"/>"##
    ),
    document(#"<path d="M120-200q200-900 360-400t360 400z"/>"#, #"viewBox="0 -960 960 960""#),
    document(
      ##"<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><use href="#s" x="4" y="4" width="12" height="12"/>"##
    ),
  ])
  func aFullPathIsTheIconThatLibrsvgDraws(svg: String) throws {
    let sandbox = try Sandbox()
    try sandbox.write("icon.svg", svg)
    try sandbox.ok(
      "sheen export path --set shape=icon.svg --value 1 --size 192x192 -o ours.png; rsvg-convert -w 192 -h 192 icon.svg > theirs.png"
    )
    #expect(try sandbox.measure("overlap(load('ours.png'), load('theirs.png'))") >= 0.97)
  }

  @Test(arguments: [
    #"<rect width="24" height="24" fill="var(--fill-0, rgb(0, 128, 128))"/>"#,
    #"<style>:root { --brand: teal } rect { fill: var(--brand, red) }</style><rect width="24" height="24"/>"#,
    #"<g style="--a: teal"><rect width="24" height="24" style="fill:var( --a )"/></g>"#,
    #"<g fill="teal"><rect width="24" height="24" fill="var(--unset)"/></g>"#,
  ])
  func cssVariablesHaveTheirValues(art: String) throws {
    let sandbox = try Sandbox()
    try sandbox.write("a.svg", document(art))
    try sandbox.ok("sheen export logo --set picture=a.svg --value 1 -o a.png")
    #expect(try sandbox.measure("load('a.png').getpixel((9, 9)) == (0, 128, 128, 255)") == 1)
  }

  @Test(arguments: [
    (document(#"<image href="logo.png"/>"#), "never read"), (document("\n\n<g></p>"), "line 3"),
    (document(""), "nothing"), (document(#"<circle r="5"/><image href="data:image/webp;base64,AAAA"/>"#), ".webp"),
    (document(##"<text><textPath href="#p">a</textPath></text>"##), "curve"),
    (document(#"<text x="1 9">ab</text>"#), "one by one"),
    (document(#"<circle r="5" style="transform-origin: center" transform="scale(2)"/>"#), "transform-origin"),
    (document(#"<circle r="5"/><foreignObject/>"#), "html"),
    (document(#"<circle r="5"/><flowRoot><flowPara>a</flowPara></flowRoot>"#), "flowed"),
    (document(#"<circle r="5" style="fill: oklch(70% .2 150)"/>"#), "oklch()"),
    (document(#"<g style="--a:red"/><circle r="5" style="--a:blue" fill="var(--a)"/>"#), "several values"),
    (document(#"<text y="9" dominant-baseline="central">a</text>"#), "dominant-baseline"),
    (document(#"<style>text { text-transform: uppercase }</style><text y="9">a</text>"#), "text-transform"),
    (document(#"<style>@media (prefers-color-scheme: light) { * { fill: red } }</style><circle r="5"/>"#), "@media"),
    (document(#"<circle r="5"/><image href="data:image/png;base64,UklGRg=="/>"#), "stated type"),
    (document(#"<circle r="0"><animate attributeName="r" to="9" dur="1s" fill="freeze"/></circle>"#), "animation"),
    (document(#"<style>circle { opacity: 0; animation: in 1s forwards }</style><circle r="5"/>"#), "animation"),
    (document(#"<circle r="5" stroke="red" vector-effect="non-scaling-stroke" transform="scale(2)"/>"#), "non-scaling"),
    (document(#"<style>* { stroke-dasharray: 75 25 }</style><circle r="5" pathLength="100"/>"#), "pathlength"),
    (document(#"<circle r="5" style="mix-blend-mode:plus-lighter"/>"#), "plus-lighter"),
    ("<html/>", "svg"), ("GIF89a", "'logo'"),
    (document(String(repeating: "<g>", count: 300) + String(repeating: "</g>", count: 300)), "broken"),
  ])
  func whatCannotBeDrawnIsNamed(svg: String, word: String) {
    #expect(complaint { try Shape(svg: Array(svg.utf8)) }.lowercased().contains(word))
  }

  @Test(arguments: [
    ##"<circle cx="12" cy="12" r="11" fill="#36c"/><rect x="7" y="7" width="10" height="10" fill="#fff"/>"##,
    ##"<circle cx="12" cy="12" r="11" fill="gold"/><rect x="7" y="7" width="10" height="10"/>"##,
    ##"<rect width="24" height="24" fill="#eee"/><circle cx="12" cy="12" r="11"/><rect x="7" y="7" width="10" height="10" fill="#eee"/>"##,
  ])
  func aMarkIsCutOutAndABackgroundLeftOut(body: String) throws {
    let sandbox = try Sandbox()
    try sandbox.write("icon.svg", document(body))
    try sandbox.write(
      "wanted.svg", document(#"<path fill-rule="evenodd" d="M1 12a11 11 0 0 0 22 0a11 11 0 0 0-22 0M7 7h10v10H7z"/>"#))
    try sandbox.ok(
      "sheen export path --set shape=icon.svg --value 1 -o ours.png; rsvg-convert -w 192 wanted.svg > theirs.png")
    #expect(try sandbox.measure("overlap(load('ours.png'), load('theirs.png'))") >= 0.98)
  }

  @Test(arguments: [
    #"<circle r="5" stroke="red" vector-effect="non-scaling-stroke"/>"#,
    #"<circle r="5" pathLength="100" stroke-dasharray="none"/>"#,
    #"<circle r="5"><animate attributeName="r" to="9" dur="1s" repeatCount="indefinite"/></circle>"#,
  ])
  func whatChangesNothingAtRestIsDrawn(body: String) throws {
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" width="24px" height="24" viewBox="0 0 24 24">\#(body)</svg>"#
    #expect(try !Shape(svg: Array(svg.utf8)).parts.isEmpty)
  }

  @Test func packedFilesAndOldEncodingsAreReadAndStrokesStayStrokes() throws {
    let sandbox = try Sandbox()
    let body = document(#"<title>é</title><path d="M2 12h20" stroke="red" stroke-width="2"/>"#)
    try sandbox.write("plain.svg", #"<?xml version="1.0" encoding="windows-1252"?>"# + body)
    try sandbox.ok("iconv -f utf-8 -t windows-1252 plain.svg | gzip > icon.svgz")
    let parts = try Shape(svgFile: sandbox.path("icon.svgz")).parts
    #expect(parts.count == 1 && parts[0].stroke != nil)
  }

  @Test func bombsAndHugeFilesAreRefused() throws {
    let entities = (1...10).map { "<!ENTITY e\($0) \"\(String(repeating: "&e\($0 - 1);", count: 10))\">" }.joined()
    let uses = (1...30).map { ##"<g id="u\##($0)"><use href="#u\##($0 - 1)"/><use href="#u\##($0 - 1)"/></g>"## }
      .joined()
    let files = [
      #"<!DOCTYPE svg [<!ENTITY e0 "0123456789">\#(entities)]>"# + document("<title>&e10;</title><circle r='5'/>"),
      document(##"<defs><circle id="u0" r="5"/>\##(uses)</defs><use href="#u30"/>"##),
      document("<circle r='5'/>" + String(repeating: " ", count: 11 << 20)),
    ]
    for file in files {
      let error = #expect(throws: (any Error).self) { try Shape(svg: Array(file.utf8)) }
      #expect(error is any InputError)
    }
  }

  @Test func externalEntitiesAreNeverRead() throws {
    let sandbox = try Sandbox()
    // Opening the FIFO would hang.
    try sandbox.write(
      "icon.svg", #"<!DOCTYPE svg SYSTEM "trap" [<!ENTITY x SYSTEM "trap">]>"# + document("<circle r='5'/>&x;"))
    #expect(
      try [0, 2].contains(
        sandbox.run("mkfifo trap; sheen export path --set shape=icon.svg -o out.png", seconds: 30).status))
  }

  @Test func aMorphsEndsAreItsFiles() throws {
    let sandbox = try Sandbox()
    try sandbox.write("a.svg", document(#"<path fill-rule="evenodd" d="M2 2h20v20H2zM7 7h10v10H7z"/>"#))
    try sandbox.write("b.svg", document(#"<circle cx="7" cy="7" r="5"/><circle cx="16" cy="16" r="7"/>"#))
    try sandbox.ok(
      "sheen export morph --set from=a.svg --set to=b.svg --size 192x192 --frames 3 -o f/; for n in a b; do rsvg-convert -w 192 $n.svg > $n.png; done"
    )
    #expect(
      try sandbox.measure("min(overlap(load('f/0000.png'), load('a.png')), overlap(load('f/0002.png'), load('b.png')))")
        >= 0.99)
  }
}
