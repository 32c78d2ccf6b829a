import SheenSystem

/// The files and folders among a program's arguments, which together are its work.
struct Workload {
  struct Operand {
    let path: SystemString
    let status: FileStatus
    var hasBeenRead: Bool = false
    var isWritten: Bool = false
    /// Set once it is being sized on another thread.
    fileprivate var size: Monitor<Int?>?
  }

  private(set) var operands: [Operand] = []
  private let habits: Habits
  private var destination: SystemString?

  /// `arguments` are without the program's name, and `folder` is where it runs.
  init(_ arguments: [SystemString], in folder: SystemString, habits: Habits) {
    self.habits = habits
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
    operands = paths.compactMap { path in FileStatus(path: path).map { Operand(path: path, status: $0) } }
      .filter { $0.status.isRegular || $0.status.isDirectory }
  }

  /// Whether the program will read from a folder, in an order of its own.
  var hasFolders: Bool { operands.contains { $0.status.isDirectory && counts($0) } }

  /// The operand that is this file or holds it.
  func index(of file: FileStatus.Identity, at path: SystemString?) -> Int? {
    if let index = operands.firstIndex(where: { $0.status.identity == file }) { return index }
    guard let path, operands.contains(where: \.status.isDirectory) else { return nil }
    let folders = sequence(first: path, next: \.enclosingFolder).dropFirst().compactMap {
      FileStatus(path: $0)?.identity
    }
    return operands.firstIndex { folders.contains($0.status.identity) }
  }

  mutating func noteRead(_ index: Int) { operands[index].hasBeenRead = true }

  mutating func noteWritten(_ files: Set<FileStatus.Identity>) {
    for index in operands.indices where files.contains(operands[index].status.identity) {
      operands[index].isWritten = true
    }
  }

  /// The bytes of the plain files that come before an operand.
  func bytes(before index: Int) -> Int { operands[..<index].filter(counts).reduce(0) { $0 + $1.status.size } }

  /// Nil while folders are being sized, and when there is no telling what a remote destination has already.
  mutating func total() -> Int? {
    if habits.skipsUnchanged && hasFolders && destination?.text.contains(":") == true { return nil }
    let sizes = operands.indices.filter { counts(operands[$0]) }.map { size(ofOperand: $0) }
    return sizes.contains(nil) ? nil : sizes.reduce(0) { $0 + ($1 ?? 0) }
  }

  private func counts(_ operand: Operand) -> Bool {
    operand.status.isDirectory ? habits.entersFolders || operand.hasBeenRead : !operand.isWritten
  }

  private mutating func size(ofOperand index: Int) -> Int? {
    let operand = operands[index]
    guard operand.status.isDirectory else { return operand.status.size }
    if let size = operand.size { return size.with { $0 } }
    let size = Monitor<Int?>(nil)
    let counterpart = habits.skipsUnchanged ? counterpart(of: operand.path) : nil
    operands[index].size = size
    startThread {
      let bytes = operand.path.treeSize { inner, status in
        guard let copy = counterpart.flatMap({ FileStatus(path: SystemString(bytes: $0.bytes + inner.bytes)) }) else {
          return true
        }
        return copy.size != status.size || copy.modified != status.modified
      }
      size.update { $0 = bytes }
    }
    // Most folders take no time, and their percent can then be shown at once.
    return size.take(by: monotonicTime() + 0.02) { $0 }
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
