import SheenJobs
import SheenKit
import SheenPlugins
import SheenSystem

/// What `sheen preview` was given: a style's name, a plugin's file, or a folder of its sources.
struct PreviewSubject {
  private let operand: String
  private let arguments: Arguments

  init(_ arguments: Arguments) {
    self.arguments = arguments
    operand = arguments.operands[0].text
  }

  private var isFolder: Bool {
    FileStatus(path: operand)?.isDirectory == true && (try? PluginProject(opening: operand)) != nil
  }
  private var isFile: Bool { Plugin.endings.contains(where: operand.hasSuffix) }

  /// Builds it first if need be, with the compiler's messages going to `log`.
  func load(log: Descriptor = .standardError) throws -> (style: any Style, library: String?) {
    defer { Plugin.scripts.with { $0 = [] } }
    let definition = isFolder || isFile ? try definitionInPlugin(log: log) : try arguments.definition(named: operand)
    let style = try definition.style(for: arguments)
    try style.validate()
    try refuseSlips(of: style)
    return (style, definition.library)
  }

  /// Changes when any of its files does. What a build writes is left out.
  func fingerprint(library: String?) -> [FileTime?] {
    let paths: [String]
    if isFolder {
      let entries = operand.folderEntries.filter {
        !$0.hasPrefix(".") && !$0.hasSuffix(".so") && !["target", "Cargo.lock"].contains($0)
      }
      paths = entries.map { operand + "/" + $0 }.flatMap {
        FileStatus(path: $0)?.isDirectory == true ? files(in: $0, endingIn: "") : [$0]
      }
    } else {
      paths = [isFile ? operand : library].compactMap { $0 }
    }
    return paths.filter { $0 != arguments[ExportFlags.output] }.map { FileStatus(path: $0)?.modified }
  }

  /// A slip shows only once the line that has it is run.
  private func refuseSlips(of style: any Style) throws {
    for specimen in Specimen.all + Specimen.endings {
      for cell in [nil, Size(8, 16)] {
        var frame = specimen.frame(of: style, at: 0)
        frame.cell = cell
        _ = try style.scene(for: frame)
      }
    }
    if let slip = Plugin.scripts.with({ $0 }).flatMap(\.slips).first { throw CommandError(slip.harmless) }
  }

  private func definitionInPlugin(log: Descriptor) throws -> StyleDefinition {
    var project = isFolder ? try PluginProject(opening: operand) : nil
    project?.log = log
    let plugin = try Plugin(inWorker: project?.build() ?? operand)
    Plugin.scripts.with { $0.append(plugin) }
    return try arguments[.style].map(StyleRegistry(plugin.styles).definition) ?? plugin.styles[0]
  }
}
