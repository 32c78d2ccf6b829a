import SheenSystem
import SheenText
import Synchronization

/// Where progress is written as JSON lines. A reader that is absent, stalls or leaves never holds up the work.
public final class EventStream: Sendable {
  /// A file was named that holds something else.
  public struct ForeignFileError: InputError, Equatable {
    /// As it was given.
    public let path: String

    public var cause: String { "'\(path)' holds something other than events" }
    public var fix: String { "name a new file, or delete that one first" }
  }

  private enum Target {
    /// A file that is emptied, or made, when there is first something to write.
    case unopenedFile(path: String)
    /// With the size that it has if nobody else has written to it.
    case file(Descriptor, size: Int)
    /// One that nobody has opened for reading yet.
    case unopenedFIFO(path: String)
    /// It stays open when its reader leaves, and keeps what that had not taken for the next.
    case fifo(Descriptor)
    case stream(Descriptor)
    case closed

    var descriptor: Descriptor? {
      switch self {
      case .file(let descriptor, _), .fifo(let descriptor), .stream(let descriptor): descriptor
      case .unopenedFile, .unopenedFIFO, .closed: nil
      }
    }
  }

  private struct State {
    var target: Target
    var unsent: ArraySlice<UInt8> = []
  }

  /// A pipe that has room takes this many bytes without waiting, and lets no other writer in among them.
  private static let atomicWrite: Int = 4096

  private let state: Mutex<State>

  /// Writes to a stream that is open already, such as 1 for standard output. It stays the caller's to close.
  public init(fileDescriptor: Int32) {
    let own = try? Descriptor(fileDescriptor, name: "the events").duplicate(from: 3)
    state = Mutex(State(target: own.map(Target.stream) ?? .closed))
  }

  /// Writes to a file, a FIFO, or a name such as `/dev/fd/3`. A file is replaced only if it is empty or holds events,
  /// and only once there is a bar. Throws `ForeignFileError` or `SystemError`.
  public init(path: String) throws {
    let status = FileStatus(path: path)
    if Descriptor(namedBy: path) == nil && status?.isPipe == true {
      state = Mutex(State(target: Self.fifo(at: path.absolutePath)))
    } else if status?.isBlockDevice != true, let stream = try Descriptor.openingInPlace(path) {
      state = Mutex(State(target: .stream(stream)))
    } else {
      try Self.openReplaceable(path).close()
      // It was made only to find out whether it can be.
      if status == nil, let made = path.linkChain.last { try removeFile(made) }
      state = Mutex(State(target: .unopenedFile(path: path.absolutePath)))
    }
  }

  deinit { state.withLock { Self.close(&$0) } }

  var hasReader: Bool { descriptor?.isNow(.abandoned) == false }

  /// Nil unless it is open.
  var descriptor: Descriptor? { state.withLock { $0.target.descriptor } }

  /// Writes what can be written without waiting, and returns how many bytes are left. After an error, all is dropped.
  func send(_ lines: [UInt8]) throws -> Int {
    try state.withLock { state in
      state.unsent += lines
      do { if !state.unsent.isEmpty { try Self.drain(&state) } } catch {
        Self.close(&state)
        if (error as? SystemError)?.reason != .readerLeft { throw error }
      }
      if state.unsent.isEmpty { state.unsent = [] }
      return state.unsent.count
    }
  }

  /// Leaves what a stalled reader has not had to another process, as this one is about to end.
  func handOver() {
    state.withLock { state in
      if let descriptor = state.target.descriptor, !state.unsent.isEmpty {
        try? Courier.send(lines: state.unsent, to: descriptor)
      }
      Self.close(&state)
    }
  }

  private static func fifo(at path: String) -> Target {
    (try? Descriptor(opening: path, [.write, .nonBlocking])).map(Target.fifo) ?? .unopenedFIFO(path: path)
  }

  private static func openReplaceable(_ path: String) throws -> Descriptor {
    let file = try Descriptor(opening: path, [.readAndWrite, .create, .append])
    guard let status = file.status, status.isRegular, status.size == 0 || holdsEvents(file, size: status.size) else {
      file.close()
      throw ForeignFileError(path: path)
    }
    return file
  }

  /// Judged by its first line and its last, which a full disk may have cut short.
  private static func holdsEvents(_ file: Descriptor, size: Int) -> Bool {
    let opening = EventLine.opening.utf8
    let last = file.read(upTo: atomicWrite, at: max(0, size - atomicWrite)).split(separator: .lineFeed).last ?? []
    return file.read(upTo: opening.count, at: 0).elementsEqual(opening) && zip(last, opening).allSatisfy(==)
  }

  private static func drain(_ state: inout State) throws {
    switch state.target {
    case .unopenedFile(let path):
      let file = try openReplaceable(path)
      state.target = .file(file, size: 0)
      try file.truncate(to: 0)
      try drain(&state)
    case .file(let file, let size):
      // The job itself may have made its output there.
      guard file.status?.size == size else { throw SharedFileError(path: file.name) }
      try file.write(state.unsent)
      state = State(target: .file(file, size: size + state.unsent.count))
    case .unopenedFIFO(let path):
      state.target = fifo(at: path)
      if state.target.descriptor != nil { try drain(&state) }
    case .fifo(let fifo):
      do { try writeWhatFits(&state.unsent, to: fifo) } catch { if error.reason != .readerLeft { throw error } }
    case .stream(let stream): try writeWhatFits(&state.unsent, to: stream)
    case .closed: state.unsent = []
    }
  }

  private static func writeWhatFits(_ lines: inout ArraySlice<UInt8>, to descriptor: Descriptor) throws(SystemError) {
    while !lines.isEmpty && descriptor.isNow(.writable) {
      let atHand = lines.prefix(atomicWrite)
      let piece = atHand.lastIndex(of: .lineFeed).map { atHand[...$0] } ?? atHand
      try descriptor.write(piece)
      lines = lines[piece.endIndex...]
    }
  }

  private static func close(_ state: inout State) {
    state.target.descriptor?.close()
    state = State(target: .closed)
  }
}

private struct SharedFileError: Error, CustomStringConvertible {
  let path: String

  var description: String { "another program writes to \(path)" }
}
