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
    let definition = isFolder || isFile ? try definitionInPlugin(log: log) : try arguments.definition(named: operand)
    let style = try definition.style(reading: arguments.styleOptions())
    try style.validate()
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

  private func definitionInPlugin(log: Descriptor) throws -> StyleDefinition {
    var project = isFolder ? try PluginProject(opening: operand) : nil
    project?.log = log
    let styles = try Plugin(inWorker: project?.build() ?? operand).styles
    return try arguments[.style].map(StyleRegistry(styles).definition) ?? styles[0]
  }
}
