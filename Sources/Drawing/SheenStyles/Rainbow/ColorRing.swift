import SheenKit

/// A ring buffer of colours: counting past the last comes round to the first, and -1 is the last.
struct ColorRing {
  private let colors: [Color]

  /// `colors` must not be empty.
  init(_ colors: [Color]) { self.colors = colors }

  subscript(index: Int) -> Color { colors[(index % colors.count + colors.count) % colors.count] }
}
