import Foundation
import InstallerSteps
import SheenTasks
import Testing

/// No terminal and no waiting: a recorder keeps every state of the bars.
struct InstallationTests {
  let recorder = ProgressRecorder()

  private func install(_ packages: [String], unpacker: String = "/bin/true") async throws -> ProgressSnapshot {
    let server = try PackageServer(sizes: ["large": 900_000, "small": 1000], pause: 0)
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { withExtendedLifetime(server) { try? FileManager.default.removeItem(at: folder) } }
    let installation = Installation(server: server.address, packages: packages, folder: folder, unpacker: [unpacker]) {
      _ in true
    }
    let bar = recorder.bar(label: "Install")
    try? await installation.run(progress: bar)
    return bar.snapshot
  }

  @Test func theStepsComeInTurnAndTheBytesAddUp() async throws {
    let last = try await install(["large", "small"])
    #expect(last.state == .done && last.percent == 100 && last.children[0].count == 901_000)
    #expect(
      recorder.snapshots.contains { $0.children.map(\.state) == [.done, .running, .waiting] && $0.percent == 60 })
  }

  @Test func aMissingPackageIsToldOnce() async throws {
    let last = try await install(["small", "absent"])
    #expect(last.state == .failed && last.children.map(\.state) == [.failed, .stopped, .stopped])
    #expect(last.flattened.map(\.message).filter { !$0.isEmpty } == ["the server answered 404, not found"])
  }

  @Test func aFailureKeepsTheShareThatWasDone() async throws {
    let last = try await install(["small"], unpacker: "/bin/false")
    #expect(last.percent == 60 && last.children[1].message == "false ended with status 1")
  }
}
