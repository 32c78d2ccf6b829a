import SheenGauge
import SheenSystem
import SheenTasks

/// The socket through which other processes reach a running bar: with a `ControlRequest`, or with tasks of their own
/// as `TreeMessage`s. Only the same user is heard, and no caller holds up another.
package final class ControlChannel {
  private final class Caller {
    let socket: Descriptor
    var unread: [UInt8] = []
    var request: ControlRequest?
    var graft: Graft?
    /// Whether it has a bar that ends when the job does.
    var endsWithJob: Bool = false

    init(_ socket: Descriptor) { self.socket = socket }

    deinit { socket.close() }

    /// Takes the whole lines out of what has come.
    func takeLines(atMost limit: Int = .max) -> [ArraySlice<UInt8>] {
      let parts = unread.split(separator: .lineFeed, maxSplits: limit, omittingEmptySubsequences: false)
      unread = Array(parts.last ?? [])
      return parts.dropLast()
    }
  }

  /// A caller that asks to hide waits for as long as this is kept.
  package struct Dismissal {
    package let hasFailed: Bool
    fileprivate let caller: AnyObject
  }

  /// Whose bar it is.
  package enum Owner {
    /// The tasks of this process would be the whole job.
    case command(ProcessID)
    /// Callers may hide it.
    case script
    /// It tells whether the tasks of a process would be the whole job.
    case app(isWholeJob: (ProcessID) -> Bool)

    fileprivate func isWholeJob(_ process: ProcessID) -> Bool {
      switch self {
      case .command(let command): process == command
      case .script: false
      case .app(let isWholeJob): isWholeJob(process)
      }
    }
  }

  private static let mostUnread: Int = 4 << 20

  package let path: String
  package let listener: Descriptor
  /// Asked when serving ends: how the job has ended, if it was cut short.
  var earlyEnding: () -> ProgressSnapshot.Ending? = { Signals.received.map { .init(at: $0) } }
  private var hasScriptsBarEnded: Bool = false
  private var callers: [Caller] = []
  private var filter: LineFilter<StandardGrammar> = .init(StandardGrammar(hasTotal: false))
  private var dismissal: Dismissal?
  private var owner: Owner?
  private var display: ProgressDisplay?

  package init(path: String, listener: Descriptor? = nil) throws {
    self.path = path
    self.listener = try listener ?? Descriptor.listening(at: path)
    self.listener.makeNonBlocking()
  }

  /// Serves callers until `ended` becomes readable. For a `script`, it also ends when a caller asks to hide.
  @discardableResult
  package func serve(_ gauge: Gauge, on display: ProgressDisplay, for owner: Owner, until ended: Descriptor)
    -> Dismissal?
  {
    self.owner = owner
    self.display = display
    filter.grammar.hasTotal = gauge.settings.total != nil
    defer { dismissal = nil }
    while dismissal == nil {
      let ready = Descriptor.readable(among: [listener, ended] + callers.map(\.socket), timeout: nil)
      if ready.contains(ended) { break }
      attend(to: ready, gauge)
    }
    hearLastWords(gauge)
    // Those who sent the lines of a block that was never closed have gone, so it falls to the bar to show them.
    try? gauge.take(filter.finish(), passingTo: display.output, on: display)
    return dismissal
  }

  package func remove() { try? removeFile(path) }

  /// What the job's processes said as they ended may still be on its way. Those that live on will draw by themselves.
  private func hearLastWords(_ gauge: Gauge) {
    let deadline = monotonicTime() + 1
    while case let timeLeft = deadline - monotonicTime(), timeLeft > 0 {
      let isAwaited = callers.contains(where: \.endsWithJob) && earlyEnding() == nil
      let ready = Descriptor.readable(among: [listener] + callers.map(\.socket), timeout: isAwaited ? timeLeft : 0)
      if ready.isEmpty { break }
      attend(to: ready, gauge)
    }
    for caller in callers { caller.graft?.release(cutShortAs: earlyEnding()) }
    callers = []
  }

  private func attend(to ready: [Descriptor], _ gauge: Gauge) {
    var staying: [Caller] = []
    for caller in callers {
      let isDone = ready.contains(caller.socket) ? !hear(caller, gauge) : false
      if !isDone { staying.append(caller) }
    }
    callers = staying
    if ready.contains(listener), let socket = listener.acceptSameUser() { callers.append(Caller(socket)) }
  }

  /// False once the caller is done with.
  private func hear(_ caller: Caller, _ gauge: Gauge) -> Bool {
    guard let chunk = try? caller.socket.read(), !chunk.isEmpty, caller.unread.count < Self.mostUnread else {
      caller.graft?.fail("its process ended")
      if let request = caller.request { answer(request, of: caller, gauge) }
      return false
    }
    caller.unread += chunk
    if caller.request == nil && caller.graft == nil, let line = caller.takeLines(atMost: 1).first {
      let greeting = String(decoding: line, as: UTF8.self)
      if greeting == TreeMessage.greeting {
        caller.graft = gauge.adopt(isWholeJob: owner?.isWholeJob(caller.socket.peer) == true)
      }
      caller.request = ControlRequest(firstLine: greeting)
      guard caller.request != nil || caller.graft != nil else { return false }
    }
    guard caller.graft != nil else { return true }
    for task in caller.takeLines().compactMap(TreeMessage.task) {
      caller.graft?.apply(task)
      guard let script = task.details.script, owner?.isWholeJob(ProcessID(script)) == true else { continue }
      caller.endsWithJob = !task.hasEnded
      lendFigure(of: task, to: gauge)
    }
    return true
  }

  /// A script may go on after it has hidden its bar, and only its own end says that all is done. A later bar is then of
  /// only a part.
  private func lendFigure(of scriptsBar: ProgressSnapshot, to gauge: Gauge) {
    guard !hasScriptsBarEnded else { return }
    let hasFigure = scriptsBar.fraction != nil || scriptsBar.count != 0
    hasScriptsBarEnded = hasFigure && scriptsBar.state == .done
    gauge.apply([Statement(hasFigure && !hasScriptsBarEnded ? .figure(scriptsBar.figure) : .retract)])
    if scriptsBar.hasEnded && scriptsBar.state != .done { gauge.noteShortfall() }
  }

  private func answer(_ request: ControlRequest, of caller: Caller, _ gauge: Gauge) {
    var sifted = Sifted()
    switch request {
    case .hide, .fail:
      if case .script = owner { dismissal = Dismissal(hasFailed: request == .fail, caller: caller) }
      return
    case .update:
      // A request ends its last line. One of dialog's blocks may go on in the next.
      sifted = filter.sift(caller.unread + (caller.unread.last?.endsLine == false ? [.lineFeed] : []))
    case .total(let total, let isBytes):
      filter.grammar.hasTotal = true
      let counted = [.bytes, .decimalBytes].contains(gauge.settings.unit) ? .items : gauge.settings.unit
      sifted.events = [Statement(.total(total, isBytes ? gauge.settings.byteUnit : counted))]
    }
    gauge.apply(sifted.events)
    // A log's lines then stand where the script said them.
    if display?.mode == .log { display?.flush() }
    try? caller.socket.send(all: [ControlRequest.acknowledgement] + sifted.passed)
  }
}

extension Gauge {
  /// Applies the statements, and writes the rest: above the bars, if it is bound for their terminal.
  package func take(_ sifted: Sifted, passingTo destination: Descriptor, on display: ProgressDisplay) throws {
    apply(sifted.events)
    if !sifted.passed.isEmpty { try sifted.passed.withUnsafeBytes { try display.write($0, to: destination) } }
  }
}
