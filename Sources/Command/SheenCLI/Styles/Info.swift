import SheenKit

extension Command {
  static let info: Command = .init(
    name: "info", operands: "STYLE", operandCount: 1...1, completion: .style,
    summary: "Show a style's options and timing",
    details: [
      "The intro is the time until the motion repeats, the period is one repetition, and the outro is the closing animation. They follow from the options, so --set applies."
    ],
    ownFlags: [.json, .set, .speed, .plugin],
    examples: ["sheen info retro", "sheen info rainbow --set waves=5 --json"],
    run: describeStyle)
}

private struct Description: Encodable {
  struct Option: Encodable {
    let name: String
    let type: String
    /// As `--set` takes it.
    let `default`: String
    let range: String?
    let summary: String
  }

  let name: String
  let summary: String
  let origin: String
  let width: Double
  let height: Double
  let rows: Int
  let intro: Double
  let period: Double
  let outro: Double
  let options: [Option]
}

private func describeStyle(_ arguments: Arguments) throws {
  let definition = try arguments.definition(named: arguments.operands[0].text)
  let style = try definition.style(for: arguments)
  let layout = style.layout
  let timing = style.timing
  guard !arguments.has(.json) else {
    func tidy(_ seconds: Double) -> Double { (seconds * 1e9).rounded() / 1e9 }
    let options = definition.options.map {
      Description.Option(
        name: $0.name, type: $0.kind.name, default: $0.defaultValue.spelling,
        range: $0.suggestions.isEmpty ? $0.kind.range : $0.typeInWords, summary: $0.summary)
    }
    return try say(
      json: Description(
        name: definition.name, summary: definition.summary, origin: definition.origin, width: layout.size.width,
        height: layout.size.height,
        rows: layout.rows, intro: tidy(timing.intro), period: tidy(timing.period), outro: tidy(timing.outro),
        options: options))
  }
  let facts = [
    ("origin", definition.origin.harmless),
    (
      "size",
      "\(layout.size.width.spelled())x\(layout.size.height.spelled()) pixels, or \(layout.rows) row\(layout.rows == 1 ? "" : "s")"
    ),
    (
      "timing",
      "intro \(timing.intro.spelled()) s, period \(timing.period.spelled()) s, outro \(timing.outro.spelled()) s"
    ),
  ]
  let options = table(
    definition.options.flatMap { [($0.name, "\($0.defaultInWords) (\($0.typeInWords))"), ("", $0.summary)] })
  try say(
    (["\(definition.name): \(definition.summary)", ""] + table(facts)
      + (options.isEmpty ? [] : ["", "Options, with their defaults:"] + options)).joined(separator: "\n"))
}
