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
    try read(.events) { _ in try eventsPath.map(EventStream.init(path:)) } ?? nil
  }

  /// Refuses to have the events written over an input, or mixed into the job's own files. `output` is one that may not
  /// be there yet.
  func checkEvents(areNoneOf files: [FileStatus.Identity] = [], nor output: String? = nil) throws {
    guard let path = eventsPath else { return }
    let status = FileStatus(path: path)
    // Under a stream's own name, the events take their turn with whatever else is written there.
    let streams: [Descriptor] = Descriptor(namedBy: path) == nil ? [.standardOutput, .standardError] : []
    let taken = files + ([.standardInput] + streams).compactMap(\.status?.identity)
    let isTaken = status.map { $0.isRegular && taken.contains($0.identity) || isDataStream($0, among: files) } ?? false
    guard isTaken || InputFiles.name(of: status) != nil || output.map({ Self.isSameFile($0, path) }) == true else {
      return
    }
    throw UsageError("--events: the job uses '\(path)' too", fix: "write them to another file, or to /dev/fd/3")
  }

  /// A FIFO among a command's arguments may be there for the command to read the events from.
  private func isDataStream(_ status: FileStatus, among files: [FileStatus.Identity]) -> Bool {
    let standard = [Descriptor.standardInput, .standardOutput].compactMap(\.status?.identity)
    return (status.isPipe || status.isSocket) && files.contains(status.identity) && standard.contains(status.identity)
  }

  private static func isSameFile(_ first: String, _ second: String) -> Bool {
    if let one = FileStatus(path: first), let other = FileStatus(path: second) {
      return one.isRegular && one.identity == other.identity
    }
    let places = [first, second].map { path in
      let name = (path.linkChain.last ?? path).absolutePath
      return (name.folderPart.resolvedPath ?? "") + "/" + name.filePart
    }
    return places[0] == places[1]
  }
}
