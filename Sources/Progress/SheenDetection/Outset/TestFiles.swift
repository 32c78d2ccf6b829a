import SheenText

extension InputGroup {
  private static let signsOfTests: [String] = ["test", "spec"]
  private static let endingsOfCode: Set<ListedFile.Part> = Set(
    "py js mjs jsx ts tsx rb php go rs swift java kt cs".split(separator: " ").map { ArraySlice(("." + $0).utf8) })

  /// Of the tests among a project's files. They are scripts too, as one test may take as long as all the others. Which there
  /// are is apart from their dates, so that edits which have proved harmless do not excuse a new file.
  package init(ofTestsAmong files: [ListedFile]) {
    let tests = files.filter { file in
      Self.endingsOfCode.contains(file.ending)
        && Self.signsOfTests.contains { file.name.map(\.lowercased).firstRange(of: $0.utf8) != nil }
    }.sorted { $0.path.lexicographicallyPrecedes($1.path) }
    let texts = [tests.flatMap(\.path), tests.flatMap { "\($0.date)".utf8 }]
    self.init(word: Array("its tests".utf8), files: [], form: .settings(ScriptSettings(texts: texts)))
  }
}
