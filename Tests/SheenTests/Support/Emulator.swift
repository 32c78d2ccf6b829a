import CVTerm

/// A screen and its scrollback, as libvterm makes them of some bytes.
class Emulator {
  private(set) var raw: [UInt8] = []
  private(set) var scrollback: [String] = []
  private(set) var isCursorVisible = true
  private(set) var size: (columns: Int, rows: Int)
  private let emulator: OpaquePointer
  private let screen: OpaquePointer
  private let callbacks = UnsafeMutablePointer<VTermScreenCallbacks>.allocate(capacity: 1)

  init(columns: Int, rows: Int) {
    size = (columns, rows)
    emulator = vterm_new(Int32(rows), Int32(columns))
    vterm_set_utf8(emulator, 1)
    screen = vterm_obtain_screen(emulator)
    callbacks.initialize(to: VTermScreenCallbacks())
    callbacks.pointee.settermprop = { property, value, context in
      if property == VTERM_PROP_CURSORVISIBLE {
        Unmanaged<Emulator>.fromOpaque(context!).takeUnretainedValue().isCursorVisible = value!.pointee.boolean != 0
      }
      return 1
    }
    callbacks.pointee.sb_pushline = { count, cells, context in
      Unmanaged<Emulator>.fromOpaque(context!).takeUnretainedValue().scrollback.append(
        Emulator.text(Array(UnsafeBufferPointer(start: cells, count: Int(count)))))
      return 1
    }
    vterm_screen_set_callbacks(screen, callbacks, Unmanaged.passUnretained(self).toOpaque())
    vterm_screen_enable_altscreen(screen, 1)
    vterm_screen_reset(screen, 1)
  }

  deinit {
    vterm_free(emulator)
    callbacks.deallocate()
  }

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

  func count(_ text: String) -> Int { raw.ranges(of: Array(text.utf8)).count }

  func feed(_ bytes: [UInt8]) {
    raw += bytes
    vterm_input_write(emulator, bytes.map { CChar(bitPattern: $0) }, bytes.count)
  }

  func setSize(columns: Int, rows: Int) {
    size = (columns, rows)
    vterm_set_size(emulator, Int32(rows), Int32(columns))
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
