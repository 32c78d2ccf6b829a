import CSheenPlugin
import SheenKit

/// What a plugin says of one of its styles. None of it is trusted until `parameters` has checked it.
struct StyleManifest: Sendable {
  let name: String
  let summary: String
  let options: [OptionManifest]

  func parameters() throws(StyleError) -> [StyleDefinition.Parameter] {
    guard Self.isName(name) else {
      throw StyleError("names a style '\(name)'; use 1 to 64 letters, digits, hyphens and underscores")
    }
    var seen: Set<String> = []
    return try options.map { (option: OptionManifest) throws(StyleError) -> StyleDefinition.Parameter in
      let key: String = String(option.name.map { $0 == "_" ? "-" : $0 })
      do {
        guard Self.isName(key), seen.insert(key.lowercased()).inserted else {
          throw StyleError("its name is used twice, or is not letters, digits and hyphens")
        }
        let kind: OptionKind = try OptionKind(
          type: option.type, minimum: option.minimum, maximum: option.maximum, choices: option.choices)
        return StyleDefinition.Parameter(
          name: key, summary: option.summary.harmless, kind: kind, defaultValue: try kind.parse(option.defaultValue))
      } catch {
        throw StyleError("declares the option '\(key)' of '\(name)' wrongly: \(error)")
      }
    }
  }

  static func isName(_ text: String) -> Bool {
    (1...64).contains(text.utf8.count) && text.first != "-"
      && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) }
  }
}

struct OptionManifest: Sendable {
  let name: String
  let summary: String
  let defaultValue: String
  let choices: String
  let type: Int
  let minimum: Double
  let maximum: Double
}

extension OptionManifest {
  init(_ c: SheenOption) {
    self.init(
      name: String(plugin: c.name, limit: 256), summary: String(plugin: c.summary, limit: 1024),
      defaultValue: String(plugin: c.default_value, limit: 1 << 20), choices: String(plugin: c.choices, limit: 4096),
      type: Int(c.type),
      minimum: c.minimum, maximum: c.maximum)
  }
}
