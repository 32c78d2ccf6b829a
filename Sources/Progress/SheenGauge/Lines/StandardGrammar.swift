import SheenText

/// sheen's own progress lines, with dialog's blocks and zenity's commands.
package struct StandardGrammar: LineGrammar {
  /// What has been read of one of dialog's `XXX` blocks.
  private struct Block {
    var lineCount: Int = 0
    var label: String = ""
  }

  /// Lines for further bars are passed on as text, so that junk cannot use up memory.
  private static let barLimit: Int = 4096

  /// Whether the main bar has a total, which makes its bare numbers counts.
  package var hasTotal: Bool
  private var block: Block?
  private var openBars: Set<String> = []

  package init(hasTotal: Bool) { self.hasTotal = hasTotal }

  package var isInBlock: Bool { block != nil }

  package mutating func abandonBlock() { block = nil }

  package func mayRead(startingWith bytes: Bytes) -> Bool { block != nil || Statement.mayStart(with: bytes) }

  package mutating func read(_ line: Bytes, into events: inout [Statement]) -> Bool {
    let text = line.trimmed
    if text.count == 3 && text.elementsEqual("XXX".utf8) {
      if let label = block?.label, !label.isEmpty { events.append(Statement(.label(label))) }
      block = block == nil ? Block() : nil
      return true
    }
    if block != nil {
      readInBlock(text, into: &events)
      return true
    }
    guard let event = Statement(line: text, hasTotal: hasTotal), admit(event) else { return false }
    events.append(event)
    return true
  }

  package func finalEvents() -> [Statement] { [] }

  private mutating func readInBlock(_ text: Bytes, into events: inout [Statement]) {
    guard var current = block else { return }
    if current.lineCount == 0, text.first?.isDigit == true, let value = Statement(line: text, hasTotal: hasTotal) {
      events.append(value)
    } else {
      current.label = (current.label + " " + text.text).trimmed
    }
    current.lineCount += 1
    block = current
  }

  private mutating func admit(_ event: Statement) -> Bool {
    guard !event.bar.isEmpty else { return true }
    guard openBars.count < Self.barLimit || openBars.contains(event.bar) else { return false }
    switch event.change {
    case .done, .fail: openBars.remove(event.bar)
    default: openBars.insert(event.bar)
    }
    return true
  }
}
