internal import CSheenSystem

/// A window's size as the system keeps it. Any of the numbers may be 0.
package struct WindowExtent: Equatable, Sendable {
  package var columns: Int
  package var rows: Int
  package var pixelWidth: Int
  package var pixelHeight: Int
}

/// What only terminals can do.
extension Descriptor {
  /// A pseudo-terminal that is nobody's controlling terminal.
  package static func pseudoTerminal() throws(SystemError) -> (master: Descriptor, slave: Descriptor) {
    try pair(name: "a pseudo-terminal", sheen_open_pty)
  }

  package var isTerminal: Bool { isatty(raw) == 1 }

  /// The path of the terminal's own device, also where it was opened as `/dev/tty` or is a pty's master.
  package var terminalPath: String? { pathWritten { sheen_terminal_path(raw, $0, $1) }?.text }

  /// Whether what is written to the two lands in one place: one file, or one terminal under any name.
  package func leadsToSamePlace(as other: Descriptor) -> Bool {
    isSameFile(as: other) || foregroundGroup != nil && other.foregroundGroup != nil
  }

  /// The group that has the terminal. Nil unless this is the process's controlling terminal.
  package var foregroundGroup: ProcessID? {
    let group = tcgetpgrp(raw)
    return group > 0 ? ProcessID(group) : nil
  }

  /// Whether a shell has put this process behind another job on this terminal.
  package var isAnotherJobs: Bool { foregroundGroup.map { $0 != ThisProcess.group } ?? false }

  /// The same terminal with flags of its own. Making this descriptor non-blocking would do so to the shell's too.
  package func reopenedTerminal(_ options: Options) -> Descriptor? {
    let paths = [terminalPath, foregroundGroup == nil ? nil : "/dev/tty"].compactMap { $0 }
    for path in paths {
      if let reopened = try? Descriptor(opening: path, options, name: name) { return reopened }
    }
    return nil
  }

  package var window: WindowExtent? {
    var size = SheenWindow()
    guard sheen_get_window(raw, &size) == 0 else { return nil }
    return WindowExtent(
      columns: Int(size.columns), rows: Int(size.rows), pixelWidth: Int(size.width), pixelHeight: Int(size.height))
  }

  package func setWindow(_ size: WindowExtent) {
    sheen_set_window(
      raw,
      SheenWindow(
        columns: Int32(size.columns), rows: Int32(size.rows), width: Int32(size.pixelWidth),
        height: Int32(size.pixelHeight)))
  }

  /// Whether some process is blocked in a read of this terminal, which must be non-blocking. Nil where there is no
  /// telling.
  package var hasWaitingReader: Bool? {
    let answer = sheen_terminal_has_reader(raw)
    return answer < 0 ? nil : answer == 1
  }

  /// Throws away what has been typed and not read.
  package func discardInput() { tcflush(raw, TCIFLUSH) }
}
