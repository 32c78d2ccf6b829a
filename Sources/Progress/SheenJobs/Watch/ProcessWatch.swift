import SheenDetection
import SheenGauge
import SheenProgress
import SheenSystem

/// Puts a bar on each of some processes that already run, until they have ended.
package struct ProcessWatch {
  private struct Subject {
    let process: ProcessFacts
    let descriptor: Int32?
    let gauge: Gauge
    var sampler: JobSampler
    /// With the name that the process had when it was made.
    var detector: (name: String, detector: JobDetector)?

    var hasEnded: Bool {
      guard let now = process.id.facts, !now.hasEnded, now.startMark == process.startMark else { return true }
      return descriptor.map { process.id.file($0) == nil } ?? false
    }
  }

  /// Seconds between looks for more processes of the same names.
  private static let searchInterval: Double = 2

  private let targets: [WatchTarget]
  private let bar: JobBar
  private let startedAt: Double = monotonicTime()

  package init(_ words: [String], under bar: JobBar) throws {
    targets = try WatchTarget.all(in: words)
    self.bar = bar
    for target in targets { try target.check() }
  }

  package func run() {
    var subjects: [Subject] = []
    var searchedAt = -Double.infinity
    var budget = SamplingBudget()
    repeat {
      if monotonicTime() - searchedAt >= Self.searchInterval {
        addNewcomers(to: &subjects)
        searchedAt = monotonicTime()
      }
      budget.spend { for index in subjects.indices { look(at: &subjects[index]) } }
      sleep(for: budget.restLeft.clamped(to: 0.1...2))
      subjects.removeAll { subject in
        guard subject.hasEnded else { return false }
        subject.gauge.end(.stopped, "status unknown")
        return true
      }
    } while !subjects.isEmpty
  }

  /// In `COMMAND & sheen watch $!`, the process may still bear the shell's name at the first look.
  private func look(at subject: inout Subject) {
    guard let process = subject.process.id.facts, !process.hasEnded else { return }
    subject.gauge.mainBar.label = label(for: process)
    var assessment = Assessment()
    if let descriptor = subject.descriptor {
      assessment.job = JobSampler.file(descriptor, of: process.id).map(OffsetDetector.estimate)
    } else {
      var detector = subject.detector.flatMap { $0.name == process.name ? $0.detector : nil } ?? detector(for: process)
      let now = monotonicTime() - startedAt
      detector.see(subject.sampler.sample(at: now))
      assessment = detector.assess(at: now)
      subject.detector = (process.name, detector)
    }
    subject.gauge.show(assessment)
  }

  private func detector(for process: ProcessFacts) -> JobDetector {
    // The folder that it was started in is most likely still its parent's.
    let folders = [process.parent, process.id].compactMap(\.workingFolder)
    var brief = JobDetector.Brief(command: process.id.arguments, folder: folders.first ?? SystemString("/"))
    brief.totalBytes = bar.settings.totalBytes
    return JobDetector(brief) { LocalDisk() }
  }

  private func label(for process: ProcessFacts) -> String {
    bar.settings.label.isEmpty ? "\(process.name) \(process.id)" : bar.settings.label
  }

  private func addNewcomers(to subjects: inout [Subject]) {
    for target in targets {
      for process in target.processes
      where !subjects.contains(where: { $0.process.id == process.id && $0.descriptor == target.descriptor }) {
        var own = bar
        own.settings.label = label(for: process)
        subjects.append(
          Subject(
            process: process, descriptor: target.descriptor, gauge: own.makeGauge(), sampler: JobSampler(process.id)))
      }
    }
  }
}
