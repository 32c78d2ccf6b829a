import SheenColumns
import SheenKit
import SheenTasks
import SheenTerminal

/// Fits columns to a line. It remembers the width of each, so bars line up with each other and hold still.
struct LineLayout {
  /// A bar's place among the others.
  struct Place: Equatable {
    /// See `Typesetter.branches`. Empty for a root.
    var branches: [Bool] = []
    var hasChildren: Bool = false
    /// Shown in place of the bar and its numbers.
    var standIn: String?
    /// Whether the bar has had a message, and so keeps room for one.
    var usesMessages: Bool = false
  }

  /// A bar's columns, written but not yet fitted.
  struct Line {
    /// The same for as long as all the lines of a frame are. They then fit as they did.
    let edition: Int
    fileprivate var entries: [Entry] = []
    fileprivate let isStandard: Bool
    fileprivate var usesMessages: Bool
    /// Whether it must keep a place for the columns that it lacks, to stay in line with other bars.
    fileprivate var isAmongOthers: Bool = false
    /// Shown in place of the bar and all after it.
    fileprivate var standIn: [Cell]?
    /// Shown in place of the numbers after the percent: the first of these that fits.
    fileprivate var stories: [[Cell]] = []
    /// Whether the story has a summary or a reason in it, which must not be lost.
    fileprivate var hasNote: Bool = false
    /// A reason for a failure that no column shows.
    fileprivate var untold: [Cell] = []
  }

  struct Fitted {
    var before: [Cell] = []
    /// 0 when there is no bar, or no room for it.
    var barWidth: Int = 0
    var after: [Cell] = []
    /// Rows below, for an ending's words that did not fit.
    var overflow: [[Cell]] = []
  }

  /// All that a standard line is written from.
  private struct Source: Equatable {
    var snapshot: ProgressSnapshot
    let place: Place

    /// Nil for any other line, whose columns may show anything.
    init?(template: Template, snapshot: ProgressSnapshot, place: Place) {
      guard template.isStandard, snapshot.ending == nil else { return nil }
      self.snapshot = snapshot
      self.snapshot.elapsed = .seconds(snapshot.elapsed.components.seconds)
      self.place = place
    }
  }

  fileprivate struct Entry {
    let role: Template.Role
    let column: Column
    let text: [Cell]
    var before: [Cell]
    let after: [Cell]
    var width: Int = 0

    var isBar: Bool { role == .bar }
    var span: Int { before.count + width + after.count }
  }

  /// The room for a message, where it does not just take what is left.
  private static let messageWidth: Int = 20
  /// The most room that is kept after the percent.
  private static let wordsWidth: Int = 40
  /// How long a label's column stays wider than it need be, in seconds, in case the next label is long again.
  private static let labelPatience: Double = 1
  private static let gap: [Cell] = .blanks(2)

  let typesetter: Typesetter
  private var widths: [Template.Role: Int] = [:]
  private var labelWasNeededAt: Double = -.infinity
  private var last: (sources: [Source?], lines: [Line]) = ([], [])
  private var edition: Int = 0

  init(_ typesetter: Typesetter) { self.typesetter = typesetter }

  /// Write all of a frame's lines before fitting any.
  mutating func write(_ bars: [(template: Template, snapshot: ProgressSnapshot, place: Place)], at now: Double)
    -> [Line]
  {
    let sources = bars.map(Source.init)
    if sources == last.sources && !sources.contains(nil) { return last.lines }
    edition += 1
    var lines = bars.map { write($0.template, for: $0.snapshot, place: $0.place) }
    let usesMessages = lines.contains(where: \.usesMessages)
    for index in lines.indices where lines.count > 1 {
      lines[index].isAmongOthers = true
      lines[index].usesMessages = usesMessages
    }
    last = (sources, lines)
    let needed = lines.flatMap(\.entries).filter { $0.role == .label }.map(\.text.count).max() ?? 0
    if needed >= widths[.label] ?? 0 || now - labelWasNeededAt >= Self.labelPatience {
      widths[.label] = needed
      labelWasNeededAt = now
    }
    return lines
  }

  /// `barWidths` are those that the style can use.
  func fit(_ line: Line, into width: Int, barWidths: ClosedRange<Int>) -> Fitted {
    let entries = size(line, into: width, barWidths: barWidths)
    let barIndex = entries.firstIndex(where: \.isBar)
    var fitted = Fitted(before: entries[..<(barIndex ?? entries.count)].flatMap(cells))
    if let barIndex {
      fitted.before += entries[barIndex].before
      fitted.barWidth = line.standIn == nil ? entries[barIndex].width : 0
    }
    fitted.before = fitted.before.cut(to: width - fitted.barWidth)

    let room = width - fitted.barWidth - fitted.before.count
    let tail = barIndex.map { Array(entries[($0 + 1)...]) } ?? []
    fitted.after = line.standIn ?? (barIndex.map { entries[$0].after } ?? []) + numbers(tail, of: line, room: room)
    addWords(of: line, to: &fitted, room: room, width: width)
    fitted.after = fitted.after.cut(to: room, mark: typesetter.ellipsis)
    return fitted
  }

  private mutating func write(_ template: Template, for snapshot: ProgressSnapshot, place: Place) -> Line {
    var line = Line(edition: edition, isStandard: template.isStandard, usesMessages: place.usesMessages)
    line.entries.reserveCapacity(template.items.count)
    let endingEmphasis = snapshot.ending == .failed ? Column.Emphasis.bad : .quiet
    line.standIn = place.standIn.map { typesetter.cells($0, endingEmphasis) }
    if template.isStandard && snapshot.ending != nil && place.standIn == nil {
      let story = typesetter.cells(snapshot.story, endingEmphasis)
      let withRate = snapshot.closingRate.map { [story + Self.gap + typesetter.cells($0, .quiet)] } ?? []
      line.hasNote = !snapshot.remark.isEmpty
      line.stories = withRate + [story] + [typesetter.cells(snapshot.shortStory, endingEmphasis)]
    } else if snapshot.ending == .failed && !template.has(.message) {
      line.untold = typesetter.cells(snapshot.remark, endingEmphasis)
    }
    for item in template.items {
      let isReplaced =
        (!line.stories.isEmpty || line.standIn != nil) && item.column.priority < Column.essential && item.role != .mark
      let text = isReplaced ? [] : text(of: item, for: snapshot, place: place)
      line.entries.append(
        Entry(
          role: item.role, column: item.column, text: text, before: typesetter.cells(item.before),
          after: typesetter.cells(item.after)))
      guard !text.isEmpty, item.role != .label, item.role != .message else { continue }
      widths[item.role] = max(widths[item.role] ?? 0, text.count, item.column.reservedWidth(snapshot))
    }
    return line
  }

  /// A child's mark stands by its label, inside the tree.
  private func text(of item: Template.Item, for snapshot: ProgressSnapshot, place: Place) -> [Cell] {
    let isChild = !place.branches.isEmpty
    switch item.role {
    case .mark: return typesetter.mark(of: isChild ? nil : snapshot.ending)
    case .label:
      let mark = isChild && snapshot.ending != nil ? typesetter.mark(of: snapshot.ending) + [.blank] : []
      let isQuiet = isChild && place.standIn != nil && snapshot.ending != .failed
      let label = typesetter.cells(item.column.text(snapshot), isQuiet ? .quiet : place.hasChildren ? .strong : .plain)
      return typesetter.branches(place.branches) + mark + label
    default: return typesetter.cells(item.column.text(snapshot), item.column.emphasis(snapshot))
    }
  }

  /// The columns that fit, with their widths. A message's length has no part in this.
  private func size(_ line: Line, into width: Int, barWidths: ClosedRange<Int>) -> [Entry] {
    let hasBar = line.entries.contains(where: \.isBar)
    let trailingMessage = hasBar && line.entries.last?.role == .message ? line.entries.last : nil
    let leastBar = min(barWidths.upperBound, max(barWidths.lowerBound, min(20, width / 4)))
    var sizer = Sizer(width: width, firstRole: line.entries.first?.role)
    for var entry in line.entries.dropLast(trailingMessage == nil ? 0 : 1) {
      let messageWidth = hasBar ? Self.messageWidth : entry.text.count
      entry.width = entry.isBar ? leastBar : entry.role == .message ? messageWidth : widths[entry.role] ?? 0
      if entry.role == .label && line.standIn != nil && !line.isAmongOthers { entry.width = entry.text.count }
      if entry.width > 0 { sizer.entries.append(entry) }
    }
    sizer.shrink(.label, to: width / 3)
    sizer.drop(below: Column.essential)
    sizer.shrink(.bar, to: barWidths.lowerBound)
    sizer.shrink(.label, to: 4)
    sizer.drop(below: .max)

    // Room for a message or an ending's words is kept from the start, so that the bar never changes for them.
    let numbers = sizer.entries.drop { !$0.isBar }.filter { $0.column.priority < Column.essential }
    let keptForWords =
      trailingMessage == nil ? 0 : max(0, min(Self.wordsWidth, width * 2 / 5) - numbers.reduce(0) { $0 + $1.span })
    sizer.growBar(upTo: barWidths.upperBound, leaving: keptForWords)
    return sizer.entries + (trailingMessage.map { [$0] } ?? [])
  }

  /// What follows the bar. A trailing message takes what is left, after pushing out lesser numbers if it must.
  private func numbers(_ tail: [Entry], of line: Line, room: Int) -> [Cell] {
    var entries = tail.filter { entry in
      let keepsPlace = !line.isStandard || line.isAmongOthers && line.stories.isEmpty
      return keepsPlace || !entry.text.isEmpty || entry.column.priority >= Column.essential || entry.width == 0
    }
    guard var message = entries.last, message.width == 0 else { return entries.flatMap(cells) }
    entries.removeLast()
    func left() -> Int { entries.reduce(room - message.span) { $0 - $1.span } }
    while line.usesMessages, left() < Self.messageWidth,
      let least = entries.indices.min(by: { entries[$0].column.priority < entries[$1].column.priority }),
      entries[least].column.priority < Column.timeLeftPriority
    { entries.remove(at: least) }
    message.width = min(message.text.count, max(0, left()))
    return entries.flatMap(cells) + (message.width > 0 ? cells(of: message) : [])
  }

  /// A summary or a reason is never cut. If it does not fit the line, it goes below it.
  private func addWords(of line: Line, to fitted: inout Fitted, room: Int, width: Int) {
    var below = line.untold
    if let story = line.stories.first(where: { fitted.after.count + Self.gap.count + $0.count <= room }) {
      fitted.after += Self.gap + story
    } else if line.hasNote {
      below = line.stories.first ?? []
    }
    let indent = min(4, width / 10)
    while !below.isEmpty, case let row = below.cut(to: width - indent), !row.isEmpty {
      let end = row.count == below.count ? row.count : row.lastIndex { $0.text == " " }.map { $0 + 1 } ?? row.count
      fitted.overflow.append(.blanks(indent) + row[..<end])
      below.removeFirst(end)
    }
  }

  private func cells(of entry: Entry) -> [Cell] {
    guard !entry.text.isEmpty else { return .blanks(entry.span) }
    let text = entry.text.cut(to: entry.width, mark: typesetter.ellipsis)
    return entry.before + text.padded(to: entry.width, onLeft: entry.column.alignment == .right) + entry.after
  }
}

/// Narrows and drops columns until they fit a line.
private struct Sizer {
  let width: Int
  /// The template's first column. Any other that comes to stand first loses the spaces before it.
  let firstRole: Template.Role?
  var entries: [LineLayout.Entry] = [] {
    didSet {
      if let first = entries.first, first.role != firstRole {
        entries[0].before = Array(first.before.drop { $0 == .blank })
      }
    }
  }

  private var excess: Int { entries.reduce(-width) { $0 + $1.span } }

  mutating func shrink(_ role: Template.Role, to least: Int) {
    guard let index = entries.firstIndex(where: { $0.role == role }) else { return }
    entries[index].width = min(entries[index].width, max(least, entries[index].width - max(0, excess)))
  }

  mutating func drop(below priority: Int) {
    while excess > 0, entries.count > 1,
      let least = entries.indices.min(by: { entries[$0].column.priority < entries[$1].column.priority }),
      entries[least].column.priority < priority
    { entries.remove(at: least) }
  }

  mutating func growBar(upTo most: Int, leaving kept: Int) {
    guard let index = entries.firstIndex(where: \.isBar) else { return }
    let change = excess > 0 ? -excess : max(0, -excess - kept)
    entries[index].width = max(0, min(most, entries[index].width + change))
  }
}
