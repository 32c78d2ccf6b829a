import SheenText

/// How one run of a command went. It holds only numbers, and fingerprints of names.
package struct RunRecord: Equatable, Sendable {
  package static let pointCount: Int = 100
  /// Inputs or steps that differ in size by more than this factor make other work.
  static let likeness: Double = 1.25

  /// What a curve may end at.
  static let totals: ClosedRange<Double> = 1e-9...1e30

  /// In seconds.
  package let duration: Double
  /// In seconds, by the calendar.
  package var endedAt: Double?
  /// The amounts of its `Inputs`, by their tags.
  package var inputs: [String: Int] = [:]
  package var build: Build?
  package var piles: Piles = .init()
  var outline: Outline = .init()
  /// Each amount at the end of each hundredth of the run. It never falls, and ends above 0.
  package let curves: [WorkDone.Signal: [Double]]

  package static func areAlike(_ size: Double, _ other: Double) -> Bool {
    max(size, other) <= min(size, other) * likeness
  }
}

/// A file of runs is text. Each starts with `run`, its seconds, `@` with its end, and pairs such as `x2c0:1048576` for its inputs. A
/// line for each curve follows: its name, its last amount, and its points in ten-thousandths of that. A stage's name may
/// end in its size, as `stage:a1b:240` does. A curve of an unknown name is passed over, as versions share the cache. A line
/// may instead be `build`, `piles` or `parts`, and the words of that.
extension [RunRecord] {
  private static let heading: Substring = "sheen runs 1"
  private static let otherRows: (build: Substring, piles: Substring, outline: Substring) = ("build", "piles", "parts")
  private static let steps: Double = 10_000
  private static let names: [WorkDone.Signal: String] = [
    .processor: "processor", .asleep: "timers", .skips: "skips", .faults: "faults", .read: "read", .written: "written",
  ]
  private static let leads: (stage: String, lines: String, announced: String, sequels: String) = (
    "stage:", "lines", "total:", "more:"
  )

  /// Nil for a file that is not in that form.
  package init?(text: String) {
    let lines = text.split(separator: "\n")
    guard lines.first == Self.heading, lines.last == "end" else { return nil }
    var rest = lines.dropFirst().dropLast().map { $0.split(separator: " ") }[...]
    self = []
    while let head = rest.popFirst() {
      let rows = rest.prefix { $0.first != "run" }
      rest = rest.dropFirst(rows.count)
      guard let run = Self.run(head, rows) else { return nil }
      append(run)
    }
  }

  private static func run(_ head: [Substring], _ rows: ArraySlice<[Substring]>) -> RunRecord? {
    func words(after lead: Substring) -> [Substring]? {
      rows.first { $0.first == lead }.map { [Substring]($0.dropFirst()) }
    }
    let buildWords = words(after: otherRows.build)
    let build = buildWords.flatMap(Build.init(words:))
    let end = head.dropFirst(2).first.flatMap { $0.first == "@" ? Double($0.dropFirst()) : nil }
    let curveRows = rows.filter { ![otherRows.build, otherRows.piles, otherRows.outline].contains($0.first) }
    let pairs = head.dropFirst(end == nil ? 2 : 3)
    let (curves, inputs) = (curveRows.compactMap(curve), pairs.compactMap(input))
    guard head.first == "run", let duration = head.dropFirst().first.flatMap(Double.init),
      (0.01...Spelling.longestDuration).contains(duration), curves.count == curveRows.count,
      inputs.count == pairs.count, let piles = Piles(words: words(after: otherRows.piles) ?? []),
      build != nil || buildWords == nil, let outline = Outline(words: words(after: otherRows.outline) ?? [])
    else { return nil }
    let known = curves.compactMap { curve in curve.signal.map { ($0, curve.points) } }
    return RunRecord(
      duration: duration, endedAt: end, inputs: Dictionary(inputs.map { ($0.tag, $0.size) }) { $1 }, build: build,
      piles: piles, outline: outline, curves: Dictionary(known) { $1 })
  }

  private static func input(_ pair: Substring) -> (tag: String, size: Int)? {
    let parts = pair.split(separator: ":")
    return parts.count == 2 ? Int(parts[1]).map { (String(parts[0]), $0) } : nil
  }

  package var text: String {
    let lines = flatMap { run in
      let inputs = run.inputs.sorted(by: <).map { " \($0):\($1)" }
      let end = run.endedAt.map { " @\($0)" } ?? ""
      let rows = [
        (Self.otherRows.build, run.build?.words ?? []), (Self.otherRows.piles, run.piles.words),
        (Self.otherRows.outline, run.outline.words),
      ]
      let others = rows.filter { !$1.isEmpty }.map { ([String($0)] + $1).joined(separator: " ") }
      return ["run \(run.duration.spelled(places: 3))" + end + inputs.joined()] + others
        + run.curves.map(Self.line).sorted()
    }
    return ([String(Self.heading)] + lines + ["end\n"]).joined(separator: "\n")
  }

  private static func line(for signal: WorkDone.Signal, _ curve: [Double]) -> String {
    let total = curve[curve.count - 1]
    let name =
      switch signal {
      case .stage(let stage): leads.stage + stage.name + (stage.size.map { ":\($0)" } ?? "")
      case .lines(let outlets): leads.lines + outlets
      case .announced(let name): leads.announced + name
      case .sequels(let name): leads.sequels + name
      default: names[signal] ?? ""
      }
    return "\(name) \(Float(total)) " + curve.map { String(Int(($0 / total * steps).rounded())) }.joined(separator: " ")
  }

  private static func curve(_ words: [Substring]) -> (signal: WorkDone.Signal?, points: [Double])? {
    let points = words.dropFirst(2).compactMap { Int($0) }.map(Double.init)
    guard points.count == RunRecord.pointCount, let total = Double(words[1]), RunRecord.totals.contains(total),
      points[0] >= 0, points.last == steps, points == points.sorted()
    else { return nil }
    return (signal(named: words[0]), points.map { $0 / steps * total })
  }

  private static func signal(named name: Substring) -> WorkDone.Signal? {
    if name.hasPrefix(leads.stage) {
      let parts = name.split(separator: ":").dropFirst()
      return parts.first.map { .stage(Stage(name: String($0), size: parts.dropFirst().first.flatMap { Int($0) })) }
    }
    if name.hasPrefix(leads.lines) { return .lines(outlets: String(name.dropFirst(leads.lines.count))) }
    if name.hasPrefix(leads.announced) { return .announced(String(name.dropFirst(leads.announced.count))) }
    if name.hasPrefix(leads.sequels) { return .sequels(String(name.dropFirst(leads.sequels.count))) }
    return names.first { $0.value == name }?.key
  }
}
