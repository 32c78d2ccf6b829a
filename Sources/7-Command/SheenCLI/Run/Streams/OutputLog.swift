import SheenProgress
import SheenSystem

/// The file of `run --log`. A log that can take no more is given up, and the job goes on.
final class OutputLog: Sendable {
  private let file: Monitor<Descriptor?>
  private let display: ProgressDisplay

  /// It refuses a file that the command is given, before anything is lost.
  init(path: String, for command: [SystemString], display: ProgressDisplay) throws {
    let streams = [Descriptor.standardInput, .standardOutput, .standardError].map(\.status)
    if let existing = FileStatus(path: path), existing.isRegular,
      (streams + command.map { FileStatus(path: $0) }).contains(where: { $0?.identity == existing.identity })
    {
      throw UsageError("--log: the command uses '\(path)' too", fix: "log to another file")
    }
    let opened = try Descriptor(opening: path, [.write, .create])
    if opened.status?.isRegular == true { try opened.truncate(to: 0) }
    file = Monitor(opened)
    self.display = display
  }

  func write(_ bytes: [UInt8]) {
    file.with { file in
      do { try file?.write(bytes) } catch {
        file = nil
        display.print(message("warning: \(error) (the log stops here)"), to: .error)
      }
    }
  }
}
