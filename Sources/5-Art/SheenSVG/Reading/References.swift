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
  func target(of link: String, from element: XMLElement) throws(InputError) -> XMLElement {
    let address: String = link.dropFirst(link.hasPrefix("url(") ? 4 : 0).prefix { $0 != ")" }.filter {
      !"\"' ".contains($0)
    }
    guard address.hasPrefix("#") else {
      throw element.fault(
        "'\(address.prefix(60))' is a link to an outside file, which is never fetched", fix: "paste the shape in")
    }
    guard let target = elements[String(address.dropFirst())] else {
      throw element.fault(
        "no element has the id '\(address.dropFirst().prefix(60))'",
        fix: "add it, or remove the <\(element.name)> that needs it")
    }
    return target
  }

  func target(ofUse element: XMLElement) throws(InputError) -> XMLElement {
    try target(
      of: element.attributes["href"] ?? element.attributes.first { $0.key.hasSuffix(":href") }?.value ?? "#",
      from: element)
  }

  /// Refuses cycles, and copies of copies that multiply, before any of them is drawn.
  func checkExpansion(of root: XMLElement) throws(InputError) {
    // Nil marks an element that is still being weighed.
    var weighed: [ObjectIdentifier: (bytes: Int, depth: Int)?] = [:]
    func weigh(_ element: XMLElement, level: Int) throws(InputError) -> (bytes: Int, depth: Int) {
      var total: (bytes: Int, depth: Int) = (element.attributes.values.reduce(80) { $0 + $1.utf8.count }, 1)
      if let known = weighed[ObjectIdentifier(element)] {
        guard let known else { throw element.fault("a <use> leads back to itself", fix: "break the cycle") }
        total = known
      } else if level <= XMLElement.depthLimit {
        weighed[ObjectIdentifier(element)] = .some(nil)
        for child in element.children + (element.name == "use" ? [try? target(ofUse: element)].compactMap { $0 } : []) {
          let weight: (bytes: Int, depth: Int) = try weigh(child, level: level + 1)
          total = (total.bytes + weight.bytes, max(total.depth, weight.depth + 1))
        }
        weighed[ObjectIdentifier(element)] = total
      }
      guard level + total.depth <= XMLElement.depthLimit else {
        throw element.fault(
          "elements are nested more than \(XMLElement.depthLimit) deep, counting each <use>", fix: "ungroup them")
      }
      guard total.bytes <= Self.expansionLimit else {
        throw element.fault("the drawing has too many parts, counting each <use>", fix: "simplify it")
      }
      return total
    }
    _ = try weigh(root, level: 0)
  }
}
