import SheenProgress
import SheenSystem

/// The file of `run --log`. A log that can take no more is given up, and the job goes on.
package final class OutputLog: Sendable {
  let outbox: Outbox
  private let path: String
  private let display: ProgressDisplay
  /// Whether it is a file that stood under this name before, and so is to be emptied.
  private let isReused: Bool
  private let isNew: Bool
  private let isGivenUp: Monitor<Bool> = .init(false)

  /// It refuses a file that the command is given, and changes none that is there until `begin`.
  package init(path: String, for command: [SystemString], display: ProgressDisplay) throws {
    let existing = FileStatus(path: path)
    let streams = [Descriptor.standardInput, .standardOutput, .standardError].map(\.status?.identity)
    if existing?.isRegular == true && streams.contains(existing?.identity) || CommandRun.isNamed(path, in: command) {
      throw UsageError("the command uses '\(path)' too", fix: "log to another file")
    }
    if InputFiles.name(of: existing) != nil {
      throw UsageError("'\(path)' is also an input", fix: "log to another file")
    }
    let stream = try Descriptor.openingInPlace(path)
    // The command may add to the same file by itself.
    outbox = Outbox(to: try stream ?? Descriptor(opening: path, [.write, .create, .append]), display: display)
    self.path = path
    self.display = display
    isReused = stream == nil && existing != nil
    isNew = existing == nil
  }

  /// Call it once the command runs.
  func begin() {
    do { if isReused { try outbox.destination.truncate(to: 0) } } catch { giveUp(error) }
  }

  /// For when the command never ran.
  func cancel() {
    if isNew, let made = path.linkChain.last { try? removeFile(made) }
  }

  /// It never waits.
  func add(_ parcel: Parcel) { if !isGivenUp.with({ $0 }) { outbox.add(parcel) } }

  /// Waits until all that was added is written.
  func deliver() {
    do { try outbox.deliver() } catch is Outbox.Recalled {} catch { giveUp(error) }
  }

  private func giveUp(_ error: any Error) {
    let wasGivenUp = isGivenUp.with { isGivenUp in
      defer { isGivenUp = true }
      return isGivenUp
    }
    if !wasGivenUp { display.complain("warning: \(error) (the log stops here)") }
  }
}
