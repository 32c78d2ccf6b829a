import SheenKit
import SheenPictures
import SheenSVG
import SheenSystem

/// Something is wrong in the settings file. It is no `InputError`, as it must never stop a live command.
package struct SettingsError: Error, CustomStringConvertible {
  package let path: String
  package let line: Int?
  let underlying: any Error

  package var description: String { "\(path): " + (line.map { "line \($0): " } ?? "") + "\(underlying)" }
}

/// The user's defaults and presets. Whatever can be read of the file is used.
package struct SettingsFile: Sendable {
  private static let sizeLimit: Int = 1 << 20

  /// Nil when there is no home.
  package let path: String?
  private let home: String?
  package private(set) var exists: Bool = false
  /// The first thing that is wrong with it, but for a preset's values, which are read only when it is used.
  package private(set) var problem: SettingsError?
  private var defaults: [String: INIFile.Entry] = [:]
  private var sections: [(name: String, entries: [INIFile.Entry])] = []
  /// By name, in lower case.
  private var sectionNumbers: [String: Int] = [:]

  /// `checkDefault` is given each key of `[defaults]`, as its flag is named, with its value.
  package init(environment: (String) -> String?, checkDefault: (_ key: String, _ value: String) throws -> Void) {
    path = baseFolder("XDG_CONFIG_HOME", usual: ".config", environment: environment).map { $0 + "/sheen/config" }
    home = environment("HOME")
    guard let path, let status = FileStatus(path: path) else { return }
    exists = true
    do {
      guard status.isRegular else { throw UsageError("it is not a file", fix: "replace it with one") }
      guard status.size <= Self.sizeLimit else { throw UsageError("it is over 1 MiB", fix: "shorten it") }
      let bytes = try Descriptor.contents(of: path)
      guard !bytes.contains(0), let text = String(validating: bytes, as: UTF8.self) else {
        throw UsageError("it is not UTF-8", fix: "save it as that")
      }
      read(INIFile(text), checkDefault: checkDefault)
    } catch {
      note(error, at: nil)
    }
  }

  /// What `[defaults]` gives for a key. It has been checked.
  package subscript(key: String) -> INIFile.Entry? { defaults[key] }

  package var presets: [StyleCatalog.Preset] {
    sections.map { name, entries in StyleCatalog.Preset(name: name) { try definition(of: name, entries, find: $0) } }
  }

  package func error(_ underlying: any Error, at line: Int?) -> SettingsError {
    underlying as? SettingsError ?? SettingsError(path: path ?? "", line: line, underlying: underlying)
  }

  private mutating func read(_ file: INIFile, checkDefault: (String, String) throws -> Void) {
    if let line = file.firstBadLine {
      note(
        UsageError(
          "this is neither [a section] nor KEY = VALUE", fix: "mend it, or start it with # to make it a comment"),
        at: line)
    }
    for entry in file.entries {
      do { try take(entry, checkDefault: checkDefault) } catch { note(error, at: entry.line) }
    }
  }

  private mutating func take(_ entry: INIFile.Entry, checkDefault: (String, String) throws -> Void) throws {
    let words = entry.section.split(maxSplits: 1, whereSeparator: \.isWhitespace)
    if words.count == 2 && words[0].lowercased() == "style" {
      let name = words[1].filter { $0 != "\"" }.trimmed.harmless
      let index = sectionNumbers[name.lowercased()] ?? sections.count
      sectionNumbers[name.lowercased()] = index
      if index == sections.count { sections.append((name, [])) }
      return sections[index].entries.append(entry)
    }
    guard ["", "defaults"].contains(entry.section.lowercased()) else {
      throw UsageError("there is no section [\(entry.section)]", fix: "write [defaults] or [style NAME]")
    }
    let key = Self.plain(entry.key)
    try checkDefault(key, entry.value)
    defaults[key] = entry
  }

  private mutating func note(_ error: any Error, at line: Int?) {
    if line ?? 0 < problem.map({ $0.line ?? 0 }) ?? .max { problem = self.error(error, at: line) }
  }

  private func definition(of name: String, _ entries: [INIFile.Entry], find: (String) throws -> StyleDefinition) throws
    -> StyleDefinition
  {
    var line = entries[0].line
    do {
      let baseEntry = entries.last { Self.plain($0.key) == "base" }
      line = baseEntry?.line ?? line
      // A preset that bears a style's name and has no base changes that style.
      guard let base = try baseEntry.map({ try find($0.value) }) ?? (try? find(name)) else {
        throw UsageError("the preset '\(name)' has no base", fix: "add a line such as 'base = retro'")
      }
      var preset = base
      let names = base.options.map(\.name)
      for entry in entries where Self.plain(entry.key) != "base" {
        line = entry.line
        let option = try base.option(named: names.contains(entry.key) ? entry.key : Self.plain(entry.key))
        preset = try preset.setting(
          [option.name: option.isPath ? resolved(entry.value) : entry.value],
          loadShape: { try Shape(svgFile: resolved($0)) }, loadPicture: { try Picture(file: resolved($0)) })
      }
      preset.name = name
      preset.summary = "A preset of \(base.name)"
      preset.library = path
      preset.locate = { self.error($0, at: entries[0].line) }
      return preset
    } catch {
      throw self.error(error, at: line)
    }
  }

  /// Paths are relative to the file.
  private func resolved(_ file: String) -> String {
    if file.hasPrefix("~/"), let home { return home + file.dropFirst() }
    return file.hasPrefix("/") ? file : (path?.folderPart ?? "") + file
  }

  /// A key may be written as its flag is, in any letter case, and with underscores.
  private static func plain(_ key: String) -> String {
    String(key.lowercased().drop { $0 == "-" }.map { $0 == "_" ? "-" : $0 })
  }
}
