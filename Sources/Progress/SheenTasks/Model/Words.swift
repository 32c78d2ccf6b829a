import SheenText

/// A task's numbers in plain words.
extension ProgressSnapshot {
  private static let hour: Int = 3600
  private static let day: Int = 86_400

  package var elapsedClock: String { Int(elapsed.seconds).clock }

  /// A tilde marks one that is predicted from earlier runs.
  package var percentText: String? { percent.map { (source == .history ? "~" : "") + "\($0)%" } }

  /// The count, with its total if that is known.
  package var amount: String { total.map { unit.amount(count, of: $0) } ?? unit.amount(count) }

  /// Nil when there is nothing to go on.
  package var timeLeft: String? {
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

  /// The message, and how many children have failed, as in `1 of 4 failed`.
  package var remark: String {
    guard let shortfall else { return message }
    return message.isEmpty ? shortfall : hasEnded ? "\(message), \(shortfall)" : "\(shortfall), \(message)"
  }

  private var shortfall: String? {
    if tally.failed > 0 {
      // Beside a count of other things, as in `1/4`, the children so far would pass for all the work.
      let hasOtherCount = source != .children && total != nil && total != tally.all && !unit.isBytes
      let which = !hasOtherCount ? "of \(tally.all)" : tally.failed == 1 ? "part" : "parts"
      return "\(tally.failed) \(which) failed"
    }
    guard state == .done else { return nil }
    return details.hasFailureBelow ? "some parts failed" : details.fellShort ? "some parts unfinished" : nil
  }

  /// As in `done in 0:09` and `failed after 0:12`.
  package var outcome: String { hasEnded ? "\(state.rawValue) \(state == .done ? "in" : "after") \(duration)" : "" }

  /// Work of under a second is not said to have taken no time.
  private var duration: String {
    elapsed.seconds < 0.95
      ? elapsed.seconds.spelled(places: 1, padded: true) + "s" : Int(elapsed.seconds.rounded()).clock
  }

  /// What happened, with the summary or the reason: `128 files, done in 0:03`, or `failed after 0:12 at 3/8: no space`.
  package var story: String {
    let hasAmount = unit != .fraction && (total != nil || count != 0)
    guard state == .done else {
      // Bytes that are seen from outside have gone on since the last look.
      let place = unit.isBytes && [.offsets, .meter].contains(source) ? "near" : "at"
      return outcome + (hasAmount ? " \(place) \(amount)" : "") + (remark.isEmpty ? "" : ": \(remark)")
    }
    return hasAmount && remark.isEmpty ? "\(unit.amount(count)) \(outcome)" : shortStory
  }

  /// Without the count.
  package var shortStory: String {
    guard !remark.isEmpty else { return outcome }
    return state == .done ? "\(remark), \(outcome)" : "\(outcome): \(remark)"
  }

  /// The average rate of a transfer that went well.
  package var closingRate: String? { state == .done && unit.isBytes && count > 0 ? rate.map(unit.rate) : nil }
}

extension ProgressSnapshot: CustomStringConvertible {
  /// The task on one line of plain text, without its children, such as `Fetch 40% 2/5 0:03 left`.
  public var description: String {
    let news = state == .running ? [amount, timeLeft ?? "", remark] : [hasEnded ? story : state.rawValue]
    let parts = [label, percentText ?? ""] + news
    return parts.filter { !$0.isEmpty }.joined(separator: " ").unstyled.harmless
  }
}
