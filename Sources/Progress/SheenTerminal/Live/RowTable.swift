import SheenSystem

/// Which rows of one terminal each process draws on, as one of them sees it during its turn.
struct RowTable: Equatable {
  struct Member: Equatable {
    /// The number of its claim in the file.
    let number: Int
    var rows: Int
  }

  /// The bottom rows that are kept out of scrolling.
  private(set) var reservedRows: Int = 0
  /// Grows whenever those are erased, after which everyone must draw afresh.
  private(set) var generation: Int = 0
  /// Whether they cannot be relied on, as a member has died or has had to give them back in a hurry.
  var isSpoiled: Bool = false
  /// The member that draws at the cursor.
  var inlineOwner: Int?
  /// From the bottom up. The eldest is on top, as a script's bar must be above those of its steps.
  fileprivate var members: [Member] = []
  fileprivate var own: Int = 0
  private var windowColumns: Int = 0
  private var windowRows: Int = 0

  var hasOthers: Bool { members.count > 1 }
  var isInlineOwner: Bool { inlineOwner == own }
  var wantedRows: Int { members.reduce(0) { $0 + $1.rows } }
  var rowsBelowOwn: Int { members.prefix { $0.number != own }.reduce(0) { $0 + $1.rows } }

  var ownRows: Int {
    get { members.first { $0.number == own }?.rows ?? 0 }
    set { members = members.map { $0.number == own ? Member(number: own, rows: newValue) : $0 } }
  }

  func isFor(_ window: WindowSize) -> Bool { window.columns == windowColumns && window.rows == windowRows }

  mutating func noteInline(_ isDrawn: Bool) {
    if isDrawn { inlineOwner = own } else if isInlineOwner { inlineOwner = nil }
  }

  mutating func noteReserved(_ rows: Int, in window: WindowSize, afresh: Bool) {
    if afresh || hasOthers && rows < reservedRows { generation += 1 }
    reservedRows = rows
    windowColumns = window.columns
    windowRows = window.rows
    isSpoiled = false
  }
}

/// The file through which the processes on one terminal share a `RowTable`, and take turns to draw.
final class RowLedger {
  /// A turn is over in a moment, unless its holder has been stopped or the terminal has stalled.
  private static let patience: Double = 0.05

  /// Nil when there is nowhere to meet. This process then acts as if it were alone.
  private var file: LockFile?
  private var number: Int?
  private var ownTable: RowTable = .init()

  init(for terminal: Descriptor) {
    guard let folder = try? runtimeFolder(), let path = terminal.terminalPath else { return }
    file = LockFile(path: "\(folder)/rows\(RowTable.version)\(String(path.map { $0 == "/" ? "-" : $0 }))")
  }

  /// Runs `body` while no other process draws. False, with nothing done, if one keeps its turn for long.
  /// With `leaves`, this process is no longer a member afterwards.
  func takeTurn(leaves: Bool = false, _ body: (inout RowTable) -> Void) -> Bool {
    guard let file else {
      ownTable.members = [RowTable.Member(number: 0, rows: ownTable.ownRows)]
      body(&ownTable)
      return true
    }
    do { try file.takingTurn(patience: Self.patience) { update(file, leaves: leaves, body) } } catch {
      guard (error as? SystemError)?.reason != .busy else { return false }
      self.file = nil
      return takeTurn(leaves: leaves, body)
    }
    return true
  }

  private func update(_ file: LockFile, leaves: Bool, _ body: (inout RowTable) -> Void) {
    let stored = file.contents
    var table = RowTable(stored)
    for member in table.members where member.number != number && !file.isClaimedByAnother(member.number) {
      table.removeDead(member)
    }
    // A file that nobody holds was left on an earlier terminal of the same name, or by a process that cleaned up.
    if table.members.isEmpty { table = RowTable() }
    let own = number ?? (0..<RowTable.memberLimit).first(where: file.claim) ?? RowTable.memberLimit
    number = own
    table.own = own
    if !table.members.contains(where: { $0.number == own }) {
      table.members.insert(RowTable.Member(number: own, rows: 0), at: 0)
    }

    body(&table)

    if leaves {
      table.members.removeAll { $0.number == own }
      file.dropClaim(own)
      number = nil
    }
    if table.members.isEmpty { file.remove() } else if table.bytes != stored { file.contents = table.bytes }
  }
}

/// The file holds a row of 32-bit numbers: the fields, and then two for each member.
extension RowTable {
  /// It is part of the file's name, so releases that differ in it never read each other's.
  fileprivate static let version: Int = 1
  fileprivate static let memberLimit: Int = 1024
  private static let fieldCount: Int = 6

  fileprivate init(_ bytes: [UInt8]) {
    let numbers = bytes.withUnsafeBytes { raw in
      stride(from: 0, to: raw.count - 3, by: 4).map { Int(raw.loadUnaligned(fromByteOffset: $0, as: Int32.self)) }
    }
    guard numbers.count >= Self.fieldCount, numbers.allSatisfy({ $0 >= 0 }) else { return }
    reservedRows = numbers[0]
    generation = numbers[1]
    isSpoiled = numbers[2] != 0
    inlineOwner = numbers[3] == 0 ? nil : numbers[3] - 1
    windowColumns = numbers[4]
    windowRows = numbers[5]
    members = stride(from: Self.fieldCount, to: numbers.count - 1, by: 2).map {
      Member(number: numbers[$0], rows: numbers[$0 + 1])
    }
  }

  fileprivate var bytes: [UInt8] {
    let fields = [
      reservedRows, generation, isSpoiled ? 1 : 0, inlineOwner.map { $0 + 1 } ?? 0, windowColumns, windowRows,
    ]
    return (fields + members.flatMap { [$0.number, $0.rows] }).map(Int32.init(clamping:)).withUnsafeBytes(Array.init)
  }

  fileprivate mutating func removeDead(_ member: Member) {
    members.removeAll { $0 == member }
    if member.rows > 0 { isSpoiled = true }
    if inlineOwner == member.number { inlineOwner = nil }
  }
}
