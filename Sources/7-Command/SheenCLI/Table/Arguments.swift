import Glibc
import SheenKit

/// One argument. File names and other commands' arguments need not be UTF-8, so the bytes are kept too.
struct Word: Sendable {
  let text: String
  /// With the closing zero.
  let raw: [CChar]

  static var fromCommandLine: ArraySlice<Word> {
    (0..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0].map { Word(cString: $0) } }.dropFirst()
  }

  init(_ text: String) { (self.text, raw) = (text, Array(text.utf8CString)) }

  private init(cString: UnsafePointer<CChar>) {
    (text, raw) = (String(cString: cString), Array(at: cString, count: strlen(cString) + 1))
  }

  var isText: Bool { text.utf8CString.elementsEqual(raw) }
}

/// A command's arguments, read by GNU conventions.
struct Arguments {
  /// Everything after the command's name.
  let words: [Word]
  private(set) var operands: [Word] = []
  private var values: [String: [String]] = [:]

  init(_ words: ArraySlice<Word>, for command: Command, path: String) throws {
    self.words = Array(words)
    let flags: [Flag] = command.flags + [.help]
    var rest: ArraySlice<Word> = words
    while let word = rest.popFirst() {
      guard word.text.hasPrefix("-"), word.text != "-", word.text != "--" else {
        if word.text != "--" { operands.append(word) }
        if word.text == "--" || command.stopsAtOperand { (operands, rest) = (operands + rest, []) }
        continue
      }
      for (flag, attached) in try Self.flags(in: word.text, among: flags, path: path) {
        let source: Word? = flag.value == nil || attached != nil ? word : rest.popFirst()
        guard let source else {
          throw InputError("--\(flag.name) needs a value", fix: "write --\(flag.name) \(flag.value ?? "")")
        }
        guard flag.value != nil || attached == nil else {
          throw InputError("--\(flag.name) takes no value", fix: "write it alone")
        }
        if case .file = flag.completion, !source.isText {
          throw InputError("the name '\(source.text)' is not UTF-8", fix: "use another")
        }
        values[flag.name, default: []].append(attached ?? source.text)
      }
    }
    guard has(.help) || command.operandCount.contains(operands.count) else {
      let cause: String =
        operands.count < command.operandCount.lowerBound
        ? "missing \(command.operands.filter { !"[].-".contains($0) }.trimmed)"
        : "unexpected argument '\(operands[command.operandCount.upperBound].text)'"
      throw InputError(cause, fix: "the usage is: \(command.usage(path: path))")
    }
  }

  func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

  /// The last value given.
  subscript(flag: Flag) -> String? { values[flag.name]?.last }

  func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

  /// Nil when the flag is absent. An error is led by the flag's name.
  func read<Value>(_ flag: Flag, _ parse: (String) throws -> Value) throws -> Value? {
    try self[flag].map { (text: String) in try locatingErrors(at: "--\(flag.name)") { try parse(text) } }
  }

  func integer(_ flag: Flag, in range: ClosedRange<Int>) throws -> Int? {
    try read(flag) { try Spelling.integer($0, in: range) }
  }

  func duration(_ flag: Flag) throws -> Double? { try read(flag) { try Spelling.duration($0) } }

  /// Refuses `flag` together with any of `others`.
  func refuse(_ flag: Flag, with others: Flag...) throws(InputError) {
    if has(flag), let other = others.first(where: has) {
      throw InputError("--\(flag.name) and --\(other.name) contradict each other", fix: "keep one")
    }
  }

  /// The flags in one word, each with the value that is attached to it.
  private static func flags(in word: String, among known: [Flag], path: String) throws(InputError) -> [(Flag, String?)]
  {
    func unknown(_ name: String) -> InputError {
      let names: [String] = known.flatMap { [$0.name, $0.alias] }.compactMap { $0.map { "--" + $0 } }
      return .unknown("flag", name, among: names, otherwise: "see '\(path) --help'")
    }
    if word.hasPrefix("--") {
      let name: Substring = word.dropFirst(2).prefix { $0 != "=" }
      guard let flag = known.first(where: { $0.name == name || $0.alias == String(name) }) else {
        throw unknown("--" + name)
      }
      return [(flag, name.endIndex == word.endIndex ? nil : String(word[name.endIndex...].dropFirst()))]
    }
    var found: [(Flag, String?)] = []
    var letters: Substring = word.dropFirst()
    while let letter = letters.popFirst() {
      guard let flag = known.first(where: { $0.letter == letter }) else {
        throw unknown(word.count > 3 ? word : "-\(letter)")
      }
      found.append((flag, flag.value != nil && !letters.isEmpty ? String(letters) : nil))
      if flag.value != nil { break }
    }
    return found
  }
}
