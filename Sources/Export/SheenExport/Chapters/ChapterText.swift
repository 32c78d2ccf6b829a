import SheenKit

extension String {
  /// Whether something in it looks like `1:30`, `1：30`, `1m30` or `1h02`.
  var holdsClock: Bool {
    let characters = Array(self)
    return characters.indices.dropFirst().dropLast().contains {
      ":：mh".contains(characters[$0]) && characters[$0 - 1].isNumber && characters[$0 + 1].isNumber
    }
  }

  /// As `0.10`, `0;15` and `O:18` do, and `45s`, `:08`, `1 :45` and `90 Guest`. A number alone, as of a cue, does not.
  var startsLikeMistypedTime: Bool {
    if drop(while: { $0 == ":" }).first?.isNumber == true { return !allSatisfy(\.isNumber) }
    let parts = prefix { !$0.isWhitespace }.split { ".;:".contains($0) }
    return parts.count > 1 && parts[0].count <= 2 && parts[1].count == 2 && parts[1].allSatisfy(\.isNumber)
  }

  /// With Markdown's `[words](address)` as its words.
  var withoutLinks: String {
    var result = ""
    var rest = self[...]
    while let joint = rest.firstRange(of: "]("), let end = rest[joint.upperBound...].closingBracket {
      let address = rest[joint.upperBound..<end]
      if let start = rest[..<joint.lowerBound].lastIndex(of: "["), address.contains(where: "/#?".contains) {
        result += rest[..<start] + rest[start..<joint.lowerBound].dropFirst()
      } else {
        result += rest[...end]
      }
      rest = rest[end...].dropFirst()
    }
    return result + rest
  }
}

extension [String] {
  /// With a point in times such as `00:00:20,500 Guest`, if all are written so. One alone could be a row of CSV.
  var withDecimalPoints: [String] {
    func comma(in line: String) -> String.Index? {
      let parts = line.prefix { !$0.isWhitespace }.split(separator: ",")
      let isSuch =
        parts.count == 2 && parts[0].count { $0 == ":" } == 2 && parts[1].count == 3 && parts[1].allSatisfy(\.isNumber)
      return isSuch ? parts[0].endIndex : nil
    }
    guard filter(\.holdsClock).allSatisfy({ comma(in: $0) != nil }) else { return self }
    return map { line in comma(in: line).map { line[..<$0] + "." + line[$0...].dropFirst() } ?? line }
  }
}

extension Substring {
  /// The first `)` that none in here opens. An address may hold a pair.
  fileprivate var closingBracket: Index? {
    var depth = 0
    return indices.first { index in
      depth += self[index] == "(" ? 1 : self[index] == ")" ? -1 : 0
      return depth < 0
    }
  }
}
