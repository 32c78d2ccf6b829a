internal import CSheenSystem

/// Files that appear all together or not at all.
///
/// Each is written in a hidden folder beside its target and renamed into place by `commit`. Until then, and if that
/// fails, earlier files are as they were. Any thread may call any member.
package final class Staging: Sendable {
  private struct Move {
    /// Nil removes the target.
    let staged: String?
    let target: String
  }

  private struct SharedTargetError: Error, CustomStringConvertible {
    let target: String
    var description: String { "two outputs lead to \(target) through a link: remove the link, or write elsewhere" }
  }

  /// What takes back one step of a commit.
  private enum Undo {
    case restore(backup: String, target: String)
    case remove(String)
  }

  private struct State {
    /// The hidden folder for each folder that has a target.
    var folders: [String: String] = [:]
    /// Folders made on the way to a target, outermost first.
    var made: [String] = []
    var scratch: [String] = []
    var moves: [Move] = []
    /// The absolute path of each file that is to be written.
    var claimed: Set<String> = []
    var helper: ProcessID?
    var isOver: Bool = false
  }

  private let replaces: Bool
  private let state: Monitor<State> = .init(State())

  /// Unless it `replaces`, a commit fails at any target that is there by then, with the reason `exists`.
  package init(replaces: Bool) { self.replaces = replaces }

  deinit { discard() }

  /// Writes one file whole, in place of any that is there.
  package static func write(_ bytes: [UInt8], to path: String) throws {
    let staging = Staging(replaces: true)
    try staging.stage(path) { try $0.write(bytes) }
    try staging.commit()
  }

  /// Makes the file that will become `path`. A stream or a device is opened in place, and then has no staged path.
  package func create(_ path: String) throws -> (file: Descriptor, stagedPath: String?) {
    if let stream = try Descriptor.openingInPlace(path) { return (stream, nil) }
    let existing = FileStatus(path: path)
    let target = try Self.followingLinks(path)
    return try state.with { state in
      let staged = try Self.hiddenFolder(beside: target, &state) + "/\(state.moves.count)"
      guard state.claimed.insert(target.absolutePath).inserted else { throw SharedTargetError(target: target) }
      state.moves.append(Move(staged: staged, target: target))
      let file = try Descriptor(opening: staged, [.write, .mustBeNew], name: path)
      if let existing {
        // Only root can give a file away, and anyone else keeps it.
        _ = fchown(file.raw, existing.owner, existing.group)
        fchmod(file.raw, mode_t(existing.permissions))
      }
      return (file, staged)
    }
  }

  /// Has `body` write the file that will become `path`, and closes it.
  package func stage(_ path: String, _ body: (Descriptor) throws -> Void) throws {
    let file = try create(path).file
    do { try body(file) } catch {
      file.close()
      throw error
    }
    try file.closeChecking()
  }

  /// Makes a working file in `folder` that is gone at the end.
  package func createScratch(in folder: String) throws -> (file: Descriptor, path: String) {
    try state.with { state in
      let path = try Self.hiddenFolder(beside: folder + "/", &state) + "/scratch-\(state.scratch.count)"
      state.scratch.append(path)
      return (try Descriptor(opening: path, [.readAndWrite, .mustBeNew]), path)
    }
  }

  /// Has `commit` remove a file, unless it is one that has been staged under another name.
  package func remove(_ path: String) {
    state.with { if !$0.claimed.contains(path.absolutePath) { $0.moves.append(Move(staged: nil, target: path)) } }
  }

  /// Names a process that writes a staged file, which `discard` then ends. Nil once it has been waited for.
  package func setHelper(_ process: ChildProcess?) { state.with { $0.helper = process?.id } }

  package func commit() throws {
    defer { discard() }
    try state.with { state in
      guard !state.isOver else { throw SystemError(operation: .write, subject: "the output", code: ECANCELED) }
      var undoing: [Undo] = []
      do {
        for move in state.moves { try perform(move, noting: &undoing, &state) }
        state.moves = []
        state.made = []
      } catch {
        undoing.reversed().forEach(Self.perform)
        throw error
      }
    }
  }

  /// Removes whatever has not been committed, and refuses further files.
  package func discard() {
    state.with { state in
      state.helper?.send(.kill)
      for path in state.moves.compactMap(\.staged) + state.scratch { unlink(path) }
      for folder in state.folders.values + state.made.reversed() { rmdir(folder) }
      state = State(isOver: true)
    }
  }

  private func perform(_ move: Move, noting undoing: inout [Undo], _ state: inout State) throws {
    let isReplacing = replaces && FileStatus(path: move.target)?.isRegular == true
    if isReplacing {
      let backup = try Self.hiddenFolder(beside: move.target, &state) + "/old-\(undoing.count)"
      // A second link keeps the old file in its place until the very moment that it is replaced.
      let isLinked = move.staged != nil && link(move.target, backup) == 0
      if !isLinked { try attempt(.replace, move.target) { rename(move.target, backup) } }
      state.scratch.append(backup)
      undoing.append(.restore(backup: backup, target: move.target))
    }
    guard let staged = move.staged else { return }
    try attempt(.write, move.target) {
      replaces ? rename(staged, move.target) : sheen_rename_exclusive(staged, move.target)
    }
    if !isReplacing { undoing.append(.remove(move.target)) }
  }

  private static func perform(_ undo: Undo) {
    switch undo {
    case .restore(let backup, let target): rename(backup, target)
    case .remove(let target): unlink(target)
    }
  }

  private static func hiddenFolder(beside target: String, _ state: inout State) throws -> String {
    guard !state.isOver else { throw SystemError(operation: .write, subject: target, code: ECANCELED) }
    let folder = target.folderPart
    if let known = state.folders[folder] { return known }
    for end in folder.indices where folder[end] == "/" {
      let ancestor = String(folder[...end])
      if FileStatus(path: ancestor) == nil && mkdir(ancestor, 0o777) == 0 { state.made.append(ancestor) }
    }
    let hidden = folder + ".sheen-" + String(UInt64.random(in: 0 ... .max), radix: 36)
    try attempt(.write, target) { mkdir(hidden, 0o700) }
    state.folders[folder] = hidden
    return hidden
  }

  /// Also follows a link whose target does not exist yet.
  private static func followingLinks(_ path: String) throws(SystemError) -> String {
    guard let end = path.linkChain.last, end.linkChain.count == 1 else {
      throw SystemError(operation: .write, subject: path, code: ELOOP)
    }
    return end
  }
}
