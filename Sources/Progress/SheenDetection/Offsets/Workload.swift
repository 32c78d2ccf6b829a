import SheenSystem
import SheenTasks

/// The files and folders among a program's arguments, which together are its work.
struct Workload {
  struct Operand {
    let path: SystemString
    let entry: DiskEntry
    var hasBeenRead: Bool = false
    var isWritten: Bool = false
  }

  /// To open a file takes as long as to read so many bytes, and to make a copy's far longer.
  private static let costOfFile: (read: Double, copied: Double) = (4096, 32768)
  /// By how much the small files' share of the time may pass their share of the bytes.
  private static let mostImbalance: Double = 0.25
  /// The share of the bytes that may be in compressed files among plain ones, or the other way round.
  private static let mostOfOtherKind: Double = 0.15

  private(set) var operands: [Operand] = []
  private let habits: Habits
  private let disk: any Disk
  private let skipped: Redundancy
  private let links: LinkFollowing
  /// Whether one file is among them twice, under any name.
  private var hasRepeats: Bool = false
  /// For each kind of file that has been read, whether it is compressed.
  private var kindsRead: Set<Bool> = []
  /// The operands whose output was there when the program was first seen, and that it will therefore refuse.
  private var doneBefore: [Int] = []
  private var destination: SystemString?
  /// Whether some of what its plain files hold is skipped.
  private(set) var hasSkippedParts: Bool = false

  /// `arguments` are without the program's name. A program may have left the folder that it was started in by the time
  /// that it is seen, so `folders` are those that it may have been, the likeliest first.
  init(_ arguments: [SystemString], inOneOf folders: [SystemString], habits: Habits, on disk: any Disk) {
    self.habits = habits
    self.disk = disk
    skipped = habits.skipped(arguments.map(\.text))
    links = habits.links(arguments.map(\.text))
    for folder in folders {
      var (paths, hasDestination) = Self.paths(in: arguments, from: folder, habits: habits)
      if habits.startsWithDestination { paths = Array(paths.dropFirst()) }
      let last = hasDestination ? paths.popLast() : nil
      let found = paths.compactMap { path in disk.entry(at: path).map { Operand(path: path, entry: $0) } }
      guard found.count > operands.count else { continue }
      operands = found
      destination = last
    }
    if links == .none { operands.removeAll { $0.entry.isLinked == true } }
    hasRepeats = Set(operands.map(\.entry.identity)).count < operands.count
    if let ending = habits.outputEnding,
      !arguments.map(\.text).hasOption(letters: "cft", words: ["--stdout", "--force", "--test"])
    {
      doneBefore = operands.indices.filter { disk.entry(at: Self.output(of: operands[$0].path, ending: ending)) != nil }
    }
    let files = operands.filter { !$0.entry.isFolder }
    hasSkippedParts = !skipped.isEmpty && zip(files, sizes(of: files)).contains { $0.entry.size != $1 }
  }

  /// Whether offsets cannot tell how far it has come: it reads in an order of its own, as from a folder, skips
  /// parts, or reads a file twice.
  var isUnordered: Bool { hasSkippedParts || hasRepeats || hasFolders || habits.reorders && operands.count > 1 }

  var hasFolders: Bool { operands.contains { $0.entry.isFolder && counts($0) } }

  private static func paths(in arguments: [SystemString], from folder: SystemString, habits: Habits)
    -> ([SystemString], hasDestination: Bool)
  {
    var base = folder
    var paths: [SystemString] = []
    var hasDestination = habits.hasDestination
    var rest = arguments.flatMap { $0.parted(afterOneOf: habits.folderFlags + habits.outputFlags) }[...]
    while let word = rest.popFirst() {
      if habits.folderFlags.contains(word.text), let value = rest.popFirst() {
        base = base.appending(value)
      } else if habits.outputFlags.contains(word.text) {
        rest = rest.dropFirst()
        hasDestination = hasDestination && !habits.copiesInKernel
      } else if word.text == "-" || !word.text.hasPrefix("-") && !word.bytes.isEmpty {
        paths.append(base.appending(word))
      }
    }
    return (paths, hasDestination)
  }

  /// The operand that is this file or holds it.
  func index(of file: FileStatus.Identity, at path: SystemString?) -> Int? {
    if let index = operands.firstIndex(where: { $0.entry.identity == file }) { return index }
    guard let path, operands.contains(where: \.entry.isFolder) else { return nil }
    let folders = sequence(first: path, next: \.enclosingFolder).dropFirst().compactMap {
      disk.entry(at: $0)?.identity
    }
    return operands.firstIndex { folders.contains($0.entry.identity) }
  }

  mutating func noteRead(_ index: Int, at path: SystemString?) {
    operands[index].hasBeenRead = true
    kindsRead.insert(FileMix.isPacked(path ?? operands[index].path))
  }

  /// An input that is done with may be removed, and its identity given to the next output. So once the reading has begun,
  /// the name must match too.
  mutating func noteWritten(_ files: [FileStatus.Identity: SystemString?]) {
    for (index, operand) in operands.enumerated() {
      guard let path = files[operand.entry.identity] else { continue }
      if kindsRead.isEmpty || path?.text.filePart == operand.path.text.filePart { operands[index].isWritten = true }
    }
  }

  /// The bytes of the plain files that come before an operand.
  func bytes(before index: Int) -> Int {
    operands[..<index].filter(counts).reduce(0) { $0.saturatingAdding($1.entry.size ?? 0) }
  }

  /// Nil while folders are being sized, and when there is no telling what a remote destination has already.
  func total() -> Int? {
    if habits.skipsUnchanged && hasFolders && destination?.text.contains(":") == true { return nil }
    let sizes = sizes(of: operands.filter(counts))
    return sizes.contains(nil) ? nil : sizes.reduce(0) { $0.saturatingAdding($1 ?? 0) }
  }

  /// Why its bytes do not tell its time, if they do not.
  var unevenness: Doubt? {
    let lastRead = operands.lastIndex(where: \.hasBeenRead) ?? operands.count
    guard operands.count > 1 || hasFolders, let total = total().map(Double.init), total > 0 else { return nil }
    var mix = FileMix()
    for operand in operands where counts(operand) {
      if let size = operand.entry.size {
        mix.add(operand.path, size: size)
      } else {
        mix.add(disk.mix(in: operand.path))
      }
    }
    let opening = mix.smallCount * (habits.hasDestination ? Self.costOfFile.copied : Self.costOfFile.read)
    if (mix.smallBytes + opening) / (total + opening) - mix.smallBytes / total > Self.mostImbalance {
      return .hasManySmallFiles
    }
    if habits.entersFolders && mix.holeBytes ?? 0 > Self.mostImbalance * total { return .hasHoles }
    if doneBefore.contains(where: { $0 > lastRead }) { return .hasOutputsAlready }
    let others = kindsRead.map { isPacked in isPacked ? total - mix.packedBytes : mix.packedBytes }
    return habits.mindsEndings && others.contains { $0 > Self.mostOfOtherKind * total } ? .hasPackedAmongPlain : nil
  }

  private func counts(_ operand: Operand) -> Bool {
    operand.entry.isFolder ? habits.entersFolders || operand.hasBeenRead : !operand.isWritten
  }

  private func sizes(of operands: [Operand]) -> [Int?] {
    var seen: Set<FileStatus.Identity> = []
    var unread = links == .all ? skipped : skipped.union(.linkTargets)
    if skipped.contains(.links) && hasFolders && self.operands.count > 1 { unread.insert(.repeats) }
    return operands.map { operand in
      if skipped.contains(.links) && !seen.insert(operand.entry.identity).inserted { return 0 }
      let mayBeLess = !unread.isDisjoint(with: [.holes, .repeats]) || habits.skipsUnchanged && operands.count > 1
      if let size = operand.entry.size, !mayBeLess { return size }
      let counterpart = habits.skipsUnchanged ? counterpart(of: operand.path) : nil
      return disk.size(of: operand.path, skipping: unread, lackingIn: counterpart)
    }
  }

  /// A compressor adds its ending, or takes it away.
  private static func output(of input: SystemString, ending: String) -> SystemString {
    let bytes = Array(ending.utf8)
    return SystemString(
      bytes: input.bytes.suffix(bytes.count) == bytes[...] ? input.bytes.dropLast(bytes.count) : input.bytes + bytes)
  }

  /// Where rsync puts a folder: a slash at its end stands for what is in it.
  private func counterpart(of folder: SystemString) -> SystemString? {
    let name = folder.bytes.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).last ?? []
    return destination?.appending(SystemString(bytes: name))
  }
}

extension SystemString {
  /// A flag and its value as two words, if this is one of `flags` in the form `-Cfolder` or `--directory=folder`.
  fileprivate func parted(afterOneOf flags: [String]) -> [SystemString] {
    guard !flags.contains(text) else { return [self] }
    for flag in flags {
      let lead = Array((flag.hasPrefix("--") ? flag + "=" : flag).utf8)
      guard flag == "-C" || flag.hasPrefix("--"), bytes.starts(with: lead) else { continue }
      return [SystemString(flag), SystemString(bytes: bytes.dropFirst(lead.count))]
    }
    return [self]
  }
}
