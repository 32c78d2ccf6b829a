import SheenDetection
import SheenSystem

/// The folder that a build tool or a test runner works on without being told.
struct Project {
  /// These make only what is out of date.
  private static let builders: Set<String> = Build.makes.union([
    "ninja", "cmake", "meson", "scons", "snakemake", "rake", "ant", "gradle", "gradlew",
  ])
  private static let runners: Set<String> = [
    "pytest", "py.test", "pytest-3", "unittest", "tox", "prove", "rspec", "phpunit", "jest", "vitest", "mocha", "npm",
    "yarn", "pnpm", "cargo", "go", "swift", "mvn", "mvnw", "dotnet", "tsc",
  ]
  /// With these a script asks git for the files that have changed.
  static let questionsToGit: Set<String> = ["--name-only", "--name-status", "--modified"]
  /// These stand with the sources, and the others are made from them, mostly in a folder below.
  private static let plans: (own: [String], made: [String]) = (
    ["CMakeLists.txt", "meson.build"], ShortText.makefiles + ["build.ninja"]
  )
  private static let mostEntries: Int = 50_000
  /// Its sources are those of its commonest endings, where it has enough of them.
  private static let sources: (mostKinds: Int, leastFiles: Int) = (3, 4)

  let isBuilt: Bool
  private let mayRunTests: Bool
  private let root: SystemString
  /// By the calendar, for a job that asks git what has changed.
  private var lastCommit: Double?

  /// Nil for a job that runs no such tool.
  init?(ofJobNaming named: NamedPlaces, in folder: SystemString) {
    let tools = Set(named.words.map(\.text.filePart))
    isBuilt = !tools.isDisjoint(with: Self.builders)
    let asksGit = tools.contains("git") && !tools.isDisjoint(with: Self.questionsToGit)
    mayRunTests = !tools.isDisjoint(with: Self.runners)
    guard isBuilt || asksGit || mayRunTests else { return nil }
    func holds(_ names: [String]) -> (SystemString) -> Bool {
      { folder in names.contains { FileStatus(path: folder.appending(SystemString($0))) != nil } }
    }
    let near = ([folder] + named.places.map(\.path)).first(where: holds(Self.plans.own + Self.plans.made))
    root = [near, near?.enclosingFolder].compactMap { $0 }.first(where: holds(Self.plans.own)) ?? near ?? folder
    guard asksGit else { return }
    let repository = sequence(first: folder, next: \.enclosingFolder).first(where: holds([".git"]))
    lastCommit = repository.flatMap { FileStatus(path: $0.appending(SystemString(".git/logs/HEAD"))) }?.modified.seconds
  }

  func files(by lister: inout FileLister) -> [ListedFile]? {
    lister.tree(at: root, limit: isBuilt ? Self.mostEntries : Place.mostEntries)
  }

  func tests(by lister: inout FileLister) -> [InputGroup] {
    mayRunTests ? files(by: &lister).map { [InputGroup(ofTestsAmong: $0)] } ?? [] : []
  }

  func sources(by lister: inout FileLister) -> [Place] {
    let endings = files(by: &lister)?.endings.prefix(Self.sources.mostKinds) ?? []
    return endings.filter { $0.count >= Self.sources.leastFiles }.flatMap { ending, _ in
      func place(_ lead: String, newSince time: Double?) -> Place {
        let form = Place.Form.pattern(start: [], end: ending, isDeep: true)
        return Place(
          word: SystemString(bytes: Array(lead.utf8) + ending), path: root, form: form,
          collection: .init(areSources: true, newSince: time))
      }
      return [place("**/*", newSince: nil)] + (lastCommit.map { [place("uncommitted **/*", newSince: $0)] } ?? [])
    }
  }
}
