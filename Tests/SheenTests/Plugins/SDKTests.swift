import Testing

struct SDKTests {
  let sandbox = try! Sandbox()

  @Test func retroAsAPluginHasTheSamePixels() throws {
    try sandbox.ok(
      """
      mkdir twin; sed 's/"retro"/"twin"/' $CHECKOUT/Sources/Drawing/SheenStyles/Retro.swift > twin/Twin.swift
      echo '@_cdecl("sheen_plugin") public func entry() -> UnsafeRawPointer { exportPlugin(Retro()) }' >> twin/Twin.swift
      sheen plugin install "$(sheen plugin build twin)"
      """)
    for flags in [
      "--frames 20 --fail", "--loop --fps 5 --set color=#c3e --set corner-radius=1.5 --set border-colors=red,gold,blue",
    ] {
      #expect(
        try sandbox.run(
          "for s in retro twin; do sheen export $s \(flags) --force -o $s.apng; done; cmp retro.apng twin.apng"
        ).status == 0)
    }
    #expect(try !sandbox.ok("readelf -d twin/twin.so").output.lowercased().contains("swift"))
  }

  @Test(arguments: [("swift", "leds"), ("c", "pole")])
  func theScaffoldAndTheSampleWork(language: String, sample: String) throws {
    let built = try sandbox.ok(
      "cp -r $CHECKOUT/Plugins/\(sample) .; sheen plugin new my-bar --language \(language) >&2; sheen plugin build my-bar; sheen plugin build \(sample)"
    )
    #expect(
      built.lines == [sandbox.path("my-bar/my-bar.so"), sandbox.path("\(sample)/\(sample).so")]
        && !built.errors.contains("warning"))
    for (library, name) in zip(built.lines, ["my-bar", sample]) {
      #expect(
        try sandbox.ok("sheen plugin check \(library)").output.contains(/^[a-z-]+: ok, [0-9.]+ ms a frame/), "\(name)")
    }
    let terminal = try Terminal("sheen demo my-bar --plugin my-bar/my-bar.so --duration 0.2", in: sandbox)
    #expect(try terminal.finish() == 0 && terminal.background(row: 0, column: 40) != nil)
    #expect(try sandbox.run("sheen plugin new my-bar").status == 2)
  }

  @Test(.enabled(if: isInstalled("cargo"), "cargo is not installed"))
  func soDoRusts() throws { try theScaffoldAndTheSampleWork(language: "rust", sample: "liquid") }
}
