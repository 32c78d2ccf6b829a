import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem

/// A flag that changes only what live bars show, and so may have a default in the settings file.
struct Appearance<Value: Sendable>: Sendable {
  let flag: Flag
  /// The variables that beat the file.
  var variables: [String] = []
  let parse: @Sendable (String) throws -> Value
}

extension Appearance where Value == Void {
  static let all: [(flag: Flag, check: @Sendable (String) throws -> Void)] = [
    (.style, { _ in }), Appearance<Int>.width.rule, Appearance<Int>.rows.rule, Appearance<Template>.template.rule,
    Appearance<Graphics>.graphics.rule, Appearance<ColorChoice>.color.rule, Appearance<Double>.interval.rule,
    Appearance<Bool>.noMotion.rule, Appearance<Bool>.clear.rule, Appearance<Bool>.pin.rule, Appearance<Bool>.noPin.rule,
    Appearance<Bool>.noHistory.rule,
  ]
}

extension Appearance {
  static var width: Appearance<Int> { .init(flag: .width) { try Spelling.integer($0, in: 1...10_000) } }
  static var rows: Appearance<Int> { .init(flag: .rows) { try Spelling.integer($0, in: 1...64) } }
  static var template: Appearance<Template> { .init(flag: .template) { try Template($0) } }
  static var interval: Appearance<Double> { .init(flag: .interval) { try Spelling.duration($0) } }
  static var noMotion: Appearance<Bool> {
    .init(flag: .noMotion, variables: ["SHEEN_MOTION"]) { try Spelling.flag($0) }
  }
  static var clear: Appearance<Bool> { .init(flag: .clear) { try Spelling.flag($0) } }
  static var pin: Appearance<Bool> { .init(flag: .pin) { try Spelling.flag($0) } }
  static var noPin: Appearance<Bool> { .init(flag: .noPin, variables: ["SHEEN_PIN"]) { try Spelling.flag($0) } }
  static var noHistory: Appearance<Bool> {
    .init(flag: .noHistory, variables: ["SHEEN_HISTORY"]) { try Spelling.flag($0) }
  }

  static var graphics: Appearance<Graphics> {
    .init(flag: .graphics, variables: ["SHEEN_GRAPHICS"]) { try Spelling.choice($0, kind: "mode") }
  }

  static var color: Appearance<ColorChoice> {
    .init(flag: .color, variables: ["NO_COLOR", "FORCE_COLOR", "CLICOLOR"]) { try Spelling.choice($0, kind: "choice") }
  }

  fileprivate var rule: (flag: Flag, check: @Sendable (String) throws -> Void) { (flag, { _ = try parse($0) }) }
}

extension SettingsFile {
  static let current: SettingsFile = .init(environment: environmentValue) { key, value in
    guard let appearance = Appearance<Void>.all.first(where: { $0.flag.name == key }) else {
      throw UnknownNameError("default", key, among: Appearance<Void>.all.map(\.flag.name))
    }
    try appearance.check(value)
  }

  subscript(flag: Flag) -> INIFile.Entry? { self[flag.name] }
}

extension Arguments {
  /// From the flag, or else from the settings file, unless the environment has something to say.
  func value<Value>(_ appearance: Appearance<Value>) throws -> Value? {
    let flag = appearance.flag
    if has(flag) { return try flag.value == nil ? appearance.parse("true") : read(flag, appearance.parse) }
    guard let entry = SettingsFile.current[flag],
      appearance.variables.allSatisfy({ environmentValue($0) == nil })
    else { return nil }
    return try appearance.parse(entry.value)
  }
}
