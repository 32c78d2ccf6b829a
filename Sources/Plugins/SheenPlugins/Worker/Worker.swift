import SheenKit
import SheenSystem

/// One process that runs a plugin's code, as sheen sees it. Use it on one thread at a time.
final class Worker: @unchecked Sendable {
  struct Launch {
    let executable: String
    let library: String
    let showsOutput: Bool
  }

  /// The Swift runtime's report of a crash, kept to the frames that matter.
  private static let backtrace: String =
    "enable=yes,interactive=no,color=no,images=none,registers=none,threads=crashed,limit=12,top=8"

  /// The workers that have not been waited for.
  private static let running: Monitor<[ProcessID: ChildProcess]> = .init([:])

  /// Which of the pool's configurations it has.
  var configuration: Int?
  private let id: ProcessID
  private let socket: Descriptor
  private var inbox: [UInt8] = []
  private var lastWords: LastWords
  /// How much of what a plugin last wrote is told after a crash.
  private static let quotedBytes: Int = 400

  /// Its own session keeps it from the terminal and from the terminal's signals.
  init(_ launch: Launch) throws(PluginFault) {
    do { (id, socket, lastWords) = try Self.start(launch) } catch { throw .noWorker(error) }
  }

  deinit {
    end()
    socket.close()
    lastWords.pipe.close()
  }

  static func endAll() {
    running.with { running in
      for process in running.values { process.killGroup() }
      running = [:]
    }
  }

  /// Waits until it has loaded its library. Call this first.
  func manifest(patience: Duration) throws -> [StyleManifest] {
    var allowance = Allowance(patience)
    var greeting = try receive(&allowance)
    try Greeting.check(&greeting)
    var reply = try receiveReply(&allowance)
    return try reply.get()
  }

  /// Sends a request, and waits for a successful reply.
  func exchange(_ request: WireWriter, patience: Duration) throws -> WireReader {
    var allowance = Allowance(patience)
    lastWords.forget()
    var unsent = request.message[...]
    while !unsent.isEmpty, let count = try? socket.sendAvailable(unsent) {
      unsent.removeFirst(count)
      if !unsent.isEmpty { try wait(until: .writable, &allowance) }
    }
    return try receiveReply(&allowance)
  }

  private static func start(_ launch: Launch) throws(SystemError) -> (ProcessID, Descriptor, LastWords) {
    let nowhere = try Descriptor.nowhere()
    defer { nowhere.close() }
    var opened: [Descriptor] = []
    defer { for descriptor in opened { descriptor.close() } }
    let (ours, theirs) = try Descriptor.socketPair(name: "a plugin's worker")
    opened += [ours, theirs]
    let errors = try Descriptor.pipe(name: "a plugin's errors")
    opened += [errors.reader, errors.writer]

    let shown = launch.showsOutput ? Descriptor.standardError : nil
    let isDebugging = launch.showsOutput && launch.library.hasSuffix(Plugin.debugEnding)
    let process = try ChildProcess(
      [launch.executable, PluginWorker.command, launch.library],
      descriptors: [0: nowhere, 1: shown ?? nowhere, 2: shown ?? errors.writer, 3: theirs],
      adding: ["SWIFT_BACKTRACE": isDebugging ? backtrace : "enable=no"], tie: .ownSession)
    running.with { $0[process.id] = process }
    opened = [theirs, errors.writer]
    return (process.id, ours, LastWords(from: errors.reader, limit: quotedBytes))
  }

  private func receiveReply(_ allowance: inout Allowance) throws -> WireReader {
    var reply = try receive(&allowance)
    switch try reply.get() as ReplyStatus {
    case .success: return reply
    case .failure: throw PluginFault.reported(try reply.get())
    case .refusal: throw OptionError.refused(reason: try reply.get())
    }
  }

  private func receive(_ allowance: inout Allowance) throws(PluginFault) -> WireReader {
    try fillInbox(to: WireWriter.headerSize, &allowance)
    let length = WireWriter.length(inHeader: inbox)
    guard length <= Recorder.sizeLimit else { throw .garbledReply }
    let size = WireWriter.headerSize + length
    try fillInbox(to: size, &allowance)
    defer { inbox.removeFirst(size) }
    return WireReader(Array(inbox[WireWriter.headerSize..<size]))
  }

  private func fillInbox(to size: Int, _ allowance: inout Allowance) throws(PluginFault) {
    while inbox.count < size {
      try wait(until: .readable, &allowance)
      guard let chunk = try? socket.read(), !chunk.isEmpty else { throw .workerEnded(findOutHowItEnded()) }
      inbox += chunk
    }
  }

  private func wait(until event: Descriptor.Event, _ allowance: inout Allowance) throws(PluginFault) {
    while true {
      let isReady = event == .readable ? waitToRead() : socket.wait(until: event, timeout: Allowance.step)
      try allowance.spend()
      if isReady { return }
    }
  }

  private func waitToRead() -> Bool {
    let ready = Descriptor.readable(
      among: lastWords.hasEnded ? [socket] : [socket, lastWords.pipe], timeout: Allowance.step)
    if ready.contains(lastWords.pipe) { lastWords.listen() }
    return ready.contains(socket)
  }

  /// For when the socket has closed, which it does only as the worker ends.
  private func findOutHowItEnded() -> String {
    let ending = end()
    lastWords.listen()
    let hint = ending == .killed(by: .kill) ? ", perhaps for want of memory" : ""
    let said = lastWords.text.trimmed.harmless
    let words = said.isEmpty ? "" : ", after saying: \(said)"
    return (ending?.description ?? "was ended") + hint + words
  }

  @discardableResult
  private func end() -> ChildProcess.Ending? { Self.running.with { $0.removeValue(forKey: id)?.killGroup() } }
}

/// The time that a worker has left. It is spent in short steps, and a long step means that sheen was stopped.
private struct Allowance {
  static let step: Double = 0.05

  private let whole: Double
  private var spent: Double = 0
  private var spentAt: Double = monotonicTime()

  init(_ patience: Duration) { whole = patience / .seconds(1) }

  mutating func spend() throws(PluginFault) {
    let now = monotonicTime()
    spent += min(2 * Self.step, now - spentAt)
    spentAt = now
    guard spent < whole else { throw .timedOut(seconds: whole) }
  }
}
