import CSheenSystem
import Glibc

/// The process's environment variables.
package var processEnvironment: [String: String] {
  var variables: [String: String] = [:]
  for entry in environmentEntries.map({ String(cString: $0) }) {
    if let sign = entry.firstIndex(of: "=") { variables[String(entry[..<sign])] = String(entry[sign...].dropFirst()) }
  }
  return variables
}

private var environmentEntries: [UnsafeMutablePointer<CChar>] {
  (0...).lazy.map { environ[$0] }.prefix { $0 != nil }.compactMap { $0 }
}

/// A program that this one started. Wait for each exactly once.
package struct ChildProcess: Sendable {
  package enum Ending: Equatable, Sendable {
    case exited(Int32)
    case killed(by: Int32)

    package var description: String {
      switch self {
      case .exited(let status): "exited with status \(status)"
      case .killed(let signal): "was ended by signal \(signal) (\(String(cString: strsignal(signal))))"
      }
    }
  }

  /// How far the child is kept from signals that the terminal sends to this process.
  package enum Separation: Sendable { case none, ownGroup, ownSession }

  package let id: pid_t

  /// Starts `arguments[0]`, looked up on the PATH. `descriptors` maps the child's numbers to ours; it inherits the
  /// standard streams that are left out. The arguments are C strings, so that they need not be UTF-8.
  package init(
    raw arguments: [[CChar]], descriptors: [Int32: Descriptor] = [:], adding variables: [String: String] = [:],
    separation: Separation = .none
  ) throws(SystemError) {
    var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
    var attributes: posix_spawnattr_t = posix_spawnattr_t()
    var noSignals: sigset_t = sigset_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    sigemptyset(&noSignals)
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    let newSession: Int32 = 0x80
    let group: Int32 = separation == .ownGroup ? POSIX_SPAWN_SETPGROUP : separation == .ownSession ? newSession : 0
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | group))
    // Copied out of the way first, so that placing one cannot overwrite another that is still to be placed.
    let copies: [Int32: Int32] = descriptors.mapValues { fcntl($0.raw, F_DUPFD_CLOEXEC, 10) }
    for (target, source) in copies { posix_spawn_file_actions_adddup2(&actions, source, target) }
    let argv: [UnsafeMutablePointer<CChar>?] = arguments.map { strdup($0) }
    let added: [UnsafeMutablePointer<CChar>?] = variables.map { strdup("\($0)=\($1)") }
    let kept: [UnsafeMutablePointer<CChar>?] = environmentEntries.filter {
      variables[String(String(cString: $0).prefix { $0 != "=" })] == nil
    }
    defer {
      for string in argv + added { free(string) }
      for copy in copies.values { close(copy) }
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
    }
    var id: pid_t = 0
    let code: Int32 = posix_spawnp(&id, arguments[0], &actions, &attributes, argv + [nil], kept + added + [nil])
    guard code == 0 else {
      throw SystemError(
        "cannot run \(arguments[0].withUnsafeBufferPointer { $0.baseAddress.map(String.init(cString:)) } ?? "")",
        code: code)
    }
    self.id = id
  }

  package init(
    _ arguments: [String], descriptors: [Int32: Descriptor] = [:], adding variables: [String: String] = [:],
    separation: Separation = .none
  ) throws(SystemError) {
    try self.init(
      raw: arguments.map { Array($0.utf8CString) }, descriptors: descriptors, adding: variables, separation: separation)
  }

  @discardableResult
  package func wait() -> Ending {
    var status: Int32 = 0
    _ = try? attempt("cannot wait") { waitpid(id, &status, 0) }
    return status & 0x7F == 0 ? .exited(status >> 8 & 0xFF) : .killed(by: status & 0x7F)
  }

  /// Ends a child that has its own group, with everything that it started.
  @discardableResult
  package func killGroup() -> Ending {
    kill(-id, SIGKILL)
    kill(id, SIGKILL)
    return wait()
  }
}

/// A descriptor that becomes readable when process `id` ends, whether or not it is a child of this one.
/// `usingKernel` false takes the portable way, which asks ten times a second and cannot tell that a zombie is dead.
package func watchForExit(of id: pid_t, usingKernel: Bool = true) throws -> Descriptor {
  if usingKernel, case let handle = sheen_open_process(id), handle >= 0 {
    return Descriptor(handle, name: "process \(id)")
  }
  try attempt("cannot watch process \(id)") { kill(id, 0) == 0 || errno == EPERM ? 0 : -1 }
  let (reader, writer): (Descriptor, Descriptor) = try Descriptor.pipe(name: "process \(id)")
  startThread {
    var info: siginfo_t = siginfo_t()
    if waitid(P_PID, id_t(id), &info, WEXITED | WNOWAIT) != 0 {
      while kill(id, 0) == 0 || errno == EPERM { usleep(100_000) }
    }
    writer.close()
  }
  return reader
}
