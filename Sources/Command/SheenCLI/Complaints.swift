import SheenExport
import SheenJobs
import SheenKit
import SheenSystem

func complain(_ problem: Any) { try? Descriptor.standardError.write(wording(of: problem) + "\n") }

func wording(of problem: Any) -> String {
  message((problem as? any InputError).map { "\($0.cause); \(fix(for: $0))" } ?? problem)
}

/// The libraries know no flags. Where there is one for the matter, this names it.
private func fix(for error: any InputError) -> String {
  let root = (error as? LocatedError)?.root ?? error
  switch root {
  case ExportSettingError.unknownFormat:
    return "end it in .png, .svg, .gif, .apng, .webp, .json, .js, .mp4, .webm, .mov or /, or give --format"
  case ExportSettingError.outputExists: return "add --force to replace it, or choose another name"
  case ExportSettingError.sheetTooLarge: return "use fewer or smaller frames, or other --columns"
  case ExportSettingError.rateTooHigh(let rate, _): return "lower --fps, or use \(Format.playing(rate))"
  case ExportSettingError.lateTimeline(let start, _):
    let time = start == start.rounded() ? Int(start).clock : start.spelled()
    return "add --time \(time) to start there, or --time 0 if the wait is meant"
  case CompositionError.captionWithoutChapters: return "add --chapters FILE"
  case CompositionError.chaptersWithoutEnd: return "add --duration, or --over with the video"
  case TimelineError.ambiguousValue(let text): return "write \(text)%, head the column 'percent', or give --total"
  case TimelineError.frameOutOfRange: return "give the --fps that it was made for"
  default: return root.fix
  }
}
