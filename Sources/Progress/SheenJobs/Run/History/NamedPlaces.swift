import SheenDetection
import SheenSystem

/// The files and folders that a command names, or that the scripts and lists which it names do.
struct NamedPlaces {
  private static let mostPlaces: Int = 50
  private static let mostSought: Int = 100
  private static let mostWords: Int = 5000
  /// These tell of the terminal or the login, and not of the work. One that ends in `_` stands for all that start so.
  private static let sessionVariables: [String] = [
    "~", "HOME", "PWD", "OLDPWD", "TMPDIR", "PATH", "SHLVL", "TERM", "COLORTERM", "COLUMNS", "LINES", "DISPLAY", "TMUX",
    "XDG_", "SSH_", "GPG_", "DBUS_", "SHEEN_",
  ]
  /// These notice, or fail, when another process opens what they name.
  private static let sensitiveTools: Set<String> = [
    "umount", "fusermount", "fusermount3", "eject", "udisksctl", "diskutil", "inotifywait", "inotifywatch", "fswatch",
  ]
  private static let wordsBeforeModule: Set<String> = ["-m", "import", "from"]
  /// A job that has all the words of one of these passes over files which it has done before.
  private static let signsOfNews: [Set<String>] = (testsOfAge + Project.questionsToGit.map { "git " + $0 }).map {
    Set($0.split(separator: " ").map(String.init))
  }
  private static let testsOfAge: [String] = [
    "-nt", "-ot", "-newer", "-newermt", "-mtime -1", "-mmin", "--newer", "--newer-mtime", "--listed-incremental",
    "tar -g", "restic", "borg", "duplicity", "getmtime", "st_mtime", "continue -f", "continue -e", "continue exists",
  ]

  private(set) var places: [Place] = []
  /// All that were met, whether or not they lead anywhere.
  private(set) var words: Set<SystemString> = []
  /// Those that are yet to be looked up, each with the folders that it may be meant from.
  private var pending: ArraySlice<(word: SystemString, bases: [SystemString])> = []
  /// Whether any word is one of the `sensitiveTools`, though it may be too late to be looked up.
  private var isSensitive: Bool = false
  /// Those that a script may test for a change, and those that it or a tool may look for.
  private var watchedWords: Set<SystemString> = []
  private var soughtWords: [(word: SystemString, bases: [SystemString])] = []
  private var clearedWords: Set<SystemString> = []
  private let folder: SystemString

  init(of command: [SystemString], in folder: SystemString, by lister: inout FileLister) {
    self.folder = folder
    let program = command.first?.text.programPath.map { [SystemString($0)] } ?? []
    let arguments = command.lazy.dropFirst().prefix(Self.mostWords).flatMap {
      [$0] + Mentions.words(in: Array($0.bytes.prefix(ShortText.longestScript)))
    }
    add(Array(command.prefix(1)) + program + Array(arguments.prefix(Self.mostWords)), from: [folder])
    let line = command.lazy.flatMap { $0.bytes + " ".utf8 }.prefix(ShortText.longestScript)
    noteTests(of: Script(Array(line)), from: [folder])
    while let (word, bases) = pending.popFirst(), !isSensitive, places.count < Self.mostPlaces,
      words.count < Self.mostWords
    {
      if Self.wordsBeforeModule.contains(word.text), let module = pending.first?.word {
        add(Self.files(ofModule: module), from: bases)
      }
      guard !word.bytes.isEmpty, words.insert(word).inserted else { continue }
      guard lister.takeEntry() else { break }
      follow(word, from: bases)
    }
    if isSensitive { (places, words, soughtWords) = ([], [], []) }
    for index in places.indices { places[index].isWatched = isWatched(places[index]) }
  }

  /// One for each variable of the environment that is named, and one that tells which those are.
  var variables: [InputGroup] {
    let names = words.map(\.text).filter { environmentValue($0) != nil && !Self.isOfSession($0) }.sorted()
    let values = names.prefix(Self.mostPlaces).map { ("$" + $0, environmentValue($0) ?? "") }
    return (values + [("which variables are set", names.joined())]).map {
      InputGroup(word: Array($0.utf8), files: [], form: .settings(ScriptSettings(whole: Array($1.utf8))))
    }
  }

  /// Whether its words show that it passes over files which have not changed.
  var showsJobToGoByNews: Bool {
    // Of `os.path.exists`, the last part tells.
    let texts = Set(words.compactMap { $0.text.split(separator: ".").last.map(String.init) })
    return Self.signsOfNews.contains { $0.isSubset(of: texts) }
  }

  /// Its files, and the others that stand in its folders or in the job's own. A folder that the job empties is left out, as it
  /// may be seen half-way through that.
  func outputs(ofJobStartedAt start: Double, afterRunAt previousEnd: Double?, by lister: inout FileLister) -> Outputs {
    let own = Place(word: folder, path: folder, form: .pattern(start: [], end: [], isDeep: false))
    let goesByNews = showsJobToGoByNews
    let cleared = places.filter { !goesByNews && $0.isWholeFolder && clearedWords.contains($0.word) }
    let named = Set(places.filter { $0.isDeep == nil }.map(\.path.bytes))
    var files: [[UInt8]: [ListedFile]] = [:]
    for place in isSensitive ? [] : places + [own] where !cleared.contains(where: place.sharesFiles) {
      let key = place.path.bytes + (place.isDeep == true ? Array("/**".utf8) : [])
      files[key] = place.filesAround(by: &lister)?.filter { place.isDeep == nil || !named.contains($0.path) }
    }
    return Outputs(in: files, ofJobStartedAt: start, afterRunAt: previousEnd, goesByNews: goesByNews)
  }

  /// One for each word that may name a file which the job tests for. One that it has just made, such as its lock, was not there.
  func conditions(ofJobStartedAt start: Double, by lister: inout FileLister) -> [InputGroup] {
    var seen: Set<SystemString> = []
    return soughtWords.filter { seen.insert($0.word).inserted }.prefix(Self.mostSought).compactMap { word, bases in
      guard lister.takeEntry() else { return nil }
      let status = Self.place(of: word, from: bases).flatMap { FileStatus(path: $0.path) }
      let isThere = status.map { $0.isDirectory || $0.touched.seconds <= start } == true
      return InputGroup(
        word: Array("whether \(word.text) is there".utf8), files: [],
        form: .settings(ScriptSettings(whole: isThere ? [1] : [])))
    }
  }

  private mutating func add(_ words: [SystemString], from bases: [SystemString]) {
    pending += words.map { (word: $0, bases: bases) }
    isSensitive = isSensitive || words.contains { Self.sensitiveTools.contains($0.text.filePart) }
  }

  private mutating func noteTests(of script: Script, from bases: [SystemString]) {
    watchedWords.formUnion(script.watchedWords)
    clearedWords.formUnion(script.clearedWords)
    soughtWords += script.soughtWords.map { (word: $0, bases: bases) }
  }

  private mutating func follow(_ word: SystemString, from bases: [SystemString]) {
    let implied = ImpliedWords.of(word.text.filePart)
    add(implied, from: [folder])
    soughtWords += implied.map { (word: $0, bases: [folder]) }
    guard var place = Self.place(of: word, from: bases) else { return }
    let isHidden = isHidden(place.path)
    if isHidden, case .folder = place.form {
      // It is not listed, but its own date tells when an entry came or went.
      guard isWatched(place) else { return }
      place.form = .file
    }
    if pending.count < Self.mostWords, let text = ShortText(at: place.path, isHidden: isHidden) {
      let script = Script(text.bytes)
      let bases = [folder] + (place.path.enclosingFolder.flatMap { $0 == folder ? nil : [$0] } ?? [])
      place.form = text.bytes.isEmpty ? .unopened : .text(ScriptSettings(of: text.bytes))
      add(script.words, from: bases)
      noteTests(of: script, from: bases)
    }
    places.append(place)
  }

  private static func place(of word: SystemString, from bases: [SystemString]) -> Place? {
    guard !isOfSession(word.text) else { return nil }
    return Mentions.readings(of: word, environment: environmentValue).lazy.flatMap { reading in
      bases.lazy.compactMap { Place(word, readAs: reading, from: $0) }
    }.first
  }

  private func isWatched(_ place: Place) -> Bool {
    watchedWords.contains(place.word) || ImpliedWords.isWatched(place.path.text)
  }

  /// Those that Python may find for it.
  private static func files(ofModule name: SystemString) -> [SystemString] {
    [".py", "/__main__.py"].map { SystemString(name.text.split(separator: ".").joined(separator: "/") + $0) }
  }

  /// The job's own folder may well be in a hidden one.
  private func isHidden(_ path: SystemString) -> Bool {
    let own = path.bytes.starts(with: folder.bytes) ? SystemString(bytes: path.bytes[folder.bytes.count...]) : path
    return own.text.split(separator: "/").contains { $0.hasPrefix(".") && $0 != "." && $0 != ".." }
  }

  private static func isOfSession(_ name: String) -> Bool {
    !name.contains("/") && sessionVariables.contains { $0.hasSuffix("_") ? name.hasPrefix($0) : name == $0 }
  }
}
