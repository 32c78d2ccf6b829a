import SheenGauge
import SheenTasks

/// Keeps the estimates that still hold, and chooses among them. It is told the time.
struct Evidence {
  /// The course of one estimate.
  struct Track {
    let id: Int
    var estimate: Estimate
    var coversJob: Bool = false
    let opening: ProgressFigure
    let firstHeardAt: Double
    var heardAt: Double
    var movedAt: Double
    var moves: Int = 0
    var course: Course = .init()
    /// Of a meter. Nil until its tool has been seen among the job's processes.
    fileprivate var isToolRunning: Bool?

    var shown: Estimate {
      var shown = estimate.shortOfEnd
      if moves < Evidence.movesForForecast || estimate.isAtEnd || isOverdue { shown.forecast = .withheld }
      return shown
    }

    /// Whether it has stood for longer than all the rest should have taken, and than it usually stands.
    private var isOverdue: Bool {
      guard let share = estimate.share, let first = opening.fraction, share > first else { return false }
      let moving = movedAt - firstHeardAt
      let usualStand = moving / Double(max(1, moves))
      return heardAt - movedAt > max(moving * (1 - share) / (share - first), Evidence.overdueStands * usualStand)
    }

    /// A count that goes unevenly is only a step, whatever it covers.
    fileprivate mutating func judge(coversJob covers: Bool, at now: Double) {
      if covers, estimate.source == .counts, let share = estimate.share { course.note(share, at: now) }
      coversJob = covers && course.isEven
    }

    /// The higher, the better.
    fileprivate var rank: (Int, Estimate.Source, Double, Int) {
      (estimate.share == nil ? 0 : 1, estimate.source, heardAt, estimate.figure.total ?? 0)
    }
  }

  private struct Key: Hashable {
    let source: Estimate.Source
    let phase: String
  }

  /// A step that is over in fewer seconds gets no row.
  private static let patienceOfStep: Double = 0.3
  /// One that has been at its end for this many seconds is over, and the job has gone on to something else.
  private static let lifetimeAtEnd: (step: Double, job: Double) = (0.5, 1)
  /// Two reports within this many seconds may be of one line.
  private static let sameMoment: Double = 0.25
  private static let mostSteps: Int = 5
  private static let mostCompared: Int = 20
  /// A few ticks give no time left. Nor does a figure at its end, as it tells nothing of what follows.
  private static let movesForForecast: Int = 4
  private static let overdueStands: Double = 3

  private var tracks: [Key: Track] = [:]
  private var trackCount: Int = 0
  /// The latest that have reached their ends. A tool's next meter may follow before the end has been shown.
  private(set) var completed: [Int: Estimate] = [:]

  mutating func note(_ estimate: Estimate, coversJob: Bool, at now: Double) {
    let key = Key(source: estimate.source, phase: estimate.phase)
    // A tool has one meter at a time.
    if tracks[key] == nil && Self.isMeter(estimate) {
      tracks = tracks.filter { !Self.isMeter($1.estimate) || $1.estimate.tool != estimate.tool }
    }
    let position = Self.position(of: estimate)
    // A fall by more than half is a tool that has started again.
    guard var track = tracks[key],
      position >= Self.position(of: track.estimate) / 2 || !Self.haveOneScale(estimate, track.estimate)
    else {
      trackCount += 1
      tracks[key] = Track(
        id: trackCount, estimate: estimate, opening: estimate.shortOfEnd.figure, firstHeardAt: now, heardAt: now,
        movedAt: now)
      tracks[key]?.judge(coversJob: coversJob, at: now)
      return
    }
    let earlier = track.estimate
    track.estimate = estimate
    track.heardAt = now
    if position < Self.position(of: earlier) && Self.haveOneScale(estimate, earlier) {
      track.estimate.figure = earlier.figure
    } else if position != Self.position(of: earlier) && now > track.movedAt {
      track.movedAt = now
      track.moves += 1
      if track.isToolRunning == false { track.isToolRunning = nil }
    }
    if estimate.share ?? 0 >= 1 { completed[track.id] = estimate }
    if completed.count > Self.mostCompared, let oldest = completed.keys.min() { completed[oldest] = nil }
    track.judge(coversJob: coversJob, at: now)
    tracks[key] = track
  }

  /// A meter that breaks off says nothing more, but its program is gone.
  mutating func note(running processes: [JobSample.Process]) {
    for (key, track) in tracks where Self.isMeter(track.estimate) && track.isToolRunning != false {
      let isRunning = processes.contains { $0.name.hasPrefix(track.estimate.tool) }
      if isRunning || track.isToolRunning != nil { tracks[key]?.isToolRunning = isRunning }
    }
  }

  /// Lets go of those that have not been said again in time. What was seen of a part goes when a later look misses it.
  mutating func prune(at now: Double, lastLook: Double) {
    tracks = tracks.filter { _, track in
      guard !Self.isMeter(track.estimate) else { return now - track.heardAt < track.estimate.lifetime }
      return track.heardAt >= lastLook || track.coversJob && now - track.heardAt < track.estimate.lifetime
    }
  }

  /// The best that covers the job.
  func job(at now: Double, _ state: JobDetector.State = .running) -> Estimate? {
    let candidates = tracks.values.filter { track in
      // A program whose reading is its work has only its last writes left to do.
      let hasGoneOn =
        track.estimate.isAtEnd && track.estimate.source != .offsets && now - track.movedAt > Self.lifetimeAtEnd.job
      // A meter that is full at once may be of something small that comes before the work.
      let mayBePrelude = state == .running && Self.isMeter(track.estimate) && track.estimate.isAtEnd && track.moves == 0
      return track.coversJob && !hasGoneOn && !mayBePrelude
    }
    guard let best = candidates.max(by: { $0.rank < $1.rank }) else { return nil }
    // A job that has failed is not shown as whole, and one short of that would say that it broke off.
    return state == .failed && best.estimate.share ?? 0 >= 1 ? nil : best.shown
  }

  /// The seconds for which the job would still have to read, at its mean pace. Nil unless that is all its work.
  func readingLeft(at now: Double) -> Double? {
    guard let track = tracks.values.first(where: { $0.coversJob && $0.estimate.source == .offsets }),
      let share = track.estimate.share, share > 0
    else { return nil }
    return track.heardAt / share - now
  }

  /// Oldest first. Of several views of one tool's work, only the best is among them.
  func steps(at now: Double) -> [Track] {
    let live = tracks.values.filter { track in
      let isOver =
        track.estimate.isAtEnd
        && (track.estimate.share ?? 0 >= 1 || track.moves == 0 || now - track.movedAt > Self.lifetimeAtEnd.step)
      return !track.coversJob && !isOver && track.isToolRunning != false
        && now - track.firstHeardAt >= Self.patienceOfStep
    }
    let oldest = live.sorted { $0.id < $1.id }.prefix(Self.mostCompared)
    // A lesser view of work that has just ended is no new step.
    let others = tracks.values.filter {
      $0.coversJob || $0.estimate.isAtEnd && now - $0.movedAt < Self.lifetimeAtEnd.step
    }
    let rivals = oldest + others.prefix(Self.mostCompared)
    let meters = tracks.values.filter { Self.isMeter($0.estimate) && !$0.estimate.tool.isEmpty }
    let best = oldest.filter { track in
      // A known tool's meter is also a line with a number that rises.
      let isMeter = track.estimate.source == .counts && meters.contains { $0.heardAt > track.movedAt - Self.sameMoment }
      return !isMeter && !rivals.contains { Self.isOutdone(track, by: $0) }
    }
    return Array(best.prefix(Self.mostSteps))
  }

  private static func isOutdone(_ track: Track, by other: Track) -> Bool {
    let (own, rival) = (track.estimate, other.estimate)
    guard own.source != rival.source else { return false }
    let isOneTool = own.tool == rival.tool || own.source == .loading && own.name == rival.name
    return own.share == nil && rival.share != nil || isOneTool && track.rank < other.rank
  }

  private static func isMeter(_ estimate: Estimate) -> Bool { [.meter, .lesserMeter].contains(estimate.source) }

  private static func haveOneScale(_ one: Estimate, _ other: Estimate) -> Bool {
    one.figure.total == other.figure.total && (one.share == nil) == (other.share == nil)
  }

  private static func position(of estimate: Estimate) -> Double { estimate.share ?? Double(estimate.figure.count) }
}
