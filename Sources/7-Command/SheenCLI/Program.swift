import Glibc
import SheenKit
import SheenPlugins
import SheenSystem

/// Facts about this executable.
enum Program {
  static let version: String = "0.1.0"

  static let path: String = "/proc/self/exe".resolvedPath ?? CommandLine.arguments[0]

  /// The folder that holds `bin`.
  static var prefix: String { String(String(path.folderPart.dropLast()).folderPart.dropLast()) }
}

/// Ends the process, leaving no worker behind.
func leave(_ ending: ChildProcess.Ending) -> Never {
  PluginWorker.endAll()
  switch ending {
  case .exited(let status): exit(status)
  case .killed(let signal): Signals.die(of: signal)
  }
}

/// A message as it is shown: on one line, and with nothing in it that could steer a terminal.
func message(_ problem: Any) -> String { "sheen: " + String("\(problem)".prefix(4000)).harmless }

func complain(_ problem: Any) { try? Descriptor.standardError.write(message(problem) + "\n") }

/// Writes lines to standard output.
func say(_ lines: String...) throws { try Descriptor.standardOutput.write(lines.joined(separator: "\n") + "\n") }
