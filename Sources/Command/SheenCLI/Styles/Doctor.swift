import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem
import SheenTerminal

extension Command {
  static let doctor: Command = .init(
    name: "doctor", summary: "Tell what this terminal can do, and why sheen thinks so",
    details: [
      "On a terminal it draws a test strip in each mode. If a strip that sheen did not choose looks best, set SHEEN_GRAPHICS to its name."
    ],
    ownFlags: [.graphics, .color], examples: ["sheen doctor"], run: examineTerminal)
}

private func examineTerminal(_ arguments: Arguments) throws {
  var options = try arguments.displayOptions()
  let terminal: Descriptor = Descriptor.standardOutput.isTerminal ? .standardOutput : .standardError
  options.fileDescriptor = terminal.raw
  let profile = options.detectProfile()
  let window = WindowSize(of: terminal)
  func row<Value>(_ name: String, _ finding: Finding<Value>, _ text: (Value) -> String) -> (
    String, String
  ) {
    (name, "\(text(finding.value)) (\(finding.reason.harmless))")
  }
  let answer = { $0 ? "yes" : "no" }
  let cell = window.cellPixels.map { ", each \($0.x)x\($0.y) pixels" } ?? ", with no size in pixels"
  let findings = [
    ("window", terminal.isTerminal ? "\(window.columns)x\(window.rows) cells\(cell)" : "none: this is not a terminal"),
    row("live bars", profile.movesCursor, answer), row("colour", profile.colors, \.rawValue),
    row("UTF-8", profile.unicode, answer),
    row("graphics", profile.graphics, \.rawValue), row("sextants", profile.sextants, answer),
    row("taskbar", profile.taskbar, answer), row("pinning", profile.scrollRegion, answer),
    row("background", profile.background) { $0?.description ?? "unknown" },
    (
      "settings",
      SettingsFile.current.path.map { $0.harmless + (SettingsFile.current.exists ? "" : " (not there)") }
        ?? "none: there is no home"
    ),
  ]
  try say((["sheen \(Program.version)", ""] + table(findings)).joined(separator: "\n"))
  guard Descriptor.standardOutput.isTerminal, profile.movesCursor.value, window.columns >= 40 else { return }

  try say("", "Test strips. A mode that this terminal lacks stays blank, or shows stray text.", "")
  let depths: [ColorDepth] = profile.colors.value == .none ? [.none] : [.none, .sixteen, .indexed, .full]
  // A multiplexer takes some of these sequences for a title, and passes none of them on.
  let protocols =
    profile.colors.value == .none
    ? [] : profile.isMultiplexed ? [profile.graphics.value].filter { $0 != .cells } : [.kitty, .sixel, .iterm]
  for (graphics, depth) in depths.map({ (Graphics.cells, $0) }) + protocols.map({ ($0, .full) }) {
    var trial = profile
    trial.graphics.value = graphics
    trial.colors.value = depth
    let isChosen = graphics == profile.graphics.value && (graphics != .cells || depth == profile.colors.value)
    let name =
      (isChosen ? "> " : "  ") + graphics.rawValue
      + (graphics == .cells ? ", " + (depth == .none ? "no colour" : depth.rawValue) : "")
    let viewer = Viewer(trial, renderer: .pixels)
    let strip = try viewer.sample(of: .retro, columns: min(40, window.columns - 24), rows: 1, window: window)
    try Descriptor.standardOutput.write(
      strip.flanked(by: Cell.row(name.padded(to: 22))).printed(for: viewer) + [.lineFeed])
  }
}
