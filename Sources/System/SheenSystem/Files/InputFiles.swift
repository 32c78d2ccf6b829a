import Synchronization

/// The files that a command has read its settings and its art from, so that it writes over none of them.
///
/// Nothing is noted before `startNoting`, as an app that lives on may well replace a file that it once read.
package enum InputFiles {
  private static let paths: Mutex<[FileStatus.Identity: String]?> = .init(nil)

  package static func startNoting() { paths.withLock { $0 = [:] } }

  /// `Descriptor.contents` does this by itself. Call it for a file that a library or another process reads.
  package static func note(_ path: String) { note(FileStatus(path: path), as: path) }

  static func note(_ file: FileStatus?, as path: String) {
    if let file, file.isRegular { paths.withLock { $0?[file.identity] = path } }
  }

  /// The name under which the file was read, if it was.
  package static func name(of file: FileStatus?) -> String? {
    file.flatMap { file in paths.withLock { $0?[file.identity] } }
  }
}
