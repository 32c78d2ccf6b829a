import Glibc

/// Files that appear all together or not at all.
///
/// Each is written in a hidden folder beside its target and renamed into place by `commit`. Until then, and if that
/// fails, earlier files are as they were. Any thread may call any member.
package final class Staging: Sendable {
  private struct State {
    /// The hidden folder for each folder that has a target.
    var folders: [String: String] = [:]
    /// Folders made on the way to a target, outermost first.
    var made: [String] = []
    var scratch: [String] = []
    /// A nil `staged` removes the target.
    var moves: [(staged: String?, target: String)] = []
    var helper: pid_t?
    var isOver: Bool = false
  }

  private let state: Monitor<State> = Monitor(State())

  package init() {}

  deinit { discard() }

  /// Makes the file that will become `path`. A FIFO or device is opened in place, and then has no staged path.
  package func create(_ path: String) throws -> (file: Descriptor, stagedPath: String?) {
    let existing: FileStatus? = FileStatus(path: path)
    if existing?.isRegular == false { return (try Descriptor(opening: path, O_WRONLY), nil) }
    let target: String = try Self.followingLinks(path)
    return try state.with { (state: inout State) -> (Descriptor, String?) in
      let staged: String = try Self.hiddenFolder(beside: target, &state) + "/\(state.moves.count)"
      state.moves.append((staged, target))
      let file: Descriptor = try Descriptor(opening: staged, O_WRONLY | O_CREAT | O_EXCL, name: path)
      if let existing { fchmod(file.raw, existing.permissions) }
      return (file, staged)
    }
  }

  /// Has `body` write the file that will become `path`, and closes it.
  package func stage(_ path: String, _ body: (Descriptor) throws -> Void) throws {
    let file: Descriptor = try create(path).file
    do { try body(file) } catch {
      file.close()
      throw error
    }
    try file.closeChecking()
  }

  /// Writes one file whole, in place of any that is there.
  package static func write(_ bytes: [UInt8], to path: String) throws {
    let staging: Staging = Staging()
    try staging.stage(path) { try $0.write(bytes) }
    try staging.commit()
  }

  /// Makes a working file in `folder` that is gone at the end.
  package func createScratch(in folder: String) throws -> (file: Descriptor, path: String) {
    try state.with { (state: inout State) -> (Descriptor, String) in
      let path: String = try Self.hiddenFolder(beside: folder + "/", &state) + "/scratch-\(state.scratch.count)"
      state.scratch.append(path)
      return (try Descriptor(opening: path, O_RDWR | O_CREAT | O_EXCL), path)
    }
  }

  /// Has `commit` remove a file.
  package func remove(_ path: String) { state.with { $0.moves.append((nil, path)) } }

  /// Names a process that writes a staged file, which `discard` then ends. Nil once it has been waited for.
  package func setHelper(_ process: ChildProcess?) { state.with { $0.helper = process?.id } }

  package func commit() throws {
    defer { discard() }
    try state.with { (state: inout State) in
      var done: [(target: String, backup: String?)] = []
      do {
        for (index, move) in state.moves.enumerated() {
          let backup: String = try Self.hiddenFolder(beside: move.target, &state) + "/old-\(index)"
          // A second link keeps the old file in its place until the very moment that it is replaced.
          let hadFile: Bool = FileStatus(path: move.target)?.isRegular == true
          if hadFile {
            try attempt("cannot replace \(move.target)") {
              move.staged != nil && link(move.target, backup) == 0 ? 0 : rename(move.target, backup)
            }
            state.scratch.append(backup)
            done.append((move.target, backup))
          }
          guard let staged = move.staged else { continue }
          try attempt("cannot write \(move.target)") { rename(staged, move.target) }
          if !hadFile { done.append((move.target, nil)) }
        }
        (state.moves, state.made) = ([], [])
      } catch {
        for step in done.reversed() { _ = step.backup.map { rename($0, step.target) } ?? unlink(step.target) }
        throw error
      }
    }
  }

  /// Removes whatever has not been committed, and refuses further files.
  package func discard() {
    state.with { (state: inout State) in
      if let helper = state.helper { kill(helper, SIGKILL) }
      for path in state.moves.compactMap(\.staged) + state.scratch { unlink(path) }
      for folder in state.folders.values + state.made.reversed() { rmdir(folder) }
      state = State(isOver: true)
    }
  }

  private static func hiddenFolder(beside target: String, _ state: inout State) throws -> String {
    guard !state.isOver else { throw SystemError("cannot write \(target)", code: ECANCELED) }
    let folder: String = target.folderPart
    if let known = state.folders[folder] { return known }
    for end in folder.indices where folder[end] == "/" && FileStatus(path: String(folder[...end])) == nil {
      if mkdir(String(folder[...end]), 0o777) == 0 { state.made.append(String(folder[...end])) }
    }
    let hidden: String = folder + ".sheen-" + String(UInt64.random(in: 0 ... .max), radix: 36)
    try attempt("cannot write \(target)") { mkdir(hidden, 0o700) }
    state.folders[folder] = hidden
    return hidden
  }

  /// Also follows a link whose target does not exist yet.
  private static func followingLinks(_ path: String) throws(SystemError) -> String {
    var current: String = path
    var buffer: [UInt8] = Array(repeating: 0, count: Int(PATH_MAX))
    for _ in 0..<40 {
      let count: Int = readlink(current, &buffer, buffer.count)
      guard count > 0 else { return current }
      let destination: String = String(decoding: buffer[..<count], as: UTF8.self)
      current = destination.hasPrefix("/") ? destination : current.folderPart + destination
    }
    throw SystemError("cannot write \(path)", code: ELOOP)
  }
}
