import SheenKit

extension Picture {
  /// The pixels on the longer side of the copy that is traced.
  private static let tracedSide: Double = 512

  /// The outlines of what is opaque in its first frame, from left to right, in its own pixels. Where all is opaque,
  /// they are of what differs from its corner. Where nothing does, it is the picture's edge.
  var silhouette: Path {
    let scale = Self.tracedSide / max(size.width, size.height)
    let box = Rect(width: max(1, (size.width * scale).rounded()), height: max(1, (size.height * scale).rounded()))
    let bitmap = try? bitmap(for: Rendering(box: box))
    let loops = bitmap.map { Tracer(Self.ink(of: $0), width: $0.width, level: 0.4).loops } ?? []
    guard !loops.isEmpty else { return .rect(bounds) }
    let ordered = loops.map { (left: $0.map(\.x).min() ?? 0, clockwise: Array($0.reversed())) }.sorted {
      $0.left < $1.left
    }
    return Path(loops: ordered.map(\.clockwise)).transformed(
      by: .scale(size.width / box.width, size.height / box.height))
  }

  private static func ink(of bitmap: Bitmap) -> [Float] {
    guard bitmap.pixels.allSatisfy({ $0 >> 24 > 250 }) else { return bitmap.pixels.map { Float($0 >> 24) / 255 } }
    let paper = Bitmap.color(of: bitmap.pixels[0])
    return bitmap.pixels.map(Bitmap.color).map {
      Float(min(1, 2 * max(abs($0.red - paper.red), abs($0.green - paper.green), abs($0.blue - paper.blue))))
    }
  }
}
