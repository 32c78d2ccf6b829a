import SheenDetection
import SheenSystem

/// The folder that a build tool or a test runner works on without being told.
struct Project {
  static let makes: Set<String> = ["make", "gmake"]
  /// These make only what is out of date.
  private static let builders: Set<String> = makes.union([
    "ninja", "cmake", "meson", "scons", "snakemake", "rake", "ant", "gradle", "gradlew",
  ])
  /// The last is how a script asks git for the files that have changed.
  private static let runners: Set<String> = [
    "pytest", "py.test", "pytest-3", "unittest", "tox", "prove", "rspec", "phpunit", "jest", "vitest", "mocha", "npm",
    "yarn", "pnpm", "cargo", "go", "swift", "mvn", "mvnw", "dotnet", "tsc", "--name-only",
  ]
  /// These stand with the sources, and the others are made from them, mostly in a folder below.
  private static let plans: (own: [String], made: [String]) = (
    ["CMakeLists.txt", "meson.build"], ShortText.makefiles + ["build.ninja"]
  )
  private static let mostEntries: Int = 50_000
  /// Its sources are those of its commonest endings, where it has enough of them.
  private static let sources: (mostKinds: Int, leastFiles: Int) = (3, 4)

  let isBuilt: Bool
  private let root: SystemString

  /// Nil for a job that runs no such tool.
  init?(ofJobNaming named: NamedPlaces, in folder: SystemString) {
    let tools = Set(named.words.map(\.text.filePart))
    isBuilt = !tools.isDisjoint(with: Self.builders)
    guard isBuilt || !tools.isDisjoint(with: Self.runners) else { return nil }
    func holds(_ names: [String]) -> (SystemString) -> Bool {
      { folder in names.contains { FileStatus(path: folder.appending(SystemString($0))) != nil } }
    }
    let near = ([folder] + named.places.map(\.path)).first(where: holds(Self.plans.own + Self.plans.made))
    root = [near, near?.enclosingFolder].compactMap { $0 }.first(where: holds(Self.plans.own)) ?? near ?? folder
  }

  func files(by lister: inout FileLister) -> [ListedFile]? {
    lister.tree(at: root, limit: isBuilt ? Self.mostEntries : Place.mostEntries)
  }

  func sources(by lister: inout FileLister) -> [Place] {
    let endings = files(by: &lister)?.endings.prefix(Self.sources.mostKinds) ?? []
    return endings.filter { $0.count >= Self.sources.leastFiles }.map {
      let form = Place.Form.pattern(start: [], end: $0.ending, isDeep: true)
      return Place(word: SystemString(bytes: Array("**/*".utf8) + $0.ending), path: root, form: form, areSources: true)
    }
  }
}
