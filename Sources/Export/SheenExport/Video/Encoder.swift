/// The codec that a format's picture is written with, as flags of ffmpeg's.
struct Encoder {
  typealias Flag = (name: String, value: String)

  let flags: [Flag]

  init(for format: Format, in layout: PixelLayout) {
    let codec: [Flag] =
      switch format {
      case .mp4: [("c", "libx264"), ("crf", "16")]
      case .webm: [("c", "libvpx-vp9"), ("crf", "20"), ("b", "0"), ("cpu-used", "4")]
      default: [("c", "prores_ks"), ("profile", layout.chroma == .full ? "4444" : "hq")]
      }
    flags = codec + [("pix_fmt", layout.name)]
  }

  /// For one stream of the output, and no other.
  static func arguments(_ flags: [Flag], forStream index: Int = 0) -> [String] {
    flags.flatMap { ["-\($0.name):\(index)", $0.value] }
  }
}
