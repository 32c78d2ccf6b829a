import SheenSystem

/// A script, or a small file such as a list or one of settings.
struct ShortText {
  static let longestScript: Int = 64 << 10
  static let makefiles: [String] = ["GNUmakefile", "makefile", "Makefile"]
  /// The kernel's files, which may act when they are read, claim a size of 0 or of one byte more than this.
  private static let longestOther: Int = 4095
  private static let scriptEndings: [String] = "sh bash zsh py rb pl js mjs ts php lua R jl awk sql mk"
    .split(separator: " ").map { "." + $0 }
  private static let settingsEndings: [String] = [".toml", ".ini", ".cfg", ".conf", ".yml", ".yaml"]
  private static let permissions: (toRun: UInt32, ofOthers: UInt32) = (0o111, 0o044)

  /// Empty for one that is hidden or private, and no script. That may be a secret, and is not opened.
  let bytes: [UInt8]

  /// Nil for any other file.
  init?(at path: SystemString, isHidden: Bool) {
    guard let status = FileStatus(path: path), status.isRegular, (1...Self.longestScript).contains(status.size) else {
      return nil
    }
    let name = path.text.filePart
    let isScript =
      Self.makefiles.contains(name) || Self.scriptEndings.contains(where: name.hasSuffix)
      || !isHidden && status.permissions & Self.permissions.toRun != 0
    let isOpen = !isHidden && status.permissions & Self.permissions.ofOthers != 0
    guard isScript || Self.settingsEndings.contains(where: name.hasSuffix) || status.size <= Self.longestOther else {
      return nil
    }
    guard isScript || isOpen else {
      bytes = []
      return
    }
    guard let file = try? Descriptor(opening: path, .nonBlocking) else { return nil }
    defer { file.close() }
    guard let bytes = try? file.readAll(limit: Self.longestScript), !bytes.contains(0) else { return nil }
    self.bytes = bytes
  }
}
