import SheenDetection
import SheenSystem

/// Where one of a job's words leads.
struct Place {
  enum Form {
    case file, folder, unopened
    /// A script or a file of settings, with what it held at the job's start.
    case text(ScriptSettings)
    /// The files of a folder whose names start and end so.
    case pattern(start: ListedFile.Part, end: ListedFile.Part, isDeep: Bool)
  }

  /// A folder with more entries is not sized.
  static let mostEntries: Int = 10_000
  private static let star: UInt8 = .init(ascii: "*")
  private static let slash: UInt8 = .init(ascii: "/")

  /// It is known by this from one run to the next.
  let word: SystemString
  let path: SystemString
  var form: Form
  /// How its files are compared, if it has several.
  var collection: InputGroup.Collection = .init()
  /// As an `InputGroup` is, if it has one file.
  var isWatched: Bool = false

  /// Nil where that is not known in time.
  func group(by lister: inout FileLister) -> InputGroup? {
    guard let files = filesAround(by: &lister) else { return nil }
    return switch form {
    case .file: single(files, .file)
    case .unopened: single(files, .unopened)
    case .text(let settings): single(files, .settings(settings))
    case .folder: several(files)
    case .pattern(let start, let end, _):
      several(files.filter { $0.name.starts(with: start) && $0.name.suffix(end.count) == end })
    }
  }

  /// Whether it reaches into the folders within its folder. Nil for one file.
  var isDeep: Bool? {
    switch form {
    case .file, .unopened, .text: nil
    case .folder: true
    case .pattern(_, _, let isDeep): isDeep
    }
  }

  var isWholeFolder: Bool {
    if case .pattern(let start, let end, _) = form { start.isEmpty && end.isEmpty } else { isDeep == true }
  }

  /// Whether it lies in that folder, or reaches into it. It goes by how the paths are spelled.
  func sharesFiles(with folder: Place) -> Bool {
    let (own, other) = (pathParts, folder.pathParts)
    return own.starts(with: other) || isDeep == true && other.starts(with: own)
  }

  private var pathParts: [ListedFile.Part] {
    path.bytes.split(separator: Self.slash).filter { !$0.elementsEqual(".".utf8) }
  }

  /// Its file, or all that it reaches in its folder, whether or not they match. Nil where that is not known in time.
  func filesAround(by lister: inout FileLister) -> [ListedFile]? {
    guard let isDeep else { return FileStatus(path: path).map { [ListedFile(path, $0)] } ?? [] }
    return isDeep ? lister.tree(at: path, limit: Self.mostEntries) : lister.files(in: path, limit: Self.mostEntries)
  }

  private func single(_ files: [ListedFile], _ form: InputGroup.Form) -> InputGroup {
    InputGroup(word: word.bytes, files: files, form: form, isWatched: isWatched)
  }

  private func several(_ files: [ListedFile]) -> InputGroup {
    InputGroup(word: word.bytes, files: files, form: .collection(collection))
  }
}

extension Place {
  /// Where a word leads if it is read as `reading`, from that folder. Nil for nothing, or a device.
  init?(_ word: SystemString, readAs reading: SystemString, from base: SystemString) {
    let (path, pattern) = Self.pattern(in: reading.bytes, from: base) ?? (base.appending(reading), nil)
    guard let status = FileStatus(path: path), status.isRegular && pattern == nil || status.isDirectory else {
      return nil
    }
    self.init(word: word, path: path, form: pattern ?? (status.isRegular ? .file : .folder))
  }

  /// Only a star that comes before a dot or after a slash is taken for one, and not for arithmetic.
  private static func pattern(in text: [UInt8], from base: SystemString) -> (folder: SystemString, Form?)? {
    guard let first = text.firstIndex(of: star), let last = text.lastIndex(of: star),
      text[(last + 1)...].starts(with: ".".utf8) || text[..<first].contains(slash)
    else { return nil }
    let folderEnd = text[..<first].lastIndex(of: slash).map { $0 + 1 } ?? 0
    // The root is what remains of `${folder}/*.csv`.
    guard folderEnd != 1 else { return nil }
    let nameStart = text.lastIndex(of: slash).map { $0 + 1 } ?? 0
    let name = text[nameStart...]
    let end = name.lastIndex(of: star).map { name[($0 + 1)...] } ?? []
    let form = Form.pattern(start: name.prefix { $0 != star }, end: end, isDeep: nameStart > folderEnd)
    return (folderEnd == 0 ? base : base.appending(SystemString(bytes: text[..<folderEnd])), form)
  }
}
