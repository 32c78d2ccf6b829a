import SheenKit

extension Transform {
  /// Reads SVG's `matrix(a b c d e f)`. Text without six numbers gives the identity.
  init(matrixText text: String) {
    var scanner = NumberScanner(text.drop { $0 != "(" }.dropFirst())
    let numbers = scanner.numbers()
    guard numbers.count == 6 else {
      self = .identity
      return
    }
    self.init(a: numbers[0], b: numbers[1], c: numbers[2], d: numbers[3], e: numbers[4], f: numbers[5])
  }
}
