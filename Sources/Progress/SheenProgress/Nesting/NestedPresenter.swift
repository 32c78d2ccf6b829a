import SheenSystem

/// The connection to an enclosing `sheen run`. Nothing here ever waits for it.
final class Uplink: Sendable {
  private let socket: Descriptor
  /// What the socket has not taken yet. Nil once the other end has gone.
  private let unsent: Monitor<[UInt8]?> = .init(Array((TreeMessage.greeting + "\n").utf8))

  /// Nil if nobody listens there.
  init?(path: String) {
    guard let socket = try? Descriptor.connected(to: path) else { return nil }
    self.socket = socket
  }

  deinit { socket.close() }

  /// Returns how many bytes still wait, or nil if the other end has gone.
  func send(_ bytes: [UInt8]) -> Int? {
    unsent.with { unsent in
      // A listener never says anything, so this is its leaving.
      if socket.isNow(.readable) { unsent = nil }
      unsent?.append(contentsOf: bytes)
      guard let waiting = unsent, !waiting.isEmpty else { return unsent?.count }
      unsent = (try? socket.sendAvailable(waiting[...])).map { Array(waiting[$0...]) }
      return unsent?.count
    }
  }
}

/// Tells an enclosing `sheen run` of the bars, and hands them to another presenter if that goes away.
struct NestedPresenter: Presenter {
  private static let interval: Double = 0.1
  /// With this many bytes waiting, only failures and the endings of tasks that were told of are added.
  private static let backlogLimit: Int = 1 << 20

  private let uplink: Uplink
  private let makeFallback: () -> any Presenter
  private var fallback: (any Presenter)?
  /// What was last said of each task that runs.
  private var told: [Int: TreeMessage] = [:]
  private var ended: Set<Int> = []
  private var backlog: Int = 0
  private var output: [UInt8] = []

  init(_ uplink: Uplink, fallback: @escaping () -> any Presenter) {
    self.uplink = uplink
    makeFallback = fallback
  }

  mutating func step(_ roots: [TaskReading], events: [TaskEvent], at now: Double) -> PresenterStep {
    if let step = fallback?.step(roots, events: events, at: now) { return step }
    for event in events { tell(of: event, at: now) }
    if backlog == 0 {
      for task in roots.flatMap(\.flattened) where !task.hasEnded { tell(of: task, at: now) }
    }
    guard let waiting = uplink.send(output) else {
      fallback = makeFallback()
      return step(roots, events: events, at: now)
    }
    output = []
    backlog = waiting
    let retired = ended.intersection(roots.map(\.node.id))
    ended.subtract(retired)
    return PresenterStep(
      delay: backlog > 0 ? Self.interval / 20 : Self.interval, retired: retired, isCaughtUp: backlog == 0)
  }

  private mutating func tell(of event: TaskEvent, at now: Double) {
    let hasRoom = backlog < Self.backlogLimit
    switch event {
    case .stepEnded(let task): if hasRoom { tell(of: task, at: now) }
    case .ended(let task):
      let isRoot = task.node.parent == nil
      if hasRoom || isRoot || told[task.node.id] != nil || task.status.end?.kind == .failed { tell(of: task, at: now) }
      told[task.node.id] = nil
      if isRoot { ended.insert(task.node.id) }
    }
  }

  private mutating func tell(of task: TaskReading, at now: Double) {
    var message = TreeMessage(task)
    guard told[task.node.id] != message else { return }
    if let parent = task.node.parent, told[parent.id] == nil { introduce(parent, at: now) }
    told[task.node.id] = message
    message.age = (task.status.end?.time ?? now) - task.node.plan.startedAt
    output += message.line
  }

  /// A task must be known before its children are. If it has ended since, its own event is still to come.
  private mutating func introduce(_ node: TaskNode, at now: Double) {
    if let parent = node.parent, told[parent.id] == nil { introduce(parent, at: now) }
    var message = TreeMessage(TaskReading(of: node, at: now))
    message.ending = nil
    told[node.id] = message
    message.age = now - node.plan.startedAt
    output += message.line
  }
}
