import SheenProgress
import SheenSystem

extension Flag {
  static let events: Flag = .init(
    "events", value: "FILE", completion: .file, "Also write progress as JSON lines, to a file, a FIFO or /dev/fd/N")
}

extension Arguments {
  var eventsPath: String? { self[.events].map { $0 == "-" ? "/dev/stdout" : $0 } }

  /// No file is changed before there is a bar.
  func eventStream() throws -> EventStream? {
    guard let path = eventsPath else { return nil }
    guard !path.hasPrefix("-") else {
      throw UsageError("--events: '\(path)' looks like a flag", fix: "give a file's name before it")
    }
    return try locatingErrors(at: .setting("--events")) { try EventStream(path: path) }
  }

  /// Refuses to have the events written over what this process reads, or into its redirected output.
  func checkEventsSpareOwnFiles() throws {
    try refuseEvents { path in
      guard let status = FileStatus(path: path), status.isRegular else { return false }
      // Whoever gives a stream's own name has asked for the events to go among whatever else is written there.
      let outputs: [Descriptor] = Descriptor(namedBy: path) == nil ? [.standardOutput, .standardError] : []
      return InputFiles.name(of: status) != nil
        || ([.standardInput] + outputs).contains { $0.status?.identity == status.identity }
    }
  }

  func refuseEvents(where isTheJobs: (_ path: String) -> Bool) throws {
    guard let path = eventsPath, isTheJobs(path) else { return }
    throw UsageError("--events: the job uses '\(path)' too", fix: "write them to another file, or to /dev/fd/3")
  }
}
