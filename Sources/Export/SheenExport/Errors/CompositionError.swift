import SheenKit

/// An export's caption, chapters, canvas or video cannot be used.
public enum CompositionError: InputError, Equatable {
  case canvasTooSmall(needed: Size, canvas: Size)
  /// It would have to be too small to read.
  case noRoomForCaption(Caption.Place, canvas: Size)
  /// Both count characters.
  case captionTooLong(length: Int, limit: Int)
  /// With the installed families that may have been meant.
  case unknownFont(String, near: [String])
  case badFontFile(reason: String)
  /// `{remaining}` is an animation's time left.
  case countdownOnStill
  /// A value drives the file, and the caption has a field that needs a clock.
  case timeWithoutClock(field: String)
  case countBetweenPercents
  case captionWithoutChapters
  case noChapters
  case chaptersOutOfOrder
  /// Times are in seconds.
  case chapterPastEnd(String, start: Double, end: Double)
  /// Nothing says when the last chapter ends.
  case chaptersWithoutEnd
  case badChapterTime(String)
  /// A table gives how long each chapter is, and not when it starts.
  case chapterLengths
  /// Two times end a line, as a range does, but the first may belong to the title.
  case unclearChapterTime(String)
  case chaptersNotText
  case unreadChapterFormat(String)
  case chaptersTooLarge(megabytes: Int)
  /// With what ffprobe said, or else what is lacking.
  case notAVideo(path: String, reason: String)
  /// It holds fewer seconds than its header promises.
  case videoCutShort(path: String, held: Double, promised: Double)
  case videoEndsInZeros(path: String)
  /// With ffmpeg's words for why some frames could not be decoded.
  case videoDamaged(path: String, lostFrames: Int, reason: String)
  case videoIsOutput(path: String)
  /// The video is a list of other files, and the output exists.
  case playlistMayNameOutput(path: String)
  /// Over a video, the output must be all of it as a video, with nothing behind.
  case notOverVideo

  public var cause: String { wording.cause }
  public var fix: String { wording.fix }

  private static let mendingVideo: String =
    "get the whole file, or save what there is with 'ffmpeg -i VIDEO mended.mp4' and draw on that"

  private var wording: (cause: String, fix: String) {
    func spelled(_ size: Size) -> String { "\(size.width.spelled())x\(size.height.spelled())" }
    return switch self {
    case .canvasTooSmall(let needed, let canvas):
      (
        "the style, its caption and the margin need \(spelled(needed)), but the canvas is \(spelled(canvas))",
        "make them smaller, or it larger"
      )
    case .noRoomForCaption(let place, let canvas):
      (
        "a canvas of \(spelled(canvas)) has too little room for the caption at '\(place.rawValue)'",
        "shorten it, place it elsewhere, or make the style smaller"
      )
    case .captionTooLong(let length, let limit):
      ("the caption has \(length) characters, and the limit is \(limit)", "shorten it")
    case .unknownFont(let family, let near):
      (
        "unknown font '\(family)'",
        near.isEmpty
          ? "name one that 'fc-list : family' lists, or a font file"
          : "did you mean " + near.map { "'\($0)'" }.joined(separator: " or ") + "?"
      )
    case .badFontFile(let reason): (reason, "give the path of a .ttf, .otf or .ttc file")
    case .countdownOnStill:
      ("a still has no time left for {remaining} to show", "write the time itself, or export an animation or frames")
    case .countBetweenPercents:
      (
        "this file has one picture for each percent, so a count of over \(StatePlan.mostItems) steps, "
          + "with its decimals, would be false",
        "use {percent}, and let your app write the count"
      )
    case .timeWithoutClock(let field):
      (
        "a value drives this file, so {\(field)} would be invented",
        "use {percent} or {label}, and let your app write the time"
      )
    case .captionWithoutChapters: ("the caption shows {chapter}, but there are no chapters", "give a list of them")
    case .noChapters: ("there are no chapters", "list one a line, as in '0:00 Welcome'")
    case .chaptersOutOfOrder:
      ("this chapter does not start after the one before", "mend its time, or take the line out if it is no chapter")
    case .chapterPastEnd(let title, let start, let end):
      (
        "the chapter '\(title)' starts at \(Int(start).clock), but the last frame is at \(end.spelled(places: 2)) s",
        "make it longer, or mend the list, whose times count from 0:00 whatever a video's timecode says"
      )
    case .chaptersWithoutEnd: ("the list does not say when its last chapter ends", "give the duration")
    case .badChapterTime(let text) where Timecode(text) != nil:
      ("'\(text)' is a timecode, which is read only in a table", "put a tab or a comma between each time and its title")
    case .badChapterTime(let text):
      ("'\(text)' is no time", "write it like 1:30 or 1:02:03, or as seconds with a point")
    case .unreadChapterFormat(let name):
      ("chapters in \(name) are not read", "list one a line, as in '0:00 Welcome', or save them as CSV, WebVTT or OGM")
    case .chapterLengths:
      ("the table gives the chapters' lengths", "add a column 'start' with the time at which each begins")
    case .unclearChapterTime(let text):
      ("'\(text)' could be the start, or part of the title", "put the times before the titles")
    case .chaptersNotText: ("the list is not UTF-8 text", "save it as that")
    case .chaptersTooLarge(let megabytes): ("the list is over \(megabytes) MB", "keep only the chapters")
    case .notAVideo(let path, let reason):
      ("'\(path)' cannot be read as a video: \(reason)", "check its name, and that ffmpeg plays it")
    case .videoCutShort(let path, let held, let promised):
      (
        "'\(path)' is cut short: it holds \(held.spelled(places: 2)) of its \(promised.spelled(places: 2)) seconds",
        Self.mendingVideo
      )
    case .videoEndsInZeros(let path): ("'\(path)' is cut short: its end is only zeros", Self.mendingVideo)
    case .videoDamaged(let path, let lostFrames, let reason):
      ("'\(path)' is damaged, and \(lostFrames) of its frames cannot be read (\(reason))", Self.mendingVideo)
    case .videoIsOutput(let path): ("'\(path)' is the video that is drawn on", "write to another file")
    case .playlistMayNameOutput(let path):
      ("'\(path)' is a list of videos, and the output may be one of them", "write to a file that does not exist yet")
    case .notOverVideo:
      (
        "what is drawn on a video must be a whole video too",
        "end the output's name in .mp4, .mov or .webm, and leave out any range, canvas or background"
      )
    }
  }
}
