import SheenFuzzTargets
import SheenSystem
import Testing

struct FuzzCaseTests {
  /// A case whose name starts with `refused` must give an error, and any other must be accepted.
  @Test(arguments: FuzzTarget.allCases)
  func keptCasesHaveTheirAnswers(target: FuzzTarget) throws {
    let folder = "\(checkout)/Fuzz/Cases/\(target)/"
    try #require(!folder.folderEntries.isEmpty)
    for name in folder.folderEntries {
      #expect(try target.run(Descriptor.contents(of: folder + name)) == !name.hasPrefix("refused"), "\(name)")
    }
  }
}
