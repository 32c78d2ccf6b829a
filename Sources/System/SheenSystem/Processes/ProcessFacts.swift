internal import CSheenSystem

/// What the system tells anyone of a process.
package struct ProcessFacts: Sendable {
  package let id: ProcessID
  package let parent: ProcessID
  package let group: ProcessID
  /// The start of its executable's name: Linux keeps 15 bytes.
  package let name: String
  /// A number for its controlling terminal, if it has one.
  package let terminal: UInt64?
  /// Whether its group is in that terminal's foreground.
  package let isInForeground: Bool
  /// With the id, this tells a process from a later one.
  package let startMark: UInt64
  /// In seconds, with that of the children that it has waited for.
  package let processorTime: Double
  /// Its page faults, counted likewise.
  package let faultCount: Int
  package let hasEnded: Bool
  package let isStopped: Bool
  /// Whether it runs, or waits for a core.
  package let isBusy: Bool
  /// Whether it has a handler for a change of the window.
  package let handlesResize: Bool
  /// Whether it has seen to being stopped or continued.
  package let handlesStop: Bool
}

/// A file that another process has open.
package struct OpenFile: Codable, Sendable {
  package let offset: Int
  package let isRead: Bool
  package let isWritten: Bool
}

/// What a process has taken in, and what it holds.
package struct ProcessUsage: Codable, Sendable {
  /// From files, pipes and sockets alike.
  package var bytesRead: Int
  package let bytesWritten: Int
  package let residentBytes: Int
  /// How many writes it has made, with those of the children that it has waited for.
  package var writeCount: Int = 0
}

extension ProcessUsage {
  package init(bytesRead: Int, bytesWritten: Int) {
    self.init(bytesRead: bytesRead, bytesWritten: bytesWritten, residentBytes: 0)
  }
}

/// Looking at a process from outside. Each answer is nil or empty once it has gone.
extension ProcessID {
  package static var all: [ProcessID] { numbers(room: 1 << 16, sheen_all_processes)?.map(ProcessID.init) ?? [] }

  package var facts: ProcessFacts? {
    var process = SheenProcess()
    guard sheen_process(raw, &process) == 0 else { return nil }
    return ProcessFacts(
      id: self, parent: ProcessID(process.parent), group: ProcessID(process.group),
      name: withUnsafeBytes(of: process.name) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) },
      terminal: process.terminal == 0 ? nil : process.terminal, isInForeground: process.foreground == process.group,
      startMark: process.started, processorTime: process.processor_time, faultCount: Int(process.faults),
      hasEnded: process.has_ended, isStopped: process.is_stopped, isBusy: process.is_busy,
      handlesResize: process.handles_resize,
      handlesStop: process.handles_stop)
  }

  package var usage: ProcessUsage? {
    var usage = SheenProcessUsage()
    guard sheen_process_usage(raw, &usage) == 0 else { return nil }
    return ProcessUsage(
      bytesRead: Int(usage.bytes_read), bytesWritten: Int(usage.bytes_written),
      residentBytes: Int(usage.resident_bytes), writeCount: Int(usage.write_count))
  }

  /// Itself and its descendants, parents first.
  package var tree: [ProcessID] { tree(without: nil) }

  /// The same without one branch.
  package func tree(without branch: ProcessID?) -> [ProcessID] {
    let children = Self.listsChildren ? { $0.listedChildren } : Self.scanForChildren()
    return tree { children($0).filter { $0 != branch } }
  }

  /// As `tree`, from a look at every process of the machine.
  package var scannedTree: [ProcessID] { tree(by: Self.scanForChildren()) }

  private static func scanForChildren() -> (ProcessID) -> [ProcessID] {
    var families = Dictionary(grouping: Self.all.compactMap(\.facts), by: \.parent)
    // The look takes time, so a number that is used again can make a ring. Each family is therefore taken once.
    return { families.removeValue(forKey: $0)?.map(\.id) ?? [] }
  }

  private static let listsChildren: Bool = sheen_lists_children()

  private var listedChildren: [ProcessID] {
    Self.numbers(room: 1024) { sheen_child_processes(raw, $0, $1) }?.map(ProcessID.init) ?? []
  }

  private func tree(by children: (ProcessID) -> [ProcessID]) -> [ProcessID] {
    var found = [self]
    var next = 0
    while next < found.count {
      found += children(found[next])
      next += 1
    }
    return found
  }

  /// Nil when the process is not this user's to look into.
  package var descriptors: [Int32]? { Self.numbers(room: 1024) { sheen_process_descriptors(raw, $0, $1) } }

  /// Whether it is known to be in a sleep of a set time, which nothing that it waits for will end.
  package var isAsleep: Bool { sheen_process_is_asleep(raw) }

  /// Those that it is blocked on until they have input, with no timeout of under `seconds`. Nil where there is no telling.
  package func awaitedDescriptors(forAtLeast seconds: Int32 = 0) -> [Int32]? {
    Self.numbers(room: 256) { sheen_awaited_descriptors(raw, seconds, $0, $1) }
  }

  package func file(_ descriptor: Int32) -> OpenFile? {
    var file = SheenOpenFile()
    guard sheen_process_file(raw, descriptor, &file) == 0 else { return nil }
    return OpenFile(offset: Int(file.offset), isRead: file.is_read, isWritten: file.is_written)
  }

  package func status(ofFile descriptor: Int32) -> FileStatus? {
    FileStatus { sheen_process_file_status(raw, descriptor, $0) }
  }

  package func path(ofFile descriptor: Int32) -> SystemString? {
    pathWritten { sheen_process_file_path(raw, descriptor, $0, $1) }
  }

  package var workingFolder: SystemString? { pathWritten { sheen_process_folder(raw, $0, $1) } }

  /// With the program's name first.
  package var arguments: [SystemString] {
    let room = 1 << 21
    let bytes = [UInt8](unsafeUninitializedCapacity: room) { buffer, count in
      count = buffer.withMemoryRebound(to: CChar.self) { max(0, sheen_process_arguments(raw, $0.baseAddress, room)) }
    }
    return bytes.split(separator: 0, omittingEmptySubsequences: false).dropLast().map(SystemString.init(bytes:))
  }

  /// As it was when the program started. Nil also where the system has no `/proc`.
  package func variable(_ name: String) -> String? {
    guard let file = try? Descriptor(opening: "/proc/\(raw)/environ") else { return nil }
    defer { file.close() }
    let lead = Array("\(name)=".utf8)
    let entry = (try? file.readAll())?.split(separator: 0).first { $0.starts(with: lead) }
    return entry.map { String(decoding: $0.dropFirst(lead.count), as: UTF8.self) }
  }

  private static func numbers(room: Int, _ fill: (UnsafeMutablePointer<Int32>?, Int32) -> Int32) -> [Int32]? {
    withUnsafeTemporaryAllocation(of: Int32.self, capacity: room) { buffer in
      let count = Int(fill(buffer.baseAddress, Int32(room)))
      return count < 0 ? nil : Array(buffer[..<count])
    }
  }
}
