import SheenKit

/// What one of a job's words leads to.
package struct InputGroup: Sendable {
  package enum Form: Sendable {
    case file
    /// A folder or a pattern.
    case collection(Collection)
    case settings(ScriptSettings)
    /// A small file that may hold settings, and a secret.
    case unopened
  }

  package struct Collection: Sendable {
    /// The sources of a project are also read by way of caches, or not at all.
    let areSources: Bool
    /// By the calendar. Without it, what has changed since the run before is new.
    let newSince: Double?

    package init(areSources: Bool = false, newSince: Double? = nil) {
      self.areSources = areSources
      self.newSince = newSince
    }
  }

  /// One number that is known of a group.
  struct Measure: Sendable {
    enum Kind {
      case bytes, count
      /// The bytes or the number of those files that are new.
      case news
      /// 2 if most of the files are new, and else 1.
      case turnover
      /// Its amount is a tag, and has no size.
      case setting
      /// The tag of a date. It is another even when the file has gone back to what it said before.
      case stamp

      /// To a first run, all files are new.
      var isOfNews: Bool { self == .news || self == .turnover }
    }

    let kind: Kind
    /// It is stored under this.
    let tag: String
    let amount: Int
  }

  /// These bytes are added to each size, so that a version or a counter that gains a digit stays alike.
  private static let slack: Int = 8

  let word: [UInt8]
  let files: [ListedFile]
  let form: Form
  /// Whether a change of its file may call for work that is done once, as a lock file's does.
  let isWatched: Bool

  package init(word: [UInt8], files: [ListedFile], form: Form, isWatched: Bool = false) {
    self.word = word
    self.files = files
    self.form = form
    self.isWatched = isWatched
  }

  /// Nil unless it is one file.
  var ending: ListedFile.Part? { if case .collection = form { nil } else { files.first?.ending } }

  /// Of a collection whose every byte would be read by a job that goes through it all.
  var bytesToRead: Int {
    if case .collection(let collection) = form, !collection.areSources { Self.bytes(of: files) } else { 0 }
  }

  func measures(afterRunAt previousEnd: Double?) -> [Measure] {
    var amounts: [(Measure.Kind, Int)] = [(.bytes, Self.slack.saturatingAdding(Self.bytes(of: files)))]
    switch form {
    case .file: break
    case .unopened: amounts += files.map { (.stamp, "\($0.date)".utf8.tagNumber) }
    case .settings(let settings):
      amounts += settings.texts.map { (.setting, $0.tagNumber) } + [(.count, settings.dayCount)]
    case .collection(let collection):
      let since = collection.newSince ?? previousEnd ?? 0
      let news = files.filter { $0.changed > since }
      let datedCount = news.count { $0.date > since }
      amounts += [(.news, datedCount), (.count, files.count), (.news, news.count), (.news, Self.bytes(of: news))]
      amounts.append((.turnover, news.count * 2 > files.count ? 2 : 1))
    }
    if isWatched { amounts.append((.setting, files.count { $0.wasWritten(after: previousEnd ?? .infinity) })) }
    return amounts.enumerated().map { Measure(kind: $1.0, tag: word.tag + String($0), amount: $1.1) }
  }

  private static func bytes(of files: [ListedFile]) -> Int { files.reduce(0) { $0.saturatingAdding($1.size) } }
}
