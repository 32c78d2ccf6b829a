import SheenKit

/// An export cannot work as it is set up. Nothing has been written.
public enum ExportSettingError: InputError, Equatable {
  case unknownFormat(output: String)
  /// The output's name is a folder or a pattern, and the format is one file.
  case manyNamesForOneFile(Format, output: String)
  case sheetToStandardOutput
  /// The sheet's own name ends in `.json`.
  case sheetNamedAsAtlas(output: String)
  /// The sheet's name ends as that of a picture which is no PNG.
  case sheetNamedAsOther(output: String)
  case twoFrameNumbers(output: String)
  case outputIsFolder(path: String)
  /// A file is in the way, or came to be while the export ran, and `Export.replaces` is off.
  case outputExists(path: String)
  /// The output is one of the files that the export is made from.
  case outputIsInput(path: String)
  case sizeOutOfRange(Size, longestSide: Int)
  case sheetTooLarge(width: Int, height: Int, longestSide: Int)
  /// Both are in bytes.
  case notEnoughMemory(needed: Int, available: Int)
  case noFrames
  /// For Lottie and the web element.
  case tooManyKeyframes(Int, limit: Int)
  /// A range or chapters were given for a file that a value drives.
  case needsLength(Format)
  case tooManyFrames(Double)
  case rangeOutsideExport(ClosedRange<Int>, frameCount: Int)
  /// Viewers would play the format at this rate far too slowly.
  case rateTooHigh(FrameRate, for: Format)
  case playsOutOfRange(Int)
  /// A timeline's first keyframe is so late that its times look like a clock's, and `Schedule.startTime` is not set.
  case lateTimeline(start: Double, line: Int)

  public var cause: String {
    switch self {
    case .unknownFormat(let output): "cannot tell the format of '\(output)'"
    case .manyNamesForOneFile(let format, let output): "\(format.rawValue) is one file, but '\(output)' names many"
    case .sheetToStandardOutput: "a sheet is two files, so it cannot go to standard output"
    case .sheetNamedAsAtlas(let output): "the sheet and its atlas would both be '\(output)'"
    case .sheetNamedAsOther(let output): "a sheet is a PNG, and '\(output)' names another format"
    case .twoFrameNumbers(let output): "'\(output)' has two places for the frame's number"
    case .outputIsFolder(let path): "'\(path)' is a folder"
    case .outputExists(let path): "'\(path)' exists"
    case .outputIsInput(let path): "'\(path)' is an input of this export"
    case .sizeOutOfRange(let size, _): "the size \(size.width.spelled())x\(size.height.spelled()) is out of range"
    case .sheetTooLarge(let width, let height, let longest):
      "the sheet would be \(width)x\(height) pixels, and the limit is \(longest) a side"
    case .notEnoughMemory(let needed, let available):
      "an export of this size needs up to \(needed >> 20) MB of memory, and \(available >> 20) MB are available"
    case .tooManyKeyframes(let count, let limit): "that is \(count) frames, and this format holds \(limit)"
    case .needsLength: "a value drives this file, so it has no chapters or range"
    case .noFrames: "the export would have no frames"
    case .tooManyFrames(let count): "the export would have \(count.spelled()) frames, and the limit is 1,000,000"
    case .rangeOutsideExport(let range, _): "the range \(range.lowerBound)..\(range.upperBound) is outside the export"
    case .rateTooHigh(_, let format):
      "\(format.rawValue.uppercased()) cannot play at over \(format.fastestRate.spelled()) fps, "
        + "because viewers stretch delays of 10 ms or less to 100 ms"
    case .playsOutOfRange(let plays): "\(plays) plays cannot be stored"
    case .lateTimeline(let start, let line):
      "line \(line): the timeline starts at \(Int(start).clock), and times count from the start of the film, "
        + "so it would stand still for that long"
    }
  }

  public var fix: String {
    switch self {
    case .tooManyKeyframes: "make it shorter or quicker, or lower the frame rate"
    case .needsLength(let format): format == .lottie ? "give it a length" : "leave them out"
    case .unknownFormat: "end it in .png, .svg, .gif, .apng, .webp, .mp4, .webm, .mov or /, or name a format"
    case .manyNamesForOneFile: "give a plain file name"
    case .sheetToStandardOutput: "give a file name"
    case .sheetNamedAsAtlas, .sheetNamedAsOther: "end the name in .png"
    case .twoFrameNumbers: "keep one %d"
    case .outputIsFolder: "choose another name"
    case .outputExists: "let the export replace it, or choose another name"
    case .outputIsInput: "write to another file"
    case .sizeOutOfRange(_, let longest): "make each side from 1 to \(longest) pixels"
    case .sheetTooLarge: "use fewer or smaller frames, or another number of columns"
    case .notEnoughMemory: "make it smaller, or export SVG"
    case .noFrames: "make it longer, or raise the frame rate"
    case .tooManyFrames: "make it shorter, or lower the frame rate"
    case .rangeOutsideExport(_, let frameCount): "its frames are 0..\(frameCount - 1)"
    case .rateTooHigh(let rate, _): "lower the frame rate, or use \(Format.playing(rate))"
    case .playsOutOfRange: "use 0, for ever, up to 65535"
    case .lateTimeline: "start the export at that time, or at 0 if the wait is meant"
    }
  }
}
