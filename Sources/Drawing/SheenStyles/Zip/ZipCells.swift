import SheenKit

extension Zip {
  /// Blocks make a thin line lumpy, so in text the bolt is a run of diagonal characters, as tall as the box.
  func drawCells(_ charge: Charge, box: Rect, cell: Size, in scene: inout Scene) {
    let columns = Int((box.width / cell.width).clamped(to: 1...4096))
    let rows = Int((box.height / cell.height).clamped(to: 1...256))
    let head = (charge.head * Double(columns) * 8).rounded() / 8
    for column in 0..<columns {
      let step = column % (2 * rows)
      let row = step < rows ? rows - 1 - step : step - rows
      let origin = Point(box.x + Double(column) * cell.width, box.y + Double(row) * cell.height)
      let behind = head - Double(column)
      // The character at the edge takes on the colour an eighth at a time.
      var lit = behind.clamped()
      if let tail = charge.tail {
        lit *= (2 * (Double(column) / Double(columns) - tail) / (charge.head - tail)).clamped()
      }
      let pulse = pow(max(0, sin(2 * .pi * (Double(column) / 14 - 2 * charge.phase))), 3)
      let glow = (1 - (behind - 1) / 6).clamped() * (0.7 + 0.3 * charge.flicker(column))
      let heat = (max(glow, 0.7 * pulse) * charge.sparkStrength * 8).rounded() / 8
      let own = charge.colors.color(at: Double(column) / Double(columns))
      let color = charge.track.mixed(with: own.mixed(with: charge.hot, by: heat), by: lit)
      let isTip = charge.sparkStrength > 0.5 && behind > 0 && behind <= 1
      let glyph = isTip && charge.flicker(0) > 0.3 ? "╳" : step < rows ? "╱" : "╲"
      scene.text(glyph, at: origin, cell: cell, color: color, bold: lit > 0)
    }
  }
}
