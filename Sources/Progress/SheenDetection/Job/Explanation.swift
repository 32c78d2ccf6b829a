import SheenGauge
import SheenText

/// Remembers where a job's figures came from, and tells it in words.
package struct Explanation {
  private struct Origin: Equatable {
    let source: Estimate.Source
    let tool: String
    let hasPercent: Bool
    /// Nil for the job.
    let step: String?
  }

  private static let mostOrigins: Int = 20
  /// A percent that is away for fewer seconds is not missed.
  private static let leastLapse: Double = 1
  /// Nor is one that comes within this many.
  private static let leastDelay: Double = 2
  private static let countAside: String =
    "its count was a step, as it came late, seldom or unevenly, in this run or the last"

  private var origins: [Origin] = []
  private var doubt: (tool: String, doubt: Doubt)?
  /// When the job first and last had a percent.
  private var percentAt: (first: Double, last: Double)?
  /// When it last had a percent before the first lapse.
  private var lapsedAt: Double?
  /// Whether a count of all the job's work has been shown as a step.
  private var hasPutCountAside: Bool = false

  mutating func note(_ assessment: Assessment, doubt latest: (tool: String, doubt: Doubt)?, at now: Double) {
    doubt = latest
    if assessment.job?.share != nil {
      percentAt = (percentAt?.first ?? now, now)
    } else if now - (percentAt?.last ?? now) > Self.leastLapse {
      lapsedAt = lapsedAt ?? percentAt?.last
    }
    if assessment.steps.contains(where: {
      $0.estimate.source == .counts && $0.estimate.coversTool && !$0.estimate.isAtEnd
    }) {
      hasPutCountAside = true
    }
    let estimates = assessment.steps.map { ($0.estimate, $0.estimate.name) } + [(assessment.job, String?.none)]
    for case (let estimate?, let step) in estimates as [(Estimate?, String?)] {
      let origin = Origin(source: estimate.source, tool: estimate.tool, hasPercent: estimate.share != nil, step: step)
      if !origins.contains(origin) && (step == nil || origins.count < Self.mostOrigins) { origins.append(origin) }
    }
  }

  /// One sentence for each figure, and one for the lack of a percent, its delay or its loss.
  package var sentences: [String] {
    let jobs = origins.filter { $0.step == nil }
    let percents = jobs.filter(\.hasPercent)
    let steps = origins.filter { origin in
      origin.step != nil && (origin.hasPercent || !origins.contains { $0.step == origin.step && $0.hasPercent })
    }
    let lack =
      percents.isEmpty ? ["the job had no percent: " + reason(hasSteps: steps.contains(where: \.hasPercent))] : []
    let delay = (percentAt?.first).flatMap { $0 > Self.leastDelay ? $0 : nil }
    let lateness = delay.map { ["for its first \(Int($0)) s the job had no percent, as nothing covered all of it"] }
    return lack + (lateness ?? [])
      + ((percents.isEmpty ? jobs : percents) + steps).map { origin in
        let subject = origin.step.map { "the step '\($0)'" } ?? "the job"
        return "\(subject) had \(origin.hasPercent ? "a percent" : "a count") from \(Self.words(for: origin))"
      } + (hasPutCountAside ? [Self.countAside] : []) + lapse
  }

  private var lapse: [String] {
    guard let lapsedAt, let percentAt else { return [] }
    let sentence =
      "the job's percent was withdrawn after \(lapsedAt.spelled(places: 1)) s, when it could no longer be trusted"
    return [sentence + (percentAt.last > lapsedAt ? ", and came back later" : "")]
  }

  private func reason(hasSteps: Bool) -> String {
    if hasSteps { return "its figures were of parts, and nothing showed that they were all its work" }
    return doubt.map { "\($0.tool) \($0.doubt.rawValue)" }
      ?? "it was not seen to work its way through a file, nor to print a figure that rose to a terminal or a file of its own"
  }

  private static func words(for origin: Origin) -> String {
    switch origin.source {
    case .written: "the bytes that \(origin.tool) had written"
    case .history: "its earlier runs, as a prediction"
    case .clock: "the time that was expected"
    case .arguments: "how far \(origin.tool) had come in its list"
    case .counts: "a number that rose in its output"
    case .loading, .offsets: "how far \(origin.tool) had read"
    case .lesserMeter, .meter: origin.tool.isEmpty ? "its sequences for the taskbar" : "the meter of \(origin.tool)"
    }
  }
}
