import Foundation
import SheenFoundation

/// The work of an installer. It reports to a bar that it is given, and has no say in how that is shown.
public struct Installation: Sendable {
  public struct Declined: LocalizedError {
    public var errorDescription: String? { "the earlier version was kept" }
  }

  public var server: URL
  public var packages: [String]
  public var folder: URL
  /// A program and its first arguments. The files to unpack follow them.
  public var unpacker: [String]
  public var confirm: @Sendable (_ question: String) async -> Bool

  public init(
    server: URL, packages: [String], folder: URL, unpacker: [String],
    confirm: @escaping @Sendable (String) async -> Bool
  ) {
    self.server = server
    self.packages = packages
    self.folder = folder
    self.unpacker = unpacker
    self.confirm = confirm
  }

  public func run(progress: ProgressBar = .unshown()) async throws {
    // Steps that are made in advance wait their turn, and the whole is known from the start.
    let fetching = progress.child(label: "Download", weight: 6, unit: .bytes)
    let unpacking = progress.child(label: "Unpack", weight: 3)
    let configuring = progress.child(total: packages.count, label: "Configure", weight: 1)
    try await progress.track { _ in
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      try await fetching.track(download)
      try await unpacking.run(unpackingProcess)
      try await configuring.track(configure)
    }
  }

  /// The children and their parent all count bytes, so they add up.
  private func download(under parent: ProgressBar) async throws {
    try await withThrowingDiscardingTaskGroup { group in
      for name in packages {
        let bar = parent.child(label: name, unit: .bytes)
        group.addTask { try await bar.download(server.appendingPathComponent(name), to: file(for: name)) }
      }
    }
  }

  private var unpackingProcess: Process {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: unpacker[0])
    process.arguments = unpacker.dropFirst() + packages.map { file(for: $0).path }
    return process
  }

  private func configure(_ bar: ProgressBar) async throws {
    let list = folder.appendingPathComponent("installed.txt")
    if FileManager.default.fileExists(atPath: list.path), await !confirm("Replace the earlier version?") {
      throw Declined()
    }
    var lines = ""
    for name in packages {
      bar.message = name
      lines += name + "\n"
      bar.advance()
    }
    try lines.write(to: list, atomically: true, encoding: .utf8)
  }

  private func file(for package: String) -> URL { folder.appendingPathComponent(package + ".pack") }
}
