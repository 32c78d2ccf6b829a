import SheenKit

/// Places a running job on the course of one earlier run, by the work that both have done.
struct RunFollower {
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
  /// Even a curve that cannot tell the place counts this much toward telling that the work is another.
  private static let leastWeightOfCurve: Double = 0.2
  /// The misfit is a mean over this much weight at least, so that one such curve alone cannot tell it.
  private static let leastSumOfWeights: Double = 1.4
  /// Amounts below this share of their scale are too small to be told apart by their ratio.
  private static let leastCompared: Double = 0.25
  private static let worstMisfit: Double = 0.42
  /// The misfit is averaged over this share of the earlier run.
  private static let memory: Double = 0.15
  /// A job that does this share of the earlier run's work, and does not get this much further, is at other work.
  private static let leastHeadway: (position: Double, work: Double) = (0.02, 0.22)
  /// One that gets no further in this share of the time that it should take in all is late, or has left something out.
  private static let longestHold: Double = 0.25
  /// One whose work puts it this much further than its running step does has more to do in that step than before.
  private static let mostLeadOverStage: Double = 0.15
  /// A job that uses less than this share of a core goes at the pace of a server or a disk.
  private static let leaningBelow: Double = 0.4
  private static let end: Double = 0.98
  /// How long a job may stay at the end, as a share of its time so far and in seconds.
  private static let grace: (share: Double, seconds: ClosedRange<Double>) = (0.07, 0.3...10)

  private let run: RunRecord
  /// The share of the earlier run's time by which it had done as much. It never falls.
  private(set) var position: Double = 0
  /// From 0 to 1: how far the amounts have lately been from the curves.
  private(set) var misfit: Double = 0
  /// Whether the job has turned out to be other work. That is for good.
  private(set) var isLost: Bool = false
  let guides: [Guide]
  private var last: (work: WorkDone, time: Double, isWaiting: Bool) = (WorkDone(), 0, false)
  /// Whether the job has waited too, since it came to a place where the earlier run did.
  private var hasWaited: Bool = false
  /// Where and when it last got further, and what it had done then.
  private var headway: (position: Double, time: Double, work: WorkDone) = (0, 0, WorkDone())
  private var endedAt: Double?
  private var timetable: Timetable
  private var paceOfSleeps: WaitingPace
  /// Of its waits for others.
  private var paceOfWaits: WaitingPace
  /// The earlier run's stage in whose place one of another size has come. It may yet come itself.
  private var replacedStage: Stage?

  init(_ run: RunRecord) {
    self.run = run
    // These two are no work that is done. A sleep may be there only to wait for something.
    let signals = Set([.processor, .faults, .read, .written] + run.curves.keys).subtracting([.asleep, .tests])
    guides = signals.map { Guide($0, of: run) }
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

  /// Whether its place is not to be believed for now.
  var isInDoubt: Bool { hasStoodLong || isAheadOfStage || hasOtherTotal }

  var hasOtherTotal: Bool { replacedStage != nil || hasOtherSuite }

  private var hasOtherSuite: Bool {
    guard let now = last.work.amounts[.tests], let then = run.curves[.tests]?.last else { return false }
    return !RunRecord.areAlike(now, then)
  }

  private var hasStoodLong: Bool { last.time - headway.time > Self.longestHold * max(1, expectedTime) * duration }

  private var isAheadOfStage: Bool {
    guides.contains {
      $0.signal.isStage && $0.applies(to: last.work)
        && $0.error(of: last.work, at: max(0, position - Self.mostLeadOverStage)) < 0
    }
  }

  mutating func note(_ work: WorkDone, at now: Double) {
    guard !isLost, now > last.time else { return }
    let step = (now - last.time) / duration
    let startedAt = position
    let isWaiting = guides.areIdle(over: step) { work[$0.signal] - last.work[$0.signal] }
    let isAtWait = guides.wereIdle(at: position, over: step)
    let asleep = (work[.asleep] - last.work[.asleep]) / duration
    hasWaited = isAtWait && (hasWaited || isWaiting)
    let pace = (asleep > 0 ? paceOfSleeps : paceOfWaits).expected
    let bestFit = advance(
      toward: work, over: step, isWaiting: isWaiting, isBeforeWait: isAtWait && !hasWaited, pace: pace)

    // Work that gets the job no further belongs to the places behind it.
    let places = max(0, min(startedAt, position - step))..<max(position, step)
    timetable.note(step, asleep: asleep, isHeld: isWaiting && position - startedAt < step / 2, over: places)
    if !isWaiting && !isAtWait && asleep == 0 && leanedOnOthers(over: places) {
      paceOfWaits.noteLeaning(headway: position - startedAt, over: step)
    }
    // Work after a wait shows that it is over, though the place may lag behind.
    let reached = last.isWaiting && !isWaiting ? bestFit : position
    paceOfSleeps.note(position: reached, at: now / duration, isWaiting: isWaiting)
    paceOfWaits.note(position: reached, at: now / duration, isWaiting: isWaiting)

    last = (work, now, isWaiting)
    if position - headway.position >= Self.leastHeadway.position {
      headway = (position, now, work)
      timetable.settle(at: position)
    }
    judgeFit(of: work, at: now, over: step)
  }

  /// Returns the place that fits best, which it may not have been let reach. `pace` is the one that a wait should have.
  private mutating func advance(
    toward work: WorkDone, over step: Double, isWaiting: Bool, isBeforeWait: Bool, pace: Double
  ) -> Double {
    // Only the clock carries a wait. Work that is a little more than last time must not race through it.
    let speed = pace < Self.quickWaits && (isWaiting || isBeforeWait) ? 1 : Self.mostSpeed
    let telling = guides.filter { $0.weight > 0 && $0.applies(to: work) }
    let byClock = min(1, position + step * (isWaiting ? pace : 1))
    let best = bestPlace(for: work, by: telling, step: step)
    let doubt = cost(of: work, at: byClock, by: telling, byClock: byClock) - best.cost
    position = isWaiting && doubt < Self.doubtOfWait ? byClock : min(best.place, position + step * Double(speed))
    return best.place
  }

  private mutating func judgeFit(of work: WorkDone, at now: Double, over step: Double) {
    misfit += (distance(of: work) - misfit) * min(1, step / Self.memory)
    if position >= Self.end { endedAt = endedAt ?? now }
    let grace = (Self.grace.share * now).clamped(to: Self.grace.seconds)
    let isStuck = guides.contains {
      !$0.signal.isStage && $0.weight * (work[$0.signal] - headway.work[$0.signal]) / $0.scale > Self.leastHeadway.work
    }
    // A step whose slow items come elsewhere than before holds the job at a place that it has left.
    let isMisled = hasStoodLong && last.isWaiting && guides.contains { $0.signal.isStage && $0.applies(to: work) }
    isLost = misfit > Self.worstMisfit || isStuck || isMisled || now - (endedAt ?? now) > grace
  }

  /// When a step has another total than before, it starts again on a run of that size, and is taken through the `past`.
  mutating func compareSizes(of work: WorkDone, past: RunRecorder) {
    if let replacedStage, work.stages.contains(where: replacedStage.isLike) { self.replacedStage = nil }
    for stage in work.runningStages where !isLost && replacedStage == nil {
      guard let resizing = Resizing(of: run, for: stage, at: position, seen: work.stages) else { continue }
      if resizing.isDoubtful {
        replacedStage = resizing.earlier
      } else {
        self = RunFollower(resizing.applied(to: run))
        for moment in past.moments { note(moment.work, at: moment.time) }
      }
    }
  }

  private func leanedOnOthers(over places: Range<Double>) -> Bool {
    guides.contains {
      $0.signal == .processor && $0.curve.gain(over: places) < Self.leaningBelow * places.length * duration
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

  /// The root of the mean square of the amounts' relative differences from the curves.
  private func distance(of work: WorkDone) -> Double {
    var (squares, weights) = (0.0, 0.0)
    for guide in guides where !guide.signal.isStage && guide.applies(to: work) {
      let (actual, expected) = (work[guide.signal], guide.expectation(for: work, at: position))
      let difference = (actual - expected) / max(actual, expected, Self.leastCompared * guide.scale)
      let weight = max(guide.weight, Self.leastWeightOfCurve)
      squares += weight * difference * difference
      weights += weight
    }
    return (squares / max(weights, Self.leastSumOfWeights)).squareRoot()
  }
}
