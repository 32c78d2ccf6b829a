import SheenKit

/// librsvg knows no `var()`, and would draw in black.
enum CSSVariables {
  private static let call: [UInt8] = Array("var(".utf8)
  /// In bytes, for what stands in the brackets.
  private static let longest: Int = 200

  /// With each use replaced by the variable's value, or else by its fallback. One that has neither inherits as it is.
  static func resolved(in markup: [UInt8]) throws(PictureError) -> [UInt8] {
    guard markup.firstRange(of: call) != nil else { return markup }
    let values = definitions(in: markup)
    var (result, rest): ([UInt8], ArraySlice<UInt8>) = ([], markup[...])
    while let start = rest.firstRange(of: call) {
      result += rest[..<start.lowerBound]
      rest = rest[start.upperBound...]
      let inner = bracketed(rest)
      let parts = String(decoding: inner, as: UTF8.self).split(separator: ",", maxSplits: 1).map(\.trimmed)
      let defined = parts.first.flatMap { values[$0] } ?? []
      guard let value = defined.first ?? parts.dropFirst().first, parts[0].hasPrefix("--") else {
        result += call
        continue
      }
      guard defined.count <= 1, !value.contains("var(") else {
        throw .notDrawn(feature: "a CSS variable that has several values, or is made of others")
      }
      result += value.utf8
      guard result.count <= PictureFile.vectorSizeLimit else {
        throw .tooLarge(megabytes: PictureFile.vectorSizeLimit >> 20)
      }
      rest = rest.dropFirst(inner.count + 1)
    }
    return result + rest
  }

  /// Up to the bracket that closes one before the text. Empty if there is none.
  private static func bracketed(_ text: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    var depth = 1
    let end = text.prefix(longest).firstIndex {
      depth += $0 == UInt8(ascii: "(") ? 1 : $0 == UInt8(ascii: ")") ? -1 : 0
      return depth == 0
    }
    return text[..<(end ?? text.startIndex)]
  }

  private static func definitions(in markup: [UInt8]) -> [String: Set<String>] {
    var values: [String: Set<String>] = [:]
    func note(_ key: String, _ value: String) { if key.hasPrefix("--") { values[key, default: []].insert(value) } }
    XMLReader.read(markup) { _, properties in
      properties.forEach(note)
    } closing: {
    } text: {
      XMLReader.declarations(in: $0).forEach(note)
    }
    return values
  }
}
