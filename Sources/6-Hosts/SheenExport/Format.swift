import SheenKit

/// What an export writes.
public enum Format: String, CaseIterable, Sendable {
  /// A still, or a sequence of them.
  case png, svg
  case gif, apng, webp
  /// A PNG of all frames, with a JSON atlas beside it.
  case sheet
  /// Raw frames with straight alpha.
  case rgba
  /// Video, through the `ffmpeg` on the PATH.
  case mp4, webm, mov

}
