import SheenKit
import SheenSystem

extension TerminalProfile {
  /// Asks the terminal whether it draws sixels, and for its background colour.
  ///
  /// Replies arrive among the user's keystrokes, so this does nothing unless all three standard streams are the
  /// terminal, this process is in the foreground, and nobody else has the terminal or has typed ahead.
  package mutating func refineByAsking() {
    let input = Descriptor.standardInput
    guard isWorthAsking, input.isSameFile(as: .standardOutput), input.isSameFile(as: .standardError),
      input.foregroundGroup == ThisProcess.group, let usual = TerminalModes(of: input), usual.isOrdinary
    else { return }
    var quiet = usual
    quiet.readsLines = false
    quiet.echoes = false
    Signals.holdingBack {
      quiet.apply(to: input)
      defer { usual.apply(to: input) }
      if !input.isNow(.readable) { ask() }
    }
  }

  private mutating func ask() {
    let told = "the terminal said so"
    guard let reply = Reply(to: "\u{1B}]11;?\u{1B}\\") else { return }
    if let color = reply.color { background = Finding(color, told) }
    guard reply.hasSixels else { return }
    if graphics.value == .cells { graphics = Finding(.sixel, told) }
    if let count = Reply(to: "\u{1B}[?1;1;0S")?.registerCount { sixelColors = max(2, min(Self.mostSixelColors, count)) }
  }
}

private struct Reply {
  private static let patience: Double = 2
  private static let sizeLimit: Int = 4096

  private let text: Substring
  private let attributes: [Substring]

  /// Every terminal answers a request for its attributes, so that answer marks the end of the others.
  init?(to question: String) {
    try? Descriptor.standardOutput.write(question + "\u{1B}[c")
    let input = Descriptor.standardInput
    let deadline = monotonicTime() + Self.patience
    var all = ""
    while all.utf8.count < Self.sizeLimit, input.wait(until: .readable, timeout: deadline - monotonicTime()),
      let byte = try? input.read(upTo: 1).first
    {
      all.unicodeScalars.append(Unicode.Scalar(byte))
      guard byte == UInt8(ascii: "c"), let start = all.lastIndex(of: "\u{1B}"), all[start...].hasPrefix("\u{1B}[?")
      else {
        continue
      }
      text = all[..<start]
      attributes = all[start...].split { !$0.isNumber }
      return
    }
    return nil
  }

  var hasSixels: Bool { attributes.dropFirst().contains("4") }

  /// From `rgb:RRRR/GGGG/BBBB`, with one to four digits a channel.
  var color: Color? {
    let fields = text.drop { $0 != ":" }.dropFirst().prefix { $0.isHexDigit || $0 == "/" }.split(separator: "/")
    let channels = fields.compactMap { digits in
      UInt16(digits, radix: 16).map { Double($0) / Double(1 << (4 * min(4, digits.count)) - 1) }
    }
    return channels.count == 3 ? Color(red: channels[0], green: channels[1], blue: channels[2]) : nil
  }

  /// From `item;status;count`, where a status of 0 is success.
  var registerCount: Int? {
    let numbers = text.split { !$0.isNumber }
    return numbers.count == 3 && numbers[1] == "0" ? Int(numbers[2]) : nil
  }
}
