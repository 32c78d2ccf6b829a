import SheenKit

extension Zip {
  func drawPixels(_ charge: Charge, box: Rect, in scene: inout Scene) {
    let unit = box.height / 14.5
    // Teeth that are a whole number of pixels long all look alike, and compress to a fraction of the size.
    let length = max(min(pitch * unit, box.width / 2), box.width / 4096, 1).rounded()
    let bolt = Bolt(box: box, pitch: length, thickness: thickness * unit)
    let head = box.x + box.width * charge.head
    let paint: Paint =
      charge.tail.map {
        .linear(
          from: Point(box.x + box.width * $0, 0), to: Point(head, 0),
          colors: [charge.color.opacity(0), charge.color, charge.color])
      } ?? .along(box, colors: charge.colors)
    // A mask, because a moving clip makes cairo shade every edge a little differently, and animations would then
    // have to store the whole bolt in each frame.
    func window(_ left: Double, _ right: Double) -> Scene {
      var mask = Scene()
      mask.fill(.rect(Rect(x: left, y: box.y, width: max(0, min(right, box.maxX) - left), height: box.height)), .white)
      return mask
    }
    // The grey stops where solid colour starts, so that it leaves no fringe around the colour.
    scene.group(mask: window(charge.tail == nil ? head.rounded(.down) : box.x, box.maxX)) {
      $0.fill(bolt.outline(from: charge.tail == nil ? head : box.x, to: box.maxX), charge.track)
    }
    guard charge.head > 0 else { return }
    scene.group(mask: window(box.x, head)) { scene in
      scene.fill(bolt.outline(from: box.x, to: head), paint)
      guard charge.sparkStrength > 0 else { return }
      let heat = [charge.hot.opacity(0), charge.hot.opacity(charge.sparkStrength)]
      let start = head - 28 * unit
      scene.fill(bolt.outline(from: start, to: head), .linear(from: Point(start, 0), to: Point(head, 0), colors: heat))
    }
    if charge.sparkStrength > 0 { drawSpark(charge, at: Point(head, bolt.height(atX: head)), box: box, in: &scene) }
  }

  private func drawSpark(_ charge: Charge, at tip: Point, box: Rect, in scene: inout Scene) {
    let unit = box.height / 14.5 * charge.sparkStrength
    // The glow keeps to the middle, so that the frame's edges do not cut it off.
    let center = Point(tip.x, tip.y.mixed(with: box.center.y, by: 0.6))
    let radius =
      min(center.y - box.y, box.maxY - center.y) * (0.85 + 0.15 * charge.flicker(0)) * charge.sparkStrength
    let glow = [charge.hot.opacity(0.95), charge.hot.opacity(0.4), charge.color.opacity(0)]
    scene.group(transform: .scale(1.3, 1, around: center)) {
      $0.fill(.circle(center: center, radius: radius), .radial(center: center, radius: radius, colors: glow))
    }
    let star = (0..<12).map { index in
      let angle = (Double(index) + 2 * charge.flicker(1)) * .pi / 6
      let reach = index % 2 == 0 ? 3 + 2.6 * charge.flicker(index + 2) : 1.4
      return center + Point(cos(angle) * 1.15, sin(angle)) * (reach * unit)
    }
    scene.fill(
      Path(points: star, closed: true),
      .radial(center: center, radius: 4.5 * unit, colors: [.white, charge.hot, charge.color]))
  }
}

/// The zigzag: long strokes that climb to the right, each joined to the next by a short cut down and back.
private struct Bolt {
  let box: Rect
  let pitch: Double
  let thickness: Double

  private var top: Double { box.y + box.height * 0.06 }
  private var bottom: Double { box.maxY - box.height * 0.06 }

  private var toothCount: Int { max(2, Int((box.width / pitch).rounded())) }
  /// Where the first tooth would start. The outer two are stretched or squeezed, so that their points touch the ends.
  private var start: Double { box.x + ((box.width - Double(toothCount) * pitch) / 2).rounded() }

  /// Its two edges are the same saw, one shifted down and along, which gives lightning's needle-sharp corners.
  /// It has only the teeth that reach between `left` and `right`.
  func outline(from left: Double, to right: Double) -> Path {
    let drop = min(thickness * 1.35, (bottom - top) * 0.7)
    let undercut = pitch * 0.18
    let shift = min(thickness * 0.95, pitch * 0.5)
    let teeth = max(0, tooth(at: left) - 1)...min(toothCount - 1, tooth(at: max(left, right)) + 1)
    func edge(shift: Double, from low: Double, to high: Double) -> [Point] {
      teeth.flatMap { tooth in
        let x = start + Double(tooth) * pitch + shift
        return [
          tooth == 0 ? Point(box.x, bottom - drop / 2) : Point(x - undercut / 2, low),
          tooth == toothCount - 1 ? Point(box.maxX, top + drop / 2) : Point(x + pitch + undercut / 2, high),
        ]
      }
    }
    let upper = edge(shift: shift / 2, from: bottom - drop, to: top)
    return Path(points: upper + edge(shift: -shift / 2, from: bottom, to: top + drop).reversed(), closed: true)
  }

  /// The middle of the climbing stroke at `x`.
  func height(atX x: Double) -> Double {
    let along = ((x - start) / pitch - Double(tooth(at: x))).clamped()
    return box.center.y - (along - 0.5) * (bottom - top) * 0.5
  }

  private func tooth(at x: Double) -> Int { Int(((x - start) / pitch).clamped(to: 0...Double(toothCount - 1))) }
}
