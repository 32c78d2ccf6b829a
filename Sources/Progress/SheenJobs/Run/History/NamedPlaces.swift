import SheenDetection
import SheenSystem

/// The files and folders that a command names, or that the scripts and lists which it names do.
struct NamedPlaces {
  private static let mostPlaces: Int = 50
  private static let mostWords: Int = 5000
  /// These tell of the terminal or the login, and not of the work. One that ends in `_` stands for all that start so.
  private static let sessionVariables: [String] = [
    "~", "HOME", "PWD", "OLDPWD", "TMPDIR", "PATH", "SHLVL", "TERM", "COLORTERM", "COLUMNS", "LINES", "DISPLAY", "TMUX",
    "XDG_", "SSH_", "GPG_", "DBUS_", "SHEEN_",
  ]

  private(set) var places: [Place] = []
  /// All that were met, whether or not they lead anywhere.
  private(set) var words: Set<SystemString> = []
  /// Those that are yet to be looked up, each with the folders that it may be meant from.
  private var pending: ArraySlice<(word: SystemString, bases: [SystemString])>
  private let folder: SystemString

  init(of command: [SystemString], in folder: SystemString, by lister: inout FileLister) {
    self.folder = folder
    let program = command.first?.text.programPath.map { [SystemString($0)] } ?? []
    let arguments = command.lazy.dropFirst().prefix(Self.mostWords).flatMap {
      [$0] + Mentions.words(in: Array($0.bytes.prefix(ShortText.longestScript)))
    }
    pending = (command.prefix(1) + program + arguments.prefix(Self.mostWords)).map { ($0, [folder]) }[...]
    while let (word, bases) = pending.popFirst(), places.count < Self.mostPlaces, words.count < Self.mostWords {
      guard !word.bytes.isEmpty, words.insert(word).inserted else { continue }
      guard lister.takeEntry() else { return }
      follow(word, from: bases)
    }
  }

  /// The variables of the environment that are named, with their values.
  var variables: Inputs.Group {
    let names = words.map(\.text).filter { !Self.isOfSession($0) }
    let pairs = names.compactMap { name in environmentValue(name).map { "\(name)=\($0)\n" } }
    return Inputs.Group(word: Array("$".utf8), files: [], form: .setting(Array(pairs.sorted().joined().utf8)))
  }

  private mutating func follow(_ word: SystemString, from bases: [SystemString]) {
    if ["make", "gmake"].contains(word.text.filePart) {
      pending += ShortText.makefiles.map { (SystemString($0), [folder]) }
    }
    let found = Mentions.readings(of: word, environment: environmentValue).lazy.flatMap { reading in
      bases.lazy.compactMap { Place(word, readAs: reading, from: $0) }
    }
    guard var place = found.first, !Self.isCommonGround(place) else { return }
    if pending.count < Self.mostWords, let text = ShortText(at: place.path) {
      let inner = Mentions.words(in: text.bytes)
      let home = place.path.enclosingFolder.flatMap { $0 == folder ? nil : [$0] } ?? []
      place.form = .text(numbers: Mentions.numbers(among: inner))
      pending += inner.map { ($0, [folder] + home) }
    }
    places.append(place)
  }

  /// Whether it is a folder that changes for reasons of its own, as a home or a tool's hidden one does.
  private static func isCommonGround(_ place: Place) -> Bool {
    guard case .folder = place.form else { return false }
    let name = place.path.text.split(separator: "/").last ?? ""
    return name.hasPrefix(".") && name.contains { $0 != "." } || isOfSession(place.word.text)
  }

  private static func isOfSession(_ name: String) -> Bool {
    !name.contains("/") && sessionVariables.contains { $0.hasSuffix("_") ? name.hasPrefix($0) : name == $0 }
  }
}
