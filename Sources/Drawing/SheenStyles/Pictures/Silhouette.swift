import SheenKit

extension Picture {
  /// The pixels on the longer side of the copy that is traced.
  private static let tracedSide: Double = 768

  /// The outlines of its first frame as it would be printed in one colour, from left to right, in its own pixels. Where
  /// there are none, it is the picture's edge.
  var silhouette: Path {
    let scale = Self.tracedSide / max(size.width, size.height)
    let box = Rect(width: max(1, (size.width * scale).rounded()), height: max(1, (size.height * scale).rounded()))
    let bitmap = try? bitmap(for: Rendering(box: box))
    let loops = bitmap.map { Tracer(InkMap($0).levels, width: $0.width, level: 0.5).loops } ?? []
    guard !loops.isEmpty else { return .rect(bounds) }
    let ordered = loops.map { (left: $0.map(\.x).min() ?? 0, clockwise: Array($0.reversed())) }.sorted {
      $0.left < $1.left
    }
    return Path(loops: ordered.map(\.clockwise)).transformed(
      by: .scale(size.width / box.width, size.height / box.height))
  }
}
