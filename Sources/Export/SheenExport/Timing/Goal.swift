import SheenKit

/// The whole of the work that an export counts toward, such as 25000 or 499.99.
public struct Goal: Equatable, Sendable {
  private static let mostDecimals: Int = 6

  /// The amount, in its last decimal place: 49999 for 499.99.
  public let units: Int
  /// How many decimals it is written with, and so are counts of it.
  public let decimals: Int

  /// A whole number.
  public init(_ total: Int) {
    units = total
    decimals = 0
  }

  /// Reads `25000`, `499.99` or `1.5G`.
  public init(parsing text: String) throws(SpellingError) {
    let parts = text.trimmed.split(separator: ".", omittingEmptySubsequences: false)
    guard parts.count == 2, parts.joined().utf8.allSatisfy(\.isDigit) else {
      self.init(try Spelling.amount(text))
      return
    }
    guard parts[1].count <= Self.mostDecimals, let units = Int(parts.joined()) else { throw .notAnAmount(text) }
    self.init(units: units, decimals: parts[1].count)
  }

  private init(units: Int, decimals: Int) {
    self.units = units
    self.decimals = decimals
  }

  /// As one number.
  public var amount: Double { Double(units) / Double(unitsInOne) }

  var unitsInOne: Int { repeatElement(10, count: decimals).reduce(1, *) }

  /// Rounded down, so that the whole shows only once it is reached.
  func units(at share: Double) -> Int {
    guard share != 1 else { return units }
    let exact = share * Double(units)
    // This keeps 29% of 100 from coming to 28.
    let isWhole = abs(exact - exact.rounded()) <= 1e-6 + 2 * exact.ulp
    let count = Int(exactly: exact.rounded(isWhole ? .toNearestOrEven : .down)) ?? .max
    return share < 1 ? max(0, min(count, units - 1)) : count
  }

  func spelled(_ units: Int, isGrouped: Bool) -> String {
    let digits = Array(String(units / unitsInOne))
    let whole = digits.indices.map {
      isGrouped && $0 > 0 && (digits.count - $0).isMultiple(of: 3) ? ",\(digits[$0])" : "\(digits[$0])"
    }
    return whole.joined() + (decimals > 0 ? "." + (units % unitsInOne).spelled(digits: decimals) : "")
  }
}
