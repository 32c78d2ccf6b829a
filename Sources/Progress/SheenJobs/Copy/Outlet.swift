import SheenProgress
import SheenSystem

/// Where `sheen pipe` writes, and how much of that has arrived. What still waits in a pipe has not.
///
/// One thread writes. Any may ask for `delivered`.
final class Outlet: Sendable {
  /// How much had been written at some point.
  private struct Mark {
    var bytes: Int = 0
    var units: Int = 0
  }

  private struct Ledger {
    /// One for each write that may still be in the pipe, after one for all that is not.
    var marks: [Mark] = [Mark()]
    var delivered: Int = 0
  }

  let isPipe: Bool
  let output: Descriptor
  /// Whether each write waits until it is on the disk.
  let syncs: Bool
  private let counting: Counting
  /// The display that has to make way, if the output leads to its terminal.
  private let sharedDisplay: ProgressDisplay?
  private let tail: WrittenTail?
  private let ledger: Monitor<Ledger> = .init(Ledger())

  init(_ output: Descriptor, counting: Counting, syncs: Bool, tail: WrittenTail?, display: ProgressDisplay) {
    self.tail = tail
    self.output = output
    self.counting = counting
    self.syncs = syncs && output.status.map { $0.isRegular || $0.isBlockDevice } == true
    sharedDisplay = display.mode != .silent && output.leadsToSamePlace(as: .standardError) ? display : nil
    isPipe = output.status?.isPipe == true
  }

  /// Returns how many units that was.
  func write(_ bytes: UnsafeRawBufferPointer) throws -> Int {
    if let sharedDisplay { try sharedDisplay.write(bytes, to: output) } else { try output.write(bytes) }
    if syncs { try output.sync() }
    tail?.add(bytes)
    let units = counting.count(in: bytes)
    let isCrowded = ledger.with { ledger in
      let last = ledger.marks[ledger.marks.count - 1]
      ledger.marks.append(Mark(bytes: last.bytes + bytes.count, units: last.units + units))
      return ledger.marks.count.isMultiple(of: 1024)
    }
    if isCrowded { _ = delivered }
    return units
  }

  /// The units that have been written.
  var written: Int { ledger.with { $0.marks[$0.marks.count - 1].units } }

  /// The units that the reader has taken. Within one write, lines are taken to be evenly spread.
  var delivered: Int {
    ledger.with { ledger in
      // A write that is under way is in the pipe but not in the ledger, which can only make this too low.
      let taken = ledger.marks[ledger.marks.count - 1].bytes - (isPipe ? output.unreadCount : 0)
      ledger.marks.removeFirst(ledger.marks.lastIndex { $0.bytes <= taken } ?? 0)
      var units = ledger.marks[0].units
      if ledger.marks.count > 1 {
        let before = ledger.marks[0]
        let after = ledger.marks[1]
        units += (after.units - before.units) * (taken - before.bytes) / (after.bytes - before.bytes)
      }
      ledger.delivered = max(ledger.delivered, units)
      return ledger.delivered
    }
  }

  /// Waits while the reader takes what is left in the pipe. False if it leaves before it has all.
  ///
  /// One that rests for longer than a short grace is not waited for, as `cat` would not have. It will still find
  /// everything there.
  func waitForReader() -> Bool {
    let grace = 0.3
    let longestStep = 0.02
    var step = 0.0001
    var unread = Int.max
    var movedAt = monotonicTime()
    while isPipe, case let left = output.unreadCount, left > 0 {
      if left < unread { movedAt = monotonicTime() }
      unread = left
      if output.isNow(.abandoned) { return output.unreadCount == 0 }
      if monotonicTime() - movedAt > grace { break }
      sleep(for: step)
      step = min(longestStep, 2 * step)
    }
    return true
  }
}
