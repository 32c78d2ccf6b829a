import SheenKit

/// Where on a canvas something lies.
public enum Anchor: String, CaseIterable, Sendable {
  case center, top, bottom, left, right
  case topLeft = "top-left"
  case topRight = "top-right"
  case bottomLeft = "bottom-left"
  case bottomRight = "bottom-right"

  /// The share of the spare room that lies to its left, and above it.
  var shares: Point {
    func share(_ first: String, _ last: String) -> Double {
      rawValue.contains(first) ? 0 : rawValue.contains(last) ? 1 : 0.5
    }
    return Point(share("left", "right"), share("top", "bottom"))
  }

  /// On whole pixels.
  func place(_ size: Size, in room: Rect) -> Rect {
    Rect(
      x: (room.x + (room.width - size.width) * shares.x).rounded(),
      y: (room.y + (room.height - size.height) * shares.y).rounded(),
      width: size.width, height: size.height)
  }
}
