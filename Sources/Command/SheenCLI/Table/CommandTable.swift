import SheenPlugins

extension Command {
  static let root: Command = .init(
    name: "sheen", summary: "Progress bars for terminals, images and video",
    details: [
      "The status is 0 on success, 1 when the work failed, and 2 for bad usage or input. On a signal sheen cleans up and then dies of that signal.",
      "A value is written 0.6, 60%, 3/5 or unknown. A duration is 1.5, 300ms, 2m or 1:30. An amount is 1000, 10K or 1.5G, in powers of 1024. A colour is a CSS name, #rgb, #rrggbb, #rrggbbaa, rgb(), hsl() or transparent.",
    ],
    examples: [
      "sheen demo", "sheen pipe --style zip big.iso | sha256sum", "sheen export rainbow --loop -o rainbow.gif",
    ],
    subcommands: [
      .demo, .list, .info, .preview, .pipe, .gauge, .run, .watch, .show, .update, .hide, .export, .plugin, .doctor,
      .completions,
      .pinnedDisplay, .wake, .complete, .document,
      Command(
        name: PluginWorker.command, operands: "LIBRARY", operandCount: 1...1,
        run: { PluginWorker.serve($0.operands[0].text) }),
    ])

  /// The variables that sheen reads, for the manual.
  static let environment: KeyValuePairs<String, String> = [
    "SHEEN_STYLE": "The style for live bars, when --style is not given",
    "SHEEN_GRAPHICS": "auto, cells, kitty, sixel or iterm, when --graphics is not given",
    "SHEEN_MOTION": "off stops decorative movement",
    "SHEEN_HISTORY": "off keeps run from using or remembering earlier runs",
    "SHEEN_PLUGIN_PATH": "More folders to look for plugins in, with colons between",
    "SHEEN_PLUGIN_PATIENCE": "How long a plugin may take over a frame; 2 s by default. It has 2.5 times that to load",
    "SHEEN_SOCKET": "Set by sheen run, so that sheen update and nested bars find it",
    "NO_COLOR": "Turns colour off, and every style but those of characters into a plain bar. So does CLICOLOR=0",
    "FORCE_COLOR": "Turns colour on; 2 asks for 256 colours, 3 for true colour, and 0 for none",
    "CI": "Unless empty, 0 or false: write plain lines, on a terminal too",
  ]

  /// This command and all that are listed under it, each with the words that lead to it.
  func walk(path: String = "sheen") -> [(command: Command, path: String)] {
    [(self, path)] + visibleSubcommands.flatMap { $0.walk(path: "\(path) \($0.name)") }
  }
}
