import SheenProgress
import Testing

struct EstimatorTests {
  /// The estimate at each tenth of a second, where `count` gives the work done by then.
  private func estimates(total: Int, seconds: Int, count: (_ tenth: Int) -> Int) -> [RateEstimator.Estimate] {
    var estimator = RateEstimator(startingAt: 0)
    return (0...seconds * 10).map { tenth in
      estimator.observe(Double(count(tenth)), at: Double(tenth) / 10)
      return estimator.estimate(total: Double(total), at: Double(tenth) / 10)
    }
  }

  @Test(arguments: [(100, 10), (20, 1), (50, 25), (300, 5)])
  func burstsAreWithinAQuarterAfterThree(cycle: Int, burst: Int) throws {
    let readings = estimates(total: 20 * burst, seconds: cycle) { $0 / cycle * burst + min(burst, $0 % cycle) }
    for tenth in (2 * cycle + burst)..<readings.count {
      let truth = Double(19 * cycle + burst - tenth) / 10
      #expect(abs(try #require(readings[tenth].remaining) / truth - 1) < 0.25)
    }
  }

  @Test func slowStepsCountDownAndAStallIsNamed() throws {
    let readings = estimates(total: 10, seconds: 240) { min(4, $0 / 300) }
    for second in [65, 80, 95, 110, 140] {
      #expect(abs(try #require(readings[second * 10].remaining) - Double(300 - second)) < 2)
    }
    #expect(!readings[1490].isStalled && readings[2400].isStalled && readings[2400].remaining == nil)
  }

  @Test(arguments: [[20, 21], [20, 40], [3, 6, 9, 12]])
  func aLastStepThatIsOverdueHasNoTimeLeft(stepsAt tenths: [Int]) {
    let readings = estimates(total: tenths.count + 1, seconds: 8) { now in tenths.count { $0 <= now } }
    #expect(readings[(tenths.last ?? 0) + 9].rate != nil && readings[70...].allSatisfy { $0.remaining == nil })
    #expect(readings.count { $0.remaining == 0 } <= 8)
  }

  @Test func aChangeOfSpeedIsFollowedWithinSeconds() throws {
    let readings = estimates(total: 1_000_000, seconds: 70) { $0 * 10 + max(0, $0 - 600) * 10 }
    #expect(abs(try #require(readings[660].rate) / 200 - 1) < 0.1)
  }

  @Test func aStallDoesNotSpoilWhatFollows() throws {
    let readings = estimates(total: 1_000_000, seconds: 70) { 10 * (min($0, 300) + max(0, $0 - 600)) }
    #expect(readings[450].isStalled)
    #expect(abs(try #require(readings[630].rate) / 100 - 1) < 0.1)
  }
}
