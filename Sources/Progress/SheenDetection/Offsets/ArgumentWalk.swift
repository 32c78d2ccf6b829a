import SheenGauge
import SheenSystem
import SheenTasks

/// Follows a program through a list of items: the files among its arguments, or the lines that xargs or parallel is given.
///
/// It has come to an item when that is open, has been changed, or is the argument of a process below it.
struct ArgumentWalk {
  private struct Item {
    let path: SystemString
    /// Nil for one that is no file.
    let entry: DiskEntry?
  }

  private static let launchers: Set<String> = ["xargs", "parallel"]
  private static let interpreters: [String] = ["python", "perl", "ruby", "node", "php", "lua", "Rscript"]
  /// The system cuts a process's name to this length.
  private static let longestName: Int = 15
  private static let fewestItems: Int = 4
  /// It takes this many moves forward to show that the items are gone through in order.
  private static let convincingMoves: Int = 2
  /// How many items ahead are looked at for a change, in each sample.
  private static let lookahead: Int = 200

  let process: Int32
  let name: String
  private let isLauncher: Bool
  private let disk: any Disk
  private let items: [Item]
  private let byWord: [SystemString: Int]
  private let byIdentity: [FileStatus.Identity: Int]
  /// How many items lie before the first that is being worked on.
  private var position: Int = 0
  private var moves: Int = 0
  private var isDisorderly: Bool = false

  /// Nil for a process with no such list, or whose offsets tell more.
  init?(_ owner: JobSample.Process, on disk: any Disk) {
    // parallel is a script.
    let names = [owner.name] + owner.arguments.prefix(1).filter { _ in owner.name == "perl" }.map(\.text.filePart)
    let launcher = names.first(where: Self.launchers.contains)
    let words = launcher == nil ? Self.operands(of: owner) : Self.list(of: owner, on: disk)
    guard words.count >= Self.fewestItems, !streamsItsInput(owner.name) else { return nil }
    let all = words.map { word in
      let path = owner.folder.appending(word)
      return (word: word, item: Item(path: path, entry: launcher == nil ? disk.entry(at: path) : nil))
    }
    let listed = all.filter { launcher != nil || $0.item.entry?.isFolder == false }
    guard listed.count >= Self.fewestItems else { return nil }
    process = owner.id
    name = launcher ?? owner.name
    isLauncher = launcher != nil
    self.disk = disk
    items = listed.map(\.item)
    byWord = Dictionary(zip(listed.map(\.word), 0...)) { first, _ in first }
    byIdentity = Dictionary(zip(items, 0...).compactMap { item, index in item.entry.map { ($0.identity, index) } }) {
      first, _ in first
    }
  }

  /// `family` is its process and all below that.
  mutating func estimate(from family: [JobSample.Process]) -> Estimate? {
    let named = family.dropFirst().map { $0.arguments.compactMap { byWord[$0] } }.filter { 2 * $0.count <= items.count }
    let open = family.flatMap(\.files).compactMap { byIdentity[$0.identity] }
    let current = named.compactMap { $0.min() } + open
    // One that stays open, such as a list or a script, is not where the work is.
    let ahead = current.filter { $0 >= position }
    let reached = max(
      ahead.filter { $0 > position || ahead.count == 1 || isLauncher }.min() ?? position, firstUnchanged)
    isDisorderly =
      isDisorderly || open.count > items.count / 2 || ahead.isEmpty && !current.isEmpty && moves < Self.convincingMoves
    if reached > position { moves += 1 }
    position = reached
    guard !isDisorderly, moves >= Self.convincingMoves else { return nil }
    var estimate = Estimate(
      .arguments, of: name, phase: "\(process)", ProgressFigure(count: position, total: items.count))
    estimate.coversTool = isLauncher
    estimate.message = position < items.count ? items[position].path.text.filePart : ""
    return estimate
  }

  private var firstUnchanged: Int {
    let changed = items[position...].prefix(Self.lookahead).prefix { item in
      item.entry != nil && disk.entry(at: item.path)?.modified != item.entry?.modified
    }
    return position + changed.count
  }

  /// Its arguments but for its script, which is no item. One that is started by its `#!` line bears the script's name.
  private static func operands(of process: JobSample.Process) -> [SystemString] {
    let words = process.arguments
    guard let first = words.firstIndex(where: { !$0.text.hasPrefix("-") }) else { return [] }
    let isScript =
      isShell(process.name) || interpreters.contains(where: process.name.hasPrefix)
      || words[first].text.filePart.prefix(longestName) == process.name
      || process.name.hasSuffix("awk") && words[..<first].last?.text == "-f"
    return Array(words[(isScript ? first + 1 : first)...])
  }

  /// The words after parallel's `:::`, or the lines of the one file that it reads.
  private static func list(of launcher: JobSample.Process, on disk: any Disk) -> [SystemString] {
    let groups = launcher.arguments.split(separator: SystemString(":::"), omittingEmptySubsequences: false)
    guard groups.count == 1 else { return groups.count == 2 ? Array(groups[1]) : [] }
    let files = launcher.files.filter { !$0.state.isWritten }
    return files.count == 1 ? files[0].path.map(disk.lines) ?? [] : []
  }
}
