import SheenKit
import SheenStyles
import SheenTasks

/// A bar's style and options, as its task carries them to the display.
final class BarLook: TaskLook {
  private static let standard: BarLook = .init(style: .retro, options: BarOptions())

  let style: any Style
  let options: BarOptions
  /// Nil when children take all of it.
  private let lesser: BarLook?

  init(style: any Style, options: BarOptions) {
    self.style = style
    self.options = options
    let hasMore = options.rows != nil || options.spacing != 0 || options.clears || options.expectedDuration != nil
    let inherited = BarOptions(template: options.template, transition: options.transition)
    lesser = hasMore ? BarLook(style: style, options: inherited) : nil
  }

  static func of(_ look: (any TaskLook)?) -> BarLook { look as? BarLook ?? standard }

  /// Children take the style, the columns and the transition.
  var forChildren: BarLook { lesser ?? self }
  var inherited: any TaskLook { forChildren }
  var template: Template { options.template ?? .standard }
}

extension TaskDetails {
  package init(style: any Style, options: BarOptions) {
    self.init()
    look = BarLook(style: style, options: options)
    fate = options.clears ? .leaves : .stays
    expectedDuration = options.expectedDuration?.seconds
  }
}

extension ProgressSnapshot {
  var look: BarLook { .of(details.look) }
  /// Whether its row goes at its end.
  var leaves: Bool { details.fate != .stays }
}
