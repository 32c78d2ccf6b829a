import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem
import SheenTerminal

extension Command {
  static let list: Command = .init(
    name: "list", summary: "List the styles, with pictures on a terminal",
    ownFlags: [.json, .plugin, .graphics, .color],
    examples: ["sheen list", "sheen list --json"], run: listStyles)
}

/// With this, a name and a summary, a line fits 80 columns.
private let pictureColumns: Int = 22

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
  for failure in catalog.failures + catalog.presetFailures { complain("warning: \(failure)") }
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
  let viewer =
    Descriptor.standardOutput.isTerminal && window.columns >= 2 * (width + pictureColumns) - 20
    ? options.viewerByAsking() : nil
  for entry in entries {
    let name = entry.definition.name.harmless.padded(to: width)
    let notes = [entry.definition.library, entry.shadowedBy.map { "shadowed by \($0)" }].compactMap { $0 }
    let words = entry.definition.summary + (notes.isEmpty ? "" : " (\(notes.joined(separator: "; ").harmless))")
    guard let viewer, viewer.profile.movesCursor.value, viewer.profile.colors.value != .none else {
      try say(name + words)
      continue
    }
    var picture = Page(rows: [[]])
    do {
      picture = try viewer.sample(of: entry.definition.style(), columns: pictureColumns, rows: 2, window: window)
    } catch {
      complain("warning: \(error)")
    }
    let grey = Cell.Look(foreground: TerminalColor(.gray, depth: viewer.profile.colors.value))
    let after =
      .blanks(pictureColumns + 2 - picture.rows[0].count)
      + Cell.row(words, look: grey, unicode: viewer.profile.unicode.value)
    let room = window.columns - 1 - width - picture.rows[0].count
    try Descriptor.standardOutput.write(
      picture.flanked(by: Cell.row(name), and: after.cut(to: room), on: 0).printed(for: viewer))
  }
}
