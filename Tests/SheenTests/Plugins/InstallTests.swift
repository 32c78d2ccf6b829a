import Testing

/// Installing and removing delete only what sheen put there, and run only what the user agreed to.
struct InstallTests {
  let sandbox = try! Sandbox()
  private let plugins = ".home/.local/share/sheen/plugins"
  private let aside = ".home/.local/share/sheen/set-aside"

  private func write(style name: String, to path: String, options: String = "") throws {
    try sandbox.write(
      path, "return { name = '\(name)', summary = 'From \(path)', options = { \(options) }, draw = function() end }")
  }

  private func makeWorkFolder() throws {
    try write(style: "comet", to: "\(plugins)/comet/comet.lua")
    try sandbox.ok("cd \(plugins)/comet; git init -q; echo mine > notes; cp -a . ~/copy")
  }

  @Test(arguments: ["comet", "comet/comet.lua", "./comet/"])
  func installingAFolderOntoItselfChangesNothing(source: String) throws {
    try makeWorkFolder()
    try sandbox.ok("cd \(plugins); sheen plugin install \(source); diff -r comet ~/copy")
    #expect(sandbox.listing(plugins) == ["comet"] && !sandbox.exists(aside))
  }

  @Test(arguments: ["remove comet", "install other/comet.lua"])
  func aFolderOfTheUsersIsMovedAside(words: String) throws {
    try makeWorkFolder()
    try write(style: "comet", to: "other/comet.lua")
    let outcome = try sandbox.ok("sheen plugin \(words); diff -r \(aside)/1/comet ~/copy")
    #expect(outcome.errors.contains(sandbox.path("\(aside)/1/comet")) && !sandbox.exists("\(plugins)/comet"))
  }

  @Test(arguments: ["echo -- mine >> mascot/mascot.lua", "echo mine > mascot/notes", "mkdir mascot/.git"])
  func soIsAnInstalledOneThatTheUserHasChanged(change: String) throws {
    try sandbox.ok(
      """
      sheen plugin install $CHECKOUT/Plugins/mascot; (cd \(plugins); \(change); cp -a mascot ~/copy)
      sheen plugin install $CHECKOUT/Plugins/mascot; diff -r \(aside)/1/mascot ~/copy; sheen plugin remove mascot
      """)
    #expect(sandbox.listing(plugins) == [] && sandbox.listing(aside) == ["1"])
  }

  @Test func pluginsWhoseFilesHaveOneNameAreAllKept() throws {
    for name in ["alpha", "beta"] { try write(style: name, to: "\(name)/style.lua") }
    try sandbox.ok("for folder in alpha beta beta alpha; do sheen plugin install $folder/style.lua; done")
    try sandbox.ok("sheen info alpha; sheen info beta; sheen plugin remove beta; sheen info alpha")
    #expect(sandbox.listing(plugins) == [".style.lua.installed", "style.lua"] && !sandbox.exists(aside))
  }

  @Test(arguments: [("installed-0.2.0", true), ("installed-1", false)])
  func whatEarlierReleasesInstalledLoadsAndIsRemoved(fixture: String, isMovedAside: Bool) throws {
    try sandbox.ok(
      """
      mkdir -p \(plugins); cp -a $FIXTURES/\(fixture)/. \(plugins)
      for name in mascot pill; do sheen export $name -o $name.png; sheen plugin remove $name; done
      """)
    #expect(sandbox.listing(plugins) == [] && sandbox.listing(aside) == (isMovedAside ? ["1", "2"] : []))
  }

  @Test func withNoTerminalNativeCodeFromAURLNeedsAYes() throws {
    try sandbox.ok(
      "cp -r $CHECKOUT/Plugins/pole .; cd pole; git init -q; git add .; git -c user.name=test -c user.email=test commit -qm Share"
    )
    try sandbox.write("cc", "touch built; exec cc \"$@\"")
    let install = "CC='sh cc' sheen plugin install file://$PWD/pole"
    let outcome = try sandbox.run("echo y | " + install)
    #expect(outcome.status == 2 && outcome.errors.contains("--yes") && !sandbox.exists("built"))
    try sandbox.ok(install + " --yes; sheen info pole; test -e built")
  }

  @Test(arguments: [
    ("PS1='> ' bash --norc -i", "source <(sheen completions bash)"),
    ("PS1='> ' zsh -f", "autoload compinit; compinit -uD; source <(sheen completions zsh)"),
    ("fish -N", "sheen completions fish | source"),
  ])
  func aCompletedChoiceStaysOneWordOfText(shell: String, setup: String) throws {
    let choice = #"y $(touch MARK) `touch MARK`; (touch MARK) 'a "b \c !! *"#
    try write(
      style: "sly", to: "\(plugins)/sly.lua",
      options: "{ name = 'mode', type = 'choice', default = 'n', summary = '', choices = { 'n', [[\(choice)]] } }")
    let terminal = try Terminal(shell, columns: 160, in: sandbox)
    try terminal.type(setup + "; echo re''ady\n")
    try terminal.wait(for: "ready")
    try terminal.type("sheen info sly --set mode=y\t")
    try terminal.wait(for: "MARK")
    try terminal.type("\n")
    try terminal.wait(for: "sly: From")
    #expect(!sandbox.exists("MARK"))
  }

  @Test(arguments: ["info sly", "info sly --json", "list --json", "export sly -o \u{9B}.png --json"])
  func noReportCanSteerATerminal(command: String) throws {
    try write(
      style: "sly", to: "\(plugins)/\u{9B}.lua",
      options:
        #"{ name = 'mode', type = 'choice', default = 'n', summary = '', choices = { 'n', 'a\u{9B}', '\u{202E}\127' } }"#
    )
    let outcome = try sandbox.ok("sheen " + command)
    #expect(!outcome.output.unicodeScalars.contains { [0x7F, 0x9B, 0x202E].contains($0.value) })
    if command.hasSuffix("json") { #expect(try outcome.output.contains(#"\u009b"#) && outcome.json is any Collection) }
  }
}
