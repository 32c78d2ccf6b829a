/// Notes a job's work over time, in memory that does not grow with its length.
package struct RunRecorder {
  private static let mostMoments: Int = 8 * RunRecord.pointCount

  private(set) var moments: [(time: Double, work: WorkDone)] = [(0, WorkDone())]
  private var headings: [Heading] = []
  private var latest: (time: Double, work: WorkDone)?
  /// The least time between two that are kept.
  private var spacing: Double = 0

  /// That of the latest note.
  var time: Double { latest?.time ?? 0 }

  mutating func note(_ work: WorkDone, headings: [Heading], at now: Double) {
    (latest, self.headings) = ((now, work), headings)
    guard now - moments[moments.count - 1].time > spacing else { return }
    moments.append((now, work))
    guard moments.count > Self.mostMoments else { return }
    moments = stride(from: 0, to: moments.count, by: 2).map { moments[$0] }
    spacing = now / Double(moments.count)
  }

  /// Of a run that took `duration` seconds.
  package func record(lasting duration: Double) -> RunRecord {
    let all = moments + [latest].compactMap { $0 }
    var curves: [WorkDone.Signal: [Double]] = [:]
    // A total that was taken back was of one item.
    let signals = Set(all.flatMap(\.work.amounts.keys)).filter { !$0.isAnnounced || latest?.work.amounts[$0] != nil }
    for signal in signals {
      var highest = 0.0
      let amounts = all.map { moment in
        highest = max(highest, moment.work.amounts[signal] ?? 0)
        return highest
      }
      var next = 1
      curves[signal] = (1...RunRecord.pointCount).map { point in
        let time = duration * Double(point) / Double(RunRecord.pointCount)
        while next < all.count && all[next].time <= time { next += 1 }
        guard next < all.count else { return highest }
        // A stage's figure stands until the next one comes.
        guard !signal.isStage else { return amounts[next - 1] }
        let share = (time - all[next - 1].time) / (all[next].time - all[next - 1].time)
        return amounts[next - 1] + share * (amounts[next] - amounts[next - 1])
      }
    }
    return RunRecord(
      duration: duration, outline: Outline(headings, ofRunLasting: duration),
      curves: curves.filter { RunRecord.totals.contains($1.last ?? 0) })
  }
}
