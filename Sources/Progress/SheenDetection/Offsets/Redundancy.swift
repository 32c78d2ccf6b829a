import SheenSystem

/// What a program need not read of a tree of files.
package struct Redundancy: OptionSet, Sendable {
  /// Those of sparse files.
  package static let holes: Redundancy = .init(rawValue: 1)
  /// A file's second name, and any further one.
  package static let links: Redundancy = .init(rawValue: 2)
  /// What the symbolic links inside a folder lead to.
  package static let linkTargets: Redundancy = .init(rawValue: 4)
  /// A file that another of the program's arguments holds too.
  package static let repeats: Redundancy = .init(rawValue: 8)

  package let rawValue: Int

  package init(rawValue: Int) { self.rawValue = rawValue }

  /// Whether the file could be met again, and would then be passed over.
  package func skipsRepeat(of file: FileStatus) -> Bool {
    contains(.repeats) || contains(.links) && (file.hasOtherNames || !contains(.linkTargets))
  }
}
