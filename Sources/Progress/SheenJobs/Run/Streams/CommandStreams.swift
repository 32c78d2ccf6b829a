import SheenGauge
import SheenProgress
import SheenSystem

/// Where a command's standard output and error go, and who reads the progress in them.
///
/// Only the terminal is stood in for, and a stream that is to be held back. For a search or a log, so are a pipe and
/// `/dev/null`, where no write can fail. Anything else is the command's own, so that it sees its own write errors, can
/// seek, and can tell that its output is one of its inputs.
struct CommandStreams: Sendable {
  /// What the command gets in place of its own descriptors.
  private(set) var replacements: [Int32: Descriptor] = [:]
  /// A letter for each stream: `t` for a terminal, `p` for another that is read, and `u` for one that is not.
  private(set) var outlets: String = ""
  private var relays: [(relay: Relay, sharesScreen: Bool, mayHold: Bool)] = []
  private var followers: [FileFollower] = []
  private let log: OutputLog?

  /// With `holdsErrors`, standard error and whatever goes with it can be held back, wherever that is bound.
  init(isSearched: Bool, holdsErrors: Bool, log: OutputLog?, display: ProgressDisplay) throws(SystemError) {
    self.log = log
    // Streams that go to one place are read as one, which keeps their order.
    let areOne = Descriptor.standardOutput.leadsToSamePlace(as: .standardError)
    let groups: [[Descriptor]] = areOne ? [[.standardError, .standardOutput]] : [[.standardOutput], [.standardError]]
    for group in groups.map({ $0.filter(Self.isWritable) }) where !group.isEmpty {
      let stream = group[0]
      let isTheTerminal = stream.isTerminal && (stream == .standardError || stream.foregroundGroup != nil)
      let isPipe = stream.status.map { $0.isPipe || $0.isSocket } ?? false
      let isNowhere = stream.status?.identity == FileStatus(path: "/dev/null")?.identity
      let mayHold = isTheTerminal || holdsErrors && stream == .standardError
      var outlet = isTheTerminal ? "t" : "p"
      if mayHold || (isPipe || isNowhere) && (isSearched || log != nil) {
        let relay = try Relay(to: stream, log: log, display: display)
        relays.append((relay, isTheTerminal && stream == .standardError, mayHold))
        for member in group { replacements[member.raw] = relay.entrance }
      } else if let follower = try FileFollower(group, log: log) {
        followers.append(follower)
      } else {
        outlet = "u"
      }
      outlets += String(repeating: outlet, count: group.count)
    }
  }

  var isOutputUnread: Bool { outlets.hasPrefix("u") }

  /// Whether all that the command has written so far has arrived.
  var isCaughtUp: Bool { relays.allSatisfy(\.relay.isCaughtUp) }

  /// Call it once the command runs. `makeFilter` is told whether the bar stands in for the meters that it finds, and
  /// `ended` becomes readable when the command exits.
  func start(
    for job: ProcessID, with makeFilter: (_ replacesMeters: Bool) -> any ProgressFilter, observer: JobObserver,
    show: OutputShowing, until ended: Descriptor
  ) {
    log?.begin()
    for follower in followers { follower.start(with: makeFilter(false), observer: observer, until: ended) }
    for (relay, sharesScreen, mayHold) in relays {
      let filter = makeFilter(relay.outbox.display.mode != .silent && sharesScreen)
      relay.start(for: job, filter: filter, observer: observer, show: mayHold ? show : .all, until: ended)
    }
  }

  func copyWindowSize() {
    for (relay, _, _) in relays { relay.copyWindowSize() }
  }

  /// After a failure, the output that was held back is shown.
  func noteEnding(hasFailed: Bool) {
    for (relay, _, _) in relays { relay.noteEnding(hasFailed: hasFailed) }
  }

  /// Whether all output arrived.
  func wait() -> Bool {
    for follower in followers { follower.wait() }
    return relays.map { $0.relay.wait() }.allSatisfy { $0 }
  }

  /// A number that grows for as long as the readers take output.
  func checkProgress() -> Int {
    (relays.map(\.relay.outbox) + [log?.outbox]).reduce(0) { $0 + ($1?.checkProgress() ?? 0) }
  }

  /// Leaves all that has not arrived to be delivered after sheen has gone, with what erases the bars.
  func handOver(isUnwanted: Bool) {
    for follower in followers { follower.look() }
    for (relay, sharesScreen, _) in relays {
      relay.handOver(after: sharesScreen ? TerminalGuard.surrender() : [], isUnwanted: isUnwanted)
    }
    guard let outbox = log?.outbox else { return }
    let parcels = outbox.recall()
    // A file has no reader to stall, and should be whole by the time that sheen has ended.
    if outbox.destination.status?.isRegular == true
      || (try? Courier.send(parcels, then: nil, to: outbox.destination)) == nil
    {
      try? Courier.write(parcels, to: outbox.destination)
    }
  }

  /// A stream that is closed, or open only for reading, must stay so.
  private static func isWritable(_ stream: Descriptor) -> Bool { (try? stream.checkWritable()) != nil }
}
