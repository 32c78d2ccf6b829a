/// Turns a place in an earlier run into this run's time. To compute, to sleep and to wait for others each take longer
/// for reasons of their own: a busy machine does not lengthen a sleep, and a slow server lengthens neither.
///
/// Places and times are shares of the earlier run's time.
struct Timetable {
  /// How a job spent some time in which it did not sleep.
  enum Use {
    case computing, waiting
    /// One that waits for a core looks like one that waits for a server, so its time is shared out as the earlier run's was.
    case before
  }

  private struct Part {
    /// That it takes as long as before counts for as much as this share of the part, and this share of the run.
    private static let trust: (ofPart: Double, ofRun: Double) = (0.1, 0.005)

    /// The time that the earlier run had spent so.
    let earlier: Curve
    var spent: Double = 0
    /// How many times as long it has taken, and should take from here on.
    private(set) var slowness: (behind: Double, ahead: Double) = (1, 1)
    /// The two longest of the delays between one headway and the next, and the sum of all.
    private var delays: (longest: Double, second: Double, sum: Double) = (0, 0, 0)

    init(_ gains: [Double]) { earlier = Curve(adding: gains) }

    mutating func settle(at position: Double) {
      let trust = Self.trust.ofPart * earlier.total + Self.trust.ofRun
      let covered = earlier.amount(at: position)
      let delay = spent - covered - delays.sum
      delays = (max(delays.longest, delay), max(delays.second, min(delays.longest, delay)), spent - covered)
      // A delay that has not come twice is a mishap, and not the pace.
      let usual = max(min(spent, covered), spent - (delays.longest - delays.second))
      slowness = ((spent + trust) / (covered + trust), (usual + trust) / (covered + trust))
    }
  }

  private var computing: Part
  private var sleeping: Part
  private var waiting: Part

  init(of run: RunRecord) {
    func shares(_ signal: WorkDone.Signal) -> [Double] {
      Curve(signal, of: run).gains.map { min(Curve.step, $0 / run.duration) }
    }
    let asleep = shares(.asleep)
    let busy = zip(shares(.processor), asleep).map { min($0, Curve.step - $1) }
    computing = Part(busy)
    sleeping = Part(asleep)
    waiting = Part(zip(busy, asleep).map { max(0, Curve.step - $0 - $1) })
  }

  func time(until position: Double) -> Double {
    [computing, sleeping, waiting].reduce(0) { $0 + $1.slowness.behind * $1.earlier.amount(at: position) }
  }

  func time(from position: Double) -> Double {
    [computing, sleeping, waiting].reduce(0) { $0 + $1.slowness.ahead * $1.earlier.gain(over: position..<1) }
  }

  func sleptThrough(_ places: Range<Double>) -> Bool { sleeping.earlier.gain(over: places) > places.length / 2 }

  mutating func note(_ time: Double, asleep: Double, as use: Use, over places: Range<Double>) {
    let slept = sleeping.earlier.total > 0 ? min(time, asleep) : 0
    let (busy, idle) = (computing.earlier.gain(over: places), waiting.earlier.gain(over: places))
    let shareOfComputing =
      switch use {
      case .computing: 1.0
      case .waiting: 0.0
      case .before: busy > 0 ? busy / (busy + idle) : 0
      }
    sleeping.spent += slept
    computing.spent += (time - slept) * shareOfComputing
    waiting.spent += (time - slept) * (1 - shareOfComputing)
  }

  /// For places that only the clock has carried the job through. They may be of another kind than its wait, as when that is
  /// longer than before, and must not then seem to have taken no time.
  mutating func note(_ time: Double, passingByClock places: Range<Double>) {
    let gains = [computing, sleeping, waiting].map { $0.earlier.gain(over: places) }
    let slowness = time / max(gains.reduce(0, +), .ulpOfOne)
    computing.spent += gains[0] * slowness
    sleeping.spent += gains[1] * slowness
    waiting.spent += gains[2] * slowness
  }

  /// Call it when the job has got further. To stand still says nothing of the pace, as the job may have left out the work
  /// that would move it.
  mutating func settle(at position: Double) {
    computing.settle(at: position)
    sleeping.settle(at: position)
    waiting.settle(at: position)
  }
}
