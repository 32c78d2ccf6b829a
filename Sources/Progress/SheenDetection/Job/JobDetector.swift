import SheenGauge
import SheenKit
import SheenSystem
import SheenTasks

/// Makes out a job's progress from its processes, its output and its earlier runs.
///
/// It is told the facts, and the time in seconds that the job has run, so it can be replayed.
package struct JobDetector {
  /// What the user has said of the job.
  package struct Brief: Sendable {
    package var command: [SystemString]
    package var folder: SystemString
    /// Whether the user has a measure of the work, so that its files and its earlier runs are not wanted.
    package var isCountedOtherwise: Bool = false
    package var totalBytes: Int?
    package var expectedDuration: Double?
    /// Letters that tell how each of its streams is read. Only lines that went the same way are compared.
    package var outlets: String = ""
    /// Whether its standard output goes where it is not seen, as into a pipe.
    package var isOutputUnread: Bool = false

    package init(command: [SystemString], folder: SystemString) {
      self.command = command
      self.folder = folder
    }
  }

  package enum State: Sendable { case running, succeeded, failed }

  /// Files that are further from the size that the user gave are only a part of the work, or beside it.
  private static let roundingOfTotal: Double = 0.1
  private static let leastOfWholeRun: Double = 0.5
  /// The least time that a tool which was quit would still have needed, and its share of the time that has gone.
  private static let leftByQuitting: (seconds: Double, share: Double) = (1, 0.2)

  package private(set) var explanation: Explanation = .init()
  /// Give it the earlier runs before it sees the job.
  package var predictor: Predictor = .init([])
  private let brief: Brief
  private let shape: JobShape
  private var offsets: OffsetDetector
  private var walks: ArgumentWalks
  private var written: WrittenBytes = .init()
  private var counts: RisingCounts
  private var transfers: Transfers = .init()
  private var evidence: Evidence = .init()
  private var activity: Activity = .init()
  private var work: WorkDone = .init()
  private var hasHadChildren: Bool = false
  private var lookedAt: Double = 0

  package init(_ brief: Brief, makeDisk: @escaping () -> any Disk) {
    self.brief = brief
    shape = JobShape(brief.command.map(\.text))
    offsets = OffsetDetector(in: brief.folder, makeDisk: makeDisk)
    walks = ArgumentWalks(makeDisk: makeDisk)
    counts = RisingCounts(ofJob: Self.runner(shape.onlyTool, brief, on: makeDisk()))
  }

  /// Takes in what known tools' meters have said.
  package mutating func hear(_ estimates: [Estimate], at now: Double) {
    for estimate in estimates {
      transfers.note(estimate, at: now)
      note(estimate, at: now)
    }
  }

  /// `text` is the last of what the job has printed since the last call, and `lineCount` is of all that.
  package mutating func hear(text: [UInt8], lineCount: Int, at now: Double) {
    let earlierDots = counts.marks.dotCount
    counts.read(text, at: now)
    work.add(lines: lineCount + counts.marks.dotCount - earlierDots, to: brief.outlets)
    work.note(skips: counts.marks.skipCount, announced: counts.announcements.totals)
    // Looks at the processes can be seconds apart, and what is printed should not wait for them.
    if !text.isEmpty { noteCounts(at: now) }
  }

  package mutating func see(_ sample: JobSample) {
    lookedAt = sample.time
    hasHadChildren = hasHadChildren || sample.processes.count > 1
    work.take(sample, isOutputUnread: brief.isOutputUnread)
    evidence.note(running: sample.processes)
    activity.note(work, at: sample.time)
    if !brief.isCountedOtherwise {
      var estimates = offsets.estimates(from: sample) + walks.estimates(from: sample)
      if let bytes = written.estimate(from: sample) {
        estimates.append(bytes)
        transfers.note(written: bytes)
      }
      for estimate in estimates { note(estimate, at: sample.time) }
    }
    noteCounts(at: sample.time)
    let whole = evidence.job(at: sample.time).map { [($0, Int?.none)] } ?? []
    work.take(steps: evidence.steps(at: sample.time).map { ($0.estimate, $0.id) } + whole)
    predictor.note(work, headings: counts.headings, at: sample.time)
  }

  /// Once the job has succeeded, there is nothing left to predict, and what was measured tells more.
  package mutating func assess(at now: Double, _ state: State = .running) -> Assessment {
    evidence.prune(at: now, lastLook: lookedAt)
    var assessment = Assessment()
    assessment.isBusy = activity.isBusy
    assessment.completedSteps = evidence.completed
    let measured = measuredFigure(at: now, state)
    if let share = measured?.share { predictor.carryOn(from: share) }
    let predicted = state == .succeeded && measured != nil ? nil : predictor.estimate
    assessment.job = measured?.share != nil ? measured : expectation(at: now) ?? predicted ?? measured
    // Its percent is true, but where some bytes take far longer than others, their rate is a poor guide to the rest.
    if let measured, let predicted, measured.share != nil,
      predictor.hasSeenUnevenChange || predictor.outdoes(Stage(of: measured))
    {
      assessment.job?.forecast = predicted.forecast
    }
    // Beside a figure of all its bytes or lines, a job's steps would only say the same again.
    if measured?.share == nil || measured?.source == .arguments {
      assessment.steps = evidence.steps(at: now).map {
        Assessment.Step(id: $0.id, estimate: $0.shown, age: now - $0.firstHeardAt, opening: $0.opening)
      }
    }
    explanation.note(assessment, doubt: offsets.lastDoubt, at: now)
    return assessment
  }

  /// Whether a job that has succeeded was told to quit, or has most of its measured work left.
  package func isCutShort(at now: Double) -> Bool {
    measuredFigure(at: now, .succeeded).map {
      $0.wasQuit || $0.source >= .offsets && $0.share ?? 1 < Self.leastOfWholeRun
    } == true
  }

  /// Empty for a tool whose count does not cover its work, as make's does only in a first build of CMake's.
  private static func runner(_ tool: String, _ brief: Brief, on disk: any Disk) -> String {
    guard CMakeFolder.tools.contains(tool) else { return tool }
    let folder = CMakeFolder(of: brief.command, in: brief.folder, on: disk)
    return (tool == "cmake" || folder.isCMakes) && !folder.hasObjects ? tool : ""
  }

  private mutating func note(_ given: Estimate, at now: Double) {
    var estimate = given
    if estimate.name.isEmpty { estimate.name = shape.onlyTool.isEmpty ? "step" : shape.onlyTool }
    evidence.note(estimate, coversJob: coversJob(estimate), at: now)
  }

  private mutating func noteCounts(at now: Double) {
    for estimate in counts.estimates(at: now) { note(estimate, at: now) }
  }

  private func coversJob(_ estimate: Estimate) -> Bool {
    // A runner may be long in starting, and a build's last step may take as long as all the others.
    if estimate.source == .counts && predictor.outdoes(Stage(of: estimate)) { return false }
    if estimate.source == .offsets, let given = brief.totalBytes.map(Double.init), let total = estimate.figure.total {
      return abs(Double(total) - given) <= Self.roundingOfTotal * given
    }
    guard estimate.coversTool, !transfers.areSeveral(of: estimate) else { return false }
    // A sequence for the taskbar names no sender, so it is the job's own only if there is nobody else.
    return estimate.tool.isEmpty ? !hasHadChildren : shape.isCovered(by: estimate)
  }

  private func measuredFigure(at now: Double, _ state: State) -> Estimate? {
    let best = evidence.job(at: now, state).map(transfers.refreshed)
    let sum = transfers.sum.flatMap { shape.isCovered(by: $0) ? $0 : nil }
    guard var figure = best?.share != nil ? best : sum ?? best else { return nil }
    if state == .succeeded && seemsQuit(figure, at: now) { figure.wasQuit = true }
    if figure.share == nil, figure.figure.unit == .bytes, let total = brief.totalBytes, figure.figure.count < total {
      figure.figure.total = total
    }
    return figure
  }

  /// A tool that leaves off without a word ends with much of its input unread.
  private func seemsQuit(_ figure: Estimate, at now: Double) -> Bool {
    Habits.of(figure.tool).quitsAtKey && !figure.isAtEnd
      && evidence.readingLeft(at: now) ?? 0 > max(Self.leftByQuitting.seconds, Self.leftByQuitting.share * now)
  }

  private func expectation(at now: Double) -> Estimate? {
    brief.expectedDuration.map {
      Estimate(.clock, ProgressFigure(unit: .fraction, fraction: ProgressFigure.fraction(after: now, expecting: $0)))
    }
  }
}
