import SheenDetection
import SheenSystem

/// The files and folders that a command names, or that the scripts which it names do.
struct NamedPlaces {
  private static let mostPlaces: Int = 50
  private static let mostWords: Int = 5000
  private static let longestScript: Int = 64 << 10
  private static let scriptEndings: [String] = "sh bash zsh py rb pl js mjs ts php lua R jl awk sql mk"
    .split(separator: " ").map { "." + $0 }
  private static let commonVariables: [String] = ["HOME", "PWD", "OLDPWD", "TMPDIR", "XDG_"]
  static let makefiles: [String] = ["GNUmakefile", "makefile", "Makefile"]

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
      [$0] + Mentions.words(in: Array($0.bytes.prefix(Self.longestScript)))
    }
    pending = (command.prefix(1) + program + arguments.prefix(Self.mostWords)).map { ($0, [folder]) }[...]
    while let (word, bases) = pending.popFirst(), places.count < Self.mostPlaces, words.count < Self.mostWords {
      guard !word.bytes.isEmpty, words.insert(word).inserted else { continue }
      guard lister.takeEntry() else { return }
      follow(word, from: bases)
    }
  }

  private mutating func follow(_ word: SystemString, from bases: [SystemString]) {
    if ["make", "gmake"].contains(word.text.filePart) {
      pending += Self.makefiles.map { (SystemString($0), [folder]) }
    }
    let found = Mentions.readings(of: word, environment: environmentValue).lazy.flatMap { reading in
      bases.lazy.compactMap { Place(word, readAs: reading, from: $0) }
    }
    guard let place = found.first, !Self.isCommonGround(place) else { return }
    places.append(place)
    guard pending.count < Self.mostWords else { return }
    let home = place.path.enclosingFolder.flatMap { $0 == folder ? nil : [$0] } ?? []
    pending += Mentions.words(in: Self.script(at: place.path)).map { ($0, [folder] + home) }
  }

  /// Whether it is a folder that changes for reasons of its own, as a home or a tool's hidden one does.
  private static func isCommonGround(_ place: Place) -> Bool {
    guard case .folder = place.form else { return false }
    let name = place.path.text.split(separator: "/").last ?? ""
    return name.hasPrefix(".") && name.contains { $0 != "." }
      || commonVariables.contains(where: place.word.text.hasPrefix) && !place.word.text.contains("/")
  }

  /// Empty for any other file. One that is neither named as a script nor can be run is never opened: it may be a secret.
  private static func script(at path: SystemString) -> [UInt8] {
    let isNamedSo = makefiles.contains(path.text.filePart) || scriptEndings.contains(where: path.text.hasSuffix)
    guard let status = FileStatus(path: path), status.isRegular, status.size <= longestScript,
      isNamedSo || status.permissions & 0o111 != 0, let file = try? Descriptor(opening: path, .nonBlocking)
    else { return [] }
    defer { file.close() }
    let bytes = (try? file.readAll(limit: longestScript)) ?? []
    return isNamedSo || bytes.starts(with: "#!".utf8) ? bytes : []
  }
}
