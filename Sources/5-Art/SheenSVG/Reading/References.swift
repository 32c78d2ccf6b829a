import SheenKit

/// A document's elements by id, with the checks that make following `use` safe.
struct References {
  /// About four times the largest file, in bytes of attributes.
  private static let expansionLimit: Int = 40_000_000

  private var elements: [String: XMLElement] = [:]

  init(_ root: XMLElement) {
    root.visitAll { if let id = $0.attributes["id"], elements[id] == nil { elements[id] = $0 } }
  }

  /// Follows `#id` or `url(#id)`.
  func target(of link: String, from element: XMLElement) throws(LocatedError) -> XMLElement {
    let address = link.dropFirst(link.hasPrefix("url(") ? 4 : 0).prefix { $0 != ")" }.filter {
      !"\"' ".contains($0)
    }
    guard address.hasPrefix("#") else {
      throw element.fault(.outsideLink(String(address.prefix(60))))
    }
    guard let target = elements[String(address.dropFirst())] else {
      throw element.fault(.missingTarget(id: String(address.dropFirst().prefix(60)), neededBy: element.name))
    }
    return target
  }

  func target(ofUse element: XMLElement) throws(LocatedError) -> XMLElement {
    try target(
      of: element.attributes["href"] ?? element.attributes.first { $0.key.hasSuffix(":href") }?.value ?? "#",
      from: element)
  }

  /// Refuses cycles, and copies of copies that multiply, before any of them is drawn.
  func checkExpansion(of root: XMLElement) throws(LocatedError) {
    // Nil marks an element that is still being weighed.
    var weighed: [ObjectIdentifier: (bytes: Int, depth: Int)?] = [:]
    func weigh(_ element: XMLElement, level: Int) throws(LocatedError) -> (bytes: Int, depth: Int) {
      var total: (bytes: Int, depth: Int) = (element.attributes.values.reduce(80) { $0 + $1.utf8.count }, 1)
      if let known = weighed[ObjectIdentifier(element)] {
        guard let known else { throw element.fault(.cyclicUse) }
        total = known
      } else if level <= XMLElement.depthLimit {
        weighed[ObjectIdentifier(element)] = .some(nil)
        for child in element.children + (element.name == "use" ? [try? target(ofUse: element)].compactMap { $0 } : []) {
          let weight = try weigh(child, level: level + 1)
          total = (total.bytes + weight.bytes, max(total.depth, weight.depth + 1))
        }
        weighed[ObjectIdentifier(element)] = total
      }
      guard level + total.depth <= XMLElement.depthLimit else {
        throw element.fault(.nestedTooDeep(limit: XMLElement.depthLimit))
      }
      guard total.bytes <= Self.expansionLimit else {
        throw element.fault(.tooManyParts)
      }
      return total
    }
    _ = try weigh(root, level: 0)
  }
}
