import SheenGauge
import SheenProgress
import SheenSystem

/// Puts a bar on each of some processes that already run, until they have ended.
package struct ProcessWatch {
  private struct Subject {
    let process: ProcessFacts
    let descriptor: Int32?
    let gauge: Gauge
    var observer: OffsetObserver

    var hasEnded: Bool {
      guard let now = process.id.facts, !now.hasEnded, now.startMark == process.startMark else { return true }
      return descriptor.map { process.id.file($0) == nil } ?? false
    }
  }

  /// Seconds between looks for more processes of the same names.
  private static let searchInterval: Double = 2

  private let targets: [WatchTarget]
  private let bar: JobBar

  package init(_ words: [String], under bar: JobBar) throws {
    targets = try WatchTarget.all(in: words)
    self.bar = bar
    for target in targets { try target.check() }
  }

  package func run() {
    var subjects: [Subject] = []
    var searchedAt = -Double.infinity
    repeat {
      if monotonicTime() - searchedAt >= Self.searchInterval {
        addNewcomers(to: &subjects)
        searchedAt = monotonicTime()
      }
      for index in subjects.indices { look(at: &subjects[index]) }
      sleep(for: subjects.map(\.observer.restEarned).reduce(0, +).clamped(to: 0.1...2))
      subjects.removeAll { subject in
        guard subject.hasEnded else { return false }
        subject.gauge.end(.stopped, "status unknown")
        return true
      }
    } while !subjects.isEmpty
  }

  /// In `COMMAND & sheen watch $!`, the process may still bear the shell's name at the first look.
  private func look(at subject: inout Subject) {
    subject.gauge.apply(subject.observer.sample())
    if let process = subject.process.id.facts { subject.gauge.mainBar.label = label(for: process) }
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
        let observer = OffsetObserver(process.id, onlyDescriptor: target.descriptor)
        subjects.append(
          Subject(process: process, descriptor: target.descriptor, gauge: own.makeGauge(), observer: observer))
      }
    }
  }
}
