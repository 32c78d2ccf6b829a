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

  /// The names in the folder at this path, sorted. Empty when it cannot be read.
  package var folderEntries: [String] { SystemString(isEmpty ? "." : self).folderEntries.map(\.text).sorted() }

  private var lastSlash: Index? { utf8.lastIndex(of: UInt8(ascii: "/")) }
}

extension SystemString {
  /// The names in the folder at this path, in the order that it keeps them. Empty when it cannot be read.
  package var folderEntries: [SystemString] {
    guard let folder = sheen_open_folder(cString) else { return [] }
    defer { sheen_close_folder(folder) }
    let ownNames = [SystemString("."), SystemString("..")]
    var names: [SystemString] = []
    while let name = sheen_next_entry(folder).map(SystemString.init(cString:)) {
      if !ownNames.contains(name) { names.append(name) }
    }
    return names
  }
}

package func removeFile(_ path: String) throws(SystemError) { try attempt(.remove, path) { unlink(path) } }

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
  mkdir(path, 0o700)
  guard let status = FileStatus(path: path, followingLinks: false), status.isDirectory, status.isOwn,
    status.permissions == 0o700
  else { throw SystemError(operation: .use, subject: path, code: EACCES) }
  return path
}
