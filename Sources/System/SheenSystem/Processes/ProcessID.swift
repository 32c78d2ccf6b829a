internal import CSheenSystem

/// Names any process, or the group or session that it leads.
package struct ProcessID: Hashable, Sendable, CustomStringConvertible {
  package let raw: Int32

  package init(_ raw: Int32) { self.raw = raw }

  package var description: String { String(raw) }

  /// Also true for another user's process, and for one that has ended but has not been waited for.
  package var exists: Bool { kill(raw, 0) == 0 || sheen_errno() == EPERM }

  package func send(_ signal: Signal) { kill(raw, signal.number) }

  package func sendToGroup(_ signal: Signal) { kill(-raw, signal.number) }

  /// A descriptor that becomes readable when the process ends, whether or not it is a child of this one.
  /// `usingKernel` false takes the portable way, which asks ten times a second and cannot tell that a zombie is dead.
  package func watchForExit(usingKernel: Bool = true) throws(SystemError) -> Descriptor {
    let name = "process \(raw)"
    if usingKernel, case let handle = sheen_open_process(raw), handle >= 0 { return Descriptor(handle, name: name) }
    try attempt(.watch, name) { exists ? 0 : -1 }
    let thread = try SpareThread()
    let pipe = try Descriptor.pipe(name: name)
    thread.run {
      if sheen_await_exit(raw) != 0 {
        while exists { sleep(for: 0.1) }
      }
      pipe.writer.close()
    }
    return pipe.reader
  }
}
