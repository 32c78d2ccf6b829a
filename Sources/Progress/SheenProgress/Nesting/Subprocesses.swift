import SheenGauge
import SheenSystem
import SheenTasks
import Synchronization

extension ProgressBar {
  /// The variables to add to a subprocess's environment, so that its bars become children of this one: those of an app
  /// that uses this library, and those of sheen's commands. `sheen update` there steers this bar itself.
  ///
  /// They hold until this bar ends. They are empty if no socket can be made, and the subprocess then draws by itself.
  public var subprocessEnvironment: [String: String] { listener?.environment ?? [:] }

  /// Has `launch` start the process that is all of this bar's work, with the variables that it is given.
  ///
  /// Without a total, only that process's own bars give this one a figure: there is no telling how many it will start.
  package func launchWholeJob<Job: Sendable>(id: (Job) -> ProcessID, _ launch: ([String: String]) throws -> Job)
    rethrows -> Job
  {
    if total == nil { followsChildren = false }
    send([]) { $0.hidesEmptyCount = true }
    guard let listener else { return try launch([:]) }
    // It may call before its id is known here, and then waits for the lock.
    return try listener.wholeJob.with { wholeJob in
      let job = try launch(listener.environment)
      wholeJob = id(job)
      return job
    }
  }

  private var listener: SubprocessListener? {
    SubprocessListener.turn.withLock { _ in
      feeds.lazy.compactMap { $0 as? SubprocessListener }.first ?? SubprocessListener(for: self)
    }
  }
}

/// Listens for a bar's subprocesses, on a thread of its own, until that bar ends.
private final class SubprocessListener: TaskFeed {
  static let turn: Mutex<Void> = .init(())
  private static let lastNumber: Atomic<Int> = .init(0)
  /// In seconds, for what the subprocesses said last to be read.
  private static let patience: Double = 1.5

  let wholeJob: Monitor<ProcessID?> = .init(nil)
  private let path: String
  /// Closing it tells the thread to finish.
  private let stop: Mutex<Descriptor?>
  private let earlyEnding: Monitor<ProgressSnapshot.Ending?> = .init(nil)
  private let isDone: Monitor<Bool> = .init(false)

  init?(for bar: ProgressBar) {
    let number = Self.lastNumber.add(1, ordering: .relaxed).newValue
    guard let folder = try? runtimeFolder(), let thread = try? SpareThread(),
      let pipe = try? Descriptor.pipe(name: "the end of a bar")
    else { return nil }
    path = "\(folder)/app-\(ThisProcess.id)-\(number)"
    stop = Mutex(pipe.writer)
    let listener = try? Descriptor.listening(at: path)
    thread.run { [path, isDone, earlyEnding, wholeJob, bar = bar.borrowed] in
      if let listener, let channel = try? ControlChannel(path: path, listener: listener) {
        channel.earlyEnding = { earlyEnding.with { $0 } }
        let gauge = Gauge(steering: bar)
        let owner = ControlChannel.Owner.app { process in wholeJob.with { $0 == process } }
        channel.serve(gauge, on: bar.display, for: owner, until: pipe.reader)
        gauge.endParts(as: .stopped)
        channel.remove()
        listener.close()
      }
      pipe.reader.close()
      isDone.update { $0 = true }
    }
    guard listener != nil, bar.attach(self) else {
      close(as: .stopped)
      return nil
    }
  }

  var environment: [String: String] { [TreeMessage.socketVariable: path] }

  func close(as ending: ProgressSnapshot.Ending) {
    earlyEnding.with { $0 = ending == .complete ? nil : ending }
    stop.withLock { stop in
      stop?.close()
      stop = nil
    }
    isDone.wait(by: monotonicTime() + Self.patience) { $0 }
  }
}
