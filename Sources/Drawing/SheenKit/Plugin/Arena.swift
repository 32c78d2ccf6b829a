/// Memory that C code may point into for as long as this object lives.
package final class Arena {
  private var blocks: [UnsafeMutableRawPointer] = []

  private var objects: [AnyObject] = []

  package init() {}

  /// An address for the object, which lives as long as this does.
  package func keep(_ object: AnyObject) -> UnsafeMutableRawPointer {
    objects.append(object)
    return Unmanaged.passUnretained(object).toOpaque()
  }

  deinit { for block in blocks { block.deallocate() } }

  /// For C types only: the elements are never destroyed.
  package func copy<Element>(_ elements: [Element]) -> UnsafeMutablePointer<Element> {
    let block: UnsafeMutablePointer<Element> = .allocate(capacity: max(1, elements.count))
    block.initialize(from: elements, count: elements.count)
    blocks.append(block)
    return block
  }

  package func copy(_ text: String) -> UnsafePointer<CChar> { UnsafePointer(copy(Array(text.utf8CString))) }
}

extension Array {
  /// Empty for a null pointer.
  package init(at start: UnsafePointer<Element>?, count: Int) {
    self.init(UnsafeBufferPointer(start: start, count: start == nil ? 0 : Swift.max(0, count)))
  }
}

extension CaseIterable where Self: Equatable {
  /// The case's place in the list, which is also its number in the plugin header.
  package var code: Int32 { Int32(Array(Self.allCases).firstIndex(of: self) ?? 0) }

  /// A number that names no case gives the first.
  package init(code: some BinaryInteger) {
    let cases = Array(Self.allCases)
    self = cases[cases.indices.contains(Int(clamping: code)) ? Int(code) : 0]
  }
}
