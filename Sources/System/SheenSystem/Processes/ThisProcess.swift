internal import CSheenSystem

/// The process's environment variables.
package var processEnvironment: [String: String] {
  let entries = ThisProcess.environmentPointers
  var variables = [String: String](minimumCapacity: entries.count)
  for entry in entries {
    guard let sign = strchr(entry, Int32(UInt8(ascii: "="))) else { continue }
    let name = UnsafeRawBufferPointer(start: entry, count: sign - entry)
    variables[String(decoding: name, as: UTF8.self)] = String(cString: sign + 1)
  }
  return variables
}

/// Nil for an environment variable that is not set, or is empty.
package func environmentValue(_ name: String) -> String? {
  getenv(name).flatMap { $0.pointee == 0 ? nil : String(cString: $0) }
}

/// The process that this code runs in.
package enum ThisProcess {
  package static var id: ProcessID { ProcessID(getpid()) }
  package static var parent: ProcessID { ProcessID(getppid()) }
  package static var group: ProcessID { ProcessID(getpgrp()) }
  package static var session: ProcessID { ProcessID(getsid(0)) }

  /// Without the program's own name.
  package static var arguments: [SystemString] {
    (1..<max(1, Int(CommandLine.argc))).compactMap { CommandLine.unsafeArgv[$0].map { SystemString(cString: $0) } }
  }

  package static var executablePath: String {
    pathWritten(by: sheen_executable_path)?.text.resolvedPath ?? CommandLine.arguments[0]
  }

  /// The cores that it may run on.
  package static var coreCount: Int { max(1, Int(sheen_core_count())) }

  /// How many more bytes it can allocate, by its own limits, its container's and the machine's.
  package static var availableMemory: Int { Int(clamping: sheen_available_memory()) }

  /// How many processes and threads its user may have.
  package static var processLimit: Int { Int(clamping: sheen_process_limit()) }

  /// Where files go that nobody keeps.
  package static var temporaryFolder: String {
    environmentValue("TMPDIR") ?? "/tmp"
  }

  static var environmentEntries: [SystemString] { environmentPointers.map { SystemString(cString: $0) } }

  fileprivate static var environmentPointers: [UnsafeMutablePointer<CChar>] {
    var pointers: [UnsafeMutablePointer<CChar>] = []
    while let entry = sheen_environment()?[pointers.count] { pointers.append(entry) }
    return pointers
  }

  /// Ends the process so that its parent sees this ending.
  package static func end(_ ending: ChildProcess.Ending) -> Never {
    switch ending {
    case .exited(let status): exit(status)
    case .killed(let signal):
      Farewell.say(dyingOf: signal)
      signal.takeDefaultAction()
      _exit(128 + signal.number)
    }
  }

  /// Turns this process into another program, found on the PATH. Returns only if that cannot be done.
  package static func become(_ command: [SystemString]) -> SystemError {
    execvp(command[0].cString, command.map { strdup($0.cString) } + [nil])
    return SystemError(operation: .run, subject: command[0].text, code: sheen_errno())
  }

  /// A closed standard stream would be taken over by the next file that is opened. This fills its place with one that
  /// still fails when it is used, and that is closed again for any program that this one runs.
  package static func reserveClosedStreams() {
    for stream: Int32 in 0...2 where sheen_control(stream, F_GETFD, 0) < 0 {
      _ = try? Descriptor(opening: "/dev/null", stream == 0 ? .write : [])
    }
  }

  /// Lets go of every inherited descriptor but those that are `kept`, so that a pipe or a lock that was passed on to a
  /// child ends when the child closes it. The standard streams then lead nowhere.
  package static func releaseInheritedDescriptors(keeping kept: [Descriptor]) {
    guard let nowhere = try? Descriptor.nowhere() else { return }
    defer { nowhere.close() }
    // This process's own descriptors are all marked to close on exec.
    for raw in id.descriptors ?? []
    where sheen_control(raw, F_GETFD, 0) == 0 && !kept.contains(where: { $0.raw == raw }) {
      if raw <= 2 { dup2(nowhere.raw, raw) } else { close(raw) }
    }
  }

  /// Sends on what `print` has buffered.
  package static func flushStandardStreams() { sheen_flush_standard_streams() }

  package static func closeDescriptors(from first: Int32) { sheen_close_from(first) }

  /// So that it keeps no disk from being unmounted.
  package static func leaveWorkingFolder() { _ = chdir("/") }

  package static func limitMemory(to bytes: Int) { sheen_limit_memory(UInt64(bytes)) }

  package static func forbidCoreDump() { sheen_forbid_core_dump() }

  /// At a crash, Swift's runtime starts `swift-backtrace`, and a static one looks for that in the working folder, which
  /// may be anyone's. It is left on only for those who have asked for it.
  package static func turnOffBacktraces() {
    if environmentValue("SWIFT_BACKTRACE")?.contains("enable=yes") != true { sheen_drop_crash_handlers() }
  }

  /// Has the allocator reuse large blocks, such as frames, where it would give each back and fault it in again.
  package static func keepFreedMemory() { sheen_keep_freed_memory() }
}

/// Whether the C library has this locale, and gives it UTF-8 text.
package func isUTF8Locale(named name: String) -> Bool { sheen_locale_is_utf8(name) }
