import SheenSystem

/// Copies an input to an outlet, a step at a time.
///
/// It reads and writes, and never splices. Into a file, a splice writes at a stale offset, over other writers. From a
/// file, or from a writer that uses `vmsplice`, it passes on pages that can still change.
final class Copier {
  /// One input could not be read. Others may still be copied.
  struct ReadFailure: Error {
    let cause: SystemError
  }

  private static let usualBufferSize: Int = 1 << 17
  /// To wait for the disk costs much the same for a large write as for a small one.
  private static let syncedBufferSize: Int = 1 << 20

  private let outlet: Outlet
  private let counting: Counting
  private let buffer: UnsafeMutableRawBufferPointer
  /// What has been read and not yet written.
  private var unsent: Range<Int> = 0..<0
  private var input: Descriptor = .standardInput
  private var tuner: FlowTuner

  init(to outlet: Outlet, counting: Counting) {
    self.outlet = outlet
    self.counting = counting
    buffer = .allocate(byteCount: outlet.syncs ? Self.syncedBufferSize : Self.usualBufferSize, alignment: 4096)
    tuner = FlowTuner(output: outlet.output, largestWrite: buffer.count)
  }

  deinit { buffer.deallocate() }

  /// Throws what a read of a folder or of a closed descriptor would.
  static func probe(_ input: Descriptor) throws(ReadFailure) {
    do { _ = try input.read(upTo: 1) } catch { throw ReadFailure(cause: error) }
  }

  /// As for `cat`, a file is no danger to itself once there is nothing left in it to read.
  func wouldFeedItself(_ input: Descriptor) -> Bool {
    guard let status = input.status, input.isSameFile(as: outlet.output) else { return false }
    return status.isPipe || status.isRegular && input.offset ?? 0 < status.size
  }

  func start(reading input: Descriptor) {
    self.input = input
    input.expectSequentialReads()
  }

  /// Passes on what is at hand, up to `limit` bytes or lines, and returns how many. Nil at the end of the input.
  /// A failure to read is a `ReadFailure`; any other error is the output's.
  func step(limit: Int) throws -> Int? {
    if unsent.isEmpty { try read(upTo: counting == .bytes ? limit : .max) }
    guard !unsent.isEmpty else { return nil }
    let atHand = UnsafeRawBufferPointer(rebasing: buffer[unsent].prefix(outlet.isPipe ? tuner.writeSize : .max))
    let length = counting.length(of: limit, in: atHand)
    unsent = unsent.dropFirst(length)
    let units = try outlet.write(UnsafeRawBufferPointer(rebasing: atHand[..<length]))
    tuner.note(passed: length, from: input)
    return units
  }

  /// Gives back to a file what was read past the last limit, so that its next reader starts there.
  func unread() {
    if let offset = input.offset { input.move(to: offset - unsent.count) }
  }

  private func read(upTo limit: Int) throws(ReadFailure) {
    do { unsent = 0..<(try input.read(into: UnsafeMutableRawBufferPointer(rebasing: buffer.prefix(limit)))) } catch {
      throw ReadFailure(cause: error)
    }
  }
}

/// Suits the size of writes and of pipes to the flow.
///
/// Small writes let the count follow a slow reader closely. Large pipes save a fast flow most of its waking up, but
/// they hide a slow reader from the writer and use up the user's allowance, so they are kept only while needed.
private struct FlowTuner {
  private static let page: Int = 4096
  private static let usualPipe: Int = 1 << 16
  private static let largePipe: Int = 1 << 20
  /// In bytes a second.
  private static let fast: Double = 100e6
  private static let slow: Double = 10e6

  private(set) var writeSize: Int = FlowTuner.page
  private let output: Descriptor
  private let largestWrite: Int
  private var passed: Int = 0
  private var since: Double = monotonicTime()
  private var isEnlarged: Bool = false

  init(output: Descriptor, largestWrite: Int) {
    self.output = output
    self.largestWrite = largestWrite
  }

  mutating func note(passed count: Int, from input: Descriptor) {
    passed += count
    // Enough that what merely fills the pipe is a small part of it.
    guard passed >= max(4 * Self.usualPipe, 32 * writeSize) else { return }
    let rate = Double(passed) / max(1e-6, monotonicTime() - since)
    let wasAtLargest = writeSize == largestWrite
    passed = 0
    since = monotonicTime()
    let aHundredthOfASecond = Int(min(rate / 100, Double(largestWrite)))
    writeSize = max(1, aHundredthOfASecond / Self.page) * Self.page

    if wasAtLargest && rate > Self.fast && !isEnlarged {
      isEnlarged = true
      for pipe in [input, output] where pipe.pipeCapacity == Self.usualPipe { pipe.setPipeCapacity(Self.largePipe) }
    } else if rate < Self.slow && isEnlarged {
      // A full pipe cannot shrink, so this waits for its reader first.
      while output.pipeCapacity == Self.largePipe, !output.setPipeCapacity(Self.usualPipe),
        !output.wait(until: .abandoned, timeout: 0.01)
      {}
      if input.pipeCapacity == Self.largePipe { input.setPipeCapacity(Self.usualPipe) }
      isEnlarged = false
    }
  }
}
