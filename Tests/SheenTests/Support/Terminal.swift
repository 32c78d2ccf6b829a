import Foundation
import SheenSystem
import Testing

/// A script on a real pty, seen through libvterm. The script's descriptor 3 reads what `send` writes.
final class Terminal: Emulator {
  let sandbox: Sandbox
  private let master: Descriptor
  private let slave: Descriptor
  private var control: Descriptor?
  private let process: ChildProcess
  private let exit: Descriptor
  private var status: Int32?
  private var isHungUp = false

  init(
    _ script: String, columns: Int = 80, rows: Int = 12, cell: (Int, Int) = (0, 0), environment: [String: String] = [:],
    in given: Sandbox? = nil
  ) throws {
    sandbox = try given ?? Sandbox()
    sandbox.environment.merge(environment) { $1 }
    (master, slave) = try Descriptor.pseudoTerminal()
    var window = winsize(
      ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: UInt16(columns * cell.0),
      ws_ypixel: UInt16(rows * cell.1))
    _ = ioctl(master.raw, UInt(TIOCSWINSZ), &window)
    let (ours, theirs) = try Descriptor.socketPair(name: "control")
    process = try ChildProcess(
      ["setsid", "--ctty"] + sandbox.command(script), descriptors: [0: slave, 1: slave, 2: slave, 3: theirs])
    theirs.close()
    (control, exit) = (ours, try process.id.watchForExit())
    super.init(columns: columns, rows: rows)
  }

  deinit {
    if status == nil { process.killGroup() }
    for descriptor in [isHungUp ? nil : master, slave, control, exit] { descriptor?.close() }
  }

  var pid: pid_t { process.id.raw }
  var modes: termios {
    get {
      var modes = termios()
      tcgetattr(slave.raw, &modes)
      return modes
    }
    set { withUnsafePointer(to: newValue) { _ = tcsetattr(slave.raw, TCSANOW, $0) } }
  }

  /// Every percent that has been on the screen beside a bar, as far as it is looked at until the script ends.
  func percentsUntilEnd() throws -> [Int] {
    var seen: [Int] = []
    let deadline = monotonicTime() + 120
    while !exit.isNow(.readable) && monotonicTime() < deadline {
      watch(for: 0.02)
      let percent = rows.compactMap { $0.firstMatch(of: /^  .*[│\]] +(\d+)%/).flatMap { Int($0.1) } }.last
      if let percent, percent != seen.last { seen.append(percent) }
    }
    try finish()
    return seen
  }

  /// Writes as another program on this terminal would.
  func writeBeside(_ text: String) throws { try slave.write(text) }

  func send(_ lines: String...) throws { try control?.send(all: Array((lines.joined(separator: "\n") + "\n").utf8)) }
  func type(_ text: String) throws { try master.write(text) }

  func endInput() {
    control?.close()
    control = nil
  }

  func hangUp() {
    master.close()
    isHungUp = true
  }

  func resize(columns: Int, rows: Int) {
    pump()
    var window = winsize(ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: 0, ws_ypixel: 0)
    setSize(columns: columns, rows: rows)
    _ = ioctl(master.raw, UInt(TIOCSWINSZ), &window)
  }

  func wait(at location: SourceLocation = #_sourceLocation, until condition: (Terminal) throws -> Bool) throws {
    let isMet = try eventually {
      pump()
      return try condition(self)
    }
    try #require(isMet, "The screen is:\n\(lines.joined(separator: "\n"))", sourceLocation: location)
  }

  func wait(for text: String, at location: SourceLocation = #_sourceLocation) throws {
    try wait(at: location) { $0.lines.contains { $0.contains(text) } }
  }

  /// Takes in what comes for a while, and returns how many bytes that was.
  @discardableResult
  func watch(for seconds: Double) -> Int {
    let (start, deadline) = (raw.count, monotonicTime() + seconds)
    while monotonicTime() < deadline { pump(patience: 0.01) }
    return raw.count - start
  }

  /// Ends the input on descriptor 3, waits for the script, and returns its status as a shell would.
  @discardableResult
  func finish(at location: SourceLocation = #_sourceLocation) throws -> Int32 {
    endInput()
    try wait(at: location) { $0.exit.isNow(.readable) }
    pump()
    status = status ?? process.wait().status
    return status ?? -1
  }

  /// libvterm cannot take a character that is split between two writes, so it is given all that there is.
  private func pump(patience: Double = 0) {
    var bytes: [UInt8] = []
    while !isHungUp,
      master.wait(until: .readable, timeout: bytes.last ?? 0 >= 0x80 ? 0.2 : bytes.isEmpty ? patience : 0),
      let chunk = try? master.read()
    {
      bytes += chunk
      if bytes.count > 1 << 20 && bytes.last ?? 0 < 0x80 { break }
    }
    feed(bytes)
  }
}
