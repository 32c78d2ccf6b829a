import SheenGauge
import SheenSystem

/// Finds progress in what a command writes to a file, by reading it back. The command never notices.
final class FileFollower: Sendable {
  private static let interval: Double = 0.1
  /// Only the latest progress counts, so of a flood only the end is searched.
  private static let mostAtOnce: Int = 1 << 16

  private let file: Descriptor
  private let stream: Descriptor
  private let start: Int
  private let isDone: Monitor<Bool> = .init(false)

  /// Nil for anything but a regular file that may be read. Make it before the command starts.
  init?(_ stream: Descriptor) {
    guard stream.status?.isRegular == true, let start = stream.writeOffset, let file = try? stream.reopenedForReading(),
      let shared = try? stream.duplicate(from: 3)
    else { return nil }
    self.file = file
    self.stream = shared
    self.start = start
  }

  func start(
    with makeFilter: @escaping @Sendable () -> any ProgressFilter, gauge: Gauge, log: OutputLog?,
    until ended: Descriptor
  ) {
    startThread { [self] in
      var filter = makeFilter()
      var position = start
      var isLast = false
      while !isLast {
        isLast = ended.wait(until: .readable, timeout: Self.interval)
        // What lies beyond the command's offset was there before it.
        guard let end = stream.writeOffset, end != position else { continue }
        if let log { copy(from: position, to: end, into: log) }
        gauge.apply(filter.sift(latest(from: position, to: end)).events)
        position = end
      }
      isDone.update { $0 = true }
    }
  }

  func wait(by deadline: Double) { isDone.wait(by: deadline) { $0 } }

  private func copy(from position: Int, to end: Int, into log: OutputLog) {
    for offset in stride(from: position, to: end, by: Self.mostAtOnce) {
      log.write(file.read(upTo: min(Self.mostAtOnce, end - offset), at: offset))
    }
  }

  private func latest(from position: Int, to end: Int) -> [UInt8] {
    if (1...Self.mostAtOnce).contains(end - position) { return file.read(upTo: end - position, at: position) }
    // After a jump, the line that was cut short and the one that is joined midway are both dropped as binary data.
    let first = max(min(start, end), end - Self.mostAtOnce)
    return [0] + file.read(upTo: end - first, at: first).drop { !$0.endsLine }
  }
}
