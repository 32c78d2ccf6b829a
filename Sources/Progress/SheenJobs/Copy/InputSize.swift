import SheenSystem

/// Finds how much `sheen pipe` has to copy, without consuming any of it.
package struct InputSize: Sendable {
  private let inputs: [SystemString]
  /// Where standard input stood before the copy began.
  private let standardInputStart: Int = Descriptor.standardInput.offset ?? 0

  /// Nil unless every input that exists is a file or a block device.
  package init?(_ inputs: [SystemString]) {
    self.inputs = inputs
    guard inputs.compactMap(Self.status).allSatisfy({ $0.isRegular || $0.isBlockDevice || $0.isDirectory }) else {
      return nil
    }
  }

  /// A total of 0 is not believed, as files under `/proc` claim that. Those under `/sys` claim a page, and end sooner.
  package var bytes: Int? {
    let total = sum { file, start in Self.endsShort(file) ? 0 : max(0, (file.length ?? 0) - start) }
    return total > 0 ? total : nil
  }

  /// Reads every input to its end, so this is for another thread.
  func count(_ counting: Counting) -> Int {
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 17, alignment: 1)
    defer { buffer.deallocate() }
    return sum { file, start in
      var position = start
      var units = 0
      while case let count = file.read(into: buffer, at: position), count > 0 {
        units += counting.count(in: UnsafeRawBufferPointer(rebasing: buffer[..<count]))
        position += count
      }
      return units
    }
  }

  /// A FIFO is never opened here: its writer would take that for the real reader.
  package static func status(of input: SystemString) -> FileStatus? {
    input.text == "-" ? Descriptor.standardInput.status : FileStatus(path: input)
  }

  private static func endsShort(_ file: Descriptor) -> Bool {
    guard let status = file.status, status.isRegular, status.isCompact else { return false }
    return withUnsafeTemporaryAllocation(byteCount: 1, alignment: 1) { file.read(into: $0, at: status.size - 1) <= 0 }
  }

  /// Adds up what `size` gives for each input, from the offset that its copy starts at.
  private func sum(_ size: (Descriptor, _ start: Int) -> Int) -> Int {
    var total = inputs.contains { $0.text == "-" } ? size(.standardInput, standardInputStart) : 0
    for input in inputs where input.text != "-" && Self.status(of: input)?.isDirectory == false {
      guard let file = try? Descriptor(opening: input) else { continue }
      total += size(file, 0)
      file.close()
    }
    return total
  }
}
