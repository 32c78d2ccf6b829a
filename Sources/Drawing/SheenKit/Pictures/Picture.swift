import Synchronization

/// Reads a picture from a file. The host supplies it, so that styles and their options do no I/O.
public typealias PictureLoader = (_ path: String) throws -> Picture

/// Where a picture's pixels come from. Any thread may use it.
package protocol PictureSource: Sendable {
  func bitmap(for rendering: Picture.Rendering) throws(StyleError) -> Bitmap
  /// For vector art: an SVG element with no style sheet, script or link in it.
  var vectorMarkup: String? { get }
}

extension PictureSource {
  package var vectorMarkup: String? { nil }
}

/// A handle to an image in its own colours: vector art, a photograph or an animation. It is cheap to copy and to draw.
///
/// The product `SheenPictures` reads one from a file. Two are equal only if they are the same handle, or were made of
/// the same colours.
public struct Picture: Hashable, Sendable {
  /// One frame at one size, as an output needs it.
  package struct Rendering: Hashable, Sendable {
    package var frame: Int
    /// Where the picture lies in the bitmap, which is just large enough to hold it.
    package var box: Rect
    package var isCrisp: Bool

    package init(frame: Int = 0, box: Rect, isCrisp: Bool = false) {
      self.frame = frame
      self.box = box
      self.isCrisp = isCrisp
    }

    package var width: Int { max(1, Int((box.maxX - 1e-6).rounded(.up))) }
    package var height: Int { max(1, Int((box.maxY - 1e-6).rounded(.up))) }
  }

  package enum Identity: Hashable, Sendable {
    case loaded(Int)
    case made(Bitmap)
  }

  private final class Cache: Sendable {
    /// In pixels.
    static let limit: Int = 1 << 22

    let bitmaps: Mutex<[Rendering: Bitmap]> = .init([:])
  }

  private static let lastID: Atomic<Int> = .init(0)

  /// What an option holds until the user gives a file. It has no size, and draws nothing.
  public static let blank: Picture = .init(width: 0, colors: [])

  /// Its natural size, in pixels.
  public let size: Size
  /// The seconds that each frame of an animation shows. Empty for a still.
  package let delays: [Double]
  /// The file that it came from.
  package var name: String = ""
  package let identity: Identity
  package let source: any PictureSource
  private var cache: Cache = .init()

  /// Pixel art, row after row. Unlike rectangles that abut, it shows no seams at any size.
  public init(width: Int, colors: [Color]) {
    let height = width > 0 ? colors.count / width : 0
    let pixels = colors.prefix(max(0, width) * height).map(\.bytes).map {
      Bitmap.pixel(red: $0.x, green: $0.y, blue: $0.z, alpha: $0.w)
    }
    self.init(Bitmap(width: height > 0 ? width : 0, height: height, pixels: pixels))
  }

  package init(_ bitmap: Bitmap) {
    size = Size(Double(bitmap.width), Double(bitmap.height))
    delays = []
    identity = .made(bitmap)
    source = Frames(bitmaps: [bitmap])
  }

  /// `id` is that of the picture in another process which this one stands for.
  package init(_ source: any PictureSource, size: Size, delays: [Double] = [], id: Int? = nil) {
    self.source = source
    self.size = size
    self.delays = delays
    identity = .loaded(id ?? Self.lastID.add(1, ordering: .relaxed).newValue)
  }

  /// Whether it has no size.
  public var isBlank: Bool { size.width <= 0 || size.height <= 0 }

  /// The seconds that an animation takes to repeat, or 0 for a still.
  public var duration: Double { delays.reduce(0, +) }

  /// The whole of it, in its own pixels.
  public var bounds: Rect { Rect(width: size.width, height: size.height) }

  /// The largest rectangle of its proportions in the middle of `box`.
  public func fitted(in box: Rect) -> Rect {
    let scale = isBlank ? 0 : min(box.width / size.width, box.height / size.height)
    return Rect(center: box.center, width: size.width * scale, height: size.height * scale)
  }

  public static func == (first: Picture, second: Picture) -> Bool { first.identity == second.identity }

  public func hash(into hasher: inout Hasher) { hasher.combine(identity) }

  func frameIndex(at time: Double) -> Int {
    var left = Frame(size: size, value: nil, time: time).phase(period: duration) * duration + 1e-6
    return delays.firstIndex { delay in
      left -= delay
      return left < 0
    } ?? 0
  }

  package func bitmap(for rendering: Rendering) throws(StyleError) -> Bitmap {
    if let known = cache.bitmaps.withLock({ $0[rendering] }) { return known }
    let bitmap = try source.bitmap(for: rendering)
    cache.bitmaps.withLock { bitmaps in
      if bitmaps.count >= 256 || bitmaps.values.reduce(0, { $0 + $1.pixels.count }) > Cache.limit { bitmaps = [:] }
      bitmaps[rendering] = bitmap
    }
    return bitmap
  }
}

/// The frames of a picture that is made of pixels.
package struct Frames: PictureSource {
  package let bitmaps: [Bitmap]

  package init(bitmaps: [Bitmap]) { self.bitmaps = bitmaps }

  package func bitmap(for rendering: Picture.Rendering) -> Bitmap { bitmaps[rendering.frame].resampled(for: rendering) }
}
