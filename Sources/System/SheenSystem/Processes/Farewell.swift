internal import CSheenSystem
import Synchronization

/// Something that has last words to say when the process ends.
package protocol Departing: AnyObject, Sendable {
  /// It runs on a thread of its own, while the thread that calls `exit` or has taken the signal waits for up to 0.4 s.
  /// That thread may hold any lock. `signal` is nil for `exit`.
  func processWillEnd(of signal: Signal?)
}

/// For as long as this is kept, its subject is told when the process ends. A thread waits for that meanwhile.
package final class Farewell: Sendable {
  private struct Registry {
    var subjects: [ObjectIdentifier: (subject: any Departing, count: Int)] = [:]
    /// It is never closed, as a signal handler may be about to use it.
    var line: (handler: Descriptor, thread: Descriptor)?
  }

  /// Sent in place of a cause when the thread is no longer needed.
  private static let dismissal: UInt8 = .max
  private static let registry: Mutex<Registry> = .init(Registry())

  private let subject: any Departing

  /// Nil when threads or descriptors have run out. Without `hooksSignals`, only `exit` is heard of.
  package init?(for subject: any Departing, hooksSignals: Bool) {
    let isRegistered = Self.registry.withLock { registry in
      registry.line = registry.line ?? (try? Descriptor.socketPair(name: "the farewell"))
      guard let line = registry.line else { return false }
      if registry.subjects.isEmpty {
        guard startThread({ Self.listen(on: line.thread) }) else { return false }
      }
      registry.subjects[ObjectIdentifier(subject), default: (subject, 0)].count += 1
      sheen_farewell_arm(line.handler.raw, hooksSignals)
      return true
    }
    guard isRegistered else { return nil }
    self.subject = subject
  }

  deinit {
    let key = ObjectIdentifier(subject)
    Self.registry.withLock { registry in
      registry.subjects[key]?.count -= 1
      if registry.subjects[key]?.count == 0 { registry.subjects[key] = nil }
      guard registry.subjects.isEmpty else { return }
      sheen_farewell_disarm()
      try? registry.line?.handler.send(all: [Self.dismissal])
    }
  }

  /// Whether the process is on its way out.
  package static var isUnderWay: Bool { sheen_farewell_is_under_way() }

  /// For a program that is about to die of a signal that it has handled itself.
  static func say(dyingOf signal: Signal) { sheen_farewell(signal.number) }

  private static func listen(on line: Descriptor) {
    guard let cause = try? line.read(upTo: 1).first, cause != dismissal else { return }
    for subject in registry.withLock({ $0.subjects.values.map(\.subject) }) {
      subject.processWillEnd(of: cause == 0 ? nil : Signal(Int32(cause)))
    }
    try? line.send(all: [cause])
  }
}
