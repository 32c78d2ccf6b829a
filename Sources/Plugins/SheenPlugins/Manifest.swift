import CSheenPlugin
import SheenKit
import SheenPictures
import SheenSystem

/// What a plugin says of one of its styles. None of it is trusted until `parameters` has checked it.
struct StyleManifest: Sendable {
  let name: String
  let summary: String
  let options: [OptionManifest]

  /// Pictures that its defaults name are read from `folder`, and from nowhere else.
  func parameters(withPicturesIn folder: String) throws(PluginFault) -> [StyleDefinition.Parameter] {
    try parameters { name in
      guard let path = (folder + name).resolvedPath, let root = folder.resolvedPath, path.hasPrefix(root + "/"),
        !name.split(separator: "/").contains(".."), FileStatus(path: path)?.isRegular == true
      else { throw OptionError.refused(reason: "'\(name)' is no file in the plugin's own folder") }
      var picture = try Picture(file: path)
      picture.name = name
      return picture
    }
  }

  func kinds() throws(PluginFault) -> [OptionKind] { try parameters { _ in .blank }.map(\.kind) }

  private func parameters(_ loadPicture: @escaping PictureLoader) throws(PluginFault) -> [StyleDefinition.Parameter] {
    guard Self.isName(name) else { throw .badStyleName(name) }
    var parameters: [StyleDefinition.Parameter] = []
    for option in options { parameters.append(try parameter(for: option, after: parameters, loadPicture)) }
    return parameters
  }

  private func parameter(
    for option: OptionManifest, after others: [StyleDefinition.Parameter], _ loadPicture: @escaping PictureLoader
  ) throws(PluginFault)
    -> StyleDefinition.Parameter
  {
    // C and Rust cannot have a hyphen in a name.
    let key = String(option.name.map { $0 == "_" ? "-" : $0 })
    func fault(_ fault: PluginFault.OptionFault) -> PluginFault { .badOption(key, ofStyle: name, fault) }
    let isTaken = others.contains { $0.name.lowercased() == key.lowercased() }
    guard Self.isName(key), !isTaken else { throw fault(.badName) }
    guard option.minimum <= option.maximum else { throw fault(.reversedLimits) }
    guard let kind = OptionKind(type: option.type, limits: option.minimum...option.maximum, choices: option.choices)
    else { throw fault(.unknownType(option.type)) }
    do {
      let value = try kind.parse(option.defaultValue, loadPicture: loadPicture)
      return StyleDefinition.Parameter(name: key, summary: option.summary.harmless, kind: kind, defaultValue: value)
    } catch {
      throw fault(.badDefault(reason: "\(error)"))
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
