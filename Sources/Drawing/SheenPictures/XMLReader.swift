import CExpat
import SheenKit

/// Walks through the elements of a document, with expat. It reads no other file.
package final class XMLReader {
  /// Its name, and its attributes with those of its `style`.
  package typealias Opening = (_ name: String, _ properties: [String: String]) -> Void

  private let opening: Opening
  private let closing: () -> Void
  private let text: (String) -> Void

  /// It stops at the first fault. `text` is given what stands between the tags, in pieces of at most a line.
  package static func read(
    _ markup: [UInt8], opening: @escaping Opening, closing: @escaping () -> Void,
    text: @escaping (String) -> Void = { _ in }
  ) {
    let reader = XMLReader(opening: opening, closing: closing, text: text)
    let parser = XML_ParserCreate(nil)
    defer { XML_ParserFree(parser) }
    XML_SetUserData(parser, Unmanaged.passUnretained(reader).toOpaque())
    XML_SetElementHandler(
      parser, { reader, name, attributes in unsafeBitCast(reader, to: XMLReader.self).open(name, attributes) },
      { reader, _ in unsafeBitCast(reader, to: XMLReader.self).closing() })
    XML_SetCharacterDataHandler(parser) { reader, start, count in
      unsafeBitCast(reader, to: XMLReader.self).text(
        String(decoding: UnsafeRawBufferPointer(start: start, count: Int(count)), as: UTF8.self))
    }
    withExtendedLifetime(reader) { _ = XML_Parse(parser, markup, Int32(clamping: markup.count), 1) }
  }

  /// The properties that are set anywhere in some CSS.
  static func declarations(in css: String) -> [(key: String, value: String)] {
    css.split(whereSeparator: "{;}".contains).compactMap { declaration in
      let parts = declaration.split(separator: ":")
      return parts.count == 2 ? (parts[0].trimmed, parts[1].trimmed) : nil
    }
  }

  private init(opening: @escaping Opening, closing: @escaping () -> Void, text: @escaping (String) -> Void) {
    self.text = text
    self.opening = opening
    self.closing = closing
  }

  private func open(_ name: UnsafePointer<CChar>?, _ list: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
    var properties: [String: String] = [:]
    var index = 0
    while let key = list?[index], let value = list?[index + 1] {
      properties[String(cString: key)] = String(cString: value)
      index += 2
    }
    for (key, value) in Self.declarations(in: properties["style"] ?? "") { properties[key] = value }
    opening(name.map(String.init(cString:)) ?? "", properties)
  }
}
