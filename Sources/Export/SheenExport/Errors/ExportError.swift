import SheenSystem

/// An export failed for a reason other than its settings. Earlier files are as they were.
public enum ExportError: Error, Equatable, CustomStringConvertible {
  /// Video needs ffmpeg, and it could not be started.
  case noFFmpeg(SystemError)
  /// `ending` tells its status or its signal, and `log` is the end of what it printed.
  case ffmpegFailed(ending: String, log: String)
  /// ffmpeg claimed success, but the file that it left is not all of the video.
  case videoNotWhole(reason: String)
  /// With libwebp's code.
  case webPFrameFailed(code: Int)
  /// The format holds at most 4 GB.
  case webPTooLarge
  /// The file is put together in memory, and has outgrown what there is. `frames` had fitted.
  case outOfMemory(Format, frames: Int)

  public var description: String {
    switch self {
    case .noFFmpeg:
      "video needs ffmpeg, and none on the PATH could be run; install it (apt install ffmpeg), or export .apng or .webp"
    case .ffmpegFailed(let ending, let log): "ffmpeg \(ending): \(log)"
    case .videoNotWhole(let reason): "ffmpeg did not write the whole video: \(reason); check that the disk has room"
    case .webPFrameFailed(let code): "cannot encode a WebP frame (error \(code))"
    case .outOfMemory(let format, let frames):
      "an animation as \(format.rawValue) is put together in memory, which ran short after \(frames) frames; "
        + "export fewer, or use .apng or video"
    case .webPTooLarge: "a WebP file holds at most 4 GB; export fewer or smaller frames, or video"
    }
  }
}
