import Glibc
import SheenSystem

/// Finds how much `sheen pipe` has to copy, without consuming any of it.
enum InputSize {
  /// Nil unless every input that exists is a file or a block device. A total of 0 is not believed either, as files
  /// under `/proc` claim that.
  static func bytes(of inputs: [Word]) -> Int? {
    var total: Int = 0
    let isKnown: Bool = visit(inputs, standardInputAt: lseek(0, 0, SEEK_CUR)) { (file: Descriptor, start: Int) in
      total += max(0, lseek(file.raw, 0, SEEK_END) - start)
      lseek(file.raw, start, SEEK_SET)
    }
    return isKnown && total > 0 ? total : nil
  }

  /// Counts on another thread while the copy goes on, and calls `report` only if there is a total.
  static func countLines(of inputs: [Word], endedBy ending: UInt8, report: @escaping @Sendable (Int) -> Void) {
    let offset: Int = lseek(0, 0, SEEK_CUR)
    guard visit(inputs, standardInputAt: offset, { _, _ in }) else { return }
    startThread {
      var (total, buffer): (Int, [UInt8]) = (0, Array(repeating: 0, count: 1 << 17))
      let isKnown: Bool = visit(inputs, standardInputAt: offset) { (file: Descriptor, start: Int) in
        var position: Int = start
        while case let count = pread(file.raw, &buffer, buffer.count, position), count > 0 {
          total += buffer[..<count].withUnsafeBytes { Copier.count(ending, in: $0) }
          position += count
        }
      }
      if isKnown { report(total) }
    }
  }

  /// Gives each input to `body`, with the offset that its copy starts at. False at one that has no size.
  private static func visit(_ inputs: [Word], standardInputAt offset: Int, _ body: (Descriptor, Int) -> Void) -> Bool {
    var isStandardInputUsed: Bool = false
    for input in inputs {
      // A FIFO is never opened here: its writer would take that for the real reader.
      guard let status = input.text == "-" ? Descriptor.standardInput.status : FileStatus(path: input.raw),
        !status.isDirectory
      else { continue }
      guard status.isRegular || status.isBlockDevice else { return false }
      if input.text == "-" {
        if !isStandardInputUsed { body(.standardInput, offset) }
        isStandardInputUsed = true
      } else if let file = try? Descriptor(opening: input.raw) {
        body(file, 0)
        file.close()
      }
    }
    return true
  }
}
