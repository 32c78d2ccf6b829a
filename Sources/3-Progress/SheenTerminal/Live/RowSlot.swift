import SheenSystem

/// Rows of its own for one of several processes that draw on a terminal from the same job.
///
/// They all rest the cursor at the top of the first one's rows, and reach down from there.
final class RowSlot {
  let offset: Int
  /// Whether no other process was drawing when this one came.
  let isFirst: Bool
  private let rows: Int
  /// Its number is how many rows are in use, and its claims are the rows of processes that still draw.
  private let file: LockFile

  /// Nil when the processes have nowhere to meet.
  init?(_ terminal: Descriptor, rows: Int, within limit: Int) {
    guard let folder = try? runtimeFolder(), let device = terminal.status?.identity else { return nil }
    let file = LockFile(path: "\(folder)/rows-\(device.device)-\(device.inode)-\(ThisProcess.group)")
    let place: (offset: Int, isFirst: Bool)? = try? file.takingTurn {
      let isFirst = !file.hasOtherClaims
      let next = isFirst ? 0 : file.number
      // Once the screen is full, the rows of processes that have finished are used again.
      let choices = next + rows <= limit ? [next] : Array(0..<max(1, limit - rows + 1))
      let offset = choices.first { file.claim($0) } ?? choices[choices.count - 1]
      file.number = max(next, offset + rows)
      return (offset, isFirst)
    }
    guard let place else { return nil }
    offset = place.offset
    isFirst = place.isFirst
    self.rows = rows
    self.file = file
  }

  /// Calls `finish` while no other process can come or go. The last to leave is told how many rows to move down.
  func leave(keepingRows: Bool, _ finish: (_ rowsBelow: Int?) -> Void) {
    let hasLeft = try? file.takingTurn {
      if !keepingRows && file.number == offset + rows { file.number = offset }
      file.dropClaim(offset)
      guard !file.hasOtherClaims else { return finish(nil) }
      finish(file.number)
      file.remove()
    }
    if hasLeft == nil { finish(offset + rows) }
  }
}

extension LockFile {
  fileprivate var number: Int {
    get { contents.count }
    set { contents = Array(repeating: 0, count: newValue) }
  }

  fileprivate var hasOtherClaims: Bool { (0...number).contains(where: isClaimedByAnother) }
}
