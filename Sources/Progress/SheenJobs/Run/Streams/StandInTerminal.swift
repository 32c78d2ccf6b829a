import SheenSystem

/// Makes a pty that a command writes to behave as the user's terminal, which it stands in for.
///
/// The command's input and `/dev/tty` stay the user's, so keys that are typed ahead and Ctrl-C need no help. But some
/// programs set modes through their output, and some read their keys from it.
struct StandInTerminal {
  /// Seconds. Nothing tells of a change of modes, or of a reader.
  private static let lookInterval: Double = 0.05
  /// Modes change around a prompt. After this many seconds with no output and no key, looks can be this far apart.
  private static let lull: (after: Double, lookInterval: Double) = (1, 0.25)
  private static let endOfFile: UInt8 = 0x04

  private let master: Descriptor
  private let slavePath: String?
  private let real: Descriptor
  private let keyboard: Descriptor?
  private let isInputTheTerminal: Bool = Descriptor.standardInput.isTerminal
  private var mirrored: TerminalModes?
  /// Whether keys wait that nobody on the pty has asked for.
  private var hasUnclaimedKeys: Bool = false
  /// What the pty will echo, though the real terminal has done so already.
  private var expectedEcho: ArraySlice<UInt8> = []
  private var activeAt: Double = monotonicTime()

  /// Make it before the command starts, while this process still has the command's input.
  init(master: Descriptor, slave: Descriptor, for real: Descriptor) {
    self.master = master
    self.real = real
    slavePath = slave.terminalPath
    keyboard = try? Descriptor(opening: "/dev/tty", .nonBlocking)
    TerminalModes(of: real)?.apply(to: slave)
    mirrored = TerminalModes(of: master)
  }

  /// What to wait for besides the command's output, and for how long at most.
  var wakers: (descriptors: [Descriptor], timeout: Double?) {
    guard !hasUnclaimedKeys else { return ([], Self.lookInterval / (mirrored?.readsLines == false ? 10 : 1)) }
    let isLull = monotonicTime() - activeAt > Self.lull.after
    return (keyboard.map { [$0] } ?? [], isLull ? Self.lull.lookInterval : Self.lookInterval)
  }

  mutating func mirrorModes() {
    guard let modes = TerminalModes(of: master), modes != mirrored, !real.isAnotherJobs else { return }
    modes.apply(to: real)
    mirrored = modes
  }

  mutating func relayKeys() {
    guard let keyboard, keyboard.isNow(.readable) else {
      hasUnclaimedKeys = false
      return
    }
    activeAt = monotonicTime()
    hasUnclaimedKeys = keyboard.isAnotherJobs || !isAskingForKeys
    guard !hasUnclaimedKeys, let keys = keyboard.readAvailable(upTo: 1024) else { return }
    if mirrored?.echoes == true { expectedEcho += keys }
    _ = master.writeOnce(keys.isEmpty ? [Self.endOfFile] : keys)
  }

  /// What the command wrote, from what the pty made of it.
  mutating func restore(_ output: [UInt8]) -> [UInt8] {
    activeAt = monotonicTime()
    // The real terminal will put the carriage returns back, unless another program has told it not to.
    let addsReturns = mirrored?.addsReturns == true && TerminalModes(of: real)?.addsReturns == true
    let written = addsReturns ? Self.removingReturns(from: output) : output
    guard !expectedEcho.isEmpty else { return written }
    let echoed = zip(written, expectedEcho).prefix(while: ==).count { _ in true }
    expectedEcho = echoed == written.count ? expectedEcho.dropFirst(echoed) : []
    return Array(written[echoed...])
  }

  /// A reader that polls cannot be seen. One that has no other terminal to read, and has asked for single keys, is
  /// taken to be one.
  private var isAskingForKeys: Bool {
    if !isInputTheTerminal && mirrored?.readsLines == false && !(keyboard?.hasWaitingReader ?? false) { return true }
    // It is opened only for this, as the command's last close must show as the end of its output.
    guard let slave = slavePath.flatMap({ try? Descriptor(opening: $0, .nonBlocking) }) else { return false }
    defer { slave.close() }
    return slave.hasWaitingReader == true
  }

  /// Takes one carriage return from before each line feed.
  private static func removingReturns(from output: [UInt8]) -> [UInt8] {
    output.withUnsafeBytes { bytes in
      var result: [UInt8] = []
      result.reserveCapacity(bytes.count)
      var start = 0
      var next = 0
      while let feed = bytes.position(of: .lineFeed, from: next) {
        next = feed + 1
        guard feed > start, bytes[feed - 1] == .carriageReturn else { continue }
        result += UnsafeRawBufferPointer(rebasing: bytes[start..<feed - 1])
        start = feed
      }
      return result + UnsafeRawBufferPointer(rebasing: bytes[start...])
    }
  }
}
