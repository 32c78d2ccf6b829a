extension Array where Element: Equatable {
  /// The arguments that follow each use of `flag`.
  func values(of flag: Element) -> [Element] { zip(self, dropFirst()).filter { $0.0 == flag }.map(\.1) }
}

extension [String] {
  /// Whether one of these arguments starts with one of `words`, or is a bundle such as `-av` with one of `letters`.
  func hasOption(letters: String, words: [String] = []) -> Bool {
    contains { word in
      word.isBundleOfFlags && word.contains(where: letters.contains) || words.contains(where: word.hasPrefix)
    }
  }
}

extension String {
  /// Whether it is like `-av` or `-9r`.
  var isBundleOfFlags: Bool { hasPrefix("-") && dropFirst().allSatisfy { $0.isLetter || $0.isNumber } }
}
