import SheenSystem

/// Notices that something else has moved the cursor.
final class Intrusions {
  enum Kind {
    case writing, typing
    /// Something was written to `/dev/tty`, and nothing shows that it was on this terminal.
    case doubt
  }

  /// Every terminal goes by this name too, and its events do not tell which was meant.
  private static let sharedName: String = "/dev/tty"

  private let terminal: Descriptor
  private let watch: FileWatch
  private let neighbours: () -> [ProcessID]
  private var typedAhead: Int
  /// How many writes the neighbours had made when they were last suspected.
  private var writeCount: Int

  /// `neighbours` lists the other processes that may use the terminal. Nil where there is no telling.
  init?(on terminal: Descriptor, neighbours: @escaping () -> [ProcessID]) {
    guard let path = terminal.terminalPath,
      let watch = FileWatch([(path, [.written, .read]), (Self.sharedName, [.written, .closedByWriter])])
    else { return nil }
    self.terminal = terminal
    self.watch = watch
    self.neighbours = neighbours
    typedAhead = terminal.unreadCount
    writeCount = Self.writeCount(of: neighbours())
  }

  /// What has happened since the last call. An echo is no write, but its line either waits or has been read.
  func take() -> Kind? {
    let activity = watch.takeActivity()
    let waiting = terminal.unreadCount
    defer { typedAhead = waiting }
    let isSharedNameWritten = activity[1].contains(.written)
    if activity[0].contains(.written) || isSharedNameWritten && couldBeNeighbours(activity[1]) { return .writing }
    return activity[0].contains(.read) || waiting > typedAhead ? .typing : isSharedNameWritten ? .doubt : nil
  }

  /// Events name nobody, so call `take` just before a write of one's own, and this just after it.
  func discountOwnWrite() { watch.takeActivity() }

  /// A neighbour that wrote under the shared name has written something, and has that name open or has just closed it.
  private func couldBeNeighbours(_ activity: FileWatch.Activity) -> Bool {
    let processes = neighbours()
    let earlierCount = writeCount
    writeCount = Self.writeCount(of: processes)
    let shared = FileStatus(path: Self.sharedName)?.identity
    // One that cannot be looked into, such as sudo, may well have done it.
    if processes.contains(where: { $0.descriptors == nil && $0.exists }) { return true }
    return writeCount != earlierCount
      && (activity.contains(.closedByWriter)
        || processes.contains { process in
          process.descriptors?.contains { process.status(ofFile: $0)?.identity == shared } == true
        })
  }

  private static func writeCount(of processes: [ProcessID]) -> Int {
    processes.reduce(0) { $0 + ($1.usage?.writeCount ?? 0) }
  }
}
