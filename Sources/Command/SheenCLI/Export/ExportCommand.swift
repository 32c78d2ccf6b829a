import SheenExport
import SheenKit
import SheenProgress
import SheenSystem

extension Command {
  static let export: Command = .init(
    name: "export", operands: "STYLE -o OUTPUT", operandCount: 1...1, completion: .style,
    summary: "Write a style as Lottie, a web element, images, an animation or video",
    details: [
      """
        dir/                    dir/0000.png, dir/0001.png, ...
        bar-%03d.png, %d.svg    numbered from 0
        x.png, x.svg            one still
        x.svg --loop            one animated SVG; also with --duration, --frames or --timeline
        x.json                  Lottie: every state under markers, or with a length that animation
        my-bar.js               a web element, <my-bar>, that takes a value
        x.gif, x.apng, x.webp   an animation
        x.png --format sheet    a sprite sheet, and its atlas in x.json
        x.mp4, x.webm, x.mov    video, through ffmpeg; the last two keep alpha
        - --format rgba         raw frames on standard output
      """,
      "Output appears whole or not at all. Nothing is replaced without --force.",
    ],
    ownFlags: ExportFlags.all,
    examples: [
      "sheen export rainbow --loop --size 800x40 -o frames/",
      "sheen export retro --ease ease-in-out --background white -o retro.gif",
      "sheen export ring --value 75% -o ring.svg",
    ], run: exportStyle)
}

private struct Report: Encodable {
  let files: [String]
  let frames: Int
  let size: String
  let width: Int
  let height: Int
  let fps: Double
}

private func exportStyle(_ arguments: Arguments) throws {
  let definition = try arguments.definition(named: arguments.operands[0].text).adjusted(by: arguments)
  let style = try definition.makeStyle()
  let destination = try ExportFlags.destination(arguments)
  if destination.format.takesCurrentColor, try definition.spoilsCurrentColor() {
    throw UsageError("\(definition.name) mixes its colours, which cannot be done to currentColor", fix: "name a colour")
  }
  let export = try ExportFlags.export(of: style, to: destination, arguments)
  let job = try export.prepare(to: destination)

  try run(job, isQuiet: arguments.has(.quiet))
  for warning in job.warnings { complain("warning: \(warning)") }
  guard arguments.has(.json) else { return }
  try say(
    json: Report(
      files: job.files, frames: job.footage.frameCount, size: "\(job.width)x\(job.height)", width: job.width,
      height: job.height, fps: job.footage.rate.perSecond))
}

/// Runs the job under a bar. No signal that can be caught leaves anything behind.
private func run(_ job: ExportJob, isQuiet: Bool) throws {
  ThisProcess.keepFreedMemory()
  Signals.turnIntoError(.fileTooLarge)
  let diesOfClosedReader = Signals.turnIntoError(.brokenPipe)

  var options = ProgressDisplay.Options()
  options.firstFrameDelay = .milliseconds(500)
  options.placement = .inline
  if isQuiet || !Descriptor.standardError.isTerminal { options.reporting = .never }
  let bar = ProgressBar(
    total: job.frameCount, label: "Exporting", options: BarOptions(clears: true),
    display: ProgressDisplay(options, renderer: .pixels))
  let abandon: @Sendable (Signal) -> Void = { signal in
    job.cancel()
    bar.withdraw()
    leave(.killed(by: signal))
  }
  try? Signals.watch(Signal.fatal, abandon)

  let result = Result { try job.run { bar.advance() } }
  // It leaves no line and no share in an enclosing bar, but that bar's events tell how it ended.
  bar.send([]) { $0.fate = .withdrawn }
  bar.endWithoutWaiting((try? result.get()) == nil ? .failed : .complete, animated: false)
  bar.host.flush(waitingForStyles: false)
  if let signal = Signals.received { abandon(signal) }
  if case .failure(let error as SystemError) = result, error.reason == .readerLeft, diesOfClosedReader {
    abandon(.brokenPipe)
  }
  try result.get()
}
