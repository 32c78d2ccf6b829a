import SheenDetection
import SheenSystem

/// Gives a job's predictor its earlier runs and its surroundings, and remembers the job. Each look at those is taken on a thread
/// of its own, so that a slow disk holds up neither the figures nor the end.
struct JobMemory {
  private struct Look: Sendable {
    let seen: Surroundings
    /// In seconds of a processor.
    let cost: Double
  }

  /// The seconds that a turn waits for a look, as most take no time, and that the job's end does.
  private static let patience: (ofTurn: Double, ofEnd: Double) = (0.005, 0.3)
  /// A script may clean up before it builds. So a project is looked at again when the job is this many times as old, and
  /// this many times as old as the last look took of a processor.
  private static let spacing: (ofAge: Double, ofLook: Double) = (1.3, 50)

  private let history: RunHistory
  private var surroundings: Surroundings
  private var runningLook: Monitor<Look?>?
  /// Nil before the first.
  private var nextLook: Double?

  /// Make it while this process has the command's input. Nil where the user has no folder for caches.
  init?(of command: [SystemString], in folder: SystemString) {
    guard let history = RunHistory(of: command, in: folder) else { return nil }
    self.history = history
    surroundings = Surroundings(of: command, in: folder)
  }

  func makePredictor() -> Predictor { Predictor(history.load(), awaitsInputs: true) }

  /// Call it at each turn, with the job's age.
  mutating func inform(_ predictor: inout Predictor, at now: Double) {
    if runningLook == nil, nextLook.map({ now >= $0 && predictor.awaitsCleanBuild }) ?? true {
      runningLook = startWork { [surroundings, previousEnd = predictor.endOfLastRun] in
        var seen = surroundings
        seen.look(afterRunAt: previousEnd)
        return Look(seen: seen, cost: threadTime())
      }
    }
    guard let look = runningLook?.take(by: monotonicTime() + Self.patience.ofTurn, { $0 }) else { return }
    (surroundings, runningLook) = (look.seen, nil)
    nextLook = max(now * Self.spacing.ofAge, look.cost * Self.spacing.ofLook)
    surroundings.inform(&predictor)
  }

  /// Of a job that has just succeeded. False if it could not be kept.
  func remember(_ predictor: Predictor, lasting duration: Double) -> Bool {
    let (bare, previousEnd) = (predictor.past.record(lasting: duration), predictor.endOfLastRun)
    let look = startWork { [surroundings] in surroundings.completing(bare, afterRunAt: previousEnd) }
    return history.add(look.take(by: monotonicTime() + Self.patience.ofEnd) { $0 } ?? bare)
  }
}
