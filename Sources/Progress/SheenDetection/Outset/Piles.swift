/// Files of one ending in one folder, or one file that a job names, and how a run made them more.
struct Pile: Equatable, Sendable {
  let tag: String
  /// Their amount at the run's start, and at its end.
  let before: Int
  let after: Int

  var added: Int { after - before }
}

/// What a run added to the files around it.
package struct Piles: Equatable, Sendable {
  /// The one to which it added the most files, by their number.
  var counted: Pile?
  /// Those to which it wrote the most, by the bytes of their files that had changed since the run before.
  var weighed: [Pile] = []
}

/// Each pile is a word such as `n:x2ca1b:4:8`, where `n` is for a number and `b` for bytes.
extension Piles {
  private static let leads: (counted: Substring, weighed: Substring) = ("n", "b")

  init?(words: [Substring]) {
    self.init()
    for parts in words.map({ $0.split(separator: ":") }) {
      guard parts.count == 4, let before = Int(parts[2]), let after = Int(parts[3]), before >= 0, before < after else {
        return nil
      }
      let pile = Pile(tag: String(parts[1]), before: before, after: after)
      if parts[0] == Self.leads.counted { counted = pile } else { weighed.append(pile) }
    }
  }

  var words: [String] {
    let led = [counted].compactMap { $0 }.map { (Self.leads.counted, $0) } + weighed.map { (Self.leads.weighed, $0) }
    return led.map { "\($0):\($1.tag):\($1.before):\($1.after)" }
  }
}
