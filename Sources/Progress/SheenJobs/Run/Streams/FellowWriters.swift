import SheenColumns
import SheenSystem

/// The other processes that share a command's redirection, as in `{ a & sheen run b; } > log`. A figure that one of
/// them prints must not pass for the command's.
struct FellowWriters {
  /// The seconds for which text is in doubt once they have written. They are not counted meanwhile.
  private static let doubt: Double = 1

  private let file: FileStatus.Identity
  /// The furthest ancestor that has the redirection. All the others descend from it.
  private let origin: ProcessID
  /// Those around this one. They write all the time, but their lines can be told by their looks.
  private let enclosingSheens: Set<ProcessID>
  private var bytesWritten: Int = 0
  private var doubtedUntil: Double = -.infinity

  /// Nil if the redirection is the command's alone.
  init?(of file: FileStatus.Identity) {
    let ancestors = Array(sequence(first: ThisProcess.parent) { $0.facts?.parent }.prefix { $0.prints(to: file) })
    guard let origin = ancestors.last else { return nil }
    let ownName = ThisProcess.id.facts?.name
    self.file = file
    self.origin = origin
    enclosingSheens = Set(ancestors.filter { $0.facts?.name == ownName })
    bytesWritten = countBytesWritten()
  }

  /// What may be taken for the command's own, of the text that has just come into the file. Nil if there is no telling.
  mutating func commandsPart(of text: [UInt8], at now: Double) -> [UInt8]? {
    guard now >= doubtedUntil else { return nil }
    let count = countBytesWritten()
    guard count == bytesWritten else {
      (bytesWritten, doubtedUntil) = (count, now + Self.doubt)
      return nil
    }
    guard !enclosingSheens.isEmpty else { return text }
    let lines = text.split(separator: .lineFeed, omittingEmptySubsequences: false)
    return Array(lines.filter { !Template.hasPlainBar($0) }.joined(separator: [.lineFeed]))
  }

  /// To any file, as the system counts no finer. A process's count takes in those of its children that have ended.
  private func countBytesWritten() -> Int {
    let fellows = origin.tree(without: ThisProcess.id).filter { !enclosingSheens.contains($0) && $0.prints(to: file) }
    return fellows.reduce(0) { $0 &+ ($1.usage?.bytesWritten ?? 0) }
  }
}

extension ProcessID {
  fileprivate func prints(to file: FileStatus.Identity) -> Bool {
    [Descriptor.standardOutput, .standardError].contains { status(ofFile: $0.raw)?.identity == file }
  }
}
