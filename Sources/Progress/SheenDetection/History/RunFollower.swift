import SheenKit

/// Places a running job on the course of one earlier run, by the work that both have done.
struct RunFollower {
  typealias Moment = (work: WorkDone, time: Double, isWaiting: Bool)

  private enum Doing {
    case working, waiting
    /// It has come to where the earlier run waited, but still does something, or even computes.
    case nearingWait, overrunning
  }

  /// What passed between two notes. Times are shares of the earlier run's.
  private struct Turn {
    let step: Double
    /// The job's place before it.
    let startedAt: Double
    let asleep: Double
    /// Whether the earlier run waited there.
    let isAtWait: Bool
    /// Whether the job computed more than the earlier run did there.
    let isComputing: Bool
  }

  /// It follows a job that is up to this many times as fast as the earlier run.
  private static let mostSpeed: Int = 6
  /// How many places are tried within what the clock alone would add.
  private static let placesPerStep: Int = 3
  private static let coarseStep: Double = 0.04
  /// To be this far from where the clock says counts as much as one curve's usual noise.
  private static let slackOfClock: Double = 0.3
  /// Once its waits go at this pace, work that comes early is believed.
  private static let quickWaits: Double = 1.15
  /// While the job waits, the clock is followed unless that costs this much more than the best place.
  private static let doubtOfWait: Double = 0.3
  /// A job that uses less than this share of a core goes at the pace of a server or a disk.
  private static let leaningBelow: Double = 0.4
  /// One that uses this share of a core more than the earlier run did in its place has more to compute, and waits for nobody.
  private static let excessOfCores: Double = 0.2

  let run: RunRecord
  /// The inputs that have changed much since the run, and that no step has accounted for.
  var changes: [Inputs.Change] = []
  /// By this factor the job has more to make than the run had, unless a step has accounted for that.
  var growthOfOutputs: Double = 1
  /// Whether the job has been seen to have as much to build as the run had.
  var hasSameBuild: Bool
  private let processor: Curve
  /// The share of the earlier run's time by which it had done as much. It never falls.
  private(set) var position: Double = 0
  private(set) var fit: Fit
  private(set) var guides: [Guide]
  private var last: Moment = (WorkDone(), 0, false)
  /// Whether the job has waited too, since it came to a place where the earlier run did.
  private var hasWaited: Bool = false
  /// Its place when it last did something.
  private var workedUntil: Double = 0
  private var timetable: Timetable
  private var paceOfSleeps: WaitingPace
  /// Of its waits for others.
  private var paceOfWaits: WaitingPace
  private var outline: OutlineFollower
  private var differenceInOutput: Difference?
  /// The earlier run's stage in whose place one of another size has come. It may yet come itself.
  private var replacedStage: Stage?
  /// Those whose sizes have been compared with the earlier run's, and were found close enough.
  private var sizedStages: Set<Stage> = []

  init(_ run: RunRecord) {
    self.run = run
    hasSameBuild = run.build == nil
    fit = Fit(toRunLasting: run.duration)
    outline = OutlineFollower(run)
    processor = Curve(.processor, of: run)
    guides = Set([.processor, .faults, .read, .written] + run.curves.keys).compactMap { Guide($0, of: run) }
    let (timetable, waits) = (Timetable(of: run), guides.waits)
    self.timetable = timetable
    paceOfSleeps = WaitingPace(of: waits.filter(timetable.sleptThrough))
    paceOfWaits = WaitingPace(of: waits.filter { !timetable.sleptThrough($0) })
  }

  private var duration: Double { run.duration }

  /// The share of its time that has gone.
  var fraction: Double { timetable.time(until: position) / expectedTime }

  var secondsLeft: Double { timetable.time(from: position) * duration }

  /// As a share of the earlier run's.
  private var expectedTime: Double { timetable.time(until: position) + timetable.time(from: position) }

  var difference: Difference? {
    if !changes.isEmpty { return .inputs }
    if !hasSameBuild { return .build }
    if !RunRecord.areAlike(growthOfOutputs, 1) { return .outputs }
    if outline.hasOtherParts { return .parts }
    return replacedStage != nil ? .total : differenceInOutput
  }

  /// Whether the job has announced a total that is not just the earlier run's, though it may be close.
  var hasNewTotal: Bool { Difference.totals(of: last.work, in: run).contains { $0.now != $0.then } }

  var isBelieved: Bool { !fit.isLost && fit.doubt == nil && difference == nil }

  func tookAsLong(as other: RunFollower) -> Bool {
    max(duration, other.duration) <= min(duration, other.duration) * (1 + Guide.mostGrowth)
  }

  /// Runs that left no trace of any work can be told apart only by their time.
  func didOtherWork(than other: RunFollower) -> Bool {
    (guides + other.guides).allSatisfy { $0.weight == 0 }
      ? !tookAsLong(as: other) : !guides.didSameWork(as: other.guides)
  }

  mutating func note(_ work: WorkDone, at now: Double) {
    guard !fit.isLost, now > last.time else { return }
    let step = (now - last.time) / duration
    let startedAt = position
    let isWaiting = guides.areIdle(over: step) { work[$0.signal] - last.work[$0.signal] }
    let isAtWait = guides.wereIdle(at: position, over: step)
    let asleep = (work[.asleep] - last.work[.asleep]) / duration
    let cores = (work[.processor] - last.work[.processor]) / (now - last.time)
    hasWaited = isAtWait && (hasWaited || isWaiting)
    let isComputing = cores > usualCores(over: position..<position + step) + Self.excessOfCores
    let doing: Doing =
      isWaiting ? .waiting : !isAtWait || hasWaited ? .working : isComputing ? .overrunning : .nearingWait
    let bestFit = advance(toward: work, over: step, doing, pace: (asleep > 0 ? paceOfSleeps : paceOfWaits).expected)

    book(Turn(step: step, startedAt: startedAt, asleep: asleep, isAtWait: isAtWait, isComputing: isComputing), doing)
    // Work after a wait shows that it is over, though the place may lag behind.
    let reached = last.isWaiting && !isWaiting ? bestFit : position
    paceOfSleeps.note(position: reached, at: now / duration, isWaiting: isWaiting)
    paceOfWaits.note(position: reached, at: now / duration, isWaiting: isWaiting)

    if startedAt < Guide.opening && position >= Guide.opening {
      for index in guides.indices { guides[index].endOpening(with: work, at: position) }
    }

    last = (work, now, isWaiting)
    differenceInOutput = Difference(of: work, at: now, from: run)
    if fit.noteHeadway(to: position, by: work, at: now) { timetable.settle(at: position) }
    fit.judge(last, at: position, on: guides, over: step, length: max(1, expectedTime) * duration)
  }

  /// Call it after `note`, with all that the job has printed.
  mutating func follow(_ headings: [Heading], at now: Double) { outline.note(headings, at: position, now: now) }

  /// Puts the time of a turn down to the places that it was spent on.
  private mutating func book(_ turn: Turn, _ doing: Doing) {
    let headway = position - turn.startedAt
    let isHeld = headway < turn.step / 2
    if doing == .waiting && !isHeld { return timetable.note(turn.step, passingByClock: turn.startedAt..<position) }
    // Work that gets the job no further belongs to the places behind it.
    let places = max(0, min(turn.startedAt, position - turn.step))..<max(position, turn.step)
    let use: Timetable.Use = doing == .waiting ? .waiting : turn.isComputing && isHeld ? .computing : .before
    timetable.note(turn.step, asleep: turn.asleep, as: use, over: places)
    let isPlainWork = doing != .waiting && !turn.isAtWait && turn.asleep == 0 && !turn.isComputing
    if isPlainWork && usualCores(over: places) < Self.leaningBelow {
      paceOfWaits.noteLeaning(headway: headway, over: turn.step)
    }
  }

  private func usualCores(over places: Range<Double>) -> Double {
    processor.gain(over: places) / (places.length * duration)
  }

  /// Returns the place that fits best, which it may not have been let reach. `pace` is the one that a wait should have.
  private mutating func advance(toward work: WorkDone, over step: Double, _ doing: Doing, pace: Double) -> Double {
    let isWaiting = doing == .waiting
    // Only the clock carries a wait. Work that is a little more than last time must not race through it.
    let speed = pace < Self.quickWaits && doing != .working ? 1 : Self.mostSpeed
    let telling = guides.filter { $0.weight > 0 && $0.applies(to: work) }
    let byClock = min(1, position + step * (isWaiting ? pace : 1))
    let best = bestPlace(for: work, by: telling, step: step)
    if doing == .overrunning && guides.wereIdle(at: position, over: max(step, best.place - position)) {
      return position
    }
    // Measured from where the wait began, so that it cannot creep through work that the job has not done.
    let leastCost = min(best.cost, cost(of: work, at: workedUntil, by: telling, byClock: workedUntil))
    let doubt = cost(of: work, at: byClock, by: telling, byClock: byClock) - leastCost
    position = isWaiting && doubt < Self.doubtOfWait ? byClock : min(best.place, position + step * Double(speed))
    if !isWaiting { workedUntil = position }
    return best.place
  }

  /// When a step has another total than before, it starts again on a run of that size, and is taken through the `past`.
  mutating func compareSizes(of work: WorkDone, past: RunRecorder) {
    if let replacedStage, work.hasHad(replacedStage) { self.replacedStage = nil }
    hasSameBuild = hasSameBuild || work.runningStages.contains(where: countedTheBuild)
    for stage in work.runningStages where !fit.isLost && replacedStage == nil && !sizedStages.contains(stage) {
      guard let resizing = Resizing(of: run, for: stage, at: position, seen: work.stages) else { continue }
      if !resizing.matters {
        sizedStages.insert(stage)
      } else if resizing.isDoubtful {
        replacedStage = resizing.earlier
      } else {
        var resized = RunFollower(resizing.applied(to: run))
        resized.changes = changes.filter { !resizing.accounts(for: $0.growth) }
        resized.growthOfOutputs = resizing.accounts(for: growthOfOutputs) ? 1 : growthOfOutputs
        resized.hasSameBuild = hasSameBuild
        resized.outline = outline
        resized.outline.run = resized.run
        self = resized
        for moment in past.moments { note(moment.work, at: moment.time) }
      }
    }
  }

  /// Whether the run's build had a count like this one. The tool knows best how much it has to do.
  private func countedTheBuild(_ stage: Stage) -> Bool {
    guard let build = run.build, let size = stage.size, RunRecord.areAlike(Double(size), Double(build.made)) else {
      return false
    }
    return run.curves.keys.contains {
      $0.stage?.isLike(stage) == true && Curve($0, of: run).span.lowerBound < build.share / 2
    }
  }

  /// Places nearby are tried closely, and all that lie ahead coarsely, as a curve that leaps can hide a better one.
  private func bestPlace(for work: WorkDone, by guides: [Guide], step: Double) -> (cost: Double, place: Double) {
    let near = (0...Self.mostSpeed * Self.placesPerStep).map {
      position + step * Double($0) / Double(Self.placesPerStep)
    }
    let places = near.map { min(1, $0) } + stride(from: 1, to: position, by: -Self.coarseStep)
    return places.map { (cost(of: work, at: $0, by: guides, byClock: position + step), $0) }.min(by: <) ?? (0, position)
  }

  /// It grows ever more slowly with a difference, so that one curve that is far off cannot outvote the rest.
  private func cost(of work: WorkDone, at place: Double, by guides: [Guide], byClock: Double) -> Double {
    let lag = (place - byClock) / Self.slackOfClock
    return guides.reduce(lag * lag) { sum, guide in
      let error = guide.error(of: work, at: place)
      return sum + guide.weight * log(1 + error * error)
    }
  }
}
