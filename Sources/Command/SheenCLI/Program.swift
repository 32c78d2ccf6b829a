import SheenFonts
import SheenJobs
import SheenPlugins
import SheenSystem

/// Facts about this executable.
enum Program {
  static let version: String = "0.3.0"
  static let path: String = ThisProcess.executablePath

  /// It leaves no worker behind.
  static var host: JobHost {
    JobHost(waker: [path, Command.wake.name]) {
      PluginWorker.endAll()
      for warning in Fonts.takeWarnings() + Plugin.warnings { complain("warning: \(warning)") }
    }
  }

  /// The folder that holds `bin`.
  static var prefix: String { String(String(path.folderPart.dropLast()).folderPart.dropLast()) }
}

/// Ends the process.
func leave(_ ending: ChildProcess.Ending) -> Never { Program.host.leave(ending) }

/// Writes lines to standard output.
func say(_ lines: String...) throws { try Descriptor.standardOutput.write(lines.joined(separator: "\n") + "\n") }
