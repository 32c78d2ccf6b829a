import Glibc
import SheenKit
import SheenSystem

extension TerminalProfile {
  /// Asks the terminal whether it draws sixels, and for its background colour.
  ///
  /// Replies arrive among the user's keystrokes, so this does nothing unless all three standard streams are the
  /// terminal, this process is in the foreground, and nobody else has the terminal or has typed ahead.
  package mutating func refineByAsking() {
    let input: Descriptor = .standardInput
    var usual: termios = termios()
    guard isWorthAsking, input.isSameFile(as: .standardOutput), input.isSameFile(as: .standardError),
      tcgetpgrp(input.raw) == getpgrp(), tcgetattr(input.raw, &usual) == 0, usual.isCookedWithEcho
    else { return }
    var quiet: termios = usual
    quiet.c_lflag &= ~tcflag_t(ICANON | ECHO)
    Signals.holdingBack {
      tcsetattr(input.raw, TCSANOW, &quiet)
      defer { tcsetattr(input.raw, TCSANOW, &usual) }
      guard !input.wait(for: POLLIN, timeout: 0), let reply = Self.ask("\u{1B}]11;?\u{1B}\\") else { return }
      let channels: [Double] = reply.text.drop { $0 != ":" }.dropFirst().prefix { $0.isHexDigit || $0 == "/" }.split(
        separator: "/"
      )
      .compactMap { (digits: Substring) in
        UInt16(digits, radix: 16).map { Double($0) / Double(1 << (4 * min(4, digits.count)) - 1) }
      }
      if channels.count == 3 {
        background = Finding(Color(red: channels[0], green: channels[1], blue: channels[2]), "the terminal said so")
      }
      guard reply.attributes.dropFirst().contains("4") else { return }
      if graphics.value == .cells { graphics = Finding(.sixel, "the terminal said so") }
      let registers: [Substring] = Self.ask("\u{1B}[?1;1;0S")?.text.split { !$0.isNumber } ?? []
      if registers.count == 3, registers[1] == "0", let count = Int(registers[2]) {
        sixelColors = max(2, min(96, count))
      }
    }
  }

  /// Every terminal answers a request for its attributes, so that answer marks the end of the others.
  private static func ask(_ question: String) -> (text: Substring, attributes: [Substring])? {
    try? Descriptor.standardOutput.write(question + "\u{1B}[c")
    let deadline: Double = monotonicTime() + 2
    var text: String = ""
    while Descriptor.standardInput.wait(for: POLLIN, timeout: deadline - monotonicTime()), text.utf8.count < 4096,
      let byte = try? Descriptor.standardInput.read(upTo: 1).first
    {
      text.unicodeScalars.append(Unicode.Scalar(byte))
      if byte == UInt8(ascii: "c"), let start = text.lastIndex(of: "\u{1B}"), text[start...].hasPrefix("\u{1B}[?") {
        return (text[..<start], text[start...].split { !$0.isNumber })
      }
    }
    return nil
  }
}

extension termios {
  /// The modes of a terminal that no pager, editor or password prompt has taken.
  var isCookedWithEcho: Bool { c_lflag & tcflag_t(ICANON | ECHO) == tcflag_t(ICANON | ECHO) }
}
