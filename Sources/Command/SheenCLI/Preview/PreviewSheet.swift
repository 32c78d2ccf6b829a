import SheenFonts
import SheenKit
import SheenProgress
import SheenTerminal

/// A style in all its states as one picture: in text and in pixels, on dark and on light.
struct PreviewSheet: Style {
  private static let cell: Size = .init(9, 18)
  private static let columns: Int = 80
  private static let margin: Double = 18
  private static let papers: [Color] = [Color(hex: 0x16161C), .white]

  let layout: Layout
  private let picture: Scene

  init(of style: any Style) throws {
    let width = Double(Self.columns) * Self.cell.width + 2 * Self.margin
    var picture = Scene()
    var height = 0.0
    for (index, paper) in Self.papers.enumerated() {
      var panel = Panel(paper: paper)
      try panel.addText(of: style)
      for scale in [1, 0.5] { try panel.add(Specimen.all, of: style, scale: scale, title: "Pixels") }
      if style.timing.outro > 0 { try panel.add(Specimen.endings, of: style, scale: 0.5, title: "Endings") }
      height = (panel.bottom + Self.margin).rounded(.up)
      picture.fill(.rect(Rect(x: Double(index) * width, width: width, height: height)), paper)
      picture.group(transform: .translation(Double(index) * width + Self.margin, Self.margin / 2)) {
        $0.draw(panel.scene)
      }
    }
    self.picture = picture
    layout = Layout(size: Size(Double(Self.papers.count) * width, height))
  }

  func scene(for frame: Frame) -> Scene { picture }

  private struct Panel {
    let paper: Color
    var scene: Scene = .init()
    var bottom: Double = 0

    private var ink: Color { paper == .white ? .black : .white }

    mutating func addText(of style: any Style) throws {
      let window = WindowSize(columns: columns, rows: 24)
      let environment = ["TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"]
      var profile = TerminalProfile(environment: environment, window: window, color: .always, graphics: .cells)
      profile.background.value = paper
      let grey = Cell.Look(foreground: TerminalColor(.gray, depth: .full))
      for row in SpecimenRow.sizes(of: style, on: Viewer(profile, renderer: .text), title: "Text", window: window) {
        for cells in try row.page(at: 0, grey: grey).rows + [[]] { add(cells) }
      }
    }

    mutating func add(_ specimens: [Specimen], of style: any Style, scale: Double, title: String) throws {
      let room = Double(columns) * cell.width
      let natural = style.layout.size
      let fit = scale * min(1, (room / 2 - margin) / natural.width, style.layout.keepsAspect ? 200 / natural.height : 1)
      let size = Size(
        max(1, (natural.width * fit).rounded()),
        max(1, (natural.height * (style.layout.keepsAspect ? fit : scale)).rounded()))
      let perLine = [6, 3].first { Double($0) * (size.width + margin) <= room + margin } ?? 2
      add(Cell.row("\(title), \(size.width.spelled())x\(size.height.spelled())", look: Cell.Look(isBold: true)))
      for (index, specimen) in specimens.enumerated() {
        let corner = Point(Double(index % perLine) * room / Double(perLine), bottom)
        var frame = specimen.frame(of: style, at: 0)
        frame.ruler = .pango
        scene.text(specimen.name, at: corner, cell: cell, color: .gray)
        let box = Rect(x: corner.x, y: corner.y + cell.height, width: size.width, height: size.height)
        try scene.group(clip: .rect(box)) { try $0.draw(style, for: frame, in: box) }
        if index % perLine == perLine - 1 { bottom = box.maxY + cell.height / 3 }
      }
      bottom += cell.height * 2 / 3
    }

    private mutating func add(_ cells: [Cell]) {
      for (column, content) in cells.enumerated() where content != .blank {
        let corner = Point(Double(column) * cell.width, bottom)
        let colors = [color(content.look.foreground) ?? ink, color(content.look.background) ?? paper]
        let box = Rect(x: corner.x, y: corner.y, width: cell.width, height: cell.height)
        if !content.isContinuation { scene.fill(.rect(box), colors[content.look.isReversed ? 0 : 1]) }
        scene.text(
          content.text, at: corner, cell: cell, color: colors[content.look.isReversed ? 1 : 0],
          bold: content.look.isBold)
      }
      bottom += cell.height
    }

    private func color(_ shown: TerminalColor) -> Color? {
      guard case .rgb(let red, let green, let blue) = shown else { return nil }
      return Color(red: Double(red) / 255, green: Double(green) / 255, blue: Double(blue) / 255)
    }
  }
}
