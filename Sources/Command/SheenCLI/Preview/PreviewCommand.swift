import SheenExport
import SheenKit
import SheenProgress
import SheenSystem
import SheenTerminal

extension Flag {
  fileprivate static let watch: Flag = .init("watch", "Play it, and build and load it again at each save, until Ctrl-C")
  fileprivate static let sheet: Flag = .init(
    "output", "o", value: "SHEET.png", completion: .file, "Write it all as one picture, on dark and on light")
  fileprivate static let member: Flag = .init(
    "style", value: "NAME", "Which of a plugin's styles; by default its first")
  fileprivate static let replace: Flag = .init("force", "f", "Replace an existing sheet")
}

extension Command {
  static let preview: Command = .init(
    name: "preview", operands: "STYLE|FILE|FOLDER", operandCount: 1...1, completion: .style,
    summary: "Show one style in all its states and at several sizes",
    ownFlags: [.watch, .sheet, .replace, .member, .set, .speed, .plugin, .graphics, .color],
    examples: ["sheen preview fire", "sheen preview ring --set colors=teal,gold -o sheet.png"], run: previewStyle)
}

private func previewStyle(_ arguments: Arguments) throws {
  try arguments.refuse(.watch, with: .sheet)
  let subject = PreviewSubject(arguments)
  if let path = arguments[.sheet] {
    guard let destination = try? Destination(path), destination.isStill else {
      throw UsageError("a preview is one picture, which '\(path)' cannot be", fix: "end the name in .png or .svg")
    }
    var export = Export(try PreviewSheet(of: subject.load().style))
    export.schedule = Schedule(values: .hold(nil))
    export.replaces = arguments.has(.replace)
    return try export.prepare(to: destination).run()
  }
  guard Descriptor.standardOutput.isTerminal || !arguments.has(.watch) else {
    throw UsageError("--watch needs a terminal on standard output", fix: "leave it out, or write a sheet with -o")
  }
  var options = try arguments.displayOptions()
  options.fileDescriptor = 1
  let board = PreviewBoard(viewer: options.viewerByAsking())
  guard !arguments.has(.watch) else { return try PreviewLoop(subject, on: board).run() }
  for row in try board.rows(of: subject.load().style) {
    let page = try row.page(at: 0, grey: board.grey)
    let plain = page.rows.map { $0.map(\.text).joined() + "\n" }.joined()
    let bytes = Descriptor.standardOutput.isTerminal ? page.printed(for: board.viewer) : Array(plain.utf8)
    try Descriptor.standardOutput.write(bytes + [.lineFeed])
  }
}

/// A preview on this terminal.
struct PreviewBoard {
  let viewer: Viewer

  var grey: Cell.Look { Cell.Look(foreground: TerminalColor(.gray, depth: viewer.profile.colors.value)) }

  /// In text, and also in pixels where the terminal has them.
  func rows(of style: any Style) -> [SpecimenRow] {
    let window = WindowSize(of: .standardOutput)
    let text = SpecimenRow.sizes(of: style, on: Viewer(viewer.profile, renderer: .text), title: "Text", window: window)
    guard viewer.profile.graphics.value != .cells, !style.layout.isText else { return text }
    return text + SpecimenRow.sizes(of: style, on: viewer, title: "Pixels", window: window)
  }
}
