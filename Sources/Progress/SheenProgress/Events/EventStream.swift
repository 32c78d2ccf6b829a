import SheenSystem
import SheenText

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
    case file(path: String)
    /// A FIFO that nobody has open for reading.
    case awaitingReader(path: String)
    case open(Descriptor, fifoPath: String?)
    case closed
  }

  private struct State {
    var target: Target
    var unsent: ArraySlice<UInt8> = []
  }

  /// A pipe that has room takes this many bytes without waiting, and lets no other writer in among them.
  private static let atomicWrite: Int = 4096

  private let state: Monitor<State>

  /// Writes to a stream that is open already, such as 1 for standard output. It stays the caller's to close.
  public init(fileDescriptor: Int32) {
    let own = try? Descriptor(fileDescriptor, name: "the events").duplicate(from: 3)
    state = Monitor(State(target: own.map { .open($0, fifoPath: nil) } ?? .closed))
  }

  /// Writes to a file, a FIFO, or a name such as `/dev/fd/3`. A file is replaced only if it is empty or holds events,
  /// and only once there is a bar. Throws `ForeignFileError` or `SystemError`.
  public init(path: String) throws {
    let status = FileStatus(path: path)
    if Descriptor(namedBy: path) == nil && status?.isPipe == true {
      state = Monitor(State(target: .awaitingReader(path: path.absolutePath)))
    } else if status?.isBlockDevice != true, let stream = try Descriptor.openingInPlace(path) {
      state = Monitor(State(target: .open(stream, fifoPath: nil)))
    } else {
      try Self.checkReplaceable(path, status)
      state = Monitor(State(target: .file(path: path.absolutePath)))
    }
  }

  deinit { state.with { Self.close(&$0) } }

  var hasReader: Bool { state.with { if case .open = $0.target { true } else { false } } }

  /// The stream, if it is open and so is known.
  package var descriptor: Descriptor? {
    state.with { if case .open(let descriptor, _) = $0.target { descriptor } else { nil } }
  }

  /// Writes what can be written without waiting, and returns how many bytes are left. After an error, all is dropped.
  func send(_ lines: [UInt8]) throws(SystemError) -> Int {
    try state.with { state in
      Result { () throws(SystemError) in
        state.unsent += lines
        do throws(SystemError) { try Self.drain(&state) } catch {
          Self.close(&state)
          throw error
        }
        return state.unsent.count
      }
    }.get()
  }

  /// Leaves what a stalled reader has not had to another process, as this one is about to end.
  func handOver() {
    state.with { state in
      if case .open(let descriptor, _) = state.target, !state.unsent.isEmpty {
        try? Courier.send([.bytes(state.unsent)], then: nil, to: descriptor)
      }
      Self.close(&state)
    }
  }

  private static func checkReplaceable(_ path: String, _ status: FileStatus?) throws {
    let file = try Descriptor(opening: path, status == nil ? [.write, .create] : .readAndWrite)
    defer { file.close() }
    guard let status else {
      // It was made only to find out whether it can be.
      if let made = path.linkChain.last { try removeFile(made) }
      return
    }
    let start = file.read(upTo: EventLine.opening.utf8.count, at: 0)
    guard status.isRegular, start.isEmpty || start.elementsEqual(EventLine.opening.utf8) else {
      throw ForeignFileError(path: path)
    }
  }

  private static func drain(_ state: inout State) throws(SystemError) {
    guard !state.unsent.isEmpty else { return }
    try open(&state)
    guard case .open(let descriptor, let fifoPath) = state.target else { return }
    let pieceSize = descriptor.status?.isRegular == true ? .max : atomicWrite
    while !state.unsent.isEmpty && descriptor.isNow(.writable) {
      let atHand = state.unsent.prefix(pieceSize)
      let piece = atHand.lastIndex(of: .lineFeed).map { atHand[...$0] } ?? atHand
      do throws(SystemError) { try descriptor.write(piece) } catch  where error.reason == .readerLeft {
        guard let fifoPath else { return close(&state) }
        close(&state)
        state.target = .awaitingReader(path: fifoPath)
        return
      }
      state.unsent = state.unsent[piece.endIndex...]
    }
    if state.unsent.isEmpty { state.unsent = [] }
  }

  private static func open(_ state: inout State) throws(SystemError) {
    switch state.target {
    case .file(let path):
      let file = try Descriptor(opening: path, [.write, .create, .append])
      state.target = .open(file, fifoPath: nil)
      try file.truncate(to: 0)
    case .awaitingReader(let path):
      if let fifo = try? Descriptor(opening: path, [.write, .nonBlocking]) {
        state.target = .open(fifo, fifoPath: path)
      }
    case .closed: state.unsent = []
    case .open: break
    }
  }

  private static func close(_ state: inout State) {
    if case .open(let descriptor, _) = state.target { descriptor.close() }
    state = State(target: .closed)
  }
}
