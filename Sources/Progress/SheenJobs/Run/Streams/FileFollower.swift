import SheenGauge
import SheenSystem

/// Reads back what a command writes to a file, for the progress in it and for the log. The command never notices.
final class FileFollower: Sendable {
  private struct State {
    var filter: any ProgressFilter
    let observer: JobObserver
    /// All before this has been read, or is not the command's.
    var position: Int
    /// The streams' offsets at the last look.
    var offsets: [Int]
    var fellows: FellowWriters?
  }

  private static let interval: Double = 0.1
  /// Only the latest progress counts, so of a flood only the end is searched.
  private static let mostAtOnce: Int = 1 << 16
  /// Stands for text that is passed over. The lines on both sides may be cut, and are then dropped as binary data.
  private static let gap: [UInt8] = [0]

  private let file: Descriptor
  /// The command's, each of which may have an offset of its own.
  private let streams: [Descriptor]
  private let start: Int
  private let firstOffsets: [Int]
  private let firstFellows: FellowWriters?
  private let log: OutputLog?
  /// Others may append to the file too. The sooner each write is looked at, the better it is told from theirs.
  private let watch: FileWatch?
  private let thread: SpareThread
  private let state: Monitor<State?> = .init(nil)
  private let isDone: Monitor<Bool> = .init(false)

  /// Nil for anything but a regular file that may be read. Make it before the command starts.
  init?(_ group: [Descriptor], log: OutputLog?) throws(SystemError) {
    guard let status = group[0].status, status.isRegular else { return nil }
    // They are counted first, so that nothing which they write after the start is missed.
    firstFellows = FellowWriters(of: status.identity)
    guard let start = group[0].writeOffset, let file = try? group[0].reopenedForReading() else { return nil }
    self.file = file
    self.start = start
    self.log = log
    streams = try group.map { stream throws(SystemError) in try stream.duplicate(from: 3) }
    firstOffsets = streams.map { $0.offset ?? 0 }
    watch = log != nil && group[0].isAppending ? FileWatch([("/dev/fd/\(file.raw)", .written)]) : nil
    thread = try SpareThread()
    OwnWrites.beginNoting(in: file)
  }

  func start(with filter: any ProgressFilter, observer: JobObserver, until ended: Descriptor) {
    state.with {
      $0 = State(filter: filter, observer: observer, position: start, offsets: firstOffsets, fellows: firstFellows)
    }
    thread.run { [self] in
      var isLast = false
      while !isLast {
        let news = [ended, watch?.news].compactMap { $0 }
        isLast = Descriptor.readable(among: news, timeout: Self.interval).contains(ended)
        watch?.takeActivity()
        look()
        log?.deliver()
      }
      isDone.update { $0 = true }
    }
  }

  func wait() { isDone.wait { $0 } }

  /// Takes in what has been written since the last look. It never waits.
  func look() {
    state.with { current in
      guard var state = current else { return }
      defer { current = state }
      // A stream's offset is where its last write ended. If the file was longer before that is read, the rest is others'.
      let ((size, offsets), ownPlaces) = OwnWrites.take(from: file) {
        (streams[0].isAppending ? file.status?.size : nil, streams.map { $0.offset ?? 0 })
      }
      if let end = zip(offsets, state.offsets).filter(!=).map(\.0).max() {
        for own in ownPlaces where own.lowerBound >= state.position && own.upperBound <= end {
          read(to: own.lowerBound, &state)
          state.position = own.upperBound
        }
        read(to: end, &state)
      }
      if let size { state.position = offsets == state.offsets ? size : max(size, state.position) }
      state.offsets = offsets
    }
  }

  private func read(to end: Int, _ state: inout State) {
    guard end != state.position else { return }
    if end > state.position { log?.add(.file(file, state.position..<end)) }
    let text = latest(from: state.position, to: end)
    let commands = state.fellows == nil ? text : state.fellows?.commandsPart(of: text, at: monotonicTime())
    state.observer.take(state.filter.sift(commands ?? Self.gap))
    state.position = end
  }

  private func latest(from position: Int, to end: Int) -> [UInt8] {
    if (1...Self.mostAtOnce).contains(end - position) { return file.read(upTo: end - position, at: position) }
    let first = max(min(start, end), end - Self.mostAtOnce)
    return Self.gap + file.read(upTo: end - first, at: first).drop { !$0.endsLine }
  }
}
