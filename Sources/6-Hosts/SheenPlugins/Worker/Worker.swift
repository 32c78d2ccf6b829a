import Glibc
import SheenKit
import SheenSystem

/// One process that runs a plugin's code, as sheen sees it. Use it on one thread at a time.
final class Worker: @unchecked Sendable {
  struct Launch {
    let executable: String
    let library: String
    let showsOutput: Bool
  }

  static let loadPatience: Double = 5
  static let framePatience: Double = 2
  /// The workers that have not been waited for.
  private static let running: Monitor<[pid_t: ChildProcess]> = Monitor([:])

  /// Which of the pool's configurations it has.
  var configuration: Int?
  private let id: pid_t
  private let socket: Descriptor
  private var inbox: [UInt8] = []

  /// Its own session keeps it from the terminal and from the terminal's signals.
  init(_ launch: Launch) throws {
    let nowhere: Descriptor = try Descriptor(opening: "/dev/null", O_RDWR)
    defer { nowhere.close() }
    let (ours, theirs): (Descriptor, Descriptor) = try Descriptor.socketPair(name: "a plugin's worker")
    defer { theirs.close() }
    let output: Descriptor = launch.showsOutput ? .standardError : nowhere
    do {
      let process: ChildProcess = try ChildProcess(
        [launch.executable, PluginWorker.command, launch.library],
        descriptors: [0: nowhere, 1: output, 2: output, 3: theirs],
        adding: launch.showsOutput ? [:] : ["SWIFT_BACKTRACE": "enable=no"], separation: .ownSession)
      Self.running.with { $0[process.id] = process }
      (id, socket) = (process.id, ours)
    } catch {
      ours.close()
      throw StyleError("needs a worker, but sheen \(error)")
    }
  }

  deinit {
    end()
    socket.close()
  }

  static func endAll() {
    running.with { (running: inout [pid_t: ChildProcess]) in
      for process in running.values { process.killGroup() }
      running = [:]
    }
  }

  /// Sends a request, if any, and waits for a successful reply. Time that sheen spends stopped does not count.
  func exchange(_ request: WireWriter?, patience: Double) throws -> WireReader {
    var left: Double = patience
    var clock: Double = monotonicTime()
    func wait(for event: Int32) throws {
      while true {
        let isReady: Bool = socket.wait(for: event, timeout: 0.05)
        let now: Double = monotonicTime()
        (left, clock) = (left - min(0.1, now - clock), now)
        guard left > 0 else {
          throw failure { _ in "gave no answer in \(patience.spelled()) s; look for an endless loop" }
        }
        if isReady { return }
      }
    }
    var unsent: ArraySlice<UInt8> = (request?.message ?? [])[...]
    while !unsent.isEmpty, let count = try? socket.sendAvailable(unsent) {
      unsent.removeFirst(count)
      if !unsent.isEmpty { try wait(for: POLLOUT) }
    }
    var length: Int = .max
    while inbox.count - 4 < length {
      try wait(for: POLLIN)
      guard let chunk = try? socket.read(), !chunk.isEmpty else { throw failure { $0?.description ?? "was ended" } }
      inbox += chunk
      if inbox.count >= 4 { length = Int(inbox.withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) }) }
      guard inbox.count < 4 || length <= Recorder.sizeLimit else { throw failure { _ in "sent a garbled reply" } }
    }
    var reply: WireReader = WireReader(Array(inbox[4..<4 + length]))
    inbox.removeFirst(4 + length)
    switch ReplyStatus(rawValue: try reply.tag()) {
    case .success: return reply
    case .failure: throw StyleError(try reply.get())
    case .refusal: throw InputError(try reply.get(), fix: try reply.get())
    case nil: throw WireReader.garbled
    }
  }

  private func failure(_ reason: (ChildProcess.Ending?) -> String) -> WorkerFailure {
    WorkerFailure(reason: reason(end()))
  }

  @discardableResult
  private func end() -> ChildProcess.Ending? { Self.running.with { $0.removeValue(forKey: id)?.killGroup() } }
}

/// The worker is gone, as opposed to having answered with an error.
struct WorkerFailure: Error, CustomStringConvertible {
  let reason: String

  var description: String { "it \(reason)" }
}
