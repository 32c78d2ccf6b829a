import SheenKit
import SheenSystem

/// Output that waits for a suspension to end.
struct HeldPrints {
  var suspensions: Int = 0
  var writes: [(bytes: [UInt8], descriptor: Descriptor)] = []
  /// So that they are not lost if the program ends first.
  var farewell: Farewell?
}

/// The program's own output, beside its bars.
extension ProgressDisplay {
  /// Whether this code runs inside the body of a `suspend`, and so has the screen.
  @TaskLocal private static var hasScreen: Bool = false

  /// Prints a line above the bars. It is never dropped, so this waits for a stalled terminal.
  public func print(_ line: String, to stream: StandardStream = .output) {
    ThisProcess.flushStandardStreams()
    try? Array((line + "\n").utf8).withUnsafeBytes { try write($0, to: stream == .output ? 1 : 2) }
  }

  /// Writes any bytes to a file descriptor: clear of the bars if it leads to their terminal, and otherwise as they are.
  /// Throws `SystemError`.
  public func write(_ bytes: UnsafeRawBufferPointer, to fileDescriptor: Int32) throws {
    let descriptor = Descriptor(fileDescriptor, name: fileDescriptor == 1 ? "standard output" : "the output")
    let isHeld = held.with { held in
      guard held.suspensions > 0, !Self.hasScreen, descriptor.isTerminal else { return false }
      held.writes.append((Array(bytes), descriptor))
      held.farewell = held.farewell ?? makeFarewell()
      return true
    }
    if !isHeld { try write(bytes, to: descriptor) }
  }

  /// Takes the bars off the screen while `body` runs. What other tasks and threads print through the display meanwhile
  /// comes after it.
  public func suspend<Result>(_ body: () throws -> Result) rethrows -> Result {
    beginSuspension()
    defer {
      endSuspension()
      flush()
    }
    return try Self.$hasScreen.withValue(true, operation: body)
  }

  /// The same for async work.
  public func suspend<Result>(isolation: isolated (any Actor)? = #isolation, _ body: () async throws -> Result)
    async rethrows -> Result
  {
    beginSuspension()
    defer { endSuspension() }
    return try await Self.$hasScreen.withValue(true, operation: body, isolation: isolation)
  }

  package func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor) throws {
    try write(bytes, to: descriptor) { try descriptor.write($0) }
  }

  /// `send` does the writing. It is given all the bytes, in order, in one or more parts.
  package func write(
    _ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor,
    by send: @Sendable (UnsafeRawBufferPointer) throws -> Void
  ) throws {
    guard mode != .silent, descriptor.leadsToSamePlace(as: options.output) else { return try send(bytes) }
    try screen.write(bytes, by: send)
  }

  /// Nothing more is drawn or logged, as another process is to deliver what is left of the output. It never waits.
  package func giveUpScreen() { screen.abandon() }

  func releaseHeldPrints() { held.with { release(&$0) } }

  private func beginSuspension() {
    held.with { $0.suspensions += 1 }
    screen.suspend()
  }

  private func endSuspension() {
    ThisProcess.flushStandardStreams()
    held.with { held in
      held.suspensions -= 1
      if held.suspensions == 0 { release(&held) }
    }
    screen.resume()
  }

  private func release(_ held: inout HeldPrints) {
    for (bytes, descriptor) in held.writes { try? bytes.withUnsafeBytes { try write($0, to: descriptor) } }
    held.writes = []
    held.farewell = nil
  }
}
