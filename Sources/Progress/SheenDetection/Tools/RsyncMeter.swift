import SheenGauge
import SheenTasks

/// rsync's meter is of one file, or under `--info=progress2` of the files that it has listed so far.
enum RsyncMeter {
  /// Folders are checked and never sent, so this many more may be checked in a copy that skips nothing.
  private static let slack: Int = 50
  /// Or, in a short list, this share of it.
  private static let mostLead: Double = 0.25

  /// The remark is like `(xfr#3, to-chk=2/6)`. It has `ir-chk` while the list still grows.
  @Sendable static func refine(_ estimate: inout Estimate, _ run: ToolRule.Run) {
    let isOverall = run.arguments?.contains { $0.lowercased().contains("progress2") } == true
    guard isOverall else {
      estimate.name = "This file"
      return
    }
    let numbers = run.remark.split { !$0.isNumber }.compactMap { Int($0.prefix(15)) }
    // The percent is of all files, so it ends far short of 100 when most are up to date.
    let (sent, checked, all) = numbers.count == 3 ? (numbers[0], numbers[2] - numbers[1], numbers[2]) : (0, 0, 1)
    let lead = Double(checked - sent) / Double(max(1, all))
    let isSkipping = checked > 2 * sent + slack || lead > mostLead && lead > estimate.share ?? 0
    estimate.coversTool = !run.remark.isEmpty
    if run.remark.contains("ir-chk") || isSkipping { estimate.figure.statedFraction = nil }
  }
}
