import SheenGauge
import SheenSystem

/// Finds progress in what a command writes to a file, by reading it back. The command never notices.
final class FileFollower: Sendable {
  private static let interval: Double = 0.1
  /// Only the latest progress counts, so of a flood only the end is read.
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

  func start(with filter: MatchFilter, gauge: Gauge, until ended: Descriptor) {
    let filter = Monitor(filter)
    startThread { [self] in
      var position = start
      var isLast = false
      while !isLast {
        isLast = ended.wait(until: .readable, timeout: Self.interval)
        let bytes = read(from: &position)
        gauge.apply(filter.with { $0.sift(bytes).events })
      }
      isDone.update { $0 = true }
    }
  }

  func wait(by deadline: Double) { isDone.wait(by: deadline) { $0 } }

  /// What lies beyond the command's offset was there before it.
  private func read(from position: inout Int) -> [UInt8] {
    guard let end = stream.writeOffset, end != position else { return [] }
    defer { position = end }
    guard !(1...Self.mostAtOnce).contains(end - position) else { return file.read(upTo: end - position, at: position) }
    // After a jump, the line that was cut short and the one that is joined midway are both dropped as binary data.
    let tail = file.read(
      upTo: min(end - min(start, end), Self.mostAtOnce), at: max(min(start, end), end - Self.mostAtOnce))
    return [0] + tail.drop { !$0.endsLine }
  }
}
