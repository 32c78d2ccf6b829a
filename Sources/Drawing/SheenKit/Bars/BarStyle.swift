/// A straight bar that says which character each cell of a terminal gets, and what to draw where there are pixels.
public protocol BarStyle: Style {
  /// What one cell shows in a single row of text.
  func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph
  /// Draws in pixels, and in text of several rows. By default it draws the characters there too.
  func draw(_ bar: BarState, in box: Rect, on scene: inout Scene)
  /// Whether its colours have been chosen, and so stay through a success. By default they have not.
  var keepsColors: Bool { get }
}

extension BarStyle {
  /// A period of 2.4 s, and a short closing animation.
  public var timing: Timing { Timing(period: 2.4, outro: 0.25) }

  public var keepsColors: Bool { false }

  public func scene(for frame: Frame) -> Scene {
    let bar = BarState(frame.keepingColors(if: keepsColors), timing: timing)
    var scene = Scene()
    if frame.isOneRow {
      scene.characters(of: bar) { glyph(in: $0, of: bar) }
    } else {
      draw(bar, in: frame.bounds, on: &scene)
    }
    return scene
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    scene.characters(of: bar) { glyph(in: $0, of: bar) }
  }
}

/// One of the equal parts of a bar, such as a terminal's cell.
public struct BarSlot: Sendable {
  /// Counted from 0 at the left.
  public let column: Int
  /// How many the bar has.
  public let columns: Int
  /// Where its middle lies, from 0 to 1.
  public let place: Double
  /// From 0 to 1: how much of it is lit.
  public let lit: Double
  /// How many slots the lit stretch reaches beyond this one's left edge. Up to 1 is the head; 0 or less is ahead of it.
  public let depth: Double

  /// Whether the lit stretch ends in it.
  public var isHead: Bool { depth > 0 && depth <= 1 }
}

extension BarState {
  /// The bar cut into about this many equal parts.
  public func slots(_ count: Double) -> [BarSlot] {
    let whole = count.rounded().clamped(to: 1...4096)
    return (0..<Int(whole)).map { column in
      let left = Double(column)
      // The hair keeps a value that lies on a border from spilling over it.
      let depth = (end * whole * 1e6).rounded() / 1e6 - left
      return BarSlot(
        column: column, columns: Int(whole), place: (left + 0.5) / whole,
        lit: (min(1, depth) - max(0, start * whole - left)).clamped(),
        depth: depth)
    }
  }
}

/// A character that takes one cell, and its look.
public struct BarGlyph: Equatable, Sendable {
  /// A space leaves the cell clear.
  public var character: Character
  /// The character's own colour.
  public var color: Color
  /// Most terminals make line characters and blocks no heavier.
  public var isBold: Bool

  /// Nothing at all.
  public static let blank: BarGlyph = .init(" ", .clear)

  /// Nothing is drawn behind it.
  public init(_ character: Character, _ color: Color, bold: Bool = false) {
    self.character = character
    self.color = color
    isBold = bold
  }

  /// A block that stands on the cell's floor and fills this share of its height, from an eighth up.
  public static func column(_ height: Double, _ color: Color) -> BarGlyph {
    let eighths = UInt32((height * 8).rounded().clamped(to: 1...8))
    return BarGlyph(Character(Unicode.Scalar(0x2580 + eighths) ?? "?"), color)
  }
}

extension Scene {
  /// Lays a character in each cell of the frame's middle row. In pixels, a cell is half as wide as the frame is tall.
  public mutating func characters(of bar: BarState, _ glyph: (BarSlot) -> BarGlyph) {
    let size = bar.frame.size
    let natural = bar.frame.cell ?? Size(size.height / 2, size.height)
    let slots = bar.slots(size.width / natural.width)
    let cell = Size(size.width / Double(slots.count), natural.height)
    let top = ((size.height / cell.height - 1) / 2).rounded(.down) * cell.height
    let glyphs = slots.map(glyph)
    var first = 0
    while first < glyphs.count {
      let look = glyphs[first]
      let run = glyphs[first...].prefix { $0.color == look.color && $0.isBold == look.isBold }
      if look != .blank {
        text(
          String(run.map(\.character)), at: Point(Double(first) * cell.width, max(0, top)), cell: cell,
          color: look.color, bold: look.isBold)
      }
      first += max(1, run.count)
    }
  }
}
