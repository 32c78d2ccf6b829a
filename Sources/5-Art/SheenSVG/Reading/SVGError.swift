import SheenKit
import SheenSystem

/// An SVG file cannot be made into a shape. Most come inside a `LocatedError` that gives the line.
public enum SVGError: InputError, Equatable {
  case unreadable(SystemError)
  case tooLarge(megabytes: Int)
  /// With the XML parser's own words.
  case brokenXML(reason: String)
  case notSVG(root: String)
  case drawsNothing
  case outOfReach(StyleError)
  /// An attribute's value, cut short if it is long.
  case notALength(attribute: String, value: String)
  case notABox(String)
  case brokenPoints(offset: Int)
  case unknownTransform(String)
  case unsupportedElement(String)
  /// A marker or a dash.
  case unsupportedStroke(property: String)
  case unsupportedMask
  case unsupportedClip
  case unsupportedSelector(String)
  case outsideLink(String)
  case outsideEntity
  case outsideStyleSheet
  case missingTarget(id: String, neededBy: String)
  case cyclicUse
  case nestedTooDeep(limit: Int)
  case tooManyParts
  case entitiesTooLarge

  public var cause: String { wording.cause }
  public var fix: String { wording.fix }

  private var wording: (cause: String, fix: String) {
    let flatten = "flatten it into paths in your editor"
    let unfetched = "an outside file, which is never fetched"
    return switch self {
    case .unreadable(let error): ("\(error)", "give an SVG file, or path data that starts with M")
    case .tooLarge(let megabytes): ("the file is over \(megabytes) MB", "simplify the drawing")
    case .brokenXML(let reason): ("broken XML: \(reason)", "mend it, or save the drawing again as plain SVG")
    case .notSVG(let root): ("the file is <\(root)>, not <svg>", "give an SVG file")
    case .drawsNothing: ("the file draws nothing", "give it a visible shape outside <defs>")
    case .outOfReach(let error): ("the drawing reaches far outside its view box: \(error)", "correct its coordinates")
    case .notALength(let attribute, let value):
      ("\(attribute)=\"\(value)\" is not a length", "write a number, such as 12 or 4.5mm")
    case .notABox(let value): ("viewBox=\"\(value)\" is not a box", "give x, y, and a width and height above 0")
    case .brokenPoints(let offset): ("the points are broken at offset \(offset)", "list only numbers")
    case .unknownTransform(let call):
      ("the transform '\(call)' is not understood", "use matrix, translate, scale, rotate, skewX or skewY")
    case .unsupportedElement("image"): ("<image> is not supported", "trace the image to paths")
    case .unsupportedElement(let name):
      ("<\(name)> is not supported", "convert the text to paths (outlines) in your editor")
    case .unsupportedStroke(let property):
      ("\(property) is not supported", "convert the stroke to a path in your editor")
    case .unsupportedMask: ("mask is not supported", flatten)
    case .unsupportedClip: ("a clip-path that cuts the drawing is not supported", flatten)
    case .unsupportedSelector(let selector):
      ("the style rule '\(selector)' is not supported", "use plain class rules, and under 10000 of them")
    case .outsideLink(let address): ("'\(address)' is a link to \(unfetched)", "paste the shape in")
    case .outsideEntity: ("an entity refers to \(unfetched)", "remove it")
    case .outsideStyleSheet: ("@import refers to \(unfetched)", "paste its rules in")
    case .missingTarget(let id, let element):
      ("no element has the id '\(id)'", "add it, or remove the <\(element)> that needs it")
    case .cyclicUse: ("a <use> leads back to itself", "break the cycle")
    case .nestedTooDeep(let limit): ("elements are nested more than \(limit) deep, counting each <use>", "ungroup them")
    case .tooManyParts: ("the drawing has too many parts, counting each <use>", "simplify it")
    case .entitiesTooLarge: ("its entities expand to far more than the file's size", "remove the entities")
    }
  }
}
