internal import CSheenSystem

extension String {
  /// A path up to and including its last slash. Empty for a bare file name.
  package var folderPart: String { lastSlash.map { String(unicodeScalars[...$0]) } ?? "" }

  /// A path after its last slash.
  package var filePart: String { lastSlash.map { String(unicodeScalars[utf8.index(after: $0)...]) } ?? self }

  /// From the root, with links followed. Nil when there is no such file.
  package var resolvedPath: String? {
    guard let resolved = realpath(self, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// From the root, with links in its folders followed, but under its own file name.
  package var absolutePath: String {
    guard let folder = (folderPart.isEmpty ? "." : folderPart).resolvedPath else { return self }
    return (folder == "/" ? "" : folder) + "/" + filePart
  }

  /// Without steps such as `new/..` that go into a missing folder and out again.
  ///
  /// With them the path names nothing now, but names an existing file as soon as its folders are made.
  package var withoutDetours: String {
    var kept: [Substring] = []
    for step in split(separator: "/", omittingEmptySubsequences: false) {
      let mayTurnBack = ["", ".", ".."].contains(step) && kept.last?.isEmpty == false
      if !mayTurnBack || FileStatus(path: kept.joined(separator: "/"), followingLinks: false) != nil {
        kept.append(step)
      } else if step == ".." {
        kept.removeLast()
        if kept.isEmpty { kept = ["."] }
      }
    }
    let path = kept.joined(separator: "/")
    return hasSuffix("/") && !path.hasSuffix("/") ? path + "/" : path
  }

  /// Itself, and then what each symbolic link points to, which need not exist. It is cut short if the links go round.
  package var linkChain: [String] {
    let longestChain = 40
    return Array(sequence(first: self, next: \.linkTarget).prefix(longestChain))
  }

  private var linkTarget: String? {
    var buffer = [UInt8](repeating: 0, count: 4096)
    let count = readlink(self, &buffer, buffer.count)
    guard count > 0 else { return nil }
    let target = String(decoding: buffer[..<count], as: UTF8.self)
    return target.hasPrefix("/") ? target : folderPart + target
  }

  /// The names in the folder at this path, sorted. Empty when it cannot be read.
  package var folderEntries: [String] { SystemString(isEmpty ? "." : self).folderEntries.map(\.text).sorted() }

  private var lastSlash: Index? { utf8.lastIndex(of: UInt8(ascii: "/")) }
}

extension SystemString {
  /// The names in the folder at this path, in the order that it keeps them. Empty when it cannot be read.
  package var folderEntries: [SystemString] { folderEntries(limit: .max) }

  func folderEntries(limit: Int) -> [SystemString] {
    guard let folder = sheen_open_folder(cString) else { return [] }
    defer { sheen_close_folder(folder) }
    let ownNames = [SystemString("."), SystemString("..")]
    var names: [SystemString] = []
    while names.count < limit, let name = sheen_next_entry(folder).map(SystemString.init(cString:)) {
      if !ownNames.contains(name) { names.append(name) }
    }
    return names
  }
}

package func removeFile(_ path: String) throws(SystemError) { try attempt(.remove, path) { unlink(path) } }

/// Makes a folder that only its owner can enter, unless something has the name already.
package func makePrivateFolder(_ path: String) { mkdir(path, 0o700) }

package func renameFile(_ path: String, to target: String) throws(SystemError) {
  try attempt(.write, target) { rename(path, target) }
}

/// The folder where one user's sheen processes meet, which nobody else can enter.
package func runtimeFolder() throws(SystemError) -> String {
  // A socket's path can be about a hundred bytes long.
  let longestBase = 60
  var path = "/tmp/sheen-\(FileStatus.user)"
  if let base = environmentValue("XDG_RUNTIME_DIR"), FileStatus(path: base)?.isOwn == true,
    base.utf8.count < longestBase
  {
    path = base + "/sheen"
  }
  makePrivateFolder(path)
  guard let status = FileStatus(path: path, followingLinks: false), status.isDirectory, status.isOwn,
    status.permissions == 0o700
  else { throw SystemError(operation: .use, subject: path, code: EACCES) }
  return path
}

extension String {
  /// The file that a shell would run under this name.
  package var programPath: String? {
    let folders = (environmentValue("PATH") ?? "").split(separator: ":")
    return (contains("/") ? [self] : folders.map { "\($0)/\(self)" }).first {
      FileStatus(path: $0)?.isRegular == true
    }
  }

  /// Whether both paths lead to one regular file, or would once that was made.
  package func namesSameFile(as other: String) -> Bool {
    if let status = FileStatus(path: self) {
      return status.isRegular && status.identity == FileStatus(path: other)?.identity
    }
    let names = [self, other].map { ($0.linkChain.last ?? $0).absolutePath }
    return names[0].filePart == names[1].filePart
      && names[0].folderPart.resolvedPath == names[1].folderPart.resolvedPath
  }
}
