import CSheenSystem
import Glibc

/// Moves bytes from one descriptor to another, a step at a time, as fast as is safe.
package final class Copier {
  /// What a step's result counts.
  package enum Measure: Equatable, Sendable {
    case bytes
    case lines(endedBy: UInt8)
  }

  private static let pipeSize: Int32 = 1 << 20
  private let output: Descriptor
  private let measure: Measure
  private let deliver: ((UnsafeRawBufferPointer) throws -> Void)?
  private let buffer: UnsafeMutableRawBufferPointer = .allocate(byteCount: 1 << 17, alignment: 4096)
  /// Read, but held back by a limit on lines.
  private var unsent: Range<Int> = 0..<0
  private var input: Descriptor = .standardInput
  private var splices: Bool = false
  private var hasLargeInput: Bool = false

  /// With `deliver`, the bytes go to it and not straight to `output`.
  package init(to output: Descriptor, measure: Measure, deliver: ((UnsafeRawBufferPointer) throws -> Void)? = nil) {
    (self.output, self.measure, self.deliver) = (output, measure, deliver)
    if output.status?.isPipe == true { sheen_grow_pipe(output.raw, Self.pipeSize) }
  }

  deinit { buffer.deallocate() }

  /// Only pipes are spliced from. Pages spliced from a file are references to it, so a later write to the file would
  /// change bytes that were already passed on.
  package func start(reading input: Descriptor, maySplice: Bool = true) {
    self.input = input
    let isPipe: Bool = input.status?.isPipe == true
    splices = isPipe && maySplice && deliver == nil
    if isPipe {
      hasLargeInput = sheen_grow_pipe(input.raw, Self.pipeSize) >= 0
    } else {
      posix_fadvise(input.raw, 0, 0, POSIX_FADV_SEQUENTIAL)
    }
  }

  /// Passes on what is at hand, up to `limit` bytes or lines, and returns how many. Nil at the end of the input.
  /// A failure to read is a `ReadFailure`; any other error is the output's.
  package func step(limit: Int = .max) throws -> Int? {
    if splices && unsent.isEmpty && (measure == .bytes || limit >= Int(Self.pipeSize)) {
      let room: Int = min(limit, Int(Self.pipeSize))
      let size: Int =
        measure == .bytes ? sheen_splice(input.raw, output.raw, room) : sheen_tee(input.raw, output.raw, room)
      if size == 0 { return nil }
      if size > 0 { return try measureSent(size) }
      // A plain read and write now waits for whichever side was not ready, or finds the real error.
      if errno != EAGAIN && errno != EINTR { splices = false }
    }
    if unsent.isEmpty {
      unsent = try read(upTo: measure == .bytes ? limit : .max)
      if unsent.isEmpty { return nil }
    }
    var (sending, count): (Range<Int>, Int) = (unsent, unsent.count)
    if case .lines(let ending) = measure {
      count = Self.count(ending, in: UnsafeRawBufferPointer(rebasing: buffer[unsent]))
      if count >= limit, let last = unsent.lazy.filter({ self.buffer[$0] == ending }).dropFirst(limit - 1).first {
        (sending, count) = (unsent.lowerBound..<last + 1, limit)
      }
    }
    unsent = sending.upperBound..<unsent.upperBound
    let bytes: UnsafeRawBufferPointer = UnsafeRawBufferPointer(rebasing: buffer[sending])
    if let deliver { try deliver(bytes) } else { try output.write(bytes) }
    return count
  }

  /// The kernel has passed `size` bytes on. To have their lines counted it left them in the input too.
  private func measureSent(_ size: Int) throws -> Int {
    guard case .lines(let ending) = measure else {
      // In a fast flow, a moment's rest lets the pipe fill, which saves all three processes most of their waking up.
      if hasLargeInput && (1 << 14..<Int(Self.pipeSize) / 2).contains(size) { usleep(50) }
      return size
    }
    var (left, lines): (Int, Int) = (size, 0)
    while left > 0, case let chunk = try read(upTo: left), !chunk.isEmpty {
      (left, lines) = (
        left - chunk.count, lines + Self.count(ending, in: UnsafeRawBufferPointer(rebasing: buffer[chunk]))
      )
    }
    return lines
  }

  /// Where in the buffer the bytes are.
  private func read(upTo limit: Int) throws -> Range<Int> {
    do { return 0..<(try input.read(into: UnsafeMutableRawBufferPointer(rebasing: buffer.prefix(limit)))) } catch {
      throw ReadFailure(cause: error)
    }
  }

  /// Gives back to a file what was read past the last limit, so that its next reader starts there.
  package func unread() { lseek(input.raw, -unsent.count, SEEK_CUR) }

  package static func count(_ byte: UInt8, in bytes: UnsafeRawBufferPointer) -> Int {
    sheen_count_bytes(bytes.baseAddress, bytes.count, byte)
  }
}

/// One input could not be read. Others may still be copied.
package struct ReadFailure: Error {
  package let cause: SystemError

  package init(cause: SystemError) { self.cause = cause }
}
