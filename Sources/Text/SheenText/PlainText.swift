extension StringProtocol {
  /// Without white space at either end.
  package var trimmed: String {
    guard let first = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace }) else {
      return ""
    }
    return String(self[first...last])
  }

  /// With every character that could steer a terminal, break a line or reorder text replaced by a visible one.
  package var harmless: String {
    var result = ""
    for scalar in unicodeScalars {
      switch scalar {
      case "\t", "\n", "\r", "\u{2028}", "\u{2029}": result.unicodeScalars.append(" ")
      default: result.unicodeScalars.append(scalar.canSteer ? "?" : scalar)
      }
    }
    return result
  }

  /// As a JSON string, with its quotes.
  package var quotedForJSON: String {
    var result = ""
    for scalar in unicodeScalars {
      if scalar == "\"" || scalar == "\\" { result += "\\" }
      if scalar.canSteer { result += scalar.escapeInJSON } else { result.unicodeScalars.append(scalar) }
    }
    return "\"" + result + "\""
  }

  /// The same JSON, with those characters as escapes too. An encoder sees only to the ones below a space.
  package var harmlessJSON: String {
    var result = ""
    for scalar in unicodeScalars {
      if scalar.canSteer && scalar > " " {
        result += scalar.escapeInJSON
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

extension Unicode.Scalar {
  fileprivate var escapeInJSON: String { "\\u" + ("000" + String(value, radix: 16)).suffix(4) }

  fileprivate var canSteer: Bool {
    switch value {
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF: true
    default: false
    }
  }
}
