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
  let hasRoom = Descriptor.standardOutput.isTerminal && window.columns >= width + 24
  let viewer = hasRoom ? options.viewerByAsking() : nil
  for entry in entries {
    let name = entry.definition.name.padded(to: width)
    let notes = [entry.definition.library, entry.shadowedBy.map { "shadowed by \($0)" }].compactMap { $0 }
    try say(name + entry.definition.summary + (notes.isEmpty ? "" : " (\(notes.joined(separator: "; ").harmless))"))
    guard let viewer, viewer.profile.movesCursor.value, viewer.profile.colors.value != .none else { continue }
    do {
      try viewer.printSample(
        of: entry.definition.style(), after: "".padded(to: width), width: min(48, window.columns - width - 1), window: window)
    } catch let error as PluginError {
      complain("warning: \(error)")
    }
  }
}

