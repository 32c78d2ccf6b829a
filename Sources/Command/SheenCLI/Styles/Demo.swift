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
    ownFlags: [
      .duration, .value, .fail, .set, .speed, .plugin, .width, .rows, .template, .graphics, .color, .noMotion, .clear,
    ],
    examples: ["sheen demo", "sheen demo retro --set color=hotpink --duration 2s", "sheen demo zip --value unknown"],
    run: { try Demo($0).play() })
}

private struct Demo {
  private typealias Performer = (name: String, style: any Style)

  private enum Course: Equatable {
    case rising, unknown
    case held(Double)
  }

  private static let secondsPerScreenful: Double = 4
  private static let pace: Easing = .init(0.3, 0.15, 0.6, 0.85)
  private static let shareAtFailure: Double = 0.7

  private let performers: [Performer]
  private let display: ProgressDisplay
  private var barOptions: BarOptions
  private let duration: Double?
  private let course: Course
  private let fails: Bool

  init(_ arguments: Arguments) throws {
    var options = try arguments.displayOptions()
    options.reporting = .always
    options.firstFrameDelay = .zero
    options.playsWholeOutro = true
    options.joinsEnclosingBar = false
    barOptions = try arguments.barOptions()
    barOptions.template = try barOptions.template ?? Template("{label}  {bar} {percent}")
    duration = try arguments.duration(.duration)
    course = try arguments.read(.value) { try Spelling.value($0).map(Course.held) ?? .unknown } ?? .rising
    fails = arguments.has(.fail)
    performers = try Self.performers(arguments)
    barOptions.spacing = performers.count > 1 ? 1 : 0
    display = ProgressDisplay(options, viewer: options.viewerByAsking())
  }

  func play() {
    let screenfuls = screenfuls
    let length = duration.map { $0 / Double(screenfuls.count) } ?? Self.secondsPerScreenful
    for screenful in screenfuls { play(screenful, for: display.mode == .live ? length : 0) }
  }

  private func play(_ screenful: [Performer], for length: Double) {
    let width = performers.map(\.name.count).max() ?? 0
    let bars = screenful.map {
      ProgressBar(
        style: $0.style, label: $0.name.padded(to: width),
        unit: .fraction,
        options: barOptions, display: display)
    }
    let start = monotonicTime()
    var share = 0.0
    while share < 1 {
      share = length > 0 ? min(1, (monotonicTime() - start) / length) : 1
      for bar in bars where course != .unknown { bar.set(fraction: value(at: share), transition: .instant) }
      sleep(until: min(start + length, monotonicTime() + 0.005))
    }
    for bar in bars { bar.endWithoutWaiting(fails ? .failed : course == .rising ? .complete : .stopped) }
    display.flush(waitingForStyles: true)
  }

  private func value(at share: Double) -> Double {
    switch course {
    case .rising: Self.pace(share) * (fails ? Self.shareAtFailure : 1)
    case .unknown: 0
    case .held(let value): value
    }
  }

  /// The performers, in groups that fit the window.
  private var screenfuls: [[Performer]] {
    let windowRows = WindowSize(of: .standardError).rows
    // Under a multiplexer the bars are pinned, and get two thirds of the window.
    let room = display.viewer.profile.isMultiplexed ? windowRows * 2 / 3 : windowRows - 2
    var groups: [[Performer]] = []
    var used = 0
    for performer in performers {
      let rows = barOptions.spacing + (barOptions.rows ?? display.viewer.standIn(for: performer.style).layout.rows)
      if groups.isEmpty || used + rows > room {
        groups.append([])
        used = 0
      }
      groups[groups.count - 1].append(performer)
      used += rows
    }
    return groups
  }

  private static func performers(_ arguments: Arguments) throws -> [Performer] {
    let catalog = arguments.catalog
    let playsAll = arguments.operands.isEmpty
    let definitions =
      playsAll
      ? catalog.entries.map(\.definition) : try arguments.operands.map { try catalog.definition(named: $0.text) }
    for failure in playsAll ? catalog.failures : [catalog.explicitFailure].compactMap({ $0 }) {
      complain("warning: \(failure)")
    }
    let settings = try arguments.styleOptions()
    let known = Set(definitions.flatMap(\.options).map { $0.name.lowercased() })
    return try definitions.compactMap { definition in
      // An option that no style has goes to each, which then refuses it.
      let own = settings.filter { key, _ in
        !known.contains(key) || definition.options.contains { $0.name.lowercased() == key }
      }
      do {
        return (definition.name, try definition.adjusted(by: arguments, options: own).makeStyle())
      } catch  where playsAll && (error is PluginError || definition.library != nil && !own.isEmpty) {
        complain("warning: \(error)")
        return nil
      }
    }
  }
}
