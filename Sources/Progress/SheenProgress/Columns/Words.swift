import SheenKit
import SheenSystem

/// A bar's numbers in plain words.
extension ProgressSnapshot {
  private static let hour: Int = 3600
  private static let day: Int = 86_400

  var elapsedClock: String { Int(elapsed.seconds).clock }

  /// The count, with its total if that is known.
  var amount: String { total.map { unit.amount(count, of: $0) } ?? unit.amount(count) }

  /// Nil when there is nothing to go on.
  var timeLeft: String? {
    guard !isStalled else { return "stalled" }
    guard fraction ?? 1 < 1, let remaining else { return nil }
    let seconds = Int(remaining.seconds.rounded(.up))
    switch seconds {
    case ..<Self.hour: return "\(seconds.clock) left"
    case ..<(10 * Self.hour): return "\(seconds / Self.hour)h\((seconds / 60 % 60).spelled(digits: 2))m left"
    case ..<(100 * Self.hour): return "\(seconds / Self.hour)h left"
    default: return "\(seconds / Self.day)d left"
    }
  }

  /// The time of day at which the work should end, with the number of days to go if that is not today.
  var finishClock: String? {
    guard ending == nil, fraction != nil, let remaining else { return nil }
    let time = clockTime(after: remaining.seconds.rounded())
    let clock = [time % Self.day / Self.hour, time / 60 % 60, time % 60].map { $0.spelled(digits: 2) }
    return clock.joined(separator: ":") + (time >= Self.day ? "+\(time / Self.day)d" : "")
  }

  /// As in `done in 0:09` and `failed after 0:12`.
  var outcome: String { ending.map { "\($0.word) \($0 == .complete ? "in" : "after") \(duration)" } ?? "" }

  /// Work of under a second is not said to have taken no time.
  private var duration: String {
    elapsed.seconds < 0.95
      ? elapsed.seconds.spelled(places: 1, padded: true) + "s" : Int(elapsed.seconds.rounded()).clock
  }

  /// What happened, with the summary or the reason: `128 files, done in 0:03`, or `failed after 0:12 at 3/8: no space`.
  var story: String {
    guard ending == .complete else {
      let place = unit == .fraction || total == nil && count == 0 ? "" : " at \(amount)"
      return outcome + place + (message.isEmpty ? "" : ": \(message)")
    }
    return !message.isEmpty || unit == .fraction || total == nil && count == 0
      ? shortStory : "\(unit.amount(count)) \(outcome)"
  }

  /// Without the count.
  var shortStory: String {
    guard !message.isEmpty else { return outcome }
    return ending == .complete ? "\(message), \(outcome)" : "\(outcome): \(message)"
  }

  /// The average rate of a transfer that went well.
  var closingRate: String? { ending == .complete && unit.isBytes && count > 0 ? rate.map(unit.rate) : nil }
}

extension ProgressSnapshot.Ending {
  var word: String {
    switch self {
    case .complete: "done"
    case .stopped: "stopped"
    case .failed: "failed"
    case .cancelled: "cancelled"
    }
  }

  var mark: String {
    switch self {
    case .complete: "✓"
    case .failed: "✗"
    case .stopped, .cancelled: "•"
    }
  }

  var asciiMark: String { self == .complete ? "+" : self == .failed ? "x" : "-" }

  var emphasis: Column.Emphasis {
    switch self {
    case .complete: .colored(.green)
    case .failed: .colored(.red)
    case .cancelled: .colored(.orange)
    case .stopped: .quiet
    }
  }
}
