import Foundation
import SheenSystem
import Testing

let checkout = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized.path
/// Where `sheen` and the other executables were built.
let products = String(("/proc/self/exe".resolvedPath ?? "").folderPart.dropLast())

/// Checks a Swift file against the modules that were built.
let typeCheck =
  "swiftc -typecheck -swift-version 6 -I \(products)/Modules $(pkg-config --cflags-only-I cairo ${SHEEN_LUA:-lua5.4}) "
  + "$(for m in $CHECKOUT/Sources/{Drawing,Progress,Export,Plugins}/C* \(products)/C*.build; do echo -I $m; done)"

struct Outcome {
  let status: Int32
  let bytes: [UInt8]
  let errors: String

  var output: String { String(decoding: bytes, as: UTF8.self) }
  var lines: [String] { output.split(separator: "\n").map(String.init) }
  var json: Any { get throws { try JSONSerialization.jsonObject(with: Data(bytes)) } }
}

/// A temporary folder, and an environment that takes nothing from the caller's but the way to its tools.
final class Sandbox {
  let folder = "/tmp/sheen-test-" + String(UInt64.random(in: 0 ... .max), radix: 36)
  var environment: [String: String]

  init() throws {
    let outer = processEnvironment
    let home = outer["HOME"] ?? "/"
    environment = [
      "PATH": (outer["SHEEN_TEST_PATH"].map { $0 + ":" } ?? "") + products + ":" + (outer["PATH"] ?? ""),
      "HOME": folder + "/.home", "XDG_RUNTIME_DIR": folder + "/.run",
      "XDG_CACHE_HOME": products + "/test-cache", "LANG": "C.UTF-8", "TERM": "xterm-256color", "COLORTERM": "truecolor",
      "CARGO_HOME": outer["CARGO_HOME"] ?? home + "/.cargo", "RUSTUP_HOME": outer["RUSTUP_HOME"] ?? home + "/.rustup",
      "CHECKOUT": checkout, "FIXTURES": checkout + "/Tests/Fixtures", "SWIFT_BACKTRACE": "enable=no",
      "PYTHONDONTWRITEBYTECODE": "1",
    ]
    for name in [".home", ".run"] {
      try FileManager.default.createDirectory(atPath: path(name), withIntermediateDirectories: true)
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  func path(_ name: String) -> String { folder + "/" + name }
  func exists(_ name: String) -> Bool { FileStatus(path: path(name)) != nil }
  func write(_ name: String, _ text: String) throws { try Staging.write(Array(text.utf8), to: path(name)) }
  func read(_ name: String) throws -> String {
    String(decoding: try Descriptor.contents(of: path(name)), as: UTF8.self)
  }

  /// Hidden files are included, but not the sandbox's own.
  func listing(_ name: String = ".") -> [String] {
    path(name).folderEntries.filter { ![".home", ".run"].contains($0) }
  }

  /// The words that run a script in the folder, with every signal at its default.
  func command(_ script: String) -> [String] {
    ["env", "-i", "--default-signal", "-C", folder] + environment.map { "\($0)=\($1)" } + [
      "bash", "-o", "pipefail", "-c", script,
    ]
  }

  /// Runs a script with no terminal.
  @discardableResult
  func run(_ script: String, seconds: Int = 240) throws -> Outcome {
    let names = [".home/out", ".home/err"].map(path)
    for name in names { unlink(name) }
    let streams = try [Descriptor(opening: "/dev/null")] + names.map { try Descriptor(opening: $0, [.write, .create]) }
    defer { for stream in streams { stream.close() } }
    let process = try ChildProcess(
      ["timeout", "-k", "2", "\(seconds)"] + command(script),
      descriptors: [0: streams[0], 1: streams[1], 2: streams[2]], tie: .ownSession)
    return try Outcome(
      status: process.wait().status, bytes: Descriptor.contents(of: names[0]), errors: read(".home/err"))
  }

  /// Runs a script that must succeed at every step.
  @discardableResult
  func ok(_ script: String, seconds: Int = 240, at location: SourceLocation = #_sourceLocation) throws -> Outcome {
    let outcome = try run("set -e\n" + script, seconds: seconds)
    try #require(
      outcome.status == 0, "\(script)\n\(outcome.output.suffix(2000))\(outcome.errors.suffix(3000))",
      sourceLocation: location)
    return outcome
  }

  /// Evaluates Python with `Tests/Fixtures/pictures.py` at hand, which reads images through Pillow.
  func measure(_ expression: String, at location: SourceLocation = #_sourceLocation) throws -> Double {
    try write(".home/probe.py", "from pictures import *\nprint(float(\(expression)))")
    return try #require(
      Double(ok("PYTHONPATH=$FIXTURES /usr/bin/python3 .home/probe.py", at: location).lines.last ?? ""))
  }

  /// The command lines of the processes that were started from this sandbox and still run.
  var processes: [String] {
    "/proc".folderEntries.compactMap { id in
      guard let variables = try? Descriptor.contents(of: "/proc/\(id)/environ"),
        String(decoding: variables, as: UTF8.self).contains(folder)
      else { return nil }
      return (try? Descriptor.contents(of: "/proc/\(id)/cmdline")).map {
        String(decoding: $0.map { max($0, 0x20) }, as: UTF8.self)
      }
    }
  }
}

extension ChildProcess.Ending {
  /// As a shell reports it.
  var status: Int32 {
    switch self {
    case .exited(let status): status
    case .killed(let signal): 128 + signal.number
    }
  }
}

/// Whether the condition comes true in a generous time.
func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
  let deadline = monotonicTime() + 30
  while try !condition() {
    guard monotonicTime() < deadline else { return false }
    usleep(10_000)
  }
  return true
}

func isInstalled(_ tool: String) -> Bool {
  (processEnvironment["PATH"] ?? "").split(separator: ":").contains { access("\($0)/\(tool)", X_OK) == 0 }
}

/// SplitMix64, so that a property test fails the same way every time.
struct Seeded: RandomNumberGenerator {
  var state: UInt64

  init(_ seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
    return bits ^ bits >> 31
  }

  mutating func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
}

/// What `body` throws, in words. Empty when it does not throw.
func complaint(_ body: () throws -> Any) -> String {
  do { _ = try body() } catch { return "\(error)" }
  return ""
}
