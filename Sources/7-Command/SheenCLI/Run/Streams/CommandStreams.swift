import SheenGauge
import SheenProgress
import SheenSystem

/// Where a command's standard output and error go, and who reads the progress in them.
///
/// Only the terminal is stood in for, and a pipe if the user asks for a search or a log. Anything else is the
/// command's own, so that it sees its own write errors, can seek, and can tell that its output is one of its inputs.
struct CommandStreams: Sendable {
  /// Told whether the bar stands in for the meters that it finds.
  typealias FilterMaker = @Sendable (_ replacesMeters: Bool) -> any ProgressFilter

  /// What the command gets in place of its own descriptors.
  private(set) var replacements: [Int32: Descriptor] = [:]
  private var relays: [(relay: Relay, sharesScreen: Bool)] = []
  private var followers: [FileFollower] = []

  init(relaysPipes: Bool) throws {
    // Streams that go to one place are read as one, which keeps their order.
    let areOne = Descriptor.standardOutput.leadsToSamePlace(as: .standardError)
    let groups: [[Descriptor]] = areOne ? [[.standardError, .standardOutput]] : [[.standardOutput], [.standardError]]
    for group in groups {
      let stream = group[0]
      let isTheTerminal = stream.isTerminal && (stream == .standardError || stream.foregroundGroup != nil)
      let isPipe = stream.status.map { $0.isPipe || $0.isSocket } ?? false
      if isTheTerminal || isPipe && relaysPipes {
        let relay = try Relay(to: stream)
        relays.append((relay, isTheTerminal && stream == .standardError))
        for member in group { replacements[member.raw] = relay.entrance }
      } else if let follower = FileFollower(stream) {
        followers.append(follower)
      }
    }
  }

  /// Call it once the command runs. `ended` becomes readable when it exits. Returns what holds output back.
  func start(
    with makeFilter: @escaping FilterMaker, gauge: Gauge, show: Curtain.Show, log: OutputLog?, until ended: Descriptor
  )
    -> [Curtain]
  {
    for follower in followers { follower.start(with: { makeFilter(false) }, gauge: gauge, log: log, until: ended) }
    return relays.compactMap { relay, sharesScreen in
      let replacesMeters = gauge.settings.display.mode != .silent && sharesScreen
      let curtain =
        show != .all && relay.destination.isTerminal ? Curtain(show, before: relay.destination, gauge: gauge) : nil
      relay.start(
        with: { makeFilter(replacesMeters) }, taps: Relay.Taps(gauge: gauge, log: log, curtain: curtain), until: ended)
      return curtain
    }
  }

  func copyWindowSize() {
    for (relay, _) in relays { relay.copyWindowSize() }
  }

  /// Whether all output arrived. Nil if some is still on its way at the deadline.
  func wait(by deadline: Double) -> Bool? {
    for follower in followers { follower.wait(by: deadline) }
    let results = relays.map { $0.relay.wait(by: deadline) }
    return results.contains(nil) ? nil : !results.contains(false)
  }
}
