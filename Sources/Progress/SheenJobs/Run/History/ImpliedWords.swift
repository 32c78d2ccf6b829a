import SheenDetection
import SheenSystem

/// The files and variables that a tool reads without being told.
enum ImpliedWords {
  /// A change of one of these may call for work that is done once, such as an installation or a release.
  private static let watched: [(tools: Set<String>, words: String)] = [
    (["npm", "yarn", "pnpm"], "package-lock.json yarn.lock pnpm-lock.yaml"), (["cargo"], "Cargo.lock"),
    (["go"], "go.sum"),
    (["uv", "poetry"], "uv.lock poetry.lock"), (["bundle"], "Gemfile.lock"), (["composer"], "composer.lock"),
    (["swift"], "Package.resolved"), (["describe", "--points-at"], ".git/refs/tags"),
  ]
  private static let settings: [(tools: Set<String>, words: String)] = [
    (Build.makes, ShortText.makefiles.joined(separator: " ") + " MAKEFLAGS"),
    (["--show-current", "--abbrev-ref", "symbolic-ref"], ".git/HEAD"),
    (
      ["pytest", "py.test", "pytest-3", "tox"],
      "pytest.ini pyproject.toml setup.cfg tox.ini conftest.py tests/conftest.py PYTEST_ADDOPTS"
    ),
    (["npm", "yarn", "pnpm"], "package.json NODE_ENV"), (["jest"], "jest.config.js jest.config.ts jest.config.json"),
    (["vitest"], "vitest.config.js vitest.config.ts"), (["mocha"], ".mocharc.js .mocharc.json .mocharc.yml"),
    (["tsc"], "tsconfig.json"), (["rspec"], ".rspec"), (["phpunit"], "phpunit.xml phpunit.xml.dist"),
    (["cargo"], "Cargo.toml .cargo/config.toml RUSTFLAGS"), (["go"], "GOFLAGS"), (["mvn", "mvnw"], "pom.xml"),
    (["gradle", "gradlew"], "build.gradle build.gradle.kts gradle.properties"), (["rake"], "Rakefile"),
  ]

  static func of(_ tool: String) -> [SystemString] {
    (watched + settings).filter { $0.tools.contains(tool) }.flatMap { $0.words.split(separator: " ") }.map {
      SystemString(String($0))
    }
  }

  /// Whether a file is of the watched kind, whoever reads it.
  static func isWatched(_ path: String) -> Bool {
    path.filePart.contains("requirements") || path.hasSuffix(".lock")
      || watched.contains { $0.words.split(separator: " ").contains(where: path.hasSuffix) }
  }
}
