import SheenKit
import SheenProgress
import SheenTerminal

/// One of the states that every style must draw.
struct Specimen: Sendable {
  let name: String
  private let value: Double?
  private var outcome: Frame.Outcome = .running
  /// From 0 to 1 through the ending.
  private var closing: Double = 1

  static let all: [Specimen] = [
    Specimen(name: "0%", value: 0), Specimen(name: "60%", value: 0.6), Specimen(name: "100%", value: 1),
    Specimen(name: "unknown", value: nil), Specimen(name: "finished", value: 1, outcome: .finished),
    Specimen(name: "failed", value: 0.6, outcome: .failed),
  ]

  /// Each ending from its start to its rest.
  static let endings: [Specimen] = all.filter { $0.outcome != .running }.flatMap { ending in
    (0...5).map {
      Specimen(
        name: $0 == 0 ? "just " + ending.name : "\($0)/5 through", value: ending.value, outcome: ending.outcome,
        closing: Double($0) / 5)
    }
  }

  /// `time` counts from a moment at which most styles show their motion well.
  func frame(of style: any Style, at time: Double) -> Frame {
    let timing = style.timing
    let since = outcome == .running ? 0 : closing < 1 ? closing * timing.outro : timing.settled
    var frame = Frame(
      size: style.layout.size, value: value,
      time: timing.intro + timing.period / 4 + (outcome == .running ? time : since),
      outcome: outcome, timeSinceOutcome: since)
    frame.label = "Label"
    frame.total = value.map { _ in 50 }
    frame.count = value.map { Int($0 * 50) }
    return frame
  }
}

/// A style in all its states at one size, in a terminal's cells.
struct SpecimenRow {
  let title: String
  private let players: [StylePlayer]
  private let columns: Int
  private let rows: Int
  private let window: WindowSize

  /// One at the style's own height, and one that is smaller.
  static func sizes(of given: any Style, on viewer: Viewer, title: String, window: WindowSize) -> [SpecimenRow] {
    let style = viewer.standIn(for: given)
    let widths = [min(38, window.columns / 2 - 2), 11]
    let heights = [style.layout.rows, max(1, style.layout.rows / 2)]
    return zip(widths, heights).map { width, rows in
      let players = Specimen.all.map { _ in StylePlayer(style, on: viewer) }
      let columns = max(
        1,
        min(
          style.layout.keepsAspect && style.layout.rows > 1 ? window.columns - 1 : width,
          players[0].columns(forRows: rows, window: window)))
      return SpecimenRow(
        title: "\(title), \(columns)x\(rows) cells", players: players, columns: columns, rows: rows, window: window)
    }
  }

  /// The states side by side, each under its name, for as far as the window's width allows.
  func page(at time: Double, grey: Cell.Look) throws -> Page {
    let pitch = max(columns, "finished".count) + 2
    let perLine = [6, 3, 2].first { $0 * pitch <= window.columns + 1 } ?? 1
    var page = Page(rows: [Cell.row(title, look: Cell.Look(isBold: true)).cut(to: window.columns - 1)])
    for first in stride(from: 0, to: players.count, by: perLine) {
      var band = Page(rows: Array(repeating: [], count: rows + 1))
      for (place, index) in (first..<first + perLine).enumerated() {
        let specimen = Specimen.all[index]
        var tile = Page(rows: [Cell.row(specimen.name, look: grey)])
        tile.append(
          try players[index].page(
            for: specimen.frame(of: players[index].style, at: time), columns: columns, rows: rows, window: window))
        band.rows = zip(band.rows, tile.rows).map { $0.padded(to: place * pitch) + $1 }
        band.pictures += tile.pictures.map { $0.moved(right: place * pitch, down: 0) }
      }
      page.append(band)
    }
    return page
  }
}
