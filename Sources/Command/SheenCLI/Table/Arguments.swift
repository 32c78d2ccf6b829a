import SheenKit
import SheenSystem

/// A command's arguments, read by GNU conventions.
struct Arguments {
  /// A flag as it was written, with the value that is attached to it.
  private struct Mention {
    let flag: Flag
    let attached: String?
  }

  /// Everything after the command's name.
  let words: [SystemString]
  private(set) var operands: [SystemString] = []
  private var values: [String: [String]] = [:]

  init(_ words: ArraySlice<SystemString>, for command: Command, path: String) throws {
    self.words = Array(words)
    var rest = words
    while let word = rest.popFirst() {
      if word.text == "--" { break }
      guard command.takesAsFlag(word.text) else {
        operands.append(word)
        if command.stopsAtOperand { break } else { continue }
      }
      for mention in try Self.mentions(in: word.text, among: command.flags + [.help], path: path) {
        try record(mention, in: word, followedBy: &rest)
      }
    }
    operands += rest
    if !has(.help) { try checkOperandCount(for: command, path: path) }
  }

  func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

  /// The last value given.
  subscript(flag: Flag) -> String? { values[flag.name]?.last }

  func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

  /// Nil when the flag is absent. An error is led by the flag's name.
  func read<Value>(_ flag: Flag, _ parse: (String) throws -> Value) throws -> Value? {
    try self[flag].map { text in try locatingErrors(at: .setting("--\(flag.name)")) { try parse(text) } }
  }

  func integer(_ flag: Flag, in range: ClosedRange<Int>) throws -> Int? {
    try read(flag) { try Spelling.integer($0, in: range) }
  }

  func duration(_ flag: Flag) throws -> Double? { try read(flag) { try Spelling.duration($0) } }

  /// Refuses `flag` together with any of `others`.
  func refuse(_ flag: Flag, with others: Flag...) throws(UsageError) {
    if has(flag), let other = others.first(where: has) {
      throw UsageError("--\(flag.name) and --\(other.name) contradict each other", fix: "keep one")
    }
  }

  private mutating func record(
    _ mention: Mention, in word: SystemString, followedBy rest: inout ArraySlice<SystemString>
  )
    throws(UsageError)
  {
    let flag = mention.flag
    guard flag.value != nil || mention.attached == nil else {
      throw UsageError("--\(flag.name) takes no value", fix: "write it alone")
    }
    let takesNextWord = flag.value != nil && mention.attached == nil
    guard let source = takesNextWord ? rest.popFirst() : word else {
      throw UsageError("--\(flag.name) needs a value", fix: "write --\(flag.name) \(flag.value ?? "")")
    }
    if case .file = flag.completion, !source.isText {
      throw UsageError("the name '\(source.text)' is not UTF-8", fix: "use another")
    }
    values[flag.name, default: []].append(mention.attached ?? source.text)
  }

  private func checkOperandCount(for command: Command, path: String) throws(UsageError) {
    var usage: String { "the usage is: \(command.usage(path: path))" }
    if operands.count < command.operandCount.lowerBound {
      throw UsageError("missing \(command.operands.filter { !"[].-".contains($0) }.trimmed)", fix: usage)
    }
    if operands.count > command.operandCount.upperBound {
      throw UsageError("unexpected argument '\(operands[command.operandCount.upperBound].text)'", fix: usage)
    }
  }

  private static func mentions(in word: String, among known: [Flag], path: String) throws(UnknownNameError) -> [Mention]
  {
    func unknown(_ name: String) -> UnknownNameError {
      let names = known.flatMap { [$0.name, $0.alias] }.compactMap { $0.map { "--" + $0 } }
      return UnknownNameError("flag", name, among: names, otherwise: "see '\(path) --help'")
    }
    if word.hasPrefix("--") {
      let name = word.dropFirst(2).prefix { $0 != "=" }
      guard let flag = known.first(where: { $0.name == name || $0.alias == String(name) }) else {
        throw unknown("--" + name)
      }
      return [
        Mention(flag: flag, attached: name.endIndex == word.endIndex ? nil : String(word[name.endIndex...].dropFirst()))
      ]
    }
    var found: [Mention] = []
    var letters = word.dropFirst()
    while let letter = letters.popFirst() {
      guard let flag = known.first(where: { $0.letter == letter }) else {
        // A long word after one hyphen is more likely a long flag than a run of letters.
        throw unknown(word.count > 3 ? word : "-\(letter)")
      }
      found.append(Mention(flag: flag, attached: flag.value != nil && !letters.isEmpty ? String(letters) : nil))
      if flag.value != nil { break }
    }
    return found
  }
}
