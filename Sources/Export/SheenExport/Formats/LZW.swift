/// GIF's compression, with one freedom that general encoders lack: a pixel that is on screen already may be written
/// as itself or as clear, whichever continues a longer match.
struct LZW {
  private static let codeCount: UInt32 = 4096
  private static let slotCount: Int = 1 << 14

  private let codeSize: Int
  /// Each slot holds a string's prefix code and last symbol above its own 12-bit code, or 0.
  private var table: [UInt32] = Array(repeating: 0, count: LZW.slotCount)
  private var nextCode: UInt32 = 0
  private var width: Int = 0
  private var bits: (buffer: UInt32, count: Int) = (0, 0)
  private var output: [UInt8] = []

  private init(codeSize: Int) { self.codeSize = codeSize }

  /// The image data of a frame that turns `canvas`, if there is one yet, into `indices`. Index 0 is clear.
  static func compress(_ indices: [UInt8], over canvas: [UInt8]?, codeSize: Int) -> [UInt8] {
    var encoder = LZW(codeSize: codeSize)
    encoder.encode(indices, over: canvas ?? indices, favoursClear: false)
    if let canvas {
      var rival = LZW(codeSize: codeSize)
      rival.encode(indices, over: canvas, favoursClear: true)
      if rival.output.count <= encoder.output.count { encoder = rival }
    }
    var blocks = [UInt8(codeSize)]
    for start in stride(from: 0, to: encoder.output.count, by: 255) {
      let block = encoder.output[start...].prefix(255)
      blocks.append(UInt8(block.count))
      blocks += block
    }
    return blocks + [0]
  }

  /// Clear is the better choice over detail, and the worse where it would cut up flat colour.
  private mutating func encode(_ indices: [UInt8], over canvas: [UInt8], favoursClear: Bool) {
    width = codeSize + 1
    restart()
    var prefix = UInt32(indices[0])
    var wasClear = false
    for position in 1..<indices.count {
      let own = UInt32(indices[position])
      let mayBeClear = indices[position] == canvas[position]
      // Keeping to the same choice builds the long runs that later rows can use again.
      let prefersClear = favoursClear && mayBeClear && (wasClear || indices[position] != indices[position - 1])
      let symbol = prefersClear ? 0 : own
      let slot = find(prefix << 8 | symbol)
      if table[slot] != 0 {
        prefix = table[slot] & 0xFFF
        wasClear = prefersClear
        continue
      }
      if favoursClear && mayBeClear && own != 0, case let other = table[find(prefix << 8 | (prefersClear ? own : 0))],
        other != 0
      {
        prefix = other & 0xFFF
        wasClear = !prefersClear
        continue
      }
      emit(prefix)
      if nextCode == Self.codeCount { restart() } else { table[slot] = (prefix << 8 | symbol) << 12 | takeCode() }
      prefix = symbol
      wasClear = prefersClear
    }
    emit(prefix)
    if nextCode < Self.codeCount { _ = takeCode() }
    emit(1 << UInt32(codeSize) + 1)
    if bits.count > 0 { output.append(UInt8(truncatingIfNeeded: bits.buffer)) }
  }

  /// The slot that holds `key`, or the empty one where it belongs.
  private func find(_ key: UInt32) -> Int {
    var slot = Int((key &* 0x9E37_79B1) >> 18)
    while table[slot] != 0 && table[slot] >> 12 != key { slot = (slot + 1) & (Self.slotCount - 1) }
    return slot
  }

  private mutating func takeCode() -> UInt32 {
    if nextCode == 1 << UInt32(width) { width += 1 }
    nextCode += 1
    return nextCode - 1
  }

  private mutating func restart() {
    emit(1 << UInt32(codeSize))
    if nextCode != 0 { table = Array(repeating: 0, count: Self.slotCount) }
    nextCode = 1 << UInt32(codeSize) + 2
    width = codeSize + 1
  }

  private mutating func emit(_ code: UInt32) {
    bits = (bits.buffer | code << UInt32(bits.count), bits.count + width)
    while bits.count >= 8 {
      output.append(UInt8(truncatingIfNeeded: bits.buffer))
      bits = (bits.buffer >> 8, bits.count - 8)
    }
  }
}
