import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem
import SheenTerminal

extension Flag {
  fileprivate static let duration: Flag = .init(
    "duration", value: "T", "How long the whole demo plays; by default 4 s for each screenful")
  fileprivate static let value: Flag = .init("value", value: "V", "Hold one value, such as 60% or unknown")
  fileprivate static let fail: Flag = .init("fail", "End in a failure")
}

extension Command {
  static let demo: Command = .init(
    name: "demo", operands: "[STYLE...]", operandCount: 0 ... .max, completion: .style,
    summary: "Play styles, by default all of them",
    details: ["With several styles, --set applies to each that has the option."],
    flags: [.duration, .value, .fail, .set, .plugin, .width, .rows, .template, .graphics, .color, .noMotion, .clear],
    examples: ["sheen demo", "sheen demo retro --set color=hotpink --duration 2s", "sheen demo zip --value unknown"],
    run: { try Demo($0).play() })
}

private struct Demo {
  private static let steps: Int = 10_000

  private var performers: [(name: String, style: any Style)] = []
  private var options: ProgressDisplay.Options
  private var barOptions: BarOptions
  private let duration: Double?
  /// The outer nil lets the value run from 0 to 1.
  private let value: Double??
  private let fails: Bool

  init(_ arguments: Arguments) throws {
    options = try arguments.displayOptions()
    barOptions = try arguments.barOptions()
    duration = try arguments.duration(.duration)
    value = try arguments.read(.value, Spelling.value)
    fails = try arguments.has(.fail)
    barOptions.template = try barOptions.template ?? Template("{label}  {bar} {percent}")
    options.reporting = .always
    options.firstFrameDelay = 0
    options.playsWholeOutro = true

    let catalog = arguments.catalog
    let definitions =
      arguments.operands.isEmpty
      ? catalog.entries.map(\.definition) : try arguments.operands.map { try catalog.definition(named: $0.text) }
    for failure in arguments.operands.isEmpty ? catalog.failures : [catalog.explicitFailure].compactMap({ $0 }) {
      complain("warning: \(failure)")
    }
    let settings = try arguments.styleOptions()
    let known = Set(definitions.flatMap(\.parameters).map { $0.name.lowercased() })
    for definition in definitions {
      let own = settings.filter { key, _ in
        !known.contains(key) || definition.parameters.contains { $0.name.lowercased() == key }
      }
      do { performers.append((definition.name, try definition.style(reading: own))) } catch let error as PluginError
        where arguments.operands.isEmpty
      {
        complain("warning: \(error)")
      }
    }
    barOptions.spacing = performers.count > 1 ? 1 : 0
    var profile = options.detectedProfile
    if options.graphics == .auto { profile.refineByAsking() }
    options.profile = profile
  }

  func play() {
    let display = ProgressDisplay(options, renderer: .pixels)
    let screenfuls = screenfuls
    let width = performers.map(\.name.count).max() ?? 0
    for screenful in screenfuls {
      let bars = screenful.map {
        ProgressBar(
          total: value == .some(nil) ? nil : Self.steps, style: performers[$0].style,
          label: performers[$0].name.padded(to: width), unit: .fraction,
          options: barOptions, display: display)
      }
      let length = display.mode == .live ? duration.map { $0 / Double(screenfuls.count) } ?? 4 : 0
      let start = monotonicTime()
      var share = 0.0
      while share < 1 {
        share = length > 0 ? min(1, (monotonicTime() - start) / length) : 1
        let shown = (value ?? Easing(0.3, 0.15, 0.6, 0.85)(share) * (fails ? 0.7 : 1)) ?? 0
        for bar in bars { bar.set(Int((shown * Double(Self.steps)).rounded()), transition: .instant) }
        sleep(until: min(start + length, monotonicTime() + 0.005))
      }
      for bar in bars { bar.end(fails ? .failed : value == nil ? .complete : .stopped) }
      display.waitForSlowStyle()
    }
  }

  /// The performers' indices, in groups that fit the window.
  private var screenfuls: [[Int]] {
    let room = WindowSize(of: .standardError).rows - 2
    var groups: [[Int]] = []
    var used = room
    for (index, performer) in performers.enumerated() {
      let rows =
        barOptions.spacing
        + (barOptions.rows
          ?? Viewer(options.detectedProfile, renderer: .pixels).standIn(for: performer.style).layout.rows)
      if groups.isEmpty || used + rows > room {
        groups = groups + [[]]
        used = 0
      }
      groups[groups.count - 1].append(index)
      used += rows
    }
    return groups
  }
}
