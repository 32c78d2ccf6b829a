import SheenSystem
import Testing

struct ManualTests {
  static let pages =
    ["README.md", "CONTRIBUTING.md"]
    + (checkout + "/docs").folderEntries.filter { $0.hasSuffix(".md") }.map { "docs/" + $0 }
  /// What followed the manual of a release must keep working.
  static let releasedPages = ["0.1.0", "0.2.0"].map { "Tests/Fixtures/manual-\($0)/" }.flatMap { folder in
    "\(checkout)/\(folder)".folderEntries.map { folder + $0 }
  }
  let sandbox = try! Sandbox()

  /// Blocks marked `sh` run, in order, in one folder. Those marked `shell` build or install sheen itself, and do not.
  @Test(arguments: try (pages + releasedPages).filter { try !codeBlocks("sh", in: $0).isEmpty })
  func itsCommandsWork(page: String) throws {
    try sandbox.ok(
      """
      head -c 2M /dev/urandom > big.iso; mkdir photos; seq 500 > photos/a; cp -r $CHECKOUT/Examples/chapters.* $CHECKOUT/Examples/skin .
      ffmpeg -v error -nostdin -f lavfi -i testsrc2=s=160x90:r=5:d=5 talk.mp4
      for name in logo:ring play:morph pause:record; do sheen export ${name#*:} -o ${name%:*}.svg; done
      """)
    let outcome = try sandbox.run("set -e\n" + codeBlocks("sh", in: page).joined(), seconds: 600)
    #expect(outcome.status == 0 && !outcome.errors.contains("warning"), "\(outcome.errors)")
  }

  @Test(arguments: try (pages + releasedPages).filter { try !codeBlocks("swift", in: $0).isEmpty })
  func itsSwiftCompiles(page: String) throws {
    for (index, code) in try codeBlocks("swift", in: page).enumerated() where code.contains("import") {
      try sandbox.write("\(index)/main.swift", code)
      #expect(try sandbox.ok("\(typeCheck) \(index)/main.swift").errors == "")
    }
  }

  @Test func theDrawingReferenceShowsEveryCall() throws {
    // Text depends on the machine's fonts.
    try sandbox.ok(
      """
      $CHECKOUT/scripts/draw-reference drawn
      diff -r -x text.png -x write.png -x measure.png -x set_letter_spacing.png drawn $CHECKOUT/docs/images/drawing
      """)
  }

  @Test(arguments: ["commands", "gallery"])
  func generatedPagesAreCurrent(name: String) throws {
    #expect(try sandbox.run("sheen _document \(name) | cmp - $CHECKOUT/docs/\(name).md").status == 0, "run make docs")
  }

  @Test(arguments: pages)
  func linksLeadSomewhere(page: String) throws {
    let text = String(decoding: try Descriptor.contents(of: "\(checkout)/\(page)"), as: UTF8.self)
    let broken = text.matches(of: /\]\(([^)#:]+)[)#]/).map(\.1).filter {
      FileStatus(path: "\(checkout)/\(page.folderPart)\($0)") == nil
    }
    #expect(broken == [])
  }

  @Test func anInstalledSheenWorksWithoutTheCheckout() throws {
    #expect(
      try sandbox.ok(
        "$CHECKOUT/scripts/install \(products)/sheen 'my prefix'; $FIXTURES/try-installed \"$PWD/my prefix\""
      ).output.hasPrefix("mine: ok"))
  }
}
