import SheenGauge
import SheenTasks

/// Finds progress in any program's output: a percent or a count that is seen to rise over time.
struct RisingCounts {
  /// Figures that seem to be of one thing.
  private struct Series {
    let id: Int
    let first: PrintedFigure
    let firstHeardAt: Double
    var latest: PrintedFigure
    /// Whether its lines all start with the same words.
    var keepsName: Bool = true
    var isRewritten: Bool
    var row: Int
    var rises: Int = 0
    var falls: Int = 0
    var roseAt: Double
    var longestWait: Double = 0
    var heardAt: Double
    /// Whether it follows one that was believed, as the next epoch or the next file does.
    var isSequel: Bool = false
  }

  /// The programs whose whole work is counted in lines of each form.
  private static let runners: [PrintedFigure.Form: Set<String>] = [
    .leadingPercent: CMakeFolder.tools, .trailingPercent: ["pytest", "py.test", "pytest-3"],
    .leadingRatio: ["ninja", "cmake", "meson", "ctest"], .trailingRatio: ["mvn", "mvnw"],
  ]
  /// Of a flood, only the last lines are searched.
  private static let mostLines: Int = 200
  private static let convincingRises: Int = 2
  /// A number that also falls, as a load does, needs this many more rises for each fall.
  private static let risesPerFall: Int = 3
  /// In seconds of the job. A count that is printed sooner than this cannot be of work that is done.
  private static let outset: Double = 0.3
  private static let mostSeries: Int = 64
  /// Takes every rewritten percent, for meters whose first words change all the time.
  private static let anyPercent: String = "%"
  /// The seconds that a rewritten line holds once other text has followed it, and the least for an ordinary one.
  private static let lifetime: (rewritten: Double, ordinary: Double) = (1.5, 15)

  /// The program that is the job, if one is.
  private let tool: String
  private var screen: ScreenLines = .init()
  private var series: [String: Series] = [:]
  private var seriesCount: Int = 0
  /// The forms that count only parts, as those do that have started over.
  private var repeatedForms: Set<PrintedFigure.Form> = []
  private var heardAt: Double = 0
  private(set) var announcements: Announcements = .init()

  init(ofJob tool: String) { self.tool = tool }

  var marks: Marks { screen.marks }
  var headings: [Heading] { screen.headings.all }

  mutating func read(_ output: [UInt8], at now: Double) {
    guard !output.isEmpty else { return }
    heardAt = now
    var lastPercent: (found: PrintedFigure, line: ScreenLines.Line)?
    let lines = screen.lines(in: output, at: now)
    for line in lines { announcements.read(line) }
    for line in lines.suffix(Self.mostLines) {
      guard let found = line.text.withUnsafeBytes({ PrintedFigure(in: $0, isRewritten: line.isRewritten) }) else {
        continue
      }
      if Self.tellsOfInnerBuild(line.text) { repeatedForms.insert(found.form) }
      note(found, as: key(of: found), on: line, at: now)
      if found.form == .percent { lastPercent = (found, line) }
    }
    if let (found, line) = lastPercent { note(found, as: Self.anyPercent, on: line, at: now) }
    while series.count > Self.mostSeries, let oldest = series.min(by: { $0.value.heardAt < $1.value.heardAt }) {
      series[oldest.key] = nil
    }
  }

  func estimates(at now: Double) -> [Estimate] {
    var believed = series.filter { isBelieved($0.value) && holds($0.value, at: now) }
    if believed.count > 1 { believed[Self.anyPercent] = nil }
    return believed.values.sorted { $0.id < $1.id }.map(estimate)
  }

  /// CMake counts another project's whole build as a few of its own steps, which read like these.
  private static func tellsOfInnerBuild(_ line: some Collection<UInt8>) -> Bool {
    line.firstRange(of: "] Creating directories for '".utf8) != nil || line.firstRange(of: " step for '".utf8) != nil
  }

  /// A build's total may grow as it goes, but elsewhere another total is another thing.
  private func key(of found: PrintedFigure) -> String {
    switch found.form {
    case .leadingPercent, .trailingPercent, .leadingRatio, .trailingRatio: "\(found.form)"
    case .ratio: "of \(found.figure.total.map(String.init) ?? found.name)"
    case .percent, .count: "\(found.form) \(found.name)"
    }
  }

  private mutating func note(_ found: PrintedFigure, as key: String, on line: ScreenLines.Line, at now: Double) {
    guard var known = series[key], !Self.startsOver(found, after: known.latest),
      !isNextMeter(found, on: line, after: known)
    else {
      let earlier = series[key]
      seriesCount += 1
      var new = Series(
        id: seriesCount, first: found, firstHeardAt: now, latest: found, isRewritten: line.isRewritten, row: line.row,
        roseAt: now,
        heardAt: now)
      new.isSequel = earlier.map(isBelieved) == true && earlier?.latest.position ?? 0 > 0.5
      if earlier?.rises ?? 0 > 0 { repeatedForms.insert(found.form) }
      series[key] = new
      return
    }
    known.heardAt = now
    known.keepsName = known.keepsName && found.name == known.first.name
    known.isRewritten = line.isRewritten
    known.row = line.row
    if found.position > known.latest.position && now > known.roseAt {
      known.rises += 1
      known.longestWait = max(known.longestWait, now - known.roseAt)
      known.roseAt = now
    }
    // Parallel jobs print out of turn.
    let hasFallen = found.position < known.latest.position && found.figure.total == known.latest.figure.total
    if !hasFallen { known.latest = found } else if !comesFromRunner(known) { known.falls += 1 }
    series[key] = known
  }

  private static func startsOver(_ found: PrintedFigure, after latest: PrintedFigure) -> Bool {
    let isCounted = found.figure.unit != .fraction
    let hasHalved = isCounted ? found.figure.count <= latest.figure.count / 2 : found.position < latest.position / 2
    return hasHalved && found.position < latest.position
  }

  /// A meter that has had one name is over when another name stands on a later row, though both count to one total.
  private func isNextMeter(_ found: PrintedFigure, on line: ScreenLines.Line, after known: Series) -> Bool {
    let isAnother = line.isRewritten && line.row != known.row && found.name != known.first.name
    return found.form == .ratio && isAnother && known.keepsName && isBelieved(known)
  }

  private func comesFromRunner(_ series: Series) -> Bool { Self.runners[series.first.form]?.contains(tool) == true }

  /// One line proves nothing. Each other sign of progress stands for one rise.
  private func isBelieved(_ series: Series) -> Bool {
    let first = series.first.figure
    let isFromStart = first.unit == .items && first.total != nil && first.count <= 1 || first.fraction ?? 1 < 0.05
    let signs = [isFromStart && series.first.form != .percent, series.isSequel, comesFromRunner(series)].count { $0 }
    return series.rises >= Self.convincingRises - signs + Self.risesPerFall * series.falls
  }

  private func holds(_ series: Series, at now: Double) -> Bool {
    guard !comesFromRunner(series) else { return true }
    guard !series.isRewritten else {
      return series.heardAt == heardAt || now - series.heardAt < Self.lifetime.rewritten
    }
    return now - series.heardAt < max(Self.lifetime.ordinary, 4 * series.longestWait)
  }

  private func estimate(of series: Series) -> Estimate {
    var figure = series.latest.figure
    // `Building core [3/7]` and `Epoch 3/7` tell what begins, and so does a script that opens with `[1/4]`.
    let opensScript =
      series.first.form == .leadingRatio && series.firstHeardAt < Self.outset && !comesFromRunner(series)
    let tellsOfStart =
      series.first.form == .trailingRatio
      || (series.first.form == .ratio || opensScript) && !series.isRewritten && series.first.figure.count == 1
    if tellsOfStart && figure.unit == .items { figure.count = max(0, figure.count - 1) }
    let isWhole = comesFromRunner(series) && !repeatedForms.contains(series.first.form)
    var estimate = Estimate(.counts, of: isWhole ? tool : "", phase: "\(series.id)", figure)
    estimate.coversTool = isWhole
    estimate.name = series.keepsName ? series.first.name : ""
    return estimate
  }
}
