import SheenKit
import SheenPlugins
import SheenSystem

/// The user's plugin folder. Users keep work of their own there too, so sheen deletes only what its records show it to
/// have put there. Anything else that must go is moved aside.
///
/// An entry is a plugin's file, or its folder if it has pictures.
struct PluginFolder {
  /// What `install` put in one entry. It lies beside that, in a hidden file.
  private struct Record: Codable {
    var version: Int = 1
    /// The fingerprint of its path or URL, as a URL may hold a password.
    let source: String
    /// Each file's fingerprint, by its path from the plugin folder.
    let files: [String: String]
  }

  let path: String

  init() throws(UsageError) {
    guard let path = StyleCatalog.userFolder(processEnvironment) else {
      throw UsageError("there is no plugin folder", fix: "set HOME or XDG_DATA_HOME")
    }
    self.path = path
  }

  var libraries: [String] { StyleCatalog.libraries(in: path) }

  func entry(of library: String) -> String { String(library.dropFirst(path.count + 1).prefix { $0 != "/" }) }

  func holds(_ entry: String) -> Bool { FileStatus(path: "\(path)/\(entry)", followingLinks: false) != nil }

  /// Adds an entry, whole or not at all, in place of the `outdated` libraries. `files` are by their paths from here.
  func add(_ files: [String: [UInt8]], as entry: String, from source: String, replacing outdated: [String]) throws {
    let record = Record(source: source.utf8.fingerprint, files: files.mapValues(\.fingerprint))
    try runTool(["mkdir", "-p", "--", path])
    try withScratchFolder(in: path) { scratch in
      for (name, bytes) in files { try Staging.write(bytes, to: "\(scratch)/\(name)") }
      try Staging.write(Array(encode(json: record).utf8), to: "\(scratch)/\(Self.recordName(of: entry))")
      for library in outdated where holds(self.entry(of: library)) { try remove(library, onlyIfFrom: source) }
      for name in [Self.recordName(of: entry), entry] { try renameFile("\(scratch)/\(name)", to: "\(path)/\(name)") }
    }
  }

  /// Takes a library's entry out. With a `source`, one that came from elsewhere is not deleted either.
  func remove(_ library: String, onlyIfFrom source: String? = nil) throws {
    let entry = entry(of: library)
    let recordPath = "\(path)/\(Self.recordName(of: entry))"
    let record = (try? Descriptor.contents(of: recordPath)).flatMap { decode(Record.self, json: $0) }
    if let record, isAsInstalled(entry, by: record), source.map({ $0.utf8.fingerprint == record.source }) ?? true {
      try runTool(["rm", "-rf", "--", "\(path)/\(entry)"])
    } else {
      try setAside(entry)
    }
    try? removeFile(recordPath)
  }

  private static func recordName(of entry: String) -> String { ".\(entry).installed" }

  /// Whether everything at or below this path is a file of the record's, unchanged, or a folder on the way to one.
  private func isAsInstalled(_ name: String, by record: Record) -> Bool {
    let whole = "\(path)/\(name)"
    guard let status = FileStatus(path: whole, followingLinks: false) else { return false }
    guard !status.isDirectory else {
      return record.files.keys.contains { $0.hasPrefix(name + "/") }
        && whole.folderEntries.allSatisfy { isAsInstalled("\(name)/\($0)", by: record) }
    }
    guard status.isRegular, let recorded = record.files[name] else { return false }
    return (try? Descriptor.contents(of: whole).fingerprint) == recorded
  }

  private func setAside(_ entry: String) throws {
    var number = 1
    var shelf: String { "\(path.folderPart)set-aside/\(number)" }
    while FileStatus(path: shelf, followingLinks: false) != nil { number += 1 }
    try runTool(["mkdir", "-p", "--", shelf])
    try runTool(["mv", "--", "\(path)/\(entry)", shelf + "/"])
    complain("'\(entry)' may be the only copy, so it was moved to \(shelf)/\(entry)")
  }
}
