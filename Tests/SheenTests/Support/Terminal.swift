import CVTerm
import Foundation
import SheenSystem
import Testing

/// A script on a real pty, seen through libvterm. The script's descriptor 3 reads what `send` writes.
final class Terminal {
  let sandbox: Sandbox
  private(set) var raw: [UInt8] = []
  private(set) var scrollback: [String] = []
  private(set) var isCursorVisible = true
  private(set) var size: (columns: Int, rows: Int)
  private let master: Descriptor
  private let slave: Descriptor
  private var control: Descriptor?
  private let process: ChildProcess
  private let exit: Descriptor
  private var status: Int32?
  private var isHungUp = false
  private let emulator: OpaquePointer
  private let screen: OpaquePointer
  private let callbacks = UnsafeMutablePointer<VTermScreenCallbacks>.allocate(capacity: 1)

  init(
    _ script: String, columns: Int = 80, rows: Int = 12, cell: (Int, Int) = (0, 0), environment: [String: String] = [:],
    in given: Sandbox? = nil
  ) throws {
    sandbox = try given ?? Sandbox()
    sandbox.environment.merge(environment) { $1 }
    size = (columns, rows)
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
    emulator = vterm_new(Int32(rows), Int32(columns))
    vterm_set_utf8(emulator, 1)
    screen = vterm_obtain_screen(emulator)
    callbacks.initialize(to: VTermScreenCallbacks())
    callbacks.pointee.settermprop = { property, value, context in
      if property == VTERM_PROP_CURSORVISIBLE {
        Unmanaged<Terminal>.fromOpaque(context!).takeUnretainedValue().isCursorVisible = value!.pointee.boolean != 0
      }
      return 1
    }
    callbacks.pointee.sb_pushline = { count, cells, context in
      Unmanaged<Terminal>.fromOpaque(context!).takeUnretainedValue().scrollback.append(
        Terminal.text(Array(UnsafeBufferPointer(start: cells, count: Int(count)))))
      return 1
    }
    vterm_screen_set_callbacks(screen, callbacks, Unmanaged.passUnretained(self).toOpaque())
    vterm_screen_enable_altscreen(screen, 1)
    vterm_screen_reset(screen, 1)
  }

  deinit {
    if status == nil { process.killGroup() }
    for descriptor in [isHungUp ? nil : master, slave, control, exit] { descriptor?.close() }
    vterm_free(emulator)
    callbacks.deallocate()
  }

  var pid: pid_t { process.id.raw }
  var stream: String { String(decoding: raw, as: UTF8.self) }
  var rows: [String] { (0..<size.rows).map { Self.text(cells(inRow: $0)) } }
  /// The scrollback and the screen, without the blank rows at the end.
  var lines: [String] { (scrollback + rows).reversed().drop(while: \.isEmpty).reversed() }

  /// The lines that are not blank, which are the same wherever the bars are placed.
  var texts: [String] { lines.filter { !$0.isEmpty } }

  var cursor: (row: Int, column: Int) {
    var position = VTermPos()
    vterm_state_get_cursorpos(vterm_obtain_state(emulator), &position)
    return (Int(position.row), Int(position.col))
  }

  var modes: termios {
    get {
      var modes = termios()
      tcgetattr(slave.raw, &modes)
      return modes
    }
    set { withUnsafePointer(to: newValue) { _ = tcsetattr(slave.raw, TCSANOW, $0) } }
  }

  /// Whether the cursor shows, and text that is written now would be plain and would wrap.
  var isRestored: Bool {
    var (foreground, background) = (VTermValue(), VTermValue())
    vterm_state_get_penattr(vterm_obtain_state(emulator), VTERM_ATTR_FOREGROUND, &foreground)
    vterm_state_get_penattr(vterm_obtain_state(emulator), VTERM_ATTR_BACKGROUND, &background)
    return isCursorVisible && foreground.color.type & 2 != 0 && background.color.type & 4 != 0
      && count("\u{1B}[?7l") <= count("\u{1B}[?7h")
  }

  /// Nil is the terminal's own background.
  func background(row: Int, column: Int) -> [Int]? {
    var color = cells(inRow: row)[column].bg
    guard color.type & 4 == 0 else { return nil }
    vterm_screen_convert_color_to_rgb(screen, &color)
    return [color.rgb.red, color.rgb.green, color.rgb.blue].map(Int.init)
  }

  /// Nil is the terminal's own text colour.
  func foreground(row: Int, column: Int) -> [Int]? {
    var color = cells(inRow: row)[column].fg
    guard color.type & 2 == 0 else { return nil }
    vterm_screen_convert_color_to_rgb(screen, &color)
    return [color.rgb.red, color.rgb.green, color.rgb.blue].map(Int.init)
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

  func count(_ text: String) -> Int { raw.ranges(of: Array(text.utf8)).count }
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
    size = (columns, rows)
    vterm_set_size(emulator, Int32(rows), Int32(columns))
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
    raw += bytes
    vterm_input_write(emulator, bytes.map { CChar(bitPattern: $0) }, bytes.count)
  }

  private func cells(inRow row: Int) -> [VTermScreenCell] {
    (0..<size.columns).map { column in
      var cell = VTermScreenCell()
      vterm_screen_get_cell(screen, VTermPos(row: Int32(row), col: Int32(column)), &cell)
      return cell
    }
  }

  private static func text(_ cells: [VTermScreenCell]) -> String {
    var text = ""
    for cell in cells where cell.chars.0 != .max {
      let codes = withUnsafeBytes(of: cell.chars) { Array($0.bindMemory(to: UInt32.self).prefix { $0 != 0 }) }
      text.unicodeScalars.append(contentsOf: codes.isEmpty ? [" "] : codes.compactMap(Unicode.Scalar.init))
    }
    while text.last == " " { text.removeLast() }
    return text
  }
}
