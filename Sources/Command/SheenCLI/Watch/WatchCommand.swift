import SheenGauge
import SheenProgress
import SheenSystem

extension Command {
  static let watch: Command = .init(
    name: "watch", operands: "[PID|NAME...]", operandCount: 0 ... .max,
    summary: "Put bars on processes that already run",
    details: [
      "With no name, it takes all the copiers that it knows, such as cp, dd, gzip and tar. PID:FD follows one open file. It ends when they have. It sees no exit status, so it claims no success."
    ],
    flags: Flag.live, examples: ["sleep 0.5 & sheen watch $!"],
    run: { try Watch($0.operands.map(\.text), settings: $0.barSettings($0.displayOptions())).run() })
}

/// One run of `sheen watch`.
struct Watch {
  private struct Subject {
    let process: ProcessFacts
    let descriptor: Int32?
    let gauge: Gauge
    let numbers: NumericReport?
    var observer: Observer

    var hasEnded: Bool {
      guard let now = process.id.facts, !now.hasEnded, now.startMark == process.startMark else { return true }
      return descriptor.map { process.id.file($0) == nil } ?? false
    }
  }

  /// Seconds between looks for more processes of the same names.
  private static let searchInterval: Double = 2

  private let targets: [WatchTarget]
  private let settings: Gauge.Settings
  /// For pv's `--numeric`.
  var makeNumbers: (ProgressBar) -> NumericReport? = { _ in nil }

  init(_ words: [String], settings: Gauge.Settings) throws {
    targets = try WatchTarget.all(in: words)
    self.settings = settings
    for target in targets { try target.check() }
  }

  func run() {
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
        subject.numbers?.finish()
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
    settings.label.isEmpty ? "\(process.name) \(process.id)" : settings.label
  }

  private func addNewcomers(to subjects: inout [Subject]) {
    for target in targets {
      for process in target.processes
      where !subjects.contains(where: { $0.process.id == process.id && $0.descriptor == target.descriptor }) {
        var own = settings
        own.label = label(for: process)
        let gauge = Gauge(own)
        let observer = Observer(process.id, onlyDescriptor: target.descriptor)
        subjects.append(
          Subject(
            process: process, descriptor: target.descriptor, gauge: gauge, numbers: makeNumbers(gauge.mainBar),
            observer: observer))
      }
    }
  }
}
