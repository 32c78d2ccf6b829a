import Foundation
import InstallerSteps
import SheenProgress

// InstallerExample FOLDER [--json] [--yes] [PACKAGE...]
//
// Run it twice for the question, and name a package that there is not for a failure. Ctrl-C needs no code here.

let arguments = Array(CommandLine.arguments.dropFirst())
let words = arguments.filter { !$0.hasPrefix("--") }

// The subprocess is an ordinary program with a bar, which finds the installer's by itself.
if arguments.first == "--unpack" {
  for path in words.withProgress(label: "archives") {
    try FileManager.default.createDirectory(atPath: path + ".d", withIntermediateDirectories: true)
    try await Task.sleep(for: .milliseconds(300))
  }
  exit(0)
}

if arguments.contains("--json") {
  var options = ProgressDisplay.Options()
  options.reporting = .never
  options.events = EventStream(fileDescriptor: 1)
  ProgressDisplay.standard = ProgressDisplay(options)
}

let sizes = ["kernel": 6 << 20, "fonts": 1 << 20, "manual": 3 << 20]
let server = try PackageServer(sizes: sizes, pause: 0.02)
let bar = ProgressBar(label: "Install")
let isSure = arguments.contains("--yes")
let installation = Installation(
  server: server.address, packages: words.count > 1 ? Array(words.dropFirst()) : sizes.keys.sorted(),
  folder: URL(fileURLWithPath: words.first ?? "installed"),
  unpacker: [Bundle.main.executablePath ?? CommandLine.arguments[0], "--unpack"]
) { question in
  isSure
    || bar.suspend {
      FileHandle.standardError.write(Data("\(question) [y/N] ".utf8))
      return readLine()?.lowercased().hasPrefix("y") == true
    }
}

// The bars have told what went wrong.
do { try await installation.run(progress: bar) } catch { exit(1) }
