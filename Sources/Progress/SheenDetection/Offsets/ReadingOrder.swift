import SheenSystem

/// Judges, from one sample to the next, whether a program works its way through a file in order.
package struct ReadingOrder {
  /// What a read ahead of the offset, or a sample that is not of one moment, can account for.
  private static let slack: Int = 1 << 16
  /// A file that goes in fewer bites than this is too coarse to tell by.
  private static let fewestBites: Int = 8

  private let size: Int
  private var last: (offset: Int, usage: ProcessUsage)
  private var startOffset: Int
  private var startBytesRead: Int
  private var smallestStep: Int = .max
  /// How often the offset has grown.
  package private(set) var steps: Int = 0
  /// Whether it has gone back in mid-file or leapt after looking orderly, or the file has changed in size.
  package private(set) var isDiscredited: Bool = false

  package init(size: Int, offset: Int, usage: ProcessUsage) {
    self.size = size
    last = (offset, usage)
    startOffset = offset
    startBytesRead = usage.bytesRead
  }

  /// Enough to believe a program that nothing is known of.
  package var isConvincing: Bool { isOrderly && !isDiscredited }

  /// Whether it has gone through the file in several small steps.
  var isOrderly: Bool { steps >= 2 && smallestStep <= size / Self.fewestBites }

  package mutating func observe(size: Int, offset: Int, usage: ProcessUsage) {
    defer { last = (offset, usage) }
    if size != self.size { isDiscredited = true }
    let step = offset - last.offset
    let passed = offset - startOffset
    let hasLeapt = passed - passed / 4 > usage.bytesRead - startBytesRead + Self.slack
    // A shell reads a block to find one line, and then goes back to that line's end.
    guard step >= -Self.slack && !hasLeapt else {
      // A look at an index before the real reading does no harm, and nor does another pass.
      let isNextPass = isOrderly && last.offset - offset > size / 3 && last.offset > size / 2
      isDiscredited = isDiscredited || isOrderly && !isNextPass
      if !isNextPass { steps = 0 }
      startOffset = offset
      startBytesRead = usage.bytesRead
      return
    }
    guard step > 0 else { return }
    steps += 1
    smallestStep = min(smallestStep, step)
  }
}

extension ProcessUsage {
  /// Whether it keeps what it reads, as one does that has the real work still to do.
  func hoards(since earlier: ProcessUsage) -> Bool {
    // A large program's memory varies by more.
    let noise = max(1 << 20, earlier.residentBytes / 8)
    return residentBytes - earlier.residentBytes > max(noise, (bytesRead - earlier.bytesRead) / 2)
  }
}
