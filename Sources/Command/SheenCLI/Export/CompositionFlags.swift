import SheenExport
import SheenKit
import SheenPictures
import SheenSystem

/// The flags of `sheen export` that put a style among other things.
enum CompositionFlags {
  static let caption: Flag = .init(
    "caption", value: "TEMPLATE", "Text with a live bar's fields, {chapter} and {remaining}")
  static let place: Flag = .init(
    "caption-at", value: "WHERE", completion: .oneOf(Caption.Place.allCases.map(\.rawValue)),
    "below, above, left, right or center; by default below, or above on a video")
  static let color: Flag = .init("caption-color", value: "COLOR", "By default one that can be read on the background")
  static let font: Flag = .init("font", value: "FONT", "The caption's, as in 'DejaVu Serif Bold 18' or 'Brand.ttf 20'")
  static let canvas: Flag = .init("canvas", value: "WxH", "The output's size, on which the style keeps its own")
  static let anchor: Flag = .init(
    "anchor", value: "WHERE", completion: .oneOf(Anchor.allCases.map(\.rawValue)),
    "On the canvas: center, top, bottom-left and so on")
  static let margin: Flag = .init("margin", value: "N", "Pixels to keep free at the edges")
  static let background: Flag = .init(
    "background", value: "COLOR|FILE",
    "A colour or a picture; give it twice for both. By default transparent, or black in MP4")
  static let chapters: Flag = .init(
    "chapters", value: "FILE", completion: .file,
    "A video's description, a spreadsheet, WebVTT, OGM or ffmpeg metadata; cuts gaps into the bar")
  static let over: Flag = .init(
    "over", value: "VIDEO", completion: .file, "Draw on this video, and take its size, rate, length and chapters")

  static let all: [Flag] = [background, caption, place, color, font, canvas, anchor, margin, chapters, over]

  /// `scale` multiplies every length.
  static func apply(to export: inout Export, scale: Double, _ arguments: Arguments) throws {
    if arguments.has(anchor) && ![canvas, over, background].contains(where: arguments.has) {
      throw UsageError("--anchor is a place on a canvas", fix: "add --canvas WxH")
    }
    export.canvas = try arguments.read(canvas, ExportFlags.size).map { Size($0.width * scale, $0.height * scale) }
    export.anchor = try arguments.read(anchor) { try Spelling.choice($0, kind: "anchor") }
    export.margin = (Double(try arguments.integer(margin, in: 0...8192) ?? 0) * scale).rounded()
    if export.video != nil && !arguments.has(ExportFlags.size) && !export.style.layout.keepsAspect {
      export.size.width -= 2 * export.margin
    }
    export.caption = try caption(for: export, scale: scale, arguments)
    for text in arguments.all(background) {
      try locatingErrors(at: .setting("--background")) {
        let isFile =
          (try? Color(parsing: text)) == nil
          && (FileStatus(path: text) != nil || text.contains(".") && text.last?.isLetter == true)
        if isFile { export.backdrop = try Picture(file: text) } else { export.background = try Color(parsing: text) }
      }
    }
    if let path = arguments[chapters] { try readChapters(in: path, into: &export) }
  }

  private static func caption(for export: Export, scale: Double, _ arguments: Arguments) throws -> Caption? {
    guard var result = try arguments.read(caption, Caption.init) else {
      guard let stray = [place, color, font].first(where: arguments.has) else { return nil }
      throw UsageError("--\(stray.name) is for a caption", fix: "add one, such as --caption '{percent}'")
    }
    if let field = result.countingField, export.goal == nil {
      throw UsageError("the caption's {\(field)} has nothing to count", fix: "add --total N")
    }
    let isLow = export.video != nil && export.anchor.map { !$0.rawValue.hasPrefix("top") } ?? true
    result.place = try arguments.read(place) { try Spelling.choice($0, kind: "place") } ?? (isLow ? .above : .below)
    result.color = try arguments.read(color, Color.init(parsing:))
    result.font = try arguments.read(font, Font.init(finding:)) ?? result.font
    result.font.size *= scale
    return result
  }

  private static func readChapters(in path: String, into export: inout Export) throws {
    let list = try chapters.readFile(at: path, limit: ChapterList.sizeLimit) { [rate = export.schedule.rate] in
      try ChapterList($0, rate: rate)
    }
    for warning in list.warnings { complain("warning: \(path): \(warning)") }
    export.chapters = list.chapters
    export.chapters[list.chapters.count - 1].end = list.end
    guard case .natural = export.schedule.length, case .ramp = export.schedule.values else { return }
    guard let end = list.end else { throw CompositionError.chaptersWithoutEnd }
    export.schedule.length = .seconds(end)
  }
}
