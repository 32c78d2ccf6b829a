import SheenGauge
import SheenJobs
import SheenKit
import SheenPixels
import SheenPlugins
import SheenProgress
import SheenSystem

extension Flag {
  static let style: Flag = .init(
    "style", value: "NAME", completion: .style, "By default $SHEEN_STYLE, the settings file's, or retro")
  static let label: Flag = .init("label", "N", value: "TEXT", alias: "name", "Shown before the bar; also --name")
  static let total: Flag = .init(
    "total", "s", value: "AMOUNT", alias: "size",
    "The whole of the work, or @PATH for the size of a file or folder; also --size")
  static let start: Flag = .init(
    "start", value: "AMOUNT", "Work done earlier: it counts in the percent, not in the rate")
  static let unit: Flag = .init("unit", value: "NAME", "What is counted, such as files or bytes")
  static let si: Flag = .init("si", "k", "Read and write amounts in powers of 1000")
  static let pin: Flag = .init("pin", "Keep the bars on the window's last rows")
  static let noPin: Flag = .init("no-pin", "Never use a scroll region: for terminals that lose lines in one")
  static let interval: Flag = .init(
    "interval", "i", value: "T", "The time between changes of the numbers, between plain lines, or between events")
  static let width: Flag = .init("width", "w", value: "CELLS", "The width of the whole line")
  static let rows: Flag = .init("rows", value: "N", "The height of the bar")
  static let template: Flag = .init(
    "template", value: "TEXT",
    "The columns: {label} {bar} {percent} {count} {total} {rate} {elapsed} {eta} {finish} {message} {mark} {amount} {time}"
  )
  static let expect: Flag = .init(
    "expect", value: "T", "With no known progress, fill over this time, staying under 95% until the end")
  static let graphics: Flag = .init(
    "graphics", value: "MODE", completion: .oneOf(Graphics.allCases.map(\.rawValue)),
    "auto, cells, kitty, sixel or iterm")
  static let color: Flag = .init(
    "color", value: "WHEN", completion: .oneOf(ColorChoice.allCases.map(\.rawValue)), "auto, always or never")
  static let noMotion: Flag = .init("no-motion", "No decorative movement")
  static let clear: Flag = .init("clear", "Erase the bar at the end")
  static let quiet: Flag = .init("quiet", "q", "Draw nothing")
  static let force: Flag = .init("force", "f", "Write plain lines when standard error is no terminal")

  static let liveTitle: String = "Flags of every live bar"
  static let live: [Flag] = [
    style, set, speed, plugin, label, total, start, unit, si, width, rows, template, expect, interval, pin, noPin,
    graphics, color, noMotion, clear, quiet, force, events,
  ]
}

extension Arguments {
  var liveStyleName: String { self[.style] ?? Self.styleVariable ?? SettingsFile.current[.style]?.value ?? "retro" }

  private static var styleVariable: String? { environmentValue("SHEEN_STYLE") }

  /// It also warns of what is wrong with the settings file, so call it once.
  func displayOptions() throws -> ProgressDisplay.Options {
    var options = ProgressDisplay.Options()
    options.messageLead = messageLead
    options.events = try eventStream()
    options.reporting = has(.quiet) ? .never : has(.force) ? .always : .automatic
    options.graphics = try value(.graphics) ?? .auto
    options.color = try value(.color) ?? .auto
    options.hasMotion = try value(.noMotion) != true
    try refuse(.pin, with: .noPin)
    options.allowsScrollRegion = try has(.pin) || value(.noPin) != true
    options.placement = try value(.pin) == true && options.detectProfile().scrollRegion.value ? .pinned : .inline
    options.numberInterval = try value(.interval).map { .seconds($0) }
    options.width = try value(.width)
    if let problem = SettingsFile.current.problem, !has(.quiet) { complain("warning: \(problem)") }
    return options
  }

  func barOptions() throws -> BarOptions {
    try BarOptions(
      template: value(.template), rows: value(.rows), expectedDuration: duration(.expect).map { .seconds($0) },
      clears: value(.clear) == true)
  }

  /// Everything that the live flags say. A total that ends in B, such as `2GiB`, counts bytes.
  func jobBar(_ options: ProgressDisplay.Options, template: Template? = nil, readsTotal: Bool = true) throws -> JobBar {
    var settings = BarSettings()
    settings.label = self[.label] ?? ""
    var barOptions = try barOptions()
    barOptions.template = template ?? barOptions.template
    settings.byteUnit = has(.si) ? .decimalBytes : .bytes
    if readsTotal { settings.total = try total() }
    settings.start = try amount(.start) ?? 0
    if let total = settings.total, settings.start > total {
      throw UsageError("--start is more than --total", fix: "give the whole of the work as the total, not what is left")
    }
    let looksLikeBytes = [self[.total], self[.start]].contains { $0?.last?.lowercased() == "b" || $0?.first == "@" }
    settings.unit = unit(bytes: settings.byteUnit) ?? (looksLikeBytes ? settings.byteUnit : .items)
    settings.details = TaskDetails(style: try liveStyle(), options: barOptions)
    try checkEventsSpareOwnFiles()
    return JobBar(settings, on: ProgressDisplay(options, renderer: .pixels))
  }

  func amount(_ flag: Flag) throws -> Int? { try read(flag) { try Spelling.amount($0, base: has(.si) ? 1000 : 1024) } }

  /// What `--unit` gave.
  func unit(bytes: ProgressUnit) -> ProgressUnit? {
    self[.unit].map { $0.lowercased() == "bytes" ? bytes : .named($0) }
  }

  private func total() throws -> Int? {
    guard let text = self[.total], text.hasPrefix("@") else { return try amount(.total) }
    let path = SystemString(String(text.dropFirst()))
    guard let status = FileStatus(path: path), status.isRegular || status.isDirectory || status.isBlockDevice else {
      throw UsageError(
        "--total: '\(path.text)' is no file, folder or disk", fix: "check the name after the @, which must be in UTF-8")
    }
    return status.isBlockDevice ? InputSize([path])?.bytes : path.treeSize()
  }

  /// A bar is never a reason to lose a job: only a mistake on the command line itself is an error.
  private func liveStyle() throws -> any Style {
    let options = try styleOptions()
    _ = try speed()
    let catalog = catalog
    var problem: (any Error)?
    var style: any Style = .classic
    do {
      style = try catalog.definition(named: liveStyleName).adjusted(by: self, options: options).makeStyle()
      if let failure = catalog.explicitFailure, !has(.quiet) { complain("warning: \(failure)") }
    } catch let error as UnknownNameError where has(.style) && SettingsFile.current.problem != nil {
      // It may be a preset in the part that cannot be read.
      problem = error
    } catch let error as any InputError {
      guard !has(.style), Self.styleVariable != nil || SettingsFile.current[.style] != nil else { throw error }
      problem =
        Self.styleVariable != nil
        ? error.at(.setting("SHEEN_STYLE")) : SettingsFile.current.error(error, at: SettingsFile.current[.style]?.line)
    } catch {
      problem = error
    }
    let isToldAlready = problem is SettingsError && SettingsFile.current.problem != nil
    if let problem, !has(.quiet), !isToldAlready { complain("warning: \(problem) (showing a plain bar)") }
    return style
  }
}

/// A command that is refused is a part of the work that has failed. Its `arguments` are nil if they could not be read.
func tellEnclosingBar(ofRefusalOf command: String, _ arguments: Arguments?) {
  guard arguments?.has(.quiet) != true, arguments?.has(PipeFlags.numeric) != true else { return }
  var settings = BarSettings()
  settings.label = arguments?[.label] ?? command
  JobBar(settings, on: ProgressDisplay(ProgressDisplay.Options())).tellOfFailureToStart()
}
