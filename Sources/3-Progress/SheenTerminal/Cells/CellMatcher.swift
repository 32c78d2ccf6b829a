import SheenKit
import SheenRaster

/// Picks the character and colours that best show one cell's 8×8 samples.
struct CellMatcher {
  private let glyphs: [BlockGlyph]
  private let depth: ColorDepth
  /// What half-clear paint is blended with.
  private let backdrop: Color
  private var pixels: [UInt32] = Array(repeating: 0, count: 64)
  /// Premultiplied, from 0 to 1, so that clear is as far from black as from any other colour.
  private var samples: [SIMD4<Float>] = Array(repeating: .zero, count: 64)

  init(_ profile: TerminalProfile) {
    glyphs = BlockGlyph.common + (profile.sextants.value ? BlockGlyph.sextants : [])
    depth = profile.colors.value
    backdrop = profile.background.value ?? Color(hex: 0x161616)
  }

  /// Takes the samples of a cell. False when they equal those of the cell before, whose match then still holds.
  mutating func load(_ image: Image, column: Int, row: Int) -> Bool {
    var isNew: Bool = false
    for index in 0..<64 {
      let pixel: UInt32 = image.pixels[(row * 8 + index / 8) * image.width + column * 8 + index % 8]
      guard pixel != pixels[index] else { continue }
      var sample: SIMD4<Float> = SIMD4<Float>(SIMD4<Int32>(truncatingIfNeeded: pixel.channels)) / 255
      let alpha: Float = sample.w
      sample.w = 1
      (pixels[index], samples[index], isNew) = (pixel, sample * alpha, true)
    }
    return isNew
  }

  func blocks() -> Cell {
    let total: SIMD4<Float> = sum(over: .max)
    let energy: Float = samples.reduce(0) { $0 + ($1 * $1).sum() }
    func error(_ glyph: BlockGlyph) -> Float {
      let inked: SIMD4<Float> = sum(over: glyph.mask)
      let rest: SIMD4<Float> = total - inked
      let count: Float = Float(glyph.mask.nonzeroBitCount)
      // Clear ink on a painted cell takes reverse video, which leaves hairlines in some terminals.
      let needsReverse: Bool = glyph.inverse == nil && inked.w < count / 2 && rest.w > (64 - count) / 2
      return energy - (inked * inked).sum() / count - (rest * rest).sum() / (64 - count) + (needsReverse ? 10 : 0)
    }
    // Holding on to the half block keeps neighbouring cells in line, and stops flicker between near ties.
    var best: (glyph: BlockGlyph, error: Float) = (.lowerHalf, 0.7 * error(.lowerHalf) - 0.05)
    for glyph in glyphs where best.error > 0 {
      let error: Float = error(glyph)
      if error < best.error - 0.01 { best = (glyph, error) }
    }
    let ink: TerminalColor = terminalColor(color(over: best.glyph.mask))
    let paper: TerminalColor = terminalColor(color(over: ~best.glyph.mask))
    if ink == paper { return Cell(look: Cell.Look(background: paper)) }
    if ink != .standard { return Cell(text: best.glyph.text, look: Cell.Look(foreground: ink, background: paper)) }
    var cell: Cell = Cell(text: best.glyph.inverse ?? best.glyph.text, look: Cell.Look(foreground: paper))
    cell.look.isReversed = best.glyph.inverse == nil
    return cell
  }

  /// Braille has one colour a cell. The most vivid wins, so that a value's tip shows against its grey track.
  func dots() -> Cell {
    let bits: [UInt32] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80]
    var pattern: UInt32 = 0
    var best: (color: Color, chroma: Double) = (.clear, -1)
    for (dot, bit) in bits.enumerated() {
      let total: SIMD4<Float> = sum(over: 0x0F0F << UInt64(dot / 2 * 16 + dot % 2 * 4))
      guard total.w >= 3.4 else { continue }
      pattern |= bit
      let color: Color = Color(premultiplied: total / total.w)
      let chroma: Double = max(color.red, color.green, color.blue) - min(color.red, color.green, color.blue)
      if chroma > best.chroma { best = (color, chroma) }
    }
    return pattern == 0
      ? .blank : Cell(text: String(scalar: 0x2800 + pattern), look: Cell.Look(foreground: terminalColor(best.color)))
  }

  /// The look of text over these samples.
  func look(of run: TextRun, opacity: Double) -> Cell.Look {
    let under: Color = color(over: .max)
    let foreground: Color = Self.composite(run.color.opacity(opacity), over: Self.composite(under, over: backdrop))
    return Cell.Look(
      foreground: terminalColor(foreground), background: terminalColor(under), isBold: run.isBold && depth != .none)
  }

  private func sum(over mask: UInt64) -> SIMD4<Float> {
    var total: SIMD4<Float> = .zero
    var bits: UInt64 = mask
    while bits != 0 {
      total += samples[bits.trailingZeroBitCount]
      bits &= bits - 1
    }
    return total
  }

  /// The colour that most of the area has, or else its mean: mixing two flat colours would smear their edge.
  private func color(over mask: UInt64) -> Color {
    var leader: (index: Int, lead: Int) = (0, 0)
    for index in 0..<64 where mask >> index & 1 == 1 {
      if leader.lead == 0 { leader.index = index }
      leader.lead += pixels[index] == pixels[leader.index] ? 1 : -1
    }
    let votes: Int = (0..<64).count { mask >> $0 & 1 == 1 && pixels[$0] == pixels[leader.index] }
    let count: Int = mask.nonzeroBitCount
    return Color(premultiplied: 2 * votes >= count ? samples[leader.index] : sum(over: mask) / Float(count))
  }

  private func terminalColor(_ color: Color) -> TerminalColor {
    color.alpha < 0.12 ? .standard : TerminalColor(Self.composite(color, over: backdrop), depth: depth)
  }

  private static func composite(_ color: Color, over base: Color) -> Color {
    base.mixed(with: color.opaque, by: color.alpha)
  }
}

extension Color {
  fileprivate init(premultiplied sample: SIMD4<Float>) {
    let straight: SIMD4<Double> = SIMD4(sample / max(sample.w, 1e-6))
    self.init(red: straight.x, green: straight.y, blue: straight.z, alpha: Double(sample.w))
  }
}
