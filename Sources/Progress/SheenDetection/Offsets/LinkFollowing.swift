/// Which symbolic links a program reads through. Of any other, it copies only the link.
enum LinkFollowing: Sendable {
  case none
  /// Those among its arguments, but none inside a folder.
  case named
  case all

  @Sendable static func ofCompressor(_ words: [String]) -> LinkFollowing {
    words.hasOption(letters: "f", words: ["--force"]) ? .all : .named
  }

  @Sendable static func ofCopy(_ words: [String]) -> LinkFollowing {
    if words.hasOption(letters: "L", words: ["--dereference"]) { return .all }
    let keepsLinks = words.hasOption(letters: "adPrR", words: ["--archive", "--no-dereference", "--recursive"])
    return keepsLinks && !words.hasOption(letters: "H") ? .none : .named
  }

  @Sendable static func ofRsync(_ words: [String]) -> LinkFollowing {
    words.hasOption(letters: "L", words: ["--copy-links"]) ? .all : .none
  }

  /// An archive that it reads may always be a link.
  @Sendable static func ofTar(_ arguments: [String]) -> LinkFollowing {
    let words = Habits.flags(ofTar: arguments)
    if words.hasOption(letters: "h", words: ["--dereference"]) { return .all }
    return words.hasOption(letters: "cr", words: ["--create", "--append"]) ? .none : .named
  }

  @Sendable static func ofZip(_ words: [String]) -> LinkFollowing {
    words.hasOption(letters: "y", words: ["--symlinks"]) ? .none : .all
  }
}
