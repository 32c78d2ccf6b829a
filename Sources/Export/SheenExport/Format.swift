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
  /// A Lottie animation. Where the schedule gives no length, it holds all the states of a bar, under markers.
  case lottie
  /// A script that defines a custom element for web pages, which takes a value. It has no use for a schedule.
  case element
}

extension Format {
  /// The most frames a second that viewers play truly. They stretch a delay of 10 ms or less to 100 ms, and a GIF's
  /// delays are in hundredths of a second.
  var fastestRate: Double {
    switch self {
    case .gif: 50
    case .apng, .webp: 90
    case .png, .svg, .sheet, .rgba, .mp4, .webm, .mov, .lottie, .element: .infinity
    }
  }

  /// Whether it is shapes, and is put together in memory.
  var isVector: Bool { [.svg, .lottie, .element].contains(self) }

  package var takesCurrentColor: Bool { self == .svg || self == .element }

  /// The one that a file's ending stands for.
  init?(ending: String) {
    guard let format = ["json": Self.lottie, "js": .element][ending] ?? Format(rawValue: ending), ending != "lottie"
    else {
      return nil
    }
    self = format
  }

  /// In pixels.
  var longestSide: Int { self == .webp ? 16_383 : 16_384 }

  func check(_ size: Size) throws(ExportSettingError) {
    guard [size.width, size.height].allSatisfy((1...Double(longestSide)).contains) else {
      throw .sizeOutOfRange(size, longestSide: longestSide)
    }
  }

  /// The kinds of animation that can play at a rate, in words.
  package static func playing(_ rate: FrameRate) -> String {
    rate.perSecond <= apng.fastestRate ? "APNG, WebP or video" : "video"
  }
}
