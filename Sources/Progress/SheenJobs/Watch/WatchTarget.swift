import SheenDetection
import SheenSystem
import SheenText

/// Which processes `sheen watch` is to follow.
enum WatchTarget {
  case process(ProcessID, descriptor: Int32?)
  case named(String)
  case knownCopiers

  /// Linux keeps only this much of a process's name.
  private static let longestName: Int = 15
  private static let longestList: Int = 1 << 20

  /// Reads `PID`, `PID:FD`, `NAME`, or as pv spells them, `=NAME` and `@LISTFILE`.
  static func all(in words: [String]) throws -> [WatchTarget] {
    guard !words.isEmpty else { return [.knownCopiers] }
    return try words.flatMap { word in
      guard word.hasPrefix("@") else { return [WatchTarget(word)] }
      let bytes = try Descriptor.contents(of: String(word.dropFirst()), limit: longestList)
      let lines = bytes.split(whereSeparator: \.endsLine).map {
        String(decoding: $0, as: UTF8.self).filter { $0 != "\u{FEFF}" }.trimmed
      }
      return lines.filter { !$0.isEmpty && !$0.hasPrefix("#") }.map(WatchTarget.init)
    }
  }

  private init(_ word: String) {
    let numbers = word.split(separator: ":", omittingEmptySubsequences: false).map { Int32($0) }
    if numbers.count <= 2, !numbers.contains(nil), let id = numbers[0], id > 0 {
      self = .process(ProcessID(id), descriptor: numbers.count == 2 ? numbers[1] : nil)
    } else {
      self = .named(word.hasPrefix("=") ? String(word.dropFirst()) : word)
    }
  }

  var descriptor: Int32? { if case .process(_, let descriptor) = self { descriptor } else { nil } }

  /// Those that run now and are this user's. One that was started by another of them is that one's to show.
  var processes: [ProcessFacts] {
    let own = candidates.filter { $0.id.descriptors != nil }
    return own.filter { process in !own.contains { $0.id == process.parent } }
  }

  /// Throws unless there is something to watch.
  func check() throws {
    if let process = processes.first {
      guard let descriptor, process.id.status(ofFile: descriptor).map({ $0.isRegular || $0.isBlockDevice }) != true
      else { return }
      throw CommandError(
        "process \(process.id) has no file open as descriptor \(descriptor); leave out ':\(descriptor)'")
    }
    if let other = candidates.first {
      throw CommandError("process \(other.id) (\(other.name)) is another user's; run sheen as that user, or with sudo")
    }
    switch self {
    case .process(let id, _): throw CommandError("there is no process \(id); it may have ended; see 'ps'")
    case .named(let name): throw CommandError("no process is named '\(name)'; it may have ended; see 'ps'")
    case .knownCopiers: throw CommandError("no known copier is running; give a process's name or id")
    }
  }

  private var candidates: [ProcessFacts] {
    let ids = if case .process(let id, _) = self { [id] } else { ProcessID.all }
    return ids.compactMap(\.facts).filter { !$0.hasEnded && $0.id != ThisProcess.id && matches($0.name) }
  }

  private func matches(_ name: String) -> Bool {
    switch self {
    case .process: true
    case .named(let wanted): name == wanted || name.utf8.elementsEqual(wanted.utf8.prefix(Self.longestName))
    case .knownCopiers: streamsItsInput(name)
    }
  }
}
