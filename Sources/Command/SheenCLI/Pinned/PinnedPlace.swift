import SheenGauge
import SheenSystem

/// Where the bar of `sheen show` listens.
enum PinnedPlace {
  /// The socket of the enclosing `sheen run`.
  static var enclosingRun: String? { environmentValue(TreeMessage.socketVariable) }

  /// A script under `run` has a bar of its own, as a child of that one.
  static var underRun: String? { enclosingRun.map { $0 + "-bar" } }

  /// A controlling terminal has one session, so that names its bar. It also names that of a job with no terminal.
  static var ofSession: String? { (try? runtimeFolder()).map { "\($0)/bar-\(ThisProcess.session)" } }

  static var own: String? { underRun ?? ofSession }
}
