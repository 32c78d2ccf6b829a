import SheenProgress
import SheenSystem

/// Output on its way to a reader that may be slow. It knows at any moment what the reader has not had, so that another
/// process can take that over.
final class Outbox: Sendable {
  /// What is left is no longer this process's to deliver.
  struct Recalled: Error {}

  private struct State {
    var parcels: [Parcel] = []
    var deliveredCount: Int = 0
    var isWriting: Bool = false
    var isRecalled: Bool = false

    mutating func drop(_ count: Int) {
      if let rest = parcels[0].dropFirst(count) { parcels[0] = rest } else { parcels.removeFirst() }
    }
  }

  /// Seconds. A write that has not quite begun misses an interruption, which is therefore repeated.
  private static let interruptionInterval: Double = 0.005

  let destination: Descriptor
  let display: ProgressDisplay
  private let state: Monitor<State> = .init(State())
  private let turn: Monitor<Void> = .init(())
  private let writer: InterruptibleWriter = .init()

  /// What is bound for the display's terminal goes above its bars.
  init(to destination: Descriptor, display: ProgressDisplay) {
    self.destination = destination
    self.display = display
  }

  var isEmpty: Bool { state.with { $0.parcels.isEmpty } }

  /// It never waits.
  func add(_ parcel: Parcel) {
    if parcel.count > 0 { state.with { $0.parcels.append(parcel) } }
  }

  /// Waits until the reader has all that was added. After an error, that is dropped.
  func deliver() throws {
    try turn.with { _ in
      while let parcel = try nextParcel() {
        let bytes = parcel.firstBytes
        if bytes.isEmpty { state.with { $0.drop(parcel.count) } }
        do { try bytes.withUnsafeBytes { try display.write($0, to: destination, by: send) } } catch let error
          as SystemError
        {
          state.with { $0.parcels = [] }
          throw error
        }
      }
    }
  }

  /// How many bytes the reader has had. A write that is under way is made to count what it has sent, for the next call.
  func checkProgress() -> Int {
    writer.interrupt()
    return state.with { $0.deliveredCount }
  }

  /// Stops delivering for good, and returns what is left.
  func recall() -> [Parcel] {
    state.with { $0.isRecalled = true }
    repeat { writer.interrupt() } while !state.wait(by: monotonicTime() + Self.interruptionInterval) { !$0.isWriting }
    return state.with { $0.parcels }
  }

  private func nextParcel() throws -> Parcel? {
    try state.with { state in
      guard !state.isRecalled else { throw Recalled() }
      return state.parcels.first
    }
  }

  @Sendable private func send(_ bytes: UnsafeRawBufferPointer) throws {
    var rest = bytes[...]
    while !rest.isEmpty {
      try state.with { state in
        guard !state.isRecalled else { throw Recalled() }
        state.isWriting = true
      }
      var count = 0
      defer {
        state.update { state in
          state.isWriting = false
          state.deliveredCount += count
          state.drop(count)
        }
      }
      count = try writer.write(UnsafeRawBufferPointer(rebasing: rest), to: destination)
      rest = rest.dropFirst(count)
    }
  }
}
