import SheenText

/// A way of writing progress in lines of their own.
package protocol LineGrammar: Sendable {
  /// Whether a line that starts with these bytes must be seen whole before it is passed on.
  func mayRead(startingWith bytes: Bytes) -> Bool
  /// Adds what a line says to `events`. False for a line that is to be passed on. It comes without its ending.
  mutating func read(_ line: Bytes, into events: inout [Statement]) -> Bool
  /// What it means that the stream ends here.
  func finalEvents() -> [Statement]
  /// Whether lines have been read that are progress only if a later one closes their block.
  var isInBlock: Bool { get }
  /// Forgets the block's first line, and all that it has read since.
  mutating func abandonBlock()
}

extension LineGrammar {
  package var isInBlock: Bool { false }

  package func abandonBlock() {}
}

/// Consumes the lines of a grammar and passes the rest on unchanged. Lines end in LF, CRLF or CR.
package struct LineFilter<Grammar: LineGrammar>: ProgressFilter {
  /// A longer line is never progress, so memory is bounded whatever comes in.
  private static var lineLimit: Int { 65_536 }

  /// A block that goes on for longer than this was opened by a stray line.
  private static var longestBlock: (lines: Int, bytes: Int) { (25, 8192) }

  package var grammar: Grammar
  /// The lines of an open block as they came, endings and all.
  private var block: [[UInt8]] = []
  private var held: [UInt8] = []
  /// Whether the start of the current line has been passed on already.
  private var isPassing: Bool = false
  /// Set just after a CR: whether its line was passed on, and so whether an LF that follows goes with it.
  private var wasReturnPassed: Bool?

  package init(_ grammar: Grammar) { self.grammar = grammar }

  package var heldText: [UInt8]? { held.isEmpty && block.isEmpty ? nil : (block.last ?? []) + held }

  @_specialize(where Grammar == StandardGrammar)
  package mutating func sift(_ bytes: Bytes) -> Sifted {
    var sifted = Sifted()
    var start = 0
    for end in bytes.indices where bytes[end].endsLine {
      let halfOfPair = end == start && bytes[end] == .lineFeed ? wasReturnPassed : nil
      let passes = halfOfPair ?? endLine(with: bytes.part(start..<end), into: &sifted)
      if passes { sifted.passed.append(bytes[end]) }
      wasReturnPassed = bytes[end] == .carriageReturn ? passes : nil
      if !block.isEmpty { extendBlock(with: bytes[end], into: &sifted) }
      start = end + 1
    }
    if start < bytes.count { hold(bytes.rest(from: start), into: &sifted) }
    return sifted
  }

  package mutating func finish() -> Sifted {
    var sifted = Sifted()
    if !held.isEmpty { _ = endLine(with: Bytes(start: nil, count: 0), into: &sifted) }
    guard block.isEmpty else { return sifted + abandonBlock() + finish() }
    isPassing = false
    wasReturnPassed = nil
    sifted.events += grammar.finalEvents()
    return sifted
  }

  package mutating func release() -> Sifted {
    var sifted = block.isEmpty ? Sifted() : abandonBlock()
    sifted.passed += held
    isPassing = isPassing || !held.isEmpty
    held = []
    return sifted
  }

  private mutating func extendBlock(with ending: UInt8, into sifted: inout Sifted) {
    block[block.count - 1].append(ending)
    let size = block.reduce(0) { $0 + $1.count }
    if block.count > Self.longestBlock.lines || size > Self.longestBlock.bytes { sifted += abandonBlock() }
  }

  /// The block's first line was only text, and the others are read as if it had not come.
  private mutating func abandonBlock() -> Sifted {
    let opening = block[0]
    let rest = block.dropFirst().flatMap { $0 } + held
    grammar.abandonBlock()
    block = []
    held = []
    wasReturnPassed = opening.last == .carriageReturn ? true : nil
    return Sifted(passing: opening) + sift(rest)
  }

  private mutating func hold(_ start: Bytes, into sifted: inout Sifted) {
    held += start
    wasReturnPassed = nil
    if !block.isEmpty && held.count > Self.longestBlock.bytes {
      sifted += abandonBlock()
      return
    }
    guard isPassing || held.count > Self.lineLimit || !held.withUnsafeBytes(grammar.mayRead) else { return }
    sifted.passed += held
    held = []
    isPassing = true
  }

  /// True when the line is passed on.
  private mutating func endLine(with tail: Bytes, into sifted: inout Sifted) -> Bool {
    guard held.isEmpty else {
      let whole = held + tail
      held = []
      return whole.withUnsafeBytes { endLine(with: $0, into: &sifted) }
    }
    defer { isPassing = false }
    if !block.isEmpty && tail.count > Self.longestBlock.bytes { sifted += abandonBlock() }
    if !isPassing && tail.count <= Self.lineLimit && grammar.read(tail, into: &sifted.events) {
      if grammar.isInBlock { block.append(Array(tail)) } else if !block.isEmpty { block = [] }
      return false
    }
    sifted.passed += tail
    return true
  }
}
