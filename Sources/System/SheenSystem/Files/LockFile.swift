internal import CSheenSystem

/// A small file that processes take turns at, and in which they hold numbered claims.
/// The kernel drops a process's claims when it dies, so none goes stale.
package final class LockFile {
  private static let sizeLimit: Int = 1 << 14
  /// The byte that is locked for a turn. Claims lock the ones after it.
  private static let turn: Int = 0

  private let path: String
  private var file: Descriptor?

  package init(path: String) { self.path = path }

  deinit { file?.close() }

  /// Runs `body` while no other process does. The other members are for use inside it.
  /// With `patience`, gives up after that many seconds, as the holder may have been stopped.
  package func takingTurn<Result>(patience: Double? = nil, _ body: () throws -> Result) throws -> Result {
    while true {
      let current = try file ?? Descriptor(opening: path, [.readAndWrite, .create, .refusingLinks], permissions: 0o600)
      file = current
      try waitForTurn(patience: patience)
      if current.status?.isRemoved != true { break }
      // The last holder removed the file while this process was waiting for it.
      current.close()
      file = nil
    }
    defer { lock(SHEEN_LOCK_DROP, byte: Self.turn) }
    return try body()
  }

  /// What is kept in the file.
  package var contents: [UInt8] {
    get { file?.read(upTo: Self.sizeLimit, at: 0) ?? [] }
    set {
      try? file?.write(newValue, at: 0)
      try? file?.truncate(to: newValue.count)
    }
  }

  /// False when another holds that number. The claim lasts until it is dropped, or as long as this object.
  package func claim(_ number: Int) -> Bool { lock(SHEEN_LOCK_TRY, byte: number + 1) == 0 }

  package func dropClaim(_ number: Int) { lock(SHEEN_LOCK_DROP, byte: number + 1) }

  package func isClaimedByAnother(_ number: Int) -> Bool { lock(SHEEN_LOCK_TEST, byte: number + 1) == 1 }

  package func remove() { unlink(path) }

  private func waitForTurn(patience: Double?) throws(SystemError) {
    guard let patience else {
      try attempt(.lock, path) { lock(SHEEN_LOCK_WAIT, byte: Self.turn) }
      return
    }
    let deadline = monotonicTime() + patience
    while lock(SHEEN_LOCK_TRY, byte: Self.turn) != 0 {
      guard monotonicTime() < deadline else { throw SystemError(operation: .lock, subject: path, code: EAGAIN) }
      sleep(for: 0.001)
    }
  }

  @discardableResult
  private func lock(_ action: SheenLockAction, byte: Int) -> Int32 {
    sheen_lock(file?.raw ?? -1, action, Int64(byte), 1)
  }
}
