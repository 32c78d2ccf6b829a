import SheenFonts
import SheenPlugins
import SheenSystem

/// Facts about this executable.
enum Program {
  static let version: String = "0.2.0"
  static let path: String = ThisProcess.executablePath

  /// The folder that holds `bin`.
  static var prefix: String { String(String(path.folderPart.dropLast()).folderPart.dropLast()) }
}

/// Ends the process, leaving no worker behind.
func leave(_ ending: ChildProcess.Ending) -> Never {
  PluginWorker.endAll()
  for warning in Fonts.takeWarnings() { complain("warning: \(warning)") }
  // If a command dumped core, sheen's own must not replace it.
  ThisProcess.forbidCoreDump()
  ThisProcess.end(ending)
}

/// Writes lines to standard output.
func say(_ lines: String...) throws { try Descriptor.standardOutput.write(lines.joined(separator: "\n") + "\n") }
