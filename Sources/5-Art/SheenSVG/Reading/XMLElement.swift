import CExpat
import SheenKit

/// An element of an XML document.
final class XMLElement {
  static let depthLimit: Int = 256

  /// Without any `svg:` prefix.
  let name: String
  let attributes: [String: String]
  let line: Int
  private(set) weak var parent: XMLElement?
  private(set) var children: [XMLElement] = []
  /// Kept for `style` elements only.
  private(set) var text: [UInt8] = []

  private init(name: String, attributes: [String: String], line: Int, parent: XMLElement?) {
    self.name = name.hasPrefix("svg:") ? String(name.dropFirst(4)) : name
    self.attributes = attributes
    self.line = line
    self.parent = parent
  }

  func fault(_ error: SVGError) -> LocatedError { error.at(.line(line)) }

  /// This element and all below it, in document order.
  func visitAll(_ visit: (XMLElement) throws -> Void) rethrows {
    try visit(self)
    for child in children { try child.visitAll(visit) }
  }

  /// The document's root. Nothing outside `bytes` is ever read.
  static func parse(_ bytes: [UInt8]) throws(LocatedError) -> XMLElement {
    let builder = Builder()
    let parser = builder.parser
    XML_SetUserData(parser, Unmanaged.passUnretained(builder).toOpaque())
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, 1 << 20)
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 4)
    XML_SetElementHandler(
      parser, { Builder.from($0)?.open($1, attributes: $2) }, { data, _ in _ = Builder.from(data)?.stack.popLast() })
    XML_SetCharacterDataHandler(parser) { data, text, count in
      if let element = Builder.from(data)?.stack.last, element.name == "style" {
        element.text += UnsafeRawBufferPointer(start: text, count: Int(count))
      }
    }
    XML_SetEntityDeclHandler(parser) { data, _, _, _, _, _, systemID, _, _ in
      if systemID != nil {
        Builder.from(data)?.stop(.outsideEntity)
      }
    }
    // Pasted documents often start with a blank line, which XML forbids before its declaration.
    let start = bytes.firstIndex { ![0x09, 0x0A, 0x0D, 0x20].contains($0) } ?? 0
    builder.skippedLines = bytes[..<start].count { $0 == 0x0A }
    let status = bytes[start...].withUnsafeBytes {
      XML_Parse(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32($0.count), 1)
    }
    if let fault = builder.fault { throw fault }
    guard status == XML_STATUS_OK, let root = builder.root else {
      let code = XML_GetErrorCode(parser)
      let isAmplified = code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH
      let fault: SVGError = isAmplified ? .entitiesTooLarge : .brokenXML(reason: String(cString: XML_ErrorString(code)))
      throw fault.at(.line(builder.line))
    }
    return root
  }

  private final class Builder {
    let parser: XML_Parser = XML_ParserCreate(nil)
    var root: XMLElement?
    var stack: [XMLElement] = []
    var fault: LocatedError?
    var skippedLines: Int = 0

    deinit { XML_ParserFree(parser) }

    var line: Int { Int(XML_GetCurrentLineNumber(parser)) + skippedLines }

    static func from(_ data: UnsafeMutableRawPointer?) -> Builder? {
      data.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    func open(_ name: UnsafePointer<CChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
      guard stack.count < depthLimit else {
        return stop(.nestedTooDeep(limit: XMLElement.depthLimit))
      }
      var attributes: [String: String] = [:]
      var index = 0
      while let key = list?[index], let value = list?[index + 1] {
        attributes[String(cString: key)] = String(cString: value)
        index += 2
      }
      let element = XMLElement(
        name: name.map(String.init(cString:)) ?? "", attributes: attributes, line: line, parent: stack.last)
      stack.last?.children.append(element)
      root = root ?? element
      stack.append(element)
    }

    func stop(_ error: SVGError) {
      fault = fault ?? error.at(.line(line))
      XML_StopParser(parser, 0)
    }
  }
}
