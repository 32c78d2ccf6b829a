import SheenSystem
import SheenText

/// What is known of how a program reads. One that is not listed must show that it reads in order.
struct Habits: Sendable {
  enum Reading: Sendable {
    /// It works as it reads, from start to end.
    case streams
    /// How far it has read says nothing of its work.
    case opaque
    /// It may seek about. If it is seen to read in order, that is its work.
    case mayStream
    case unknown
  }

  var reading: Reading = .unknown
  /// Whether it reads all that is in the folders among its arguments.
  var entersFolders: Bool = false
  /// Whether the last argument is where things go.
  var hasDestination: Bool = false
  /// Whether the first is.
  var startsWithDestination: Bool = false
  /// Whether it takes its arguments in an order of its own.
  var reorders: Bool = false
  /// Whether it may copy in one long system call, during which only its output's size moves.
  var copiesInKernel: Bool = false
  /// Whether it passes over files that the destination has already.
  var skipsUnchanged: Bool = false
  /// Whether it can take in tens of megabytes long before it works on them.
  var readsAhead: Bool = false
  /// Whether it goes by their names to skip compressed files or plain ones, or to store them as they are.
  var mindsEndings: Bool = false
  /// What a compressor adds to a file's name.
  var outputEnding: String?
  /// Whether a better meter of its own may be about to appear.
  var printsMeter: Bool = false
  /// Whether a key makes it leave off, with success and maybe without a word.
  var quitsAtKey: Bool = false
  /// The starts of the arguments with which it reads only part of its input.
  var narrowing: [String] = ["--exclude", "--include"]
  /// The same as letters, which may be bundled. With some, it reads its input twice.
  var narrowingLetters: String = ""
  /// For what takes more than a list to tell.
  var narrowsOtherwise: @Sendable ([String]) -> Bool = { _ in false }
  /// The environment variable from which it takes more flags.
  var optionsVariable: String?
  /// The flags whose value is the folder that later names are in.
  var folderFlags: [String] = []
  /// The flags whose value is a place to write.
  var outputFlags: [String] = ["-o", "-out", "--output"]
  /// What its arguments let it leave unread.
  var skipped: @Sendable ([String]) -> Redundancy = { _ in [] }
  var links: @Sendable ([String]) -> LinkFollowing = { _ in .named }
  /// How many bytes its arguments tell it to read.
  var statedSize: @Sendable ([String]) -> Int? = { _ in nil }

  private static let filter: Habits = .init(reading: .streams)
  private static let copier: Habits = .init(
    reading: .streams, entersFolders: true, hasDestination: true, copiesInKernel: true,
    narrowing: ["--update", "--no-clobber"], narrowingLetters: "un", outputFlags: ["-t", "--target-directory"],
    skipped: { $0.hasOption(letters: "ad", words: ["--archive", "--preserve"]) ? [.holes, .links] : .holes },
    links: LinkFollowing.ofCopy)
  private static let mover: Habits = {
    var habits = copier
    habits.skipped = { _ in [.holes, .links] }
    habits.links = { _ in .none }
    return habits
  }()

  private static func compressor(_ ending: String, readsAhead: Bool = false) -> Habits {
    Habits(
      reading: .streams, readsAhead: readsAhead, mindsEndings: true, outputEnding: ending,
      links: LinkFollowing.ofCompressor)
  }

  private static let table: [(names: String, habits: Habits)] = [
    ("gzip gunzip zcat pigz", compressor(".gz")), ("bzip2 bunzip2 bzcat pbzip2 lbzip2", compressor(".bz2")),
    ("unxz xzcat", compressor(".xz")), ("unzstd zstdcat", compressor(".zst")), ("lzip", compressor(".lz")),
    ("lz4", compressor(".lz4")),
    ("xz", compressor(".xz", readsAhead: true)), ("lzma", compressor(".lzma", readsAhead: true)),
    ("zstd", compressor(".zst", readsAhead: true)), ("brotli", compressor(".br", readsAhead: true)),
    ("md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum cksum sum base64 base32 wc openssl", filter),
    ("cat", Habits(reading: .streams, copiesInKernel: true)),
    ("cp install", copier), ("mv", mover), ("unzip", Habits(reading: .mayStream)),
    (
      "scp",
      Habits(
        reading: .streams, entersFolders: true, hasDestination: true, outputFlags: ["-i", "-F"], links: { _ in .all })
    ),
    ("dd", Habits(reading: .streams, statedSize: sizeForDD)),
    (
      "zip",
      Habits(
        reading: .streams, entersFolders: true, startsWithDestination: true, mindsEndings: true,
        narrowing: ["-x", "-i", "-FS", "--exclude", "--include", "-@"], narrowingLetters: "ufTn",
        optionsVariable: "ZIPOPT", links: LinkFollowing.ofZip)
    ),
    (
      "tar bsdtar",
      Habits(
        reading: .streams, entersFolders: true,
        narrowing: [
          "--exclude", "--newer", "--after", "--listed", "--one-file", "--verify", "--update", "--files-from",
          "--no-recursion", "--starting-file", "-X", "-N", "-g", "-T", "-K",
        ],
        narrowsOtherwise: tarsBundlesNarrow, optionsVariable: "TAR_OPTIONS",
        folderFlags: ["-C", "--directory"], skipped: skippedByTar, links: LinkFollowing.ofTar)
    ),
    (
      "rsync",
      Habits(
        reading: .streams, entersFolders: true, hasDestination: true, reorders: true, skipsUnchanged: true,
        narrowing: [
          "--exclude", "--include", "--filter", "--files-from", "--link-dest", "--max-size", "--min-size", "--checksum",
          "--update", "--ignore-existing", "--size-only", "--copy-dirlinks", "--copy-unsafe-links",
        ], narrowingLetters: "cufFk", skipped: { $0.hasOption(letters: "H", words: ["--hard-links"]) ? .links : [] },
        links: LinkFollowing.ofRsync)
    ),
    (
      "ffmpeg",
      Habits(reading: .mayStream, printsMeter: true, quitsAtKey: true, narrowsOtherwise: FFmpegArguments.readsPart)
    ),
    (
      "sort shuf tac head tail less more git make xargs parallel sheen cc1 cc1plus lto1 as ld ld.gold ld.lld clang swift-frontend rustc javac",
      Habits(reading: .opaque)
    ),
  ]
  private static let byName: [Substring: Habits] = .init(
    uniqueKeysWithValues: table.flatMap { row in row.names.split(separator: " ").map { ($0, row.habits) } })

  static func of(_ name: String) -> Habits { byName[name[...]] ?? Habits() }

  func narrows(_ arguments: [String]) -> Bool {
    arguments.hasOption(letters: narrowingLetters, words: narrowing) || narrowsOtherwise(arguments)
  }

  /// Its first argument is a bundle of letters even with no hyphen. In a later one, such as `-Chome` or `-czfhome`, the
  /// letters after one that takes a value are that value.
  static func flags(ofTar arguments: [String]) -> [String] {
    arguments.enumerated().map { index, word in
      guard word.hasPrefix("-") else { return index == 0 ? "-" + word : word }
      guard !word.hasPrefix("--"), let valued = word.firstIndex(where: "bCfFgHIKLNTVX".contains) else { return word }
      return String(word[...valued])
    }
  }

  /// The value of a `C` in a bundle may stand apart from it, and would be taken for a folder to pack.
  @Sendable private static func tarsBundlesNarrow(_ arguments: [String]) -> Bool {
    flags(ofTar: arguments).filter { $0 != "-C" }.hasOption(letters: "guWXTNKC")
  }

  @Sendable private static func skippedByTar(_ arguments: [String]) -> Redundancy {
    let words = flags(ofTar: arguments)
    let holes: Redundancy = words.hasOption(letters: "S", words: ["--sparse"]) ? .holes : []
    return words.contains("--hard-dereference") ? holes : holes.union(.links)
  }

  @Sendable private static func sizeForDD(_ arguments: [String]) -> Int? {
    func text(_ key: String) -> String? { arguments.last { $0.hasPrefix(key) }.map { String($0.dropFirst(key.count)) } }
    func amount(_ text: String) -> Int? { try? Spelling.amount(text, base: text.hasSuffix("B") ? 1000 : 1024) }
    guard let count = text("count="), let blocks = amount(count),
      let blockSize = amount(text("bs=") ?? text("ibs=") ?? "512")
    else { return nil }
    let countsBytes = count.hasSuffix("B") || text("iflag=")?.split(separator: ",").contains("count_bytes") == true
    return Int(exactly: Double(blocks) * Double(countsBytes ? 1 : blockSize))
  }
}

/// The environment variable from which a program takes flags that bear on what it reads.
package func optionsVariable(of name: String) -> String? { Habits.of(name).optionsVariable }

/// Whether this is a program that is known to work its way through files.
package func streamsItsInput(_ name: String) -> Bool { Habits.of(name).reading == .streams }
