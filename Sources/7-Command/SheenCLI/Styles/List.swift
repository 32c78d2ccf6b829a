import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem
import SheenTerminal

extension Command {
  static let list: Command = .init(
    name: "list", summary: "List the styles, with pictures on a terminal", flags: [.json, .plugin, .graphics, .color],
    examples: ["sheen list", "sheen list --json"], run: listStyles)
}

private struct Listing: Encodable {
  let name: String
  let summary: String
  let origin: String
  let shadowedBy: String?
}

private func listStyles(_ arguments: Arguments) throws {
  var options = try arguments.displayOptions()
  options.fileDescriptor = 1
  let catalog = arguments.catalog
  let entries = catalog.entries
  for failure in catalog.failures { complain("warning: \(failure)") }
  guard !arguments.has(.json) else {
    return try say(
      json: entries.map {
        Listing(
          name: $0.definition.name, summary: $0.definition.summary, origin: $0.definition.origin,
          shadowedBy: $0.shadowedBy)
      })
  }
  let width = (entries.map(\.definition.name.count).max() ?? 0) + 2
  let window = WindowSize(of: .standardOutput)
  var profile = options.detectedProfile
  let hasPictures =
    Descriptor.standardOutput.isTerminal && profile.movesCursor.value && window.columns >= width + 24
  if hasPictures && options.graphics == .auto { profile.refineByAsking() }
  for entry in entries {
    let name = entry.definition.name.padded(to: width)
    let notes = [entry.definition.library, entry.shadowedBy.map { "shadowed by \($0)" }].compactMap { $0 }
    try say(name + entry.definition.summary + (notes.isEmpty ? "" : " (\(notes.joined(separator: "; ").harmless))"))
    guard hasPictures, profile.colors.value != .none else { continue }
    do {
      let picture = try Page(
        sampleOf: entry.definition.style(), width: min(48, window.columns - width - 1), profile: profile, window: window
      )
      try Descriptor.standardOutput.write(
        picture.flanked(by: [].padded(to: width), and: [], on: 0).printed(for: Viewer(profile, renderer: .pixels)) + [
          0x0A
        ])
    } catch let error as PluginError {
      complain("warning: \(error)")
    }
  }
}

extension Page {
  /// A still of a style at 60%, as a live bar would show it.
  init(sampleOf given: any Style, width: Int, profile: TerminalProfile, window: WindowSize) throws {
    let viewer = Viewer(profile, renderer: .pixels)
    let style = viewer.standIn(for: given)
    let player = StylePlayer(style, on: viewer)
    let rows = min(style.layout.rows, max(1, window.rows - 2))
    let frame = Frame(size: style.layout.size, value: 0.6, time: style.timing.intro + style.timing.period / 6)
    self = try player.page(
      for: frame, columns: min(width, player.columns(forRows: rows, window: window)), rows: rows, window: window)
  }
}
