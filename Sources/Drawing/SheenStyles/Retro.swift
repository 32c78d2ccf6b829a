import SheenKit

/// A glossy bar from the early 2000s, after RetroProgressBar by Max Kalik. Lengths are in tenths of its height.
public struct Retro: Style {
  public static let name: String = "retro"
  public static let summary: String = "A glossy bar with a passing shimmer"
  public static let options: [StyleOption<Retro>] = [
    .color("color", \.color, "The fill"),
    .color("track", \.track, "The groove, which is dark in a dark terminal. In text it is a rail, by default mid grey"),
    .number("corner-radius", \.cornerRadius, in: 0...5, "In tenths of the height"),
    .number("border-width", \.borderWidth, in: 0...6, "In tenths of the height; half of it shows"),
    .colors("border-colors", \.borderColors, "The border, from top to bottom"),
    .number("glare", \.glare, in: 0...1, "Opacity of the white over the fill's top half"),
    .duration("shimmer-duration", \.shimmerDuration, in: 0.05...600, "Time for the shimmer to cross the fill"),
    .duration("shimmer-pause", \.shimmerPause, in: 0...600, "Rest between shimmers"),
  ]

  private static let lightTrack: Color = .init(hex: 0xD9D9D9)
  private static let darkTrack: Color = .init(hex: 0x3A3A42)
  private static let lightBorder: [Color] = [Color(hex: 0x808080), .white]

  public var color: Color
  public var track: Color = Retro.lightTrack
  public var cornerRadius: Double = 5
  public var borderWidth: Double = 2
  public var borderColors: [Color] = Retro.lightBorder
  public var glare: Double = 0.3
  public var shimmerDuration: Double = 1.5
  public var shimmerPause: Double = 3

  public init(color: Color = .blue) { self.color = color }

  public var timing: Timing { Timing(period: shimmerDuration + shimmerPause, outro: 0.3) }

  public func scene(for frame: Frame) -> Scene {
    var scene = Scene()
    if let cell = frame.cell {
      drawCells(frame, cell: cell, in: &scene)
    } else {
      drawGroove(frame, in: &scene)
      drawFill(frame, in: &scene)
    }
    return scene
  }

  private func drawGroove(_ frame: Frame, in scene: inout Scene) {
    let unit = frame.size.height / 10
    let outline: Path = .rect(frame.bounds, radius: cornerRadius * unit)
    // A page's colour of text may be as light as the usual groove.
    let usual = color.isCurrent ? .faintTrack : frame.isOnDark ? Self.darkTrack : Self.lightTrack
    let track = frame.theme.track ?? (track == Self.lightTrack ? usual : track)
    let tint = frame.track(track).opaque
    // The white lip of a light groove would glare around a dark one.
    let isDark = borderColors == Self.lightBorder && max(track.red, track.green, track.blue) < 0.45
    let rim = isDark ? [track.dimmed(to: 0.35), track.lightened(by: 0.2)] : borderColors
    let border: Paint = .linear(from: .zero, to: Point(0, frame.size.height), colors: rim)
    // The inner shadow is black at 50% outside the track, moved down 1 and blurred by 3. It is worked out here as
    // two gradients, because some SVG viewers cannot blur in what lies outside the picture.
    func beyond(_ distance: Double) -> Double { erfc(distance / 3 / 2.0.squareRoot()) / 2 }
    let steps = (0...10).map(Double.init)
    let down = steps.map { tint.dimmed(to: 1 - (beyond($0 - 1) + beyond(11 - $0)) / 2) }
    let inward = steps.map { tint.dimmed(to: 0.5).opacity(beyond($0 - cornerRadius / 8) * min(1, 10 - $0)) }
    scene.group(opacity: track.alpha) { scene in
      scene.fill(outline, .linear(from: .zero, to: Point(0, frame.size.height), colors: down))
      scene.fill(outline, .linear(from: .zero, to: Point(10 * unit, 0), colors: inward))
      scene.fill(
        outline, .linear(from: Point(frame.size.width, 0), to: Point(frame.size.width - 10 * unit, 0), colors: inward))
    }
    scene.group(clip: outline) { $0.stroke(outline, border, Stroke(width: borderWidth * unit)) }
  }

  private func drawFill(_ frame: Frame, in scene: inout Scene) {
    let unit = frame.size.height / 10
    let border = borderWidth * unit
    let (start, length) = span(frame)
    guard length > 0 else { return }
    let radius = max(0, cornerRadius * unit - border / 2)
    // Too short for both its round ends, the fill shrinks to a bead that stays inside the groove's curve.
    let shortest = max(2 * radius, border)
    let width = length - border < shortest ? shortest * (length / (shortest + border)).squareRoot() : length - border
    let height = frame.size.height - border - max(0, 2 * radius - width)
    let body = Rect(x: start + border / 2, y: (frame.size.height - height) / 2, width: width, height: height)
    let outline: Path = .rect(body, radius: radius)
    let colors = frame.gradient([color])
    func downward(_ colors: [Color]) -> Paint {
      .linear(from: Point(0, body.y), to: Point(0, body.maxY), colors: colors)
    }
    if colors.count == 1 {
      scene.fill(outline, downward(shades(at: 0, frame)))
    } else {
      let inks = colors.map { frame.ink($0, success: nil) }
      scene.fill(outline, .linear(from: .zero, to: Point(frame.size.width, 0), colors: inks))
      scene.fill(outline, downward([0.35, 0, 0].map(Color.white.opacity)))
      scene.fill(outline, downward([0, 0, 0.5].map(Color.black.opacity)))
    }

    let inset = min(1.5 * unit, width / 5)
    let gloss = Rect(x: body.x + inset, y: body.y, width: width - 2 * inset, height: height / 2)
    let glossOutline: Path = .rect(gloss, radius: cornerRadius * unit / 2)
    let shimmer = shimmer(across: gloss, frame)
    scene.group(clip: outline) { $0.fill(glossOutline, Color.white.opacity(glare)) }
    guard let shimmer else { return }
    scene.group(clip: outline, blur: 5 * unit) { $0.fill(glossOutline, shimmer) }
    scene.group(clip: outline) { $0.fill(glossOutline, shimmer) }
  }

  /// A cell has two colours. The fill spends them on its gloss, and so ends on a whole cell; the rail's next cell warms up
  /// for the rest. Among other bars its lower half is deeper, which parts it from the gloss of the next.
  private func drawCells(_ frame: Frame, cell: Size, in scene: inout Scene) {
    let span = span(frame)
    let rail = frame.track(track == Self.lightTrack ? .gray : track)
    let first = Int((span.start / cell.width).rounded())
    let reach = Double(first) + span.length / cell.width + 1e-6
    let bands = Int((2 * frame.size.height / cell.height).rounded().clamped(to: 2...512))
    // Cells that look alike are filled as one.
    var stretches: [(columns: Range<Int>, gleam: Double, shades: [Color])] = []
    scene.characters(of: BarState(frame, timing: timing)) { slot in
      let lit = slot.column < first ? 0 : (reach - Double(slot.column)).clamped()
      guard lit > 0 else { return BarGlyph("─", rail) }
      let shades = shades(at: slot.place, frame)
      guard lit == 1 else {
        return BarGlyph(lit > 0.5 ? "━" : "─", rail.mixed(with: shades[1], by: (2 * lit).clamped()))
      }
      let gleam = shimmer(at: (slot.place * frame.size.width - span.start) / span.length, frame)
      let isAlike = stretches.last?.gleam == gleam && stretches.last?.shades == shades
      stretches.append(
        ((isAlike ? stretches.removeLast().columns.lowerBound : slot.column)..<slot.column + 1, gleam, shades))
      return .blank
    }
    let lift = frame.isStacked && frame.isOneRow ? 0 : 0.15
    for band in 0..<bands {
      let depth = (Double(band) + 0.5) / Double(bands)
      let height = frame.size.height / Double(bands)
      for (columns, gleam, shades) in stretches {
        let shade =
          depth < 0.5 ? shades.color(at: depth).mixed(with: .white, by: 0.7 * glare) : shades.color(at: depth - lift)
        let area = Rect(
          x: Double(columns.lowerBound) * cell.width, y: Double(band) * height,
          width: Double(columns.count) * cell.width, height: height)
        scene.fill(.rect(area), shade.mixed(with: .white, by: gleam * (depth < 0.5 ? 1 : 0.45)))
      }
    }
  }

  /// The shimmer's opacity at a place from 0 to 1 along the fill.
  private func shimmer(at place: Double, _ frame: Frame) -> Double {
    let reach = 0.3
    let sweep = frame.phase(period: timing.period) * timing.period / shimmerDuration
    let distance = abs(place - (-reach).mixed(with: 1 + reach, by: sweep)) / reach
    return distance < 1 ? 0.3 * (1 + cos(.pi * distance)) * (1 - frame.outro(over: timing.outro)) : 0
  }

  /// The filled stretch. With no value it is a pill that glides to and fro.
  private func span(_ frame: Frame) -> (start: Double, length: Double) {
    if let value = frame.value { return (0, frame.size.width * value) }
    let trips = max(1, (timing.period / 2.25).rounded())
    let length = frame.size.width * 0.22.mixed(with: 1, by: Easing.easeOut(frame.outro(over: timing.outro)))
    return ((frame.size.width - length) * frame.swing(period: timing.period / trips), length)
  }

  /// From the top down, at a place from 0 to 1 along the bar.
  private func shades(at place: Double, _ frame: Frame) -> [Color] {
    let base = frame.ink(frame.gradient([color]).color(at: place), success: nil)
    return [base.lightened(by: 0.3), base, base.dimmed(to: 0.5)]
  }

  /// Nil while the shimmer rests, and once the work has ended.
  private func shimmer(across gloss: Rect, _ frame: Frame) -> Paint? {
    let sweep = frame.phase(period: timing.period) * timing.period / shimmerDuration
    let strength = 0.7 * (1 - frame.outro(over: timing.outro))
    guard sweep > 0, sweep < 1, strength > 0, gloss.width > 0 else { return nil }
    let left = gloss.x + gloss.width * (2 * sweep - 1)
    return .linear(
      from: Point(left, 0), to: Point(left + gloss.width, 0), colors: [0, strength, 0].map(Color.white.opacity))
  }
}
