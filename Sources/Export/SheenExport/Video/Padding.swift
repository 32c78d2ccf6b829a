import SheenKit

/// What a format adds to a picture's sides. H.264 needs even ones, and so does each field of an interlaced picture.
struct Padding {
  /// The sides become multiples of these.
  private let steps: (width: Int, height: Int)

  /// `video` is the one that is drawn on.
  init(for format: Format, over video: Video?) {
    let chroma = video.map { PicturePlan.layout(for: $0.stream, in: format).chroma } ?? .quarter
    let hasFields = video?.stream.isInterlaced == true && chroma == .quarter
    steps = format == .mp4 && chroma != .full ? (2, hasFields ? 4 : 2) : (1, 1)
  }

  /// For ffmpeg. Empty where nothing is added.
  func filters(color: String = "black") -> [String] {
    let (width, height) = steps
    return width == 1 ? [] : ["pad=ceil(iw/\(width))*\(width):ceil(ih/\(height))*\(height):color=\(color)"]
  }

  func padded(_ size: Size) -> Size {
    func side(_ length: Double, step: Int) -> Double { (length / Double(step)).rounded(.up) * Double(step) }
    return Size(side(size.width, step: steps.width), side(size.height, step: steps.height))
  }
}
