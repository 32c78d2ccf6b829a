import SheenKit

/// Picks the character and colours that best show one cell's 8×8 samples.
struct CellMatcher {
  static let side: Int = 8
  /// Paint that is fainter than this is left out, as the terminal's background is not known.
  static let leastAlpha: Double = 0.12

  private static let count: Int = side * side
  /// A guess at the background, for when there is no telling. Most terminals are dark.
  private static let usualBackground: Color = .init(hex: 0x161616)
  /// Added to the error of a match that needs reverse video, which leaves hairlines in some terminals.
  private static let reversePenalty: Float = 10
  /// How many of a braille dot's eight samples must be inked, in all, for it to show.
  private static let leastDotInk: Float = 3.4

  private let hasSextants: Bool
  private let depth: ColorDepth
  /// What half-clear paint is blended with.
  private let backdrop: Color
  private var samples: [Sample] = Array(repeating: .clear, count: CellMatcher.count)

  init(_ profile: TerminalProfile) {
    hasSextants = profile.sextants.value
    depth = profile.colors.value
    backdrop = profile.background.value ?? Self.usualBackground
  }

  /// Takes the samples of a cell. False when they equal those of the cell before, whose match then still holds.
  mutating func load(_ grid: SampleGrid, column: Int, row: Int) -> Bool {
    let corner = grid.samples + (row * grid.width + column) * Self.side
    var isNew = false
    samples.withUnsafeMutableBufferPointer { samples in
      for index in 0..<Self.count {
        let sample = corner[index / Self.side * grid.width + index % Self.side]
        guard sample != samples[index] else { continue }
        samples[index] = sample
        isNew = true
      }
    }
    return isNew
  }

  func blocks() -> Cell {
    let glyph = bestGlyph()
    let ink = terminalColor(color(over: glyph.mask))
    let paper = terminalColor(color(over: ~glyph.mask))
    if ink == paper { return Cell(look: Cell.Look(background: paper)) }
    if ink != .standard { return Cell(text: glyph.text, look: Cell.Look(foreground: ink, background: paper)) }
    var cell = Cell(text: glyph.inverse ?? glyph.text, look: Cell.Look(foreground: paper))
    cell.look.isReversed = glyph.inverse == nil
    return cell
  }

  /// Braille has one colour a cell. The most vivid wins, so that a value's tip shows against its grey track.
  func dots() -> Cell {
    let emptyPattern: UInt32 = 0x2800
    // Left to right, then top to bottom.
    let bits: [UInt32] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80]
    let firstDotMask: UInt64 = 0x0F0F
    var pattern: UInt32 = 0
    var best: (color: Color, chroma: Double) = (.clear, -1)
    for (dot, bit) in bits.enumerated() {
      let total = sum(over: firstDotMask << UInt64(dot / 2 * 2 * Self.side + dot % 2 * Self.side / 2))
      guard total.alpha >= Self.leastDotInk else { continue }
      pattern |= bit
      let color = total.color.opaque
      let chroma = max(color.red, color.green, color.blue) - min(color.red, color.green, color.blue)
      if chroma > best.chroma { best = (color, chroma) }
    }
    guard pattern != 0 else { return .blank }
    // Dots ink little of their cell, so a colour gets more weight and contrast than it would as an area.
    let isVivid = best.chroma > 0.2
    let color = isVivid && backdrop.isDark ? best.color.mixed(with: .white, by: 0.12) : best.color
    return Cell(
      text: String(scalar: emptyPattern + pattern),
      look: Cell.Look(foreground: terminalColor(color), isBold: isVivid && depth != .none))
  }

  /// What text over these samples has behind it.
  var background: Color { color(over: .max) }

  func look(of run: TextRun, opacity: Double, over background: Color) -> Cell.Look {
    let foreground = Self.composite(run.color.opacity(opacity), over: Self.composite(background, over: backdrop))
    return Cell.Look(
      foreground: terminalColor(foreground), background: terminalColor(background), isBold: run.isBold && depth != .none
    )
  }

  /// The one that leaves the least squared error when each of its two areas is made flat.
  private func bestGlyph() -> BlockGlyph {
    let total = sum(over: .max)
    let energy = samples.reduce(0) { $0 + $1.energy }
    func error(_ glyph: BlockGlyph) -> Float {
      let inked = sum(over: glyph.mask)
      let rest = total + inked * -1
      let inkedCount = Float(glyph.mask.nonzeroBitCount)
      let restCount = Float(Self.count) - inkedCount
      let needsReverse = glyph.inverse == nil && inked.alpha < inkedCount / 2 && rest.alpha > restCount / 2
      return energy - inked.energy / inkedCount - rest.energy / restCount + (needsReverse ? Self.reversePenalty : 0)
    }
    // Holding on to the half block keeps neighbouring cells in line, and stops flicker between near ties.
    let halfBlockFavour: (factor: Float, bonus: Float) = (0.7, 0.05)
    let leastGain: Float = 0.01
    var best = (glyph: BlockGlyph.lowerHalf, error: halfBlockFavour.factor * error(.lowerHalf) - halfBlockFavour.bonus)
    guard best.error > 0 else { return best.glyph }
    for glyph in hasSextants ? BlockGlyph.withSextants : BlockGlyph.common where best.error > 0 {
      if case let error = error(glyph), error < best.error - leastGain { best = (glyph, error) }
    }
    return best.glyph
  }

  private func sum(over mask: UInt64) -> Sample {
    var total = Sample.clear
    var bits = mask
    while bits != 0 {
      total = total + samples[bits.trailingZeroBitCount]
      bits &= bits - 1
    }
    return total
  }

  /// The colour that most of the area has, or else its mean: mixing two flat colours would smear their edge.
  private func color(over mask: UInt64) -> Color {
    // Boyer and Moore's vote: only a majority can be left in the lead.
    var leader = Sample.clear
    var lead = 0
    for index in 0..<Self.count where mask >> index & 1 == 1 {
      if lead == 0 { leader = samples[index] }
      lead += samples[index] == leader ? 1 : -1
    }
    let votes = (0..<Self.count).count { mask >> $0 & 1 == 1 && samples[$0] == leader }
    let size = mask.nonzeroBitCount
    return (2 * votes >= size ? leader : sum(over: mask) * (1 / Float(size))).color
  }

  private func terminalColor(_ color: Color) -> TerminalColor {
    color.alpha < Self.leastAlpha ? .standard : TerminalColor(Self.composite(color, over: backdrop), depth: depth)
  }

  private static func composite(_ color: Color, over base: Color) -> Color {
    base.mixed(with: color.opaque, by: color.alpha)
  }
}
