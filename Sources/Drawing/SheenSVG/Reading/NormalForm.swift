import SheenKit
import SheenPictures

/// Reads the paths out of the SVG that cairo writes. Masks, clips and images are passed over, so the result is right
/// only for plain art.
package final class NormalForm {
  /// Paint this faint is a placeholder for an icon's box, not part of its picture.
  private static let faintest: Double = 0.05

  private var parts: [Shape.Part] = []
  /// How deep inside `defs` the parser is.
  private var hiddenDepth: Int = 0

  package static func parts(in markup: String) -> [Shape.Part] {
    let form = NormalForm()
    XMLReader.read(Array(markup.utf8), opening: form.open, closing: form.close)
    return form.parts
  }

  private func open(_ name: String, _ properties: [String: String]) {
    guard hiddenDepth == 0 && name != "defs" else {
      hiddenDepth += 1
      return
    }
    if let path = Self.outline(of: name, properties), path.elements.count > 1 { add(path, properties) }
  }

  private func close() { hiddenDepth = max(0, hiddenDepth - 1) }

  private func add(_ path: Path, _ properties: [String: String]) {
    func number(_ key: String) -> Double? { properties[key].flatMap(Double.init) }
    func opacity(_ paint: String, by usual: String) -> Double {
      properties[paint] ?? usual == "none" ? 0 : number(paint + "-opacity") ?? 1
    }
    let map = Transform(matrixText: properties["transform"] ?? "")
    let rule = FillRule(rawValue: properties["fill-rule"] ?? "") ?? .nonZero
    let pen = Self.pen(properties)
    let fill = Shape.Part(path: path, fill: rule, transform: map, opacity: opacity("fill", by: "black"))
    let stroke = Shape.Part(path: path, stroke: pen, transform: map, opacity: opacity("stroke", by: "none"))
    if fill.opacity == stroke.opacity && fill.opacity >= Self.faintest {
      parts.append(Shape.Part(path: path, fill: rule, stroke: pen, transform: map, opacity: fill.opacity))
    } else {
      parts += [fill, stroke].filter { $0.opacity >= Self.faintest }
    }
  }

  static func pen(_ properties: [String: String]) -> Stroke {
    Stroke(
      width: properties["stroke-width"].flatMap(Double.init) ?? 1,
      cap: Stroke.Cap(rawValue: properties["stroke-linecap"] ?? "") ?? .butt,
      join: Stroke.Join(rawValue: properties["stroke-linejoin"] ?? "") ?? .miter,
      miterLimit: properties["stroke-miterlimit"].flatMap(Double.init) ?? 4)
  }

  static func outline(of element: String?, _ properties: [String: String]) -> Path? {
    if element == "path", var elements = try? Path(data: properties["d"] ?? "").elements {
      // cairo follows each close with a move.
      if case .move = elements.last { elements.removeLast() }
      return Path(elements: elements)
    }
    let sides = ["x", "y", "width", "height"].map { properties[$0].flatMap(Double.init) ?? 0 }
    return element == "rect" ? .rect(Rect(x: sides[0], y: sides[1], width: sides[2], height: sides[3])) : nil
  }
}
