import SheenGauge
import SheenProgress
import SheenSystem

/// Where a command's standard output and error go, and who reads the progress in them.
///
/// Only the terminal is stood in for, and a pipe if the user asks for a search. Anything else is the command's own, so
/// that it sees its own write errors, can seek, and can tell that its output is one of its inputs.
struct CommandStreams: Sendable {
  /// What the command gets in place of its own descriptors.
  private(set) var replacements: [Int32: Descriptor] = [:]
  private var relays: [(relay: Relay, sharesScreen: Bool)] = []
  private var followers: [FileFollower] = []

  init(searchesPipes: Bool) throws {
    // Streams that go to one place are read as one, which keeps their order.
    let areOne = Descriptor.standardOutput.leadsToSamePlace(as: .standardError)
    let groups: [[Descriptor]] = areOne ? [[.standardError, .standardOutput]] : [[.standardOutput], [.standardError]]
    for group in groups {
      let stream = group[0]
      let isTheTerminal = stream.isTerminal && (stream == .standardError || stream.foregroundGroup != nil)
      let isPipe = stream.status.map { $0.isPipe || $0.isSocket } ?? false
      if isTheTerminal || isPipe && searchesPipes {
        let relay = try Relay(to: stream)
        relays.append((relay, isTheTerminal && stream == .standardError))
        for member in group { replacements[member.raw] = relay.entrance }
      } else if let follower = FileFollower(stream) {
        followers.append(follower)
      }
    }
  }

  /// Call it once the command runs. `ended` becomes readable when it exits.
  func start(pattern: ProgressPattern, gauge: Gauge, until ended: Descriptor) {
    func filter(holdsStatusLines: Bool) -> MatchFilter {
      MatchFilter(pattern, holdsStatusLines: holdsStatusLines, takesLabel: gauge.settings.label.isEmpty)
    }
    let isLive = gauge.settings.display.mode == .live
    for (relay, sharesScreen) in relays {
      relay.start(with: filter(holdsStatusLines: isLive && sharesScreen), gauge: gauge, until: ended)
    }
    for follower in followers { follower.start(with: filter(holdsStatusLines: false), gauge: gauge, until: ended) }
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
