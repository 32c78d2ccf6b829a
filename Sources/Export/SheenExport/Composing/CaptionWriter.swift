import SheenColumns
import SheenKit
import SheenTasks

/// Fills in a caption's fields for each frame of one export.
struct CaptionWriter: Sendable {
  /// As wide as a digit, and as a comma.
  private static let figureSpace: Character = "\u{2007}"
  private static let commaSpace: Character = "\u{2008}"
  /// Words around a count, as in "3 of 12", make no sense without something in its place.
  private static let unknownCount: String = "–"

  private let caption: Caption
  private let goal: Goal?
  private let plan: FramePlan
  /// From when on the bar stays full, if it ever does. A countdown is full at its start, and is not done then.
  private let doneAt: Double?
  /// The least share of the goal that is shown, and the greatest.
  private let shares: ClosedRange<Double>
  /// Whether it ends lower than it starts. Counts are then rounded up, so that 0 shows only once it is reached.
  private let countsDown: Bool

  init(_ caption: Caption, goal: Goal?, plan: FramePlan) {
    self.caption = caption
    self.goal = goal
    self.plan = plan
    let running = (0..<max(1, plan.runningCount)).lazy.map { plan[$0] }
    let firstDone = (running.lastIndex { $0.value != 1 } ?? -1) + 1
    doneAt = firstDone < running.count ? running[firstDone].workingTime : nil
    let known = running.compactMap(\.share)
    countsDown = known.first ?? 0 > known.last ?? 0
    shares = (known.min() ?? 0)...(known.max() ?? 0)
  }

  /// One for each line of the template.
  func lines(for frame: Frame, chapter: String) -> [String] {
    var lines: [String] = []
    var line = ""
    for piece in caption.pieces {
      if case .character(let character) = piece, character.isNewline {
        lines.append(line)
        line = ""
        continue
      }
      let text = text(of: piece, for: frame, chapter: chapter)
      let wordStart = line.lastIndex(where: \.isWhitespace).map(line.index(after:)) ?? line.startIndex
      line.insert(
        contentsOf: padding(for: piece, showing: text, isFirstWord: wordStart == line.startIndex), at: wordStart)
      line += text
    }
    return (lines + [line]).map(\.harmless)
  }

  private func text(of piece: Caption.Piece, for frame: Frame, chapter: String) -> String {
    switch piece {
    case .character(let character): String(character)
    case .chapter: chapter
    case .remaining: plan.wholeSecondsLeft(at: frame.workingTime).clock
    case .percent: percent(of: frame).map { "\($0)%" } ?? ""
    case .count(let isGrouped): frame.share.map { count(at: $0, isGrouped: isGrouped) } ?? Self.unknownCount
    case .total(let isGrouped): count(at: 1, isGrouped: isGrouped)
    case .column(let template, let name): template.plainLine(for: snapshot(of: frame, isForBar: name == "bar"))
    }
  }

  private func percent(of frame: Frame) -> Int? {
    guard goal != nil, let share = frame.share, share > 1 else { return frame.percent }
    return Goal(100).units(at: share)
  }

  private func count(at share: Double, isGrouped: Bool) -> String {
    guard let goal else { return "" }
    let units = countsDown && share <= 1 ? goal.units - goal.units(at: 1 - share) : goal.units(at: share)
    return goal.spelled(units, isGrouped: isGrouped)
  }

  /// A number keeps the room that it will need, so that other words do not shift as it grows. Within a sentence that
  /// is done only for one digit, as more would leave a hole.
  private func padding(for piece: Caption.Piece, showing text: String, isFirstWord: Bool) -> String {
    guard caption.pieces.count > 1, plan.count > 1, !text.isEmpty else { return "" }
    // In the middle of a shape, room before the first word would put the text off centre.
    guard !isFirstWord || caption.place != .center else { return "" }
    var widest = ""
    if case .percent = piece { widest = "99%" }
    if case .count(let isGrouped) = piece {
      let ends = [shares.lowerBound, shares.upperBound].map { count(at: $0, isGrouped: isGrouped) }
      if isFirstWord || ends[1].count - ends[0].count <= 1 { widest = ends[1] }
    }
    return String(widest.dropLast(text.count).map { $0 == "," ? Self.commaSpace : Self.figureSpace })
  }

  private func snapshot(of frame: Frame, isForBar: Bool) -> ProgressSnapshot {
    let time = frame.workingTime
    let isDone =
      frame.value == nil || plan.states != nil ? frame.outcome == .finished : time >= (doneAt ?? .infinity) - 1e-9
    var snapshot = ProgressSnapshot(
      label: frame.label, state: frame.outcome == .failed ? .failed : isDone ? .done : .running,
      unit: goal == nil ? .fraction : .items)
    // A live bar that is full has no time left.
    snapshot.figure.statedFraction = isForBar ? frame.value : frame.value.map { min($0, 1.0.nextDown) }
    snapshot.elapsed = .seconds(time)
    snapshot.remaining = .seconds(doneAt.map { max(0, $0 - time - 1e-6) } ?? Double(plan.wholeSecondsLeft(at: time)))
    let start = plan.runningCount > 1 ? (share: plan[0].share ?? 0, time: plan[0].time) : (share: 0, time: 0)
    if let goal, let share = frame.share, time > start.time {
      snapshot.rate = abs(share - start.share) * goal.amount / (time - start.time)
    }
    return snapshot
  }
}

extension Frame {
  /// It stands still once the work has ended.
  fileprivate var workingTime: Double { time - timeSinceOutcome }
}
