import SheenKit

/// A bar made of pictures, as in a game: a track, a fill over it, and a head that rides the fill's edge.
public struct Skin: Style {
  public static let summary: String = "A bar made of your pictures, as in a game"
  public static let options: [StyleOption<Skin>] = [
    .picture("track", \.track, "The empty bar"),
    .picture("fill", \.fill, "The full bar, which is uncovered from the left"),
    .picture("head", \.head, "Rides the edge; an animated GIF plays"),
    .number("ends", \.ends, in: 0...8, "How much of each end does not stretch, in heights of the picture"),
    .flag("repeat", \.repeats, "Repeat the middle, in place of stretching it"),
    .flag("crisp", \.isCrisp, "Keep pixels square, for pixel art"),
  ]

  /// While one of the three is blank, something plain stands in for it, or nothing for the head.
  public var track: Picture
  public var fill: Picture
  public var head: Picture
  /// In heights of the picture.
  public var ends: Double = 0.5
  public var repeats: Bool = false
  public var isCrisp: Bool = false

  public init(track: Picture = .blank, fill: Picture = .blank, head: Picture = .blank) {
    self.track = track
    self.fill = fill
    self.head = head
  }

  public var layout: Layout { head.isBlank ? Layout(size: Size(480, 32)) : Layout(size: Size(480, 64), rows: 3) }

  /// The longest animation plays a whole number of times in a period, and the others keep step with it.
  public var timing: Timing {
    let longest = [track, fill, head].map(\.duration).max() ?? 0
    return Timing(period: longest > 0 ? longest * max(1, (2.4 / longest).rounded()) : 2.4, outro: 0.25)
  }

  public func scene(for frame: Frame) -> Scene {
    let bar = BarState(frame, timing: timing)
    let rider = head.fitted(in: frame.bounds)
    // The pictures keep their sizes in relation to each other, so a large head stands out from its bar.
    let thickest = max(track.size.height, fill.size.height)
    // Rows of text have no space between them, so a stacked bar leaves some.
    let wholeShare = frame.isStacked && frame.isOneRow ? 0.5 : 1
    let share = head.isBlank ? wholeShare : thickest > 0 ? (thickest / head.size.height).clamped(to: 0.2...1) : 0.5
    var band = frame.bounds.band(share)
    if head.isBlank { band.y = frame.size.height - band.height }
    let lane = Rect(
      x: (rider.width / 2).rounded(), y: band.y.rounded(), width: max(0, band.width - rider.width).rounded(),
      height: max(1, band.height.rounded()))
    let tint = Color.red.opacity(0.65 * frame.failure)

    var scene = Scene()
    if track.isBlank { scene.fill(.capsule(lane), bar.track) }
    drawSliced(track, over: lane, time: time(in: track, bar), tint: tint.opacity(0.3), on: &scene)
    scene.group(clip: .rect(bar.lit(in: lane))) { scene in
      if fill.isBlank { scene.fill(.capsule(lane), bar.paint([.blue, .purple], in: lane)) }
      drawSliced(fill, over: lane, time: time(in: fill, bar), tint: tint, on: &scene)
    }
    let place = Rect(x: (lane.width * bar.end).rounded(), y: rider.y, width: rider.width, height: rider.height)
    scene.draw(head, in: place, time: time(in: head, bar), crisp: isCrisp, tint: tint)
    return scene
  }

  private func time(in picture: Picture, _ bar: BarState) -> Double {
    picture.duration > 0 ? bar.phase * max(1, (timing.period / picture.duration).rounded()) * picture.duration : 0
  }

  /// The ends keep their proportions. Slices meet on whole pixels, which leaves no seam.
  private func drawSliced(_ picture: Picture, over lane: Rect, time: Double, tint: Color, on scene: inout Scene) {
    guard !picture.isBlank else { return }
    let size = picture.size
    let scale = lane.height / size.height
    let ownEnd = min(ends * size.height, 0.45 * size.width)
    let end = min(ownEnd * scale, lane.width / 2).rounded(.down)
    let middle = Rect(x: ownEnd, width: size.width - 2 * ownEnd, height: size.height)
    let length = lane.width - 2 * end
    let count = repeats ? (length / (middle.width * scale)).rounded().clamped(to: 1...512) : 1
    let cuts = [0] + (0...Int(count)).map { end + (length * Double($0) / count).rounded() } + [lane.width]
    let parts =
      [Rect(width: ownEnd, height: size.height)] + repeatElement(middle, count: Int(count)) + [
        Rect(x: middle.maxX, width: ownEnd, height: size.height)
      ]
    for (index, part) in parts.enumerated() {
      let box = Rect(x: lane.x + cuts[index], y: lane.y, width: cuts[index + 1] - cuts[index], height: lane.height)
      scene.draw(picture, in: box, part: part, time: time, crisp: isCrisp, tint: tint)
    }
  }
}
