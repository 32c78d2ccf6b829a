import SheenKit
import SheenRaster
import SheenTracks

/// The pictures of a Lottie file or a web element, as PNG files. Each is there once, with the pixels that its largest
/// use needs on a dense screen.
struct PictureAssets {
  struct Asset {
    let width: Int
    let height: Int
    let base64: String
  }

  private static let density: Double = 3
  private static let longestSide: Double = 4096

  private(set) var all: [Asset] = []
  private var numbers: [PlacedPicture: Int] = [:]

  init(in nodes: [TrackedNode]) throws(StyleError) {
    var scales: [PlacedPicture: Double] = [:]
    var order: [PlacedPicture] = []
    func visit(_ node: TrackedNode) {
      if case .picture(let placed) = node.kind {
        if scales[placed] == nil { order.append(placed) }
        scales[placed] = max(scales[placed] ?? 0, node.greatestScale)
      }
      (node.content + node.mask).forEach(visit)
    }
    nodes.forEach(visit)
    let encoder = PNGEncoder()
    for placed in order {
      let size = placed.picture.size
      let wanted = min(Self.density * (scales[placed] ?? 1), Self.longestSide / max(size.width, size.height))
      // Players blur what they enlarge, so pixel art is enlarged here.
      let scale =
        placed.isCrisp && wanted > 1
        ? wanted.rounded(.down) : placed.picture.source.vectorMarkup == nil ? min(1, wanted) : wanted
      let box = Rect(width: max(1, (size.width * scale).rounded()), height: max(1, (size.height * scale).rounded()))
      let bitmap = try placed.picture.bitmap(
        for: Picture.Rendering(frame: placed.frame, box: box, isCrisp: placed.isCrisp))
      let file = encoder.file(bitmap.pixels.withUnsafeBufferPointer { Rasterizer.image(from: $0, width: bitmap.width) })
      numbers[placed] = all.count
      all.append(
        Asset(width: bitmap.width, height: bitmap.height, base64: String(decoding: file.base64, as: UTF8.self)))
    }
  }

  func number(of placed: PlacedPicture) -> Int { numbers[placed] ?? 0 }
}
