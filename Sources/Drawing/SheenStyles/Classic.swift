import SheenKit

/// A bar of characters. It also stands in for every other style where there is no colour.
public struct Classic: Style {
  public static let summary: String = "A plain bar of characters"
  public static let options: [StyleOption<Classic>] = [
    .color("color", \.color, "The filled characters"),
    .text("fill", \.fill, "The character for what is done"),
    .text("tip", \.tip, "Characters for a partly done cell, from least to most"),
    .text("empty", \.empty, "The character for what is left"),
    .text("ends", \.ends, "The characters before and after the bar"),
  ]

  /// For terminals and logs that cannot be trusted with more than ASCII.
  public static let ascii: Classic = .init(fill: "#", tip: "", empty: "-", ends: "[]")

  public var color: Color
  public var fill: String
  public var tip: String
  public var empty: String
  public var ends: String

  public init(
    color: Color = .green, fill: String = "█", tip: String = "▏▎▍▌▋▊▉", empty: String = " ", ends: String = "││"
  ) {
    self.color = color
    self.fill = fill
    self.tip = tip
    self.empty = empty
    self.ends = ends
  }

  public var layout: Layout { Layout(isText: true) }
  public var timing: Timing { Timing(period: 3, outro: 0.25) }

  public var inASCII: (any Style)? {
    if (fill + tip + empty + ends).allSatisfy(\.isASCII) { return self }
    var plain = Classic.ascii
    plain.color = color
    return plain
  }

  public func scene(for frame: Frame) -> Scene {
    guard frame.isStacked, frame.isOneRow, fill == Classic().fill, tip == Classic().tip else {
      return characters(for: frame)
    }
    // Full blocks would merge with the next row's.
    var shorter = self
    shorter.fill = "▇"
    shorter.tip = "▁▂▃▄▅▆"
    return shorter.characters(for: frame)
  }

  private func characters(for frame: Frame) -> Scene {
    let natural = frame.cell ?? Size(frame.size.height / 2, frame.size.height)
    let columns = Int((frame.size.width / natural.width).rounded().clamped(to: 1...16_384))
    let cell = Size(frame.size.width / Double(columns), natural.height)
    let caps = columns > 4 && !ends.isEmpty ? [String(ends.prefix(1)), String(ends.suffix(1))] : ["", ""]
    let room = columns - TextRun.columns(of: caps.joined())
    let (start, done) = filled(frame, room: room)
    let rest = room - start - TextRun.columns(of: done)
    let shades = frame.gradient([color]).map { frame.ink($0, success: nil) }
    let pieces = shades.count == 1 ? [done] : done.map(String.init)
    let lit = pieces.enumerated().map { ($1, shades.color(at: Double(start + $0) / Double(max(1, room - 1)))) }
    let grey = frame.track(.gray)
    let runs =
      [(caps[0] + repeating(empty, over: start), grey)] + lit + [(repeating(empty, over: rest) + caps[1], grey)]
    var scene = Scene()
    for y in stride(from: 0, to: frame.size.height - cell.height / 2, by: cell.height) {
      var x = 0.0
      for (text, color) in runs {
        scene.text(text, at: Point(x, y), cell: cell, color: color)
        x += Double(TextRun.columns(of: text)) * cell.width
      }
    }
    return scene
  }

  /// The column where the filled characters start, and those characters.
  private func filled(_ frame: Frame, room: Int) -> (start: Int, text: String) {
    let fillWidth = max(1, TextRun.columns(of: String(fill.prefix(1))))
    guard let value = frame.value ?? (frame.outcome == .running ? nil : 1) else {
      let length = min(room, max(fillWidth, room / 5))
      return (
        Int((Double(room - length) * frame.swing(period: timing.period)).rounded()), repeating(fill, over: length)
      )
    }
    let exact = value.clamped() * Double(room / fillWidth) + 1e-9
    let tips = Array(tip)
    // A lone tip, such as ">", is an arrowhead that always shows.
    let step = tips.count == 1 ? 1 : Int((exact - exact.rounded(.down)) * Double(tips.count + 1))
    let whole = repeating(fill, over: Int(exact) * fillWidth)
    let withTip = step > 0 && value > 0 ? whole + String(tips[step - 1]) : whole
    return (0, TextRun.columns(of: withTip) <= room ? withTip : whole)
  }

  /// Exactly `columns` cells of the text's first character, padded where a wide one does not divide them.
  private func repeating(_ text: String, over columns: Int) -> String {
    let character = String(text.first ?? " ")
    let width = max(1, TextRun.columns(of: character))
    return String(repeating: character, count: max(0, columns) / width)
      + String(repeating: " ", count: max(0, columns) % width)
  }
}
