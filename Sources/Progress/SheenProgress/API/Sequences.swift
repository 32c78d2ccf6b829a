import SheenKit
import SheenStyles
import SheenTasks

extension Sequence {
  /// The same elements, under a bar. A collection's count is its total.
  public func withProgress(
    total: Int? = nil, style: any Style = .retro, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard
  ) -> ProgressSequence<Self> {
    let total = total ?? knownCount
    return ProgressSequence(base: self) {
      ProgressBar(total: total, style: style, label: label, unit: unit, options: options, display: display)
    }
  }

  /// The same elements, under a bar whose style is picked by name.
  public func withProgress(
    total: Int? = nil, style name: String, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard, registry: StyleRegistry = .builtIn
  ) throws -> ProgressSequence<Self> {
    withProgress(
      total: total, style: try registry.style(named: name), label: label, unit: unit, options: options, display: display
    )
  }
}

extension AsyncSequence {
  /// The same elements, under a bar, which tells of an error of the sequence's or of a cancellation.
  public func withProgress(
    total: Int? = nil, style: any Style = .retro, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard
  ) -> AsyncProgressSequence<Self> {
    AsyncProgressSequence(base: self) {
      ProgressBar(total: total, style: style, label: label, unit: unit, options: options, display: display)
    }
  }

  /// The same elements, under a bar whose style is picked by name.
  public func withProgress(
    total: Int? = nil, style name: String, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard, registry: StyleRegistry = .builtIn
  ) throws -> AsyncProgressSequence<Self> {
    withProgress(
      total: total, style: try registry.style(named: name), label: label, unit: unit, options: options, display: display
    )
  }
}
