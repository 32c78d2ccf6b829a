import SheenSystem

/// The files and folders among a program's arguments, which together are its work.
struct Workload {
  struct Operand {
    let path: SystemString
    let entry: DiskEntry
    var hasBeenRead: Bool = false
    var isWritten: Bool = false
  }

  private(set) var operands: [Operand] = []
  private let habits: Habits
  private let disk: any Disk
  private var destination: SystemString?

  /// `arguments` are without the program's name, and `folder` is where it runs.
  init(_ arguments: [SystemString], in folder: SystemString, habits: Habits, on disk: any Disk) {
    self.habits = habits
    self.disk = disk
    var base = folder
    var paths: [SystemString] = []
    var hasDestination = habits.hasDestination
    var rest = arguments[...]
    while let word = rest.popFirst() {
      if habits.folderFlags.contains(word.text), let value = rest.popFirst() {
        base = value.resolved(in: base)
      } else if habits.outputFlags.contains(word.text) {
        rest = rest.dropFirst()
        hasDestination = hasDestination && !habits.copiesInKernel
      } else if !word.text.hasPrefix("-") && !word.bytes.isEmpty {
        paths.append(word.resolved(in: base))
      }
    }
    destination = hasDestination ? paths.popLast() : nil
    operands = paths.compactMap { path in disk.entry(at: path).map { Operand(path: path, entry: $0) } }
  }

  /// Whether the program will read from a folder, in an order of its own.
  var hasFolders: Bool { operands.contains { $0.entry.isFolder && counts($0) } }

  /// The operand that is this file or holds it.
  func index(of file: FileStatus.Identity, at path: SystemString?) -> Int? {
    if let index = operands.firstIndex(where: { $0.entry.identity == file }) { return index }
    guard let path, operands.contains(where: \.entry.isFolder) else { return nil }
    let folders = sequence(first: path, next: \.enclosingFolder).dropFirst().compactMap {
      disk.entry(at: $0)?.identity
    }
    return operands.firstIndex { folders.contains($0.entry.identity) }
  }

  mutating func noteRead(_ index: Int) { operands[index].hasBeenRead = true }

  mutating func noteWritten(_ files: Set<FileStatus.Identity>) {
    for index in operands.indices where files.contains(operands[index].entry.identity) {
      operands[index].isWritten = true
    }
  }

  /// The bytes of the plain files that come before an operand.
  func bytes(before index: Int) -> Int { operands[..<index].filter(counts).reduce(0) { $0 + ($1.entry.size ?? 0) } }

  /// Nil while folders are being sized, and when there is no telling what a remote destination has already.
  func total() -> Int? {
    if habits.skipsUnchanged && hasFolders && destination?.text.contains(":") == true { return nil }
    let sizes = operands.filter(counts).map(size)
    return sizes.contains(nil) ? nil : sizes.reduce(0) { $0 + ($1 ?? 0) }
  }

  private func counts(_ operand: Operand) -> Bool {
    operand.entry.isFolder ? habits.entersFolders || operand.hasBeenRead : !operand.isWritten
  }

  private func size(of operand: Operand) -> Int? {
    operand.entry.size
      ?? disk.size(ofFolder: operand.path, lackingIn: habits.skipsUnchanged ? counterpart(of: operand.path) : nil)
  }

  /// Where rsync puts a folder: a slash at its end stands for what is in it.
  private func counterpart(of folder: SystemString) -> SystemString? {
    let name = folder.bytes.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).last ?? []
    return destination?.appending(SystemString(bytes: name))
  }
}

extension SystemString {
  fileprivate func resolved(in folder: SystemString) -> SystemString {
    bytes.first == UInt8(ascii: "/") ? self : folder.appending(self)
  }
}
