internal import CSheenSystem

/// A program that this one started. Wait for each exactly once.
package struct ChildProcess: Sendable {
  package enum Ending: Equatable, Sendable, CustomStringConvertible {
    case exited(Int32)
    case killed(by: Signal)

    package static let success: Ending = .exited(0)
    package static let failure: Ending = .exited(1)

    package var description: String {
      switch self {
      case .exited(let status): "exited with status \(status)"
      case .killed(let signal): "was ended by signal \(signal.number) (\(signal))"
      }
    }
  }

  /// How closely the child is tied to this process.
  package enum Tie: Sendable {
    /// It gets the signals that the terminal sends to this process.
    case sameGroup
    /// As `sameGroup`, and it is killed if this process is. Start it from the main thread.
    case sameFate
    case ownGroup
    case ownSession
  }

  package let id: ProcessID

  /// Starts `arguments[0]`, looked up on the PATH. `descriptors` maps the child's numbers to ours; it inherits the
  /// standard streams that are left out. With `hasStreamsOnly`, no other descriptor reaches it.
  package init(
    _ arguments: [SystemString], descriptors: [Int32: Descriptor] = [:], adding variables: [String: String] = [:],
    tie: Tie = .sameGroup, hasStreamsOnly: Bool = false
  ) throws(SystemError) {
    // Copied out of the way first, so that placing one cannot overwrite another that is still to be placed.
    let targets = Array(descriptors.keys)
    let sources = descriptors.values.map { sheen_control($0.raw, F_DUPFD_CLOEXEC, 10) }
    let words = CStringList(arguments)
    let environment = CStringList(Self.environment(adding: variables))
    defer {
      for source in sources { close(source) }
      words.release()
      environment.release()
    }
    let started = try attempt(.run, arguments[0].text) {
      (sources + targets).withUnsafeBufferPointer { numbers in
        var plan = SheenSpawn(
          arguments: words.start, environment: environment.start, sources: numbers.baseAddress,
          targets: numbers.baseAddress?.advanced(by: sources.count), descriptor_count: Int32(sources.count),
          separation: tie.separation, dies_with_parent: tie == .sameFate, has_streams_only: hasStreamsOnly)
        return sheen_spawn(&plan)
      }
    }
    id = ProcessID(started)
  }

  package init(
    _ arguments: [String], descriptors: [Int32: Descriptor] = [:], adding variables: [String: String] = [:],
    tie: Tie = .sameGroup, hasStreamsOnly: Bool = false
  ) throws(SystemError) {
    try self.init(
      arguments.map(SystemString.init), descriptors: descriptors, adding: variables, tie: tie,
      hasStreamsOnly: hasStreamsOnly)
  }

  /// The signal that has stopped it. Nil while it runs, and once it has ended.
  package var stoppedBy: Signal? {
    let number = sheen_stop_signal(id.raw)
    return number == 0 ? nil : Signal(number)
  }

  /// If other code of this process took the child's status first, that is a failure: nothing says that it went well.
  @discardableResult
  package func wait() -> Ending {
    var ending: Int32 = 0
    guard sheen_wait(id.raw, &ending) == 0 else { return .failure }
    return ending >= 0 ? .exited(ending) : .killed(by: Signal(-ending))
  }

  /// Ends a child that has its own group, with everything that it started.
  @discardableResult
  package func killGroup() -> Ending {
    id.sendToGroup(.kill)
    id.send(.kill)
    return wait()
  }

  private static func environment(adding variables: [String: String]) -> [SystemString] {
    let kept = ThisProcess.environmentEntries.filter { variables[String($0.text.prefix { $0 != "=" })] == nil }
    return kept + variables.map { SystemString("\($0)=\($1)") }
  }
}

extension ChildProcess.Tie {
  fileprivate var separation: SheenSeparation {
    switch self {
    case .sameGroup, .sameFate: SHEEN_SAME_GROUP
    case .ownGroup: SHEEN_OWN_GROUP
    case .ownSession: SHEEN_OWN_SESSION
    }
  }
}

/// C strings, with a null pointer after the last.
private struct CStringList {
  let start: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
  private let count: Int

  init(_ strings: [SystemString]) {
    count = strings.count
    start = .allocate(capacity: count + 1)
    start.initialize(from: strings.map { strdup($0.cString) } + [nil], count: count + 1)
  }

  func release() {
    for index in 0..<count { free(start[index]) }
    start.deallocate()
  }
}
