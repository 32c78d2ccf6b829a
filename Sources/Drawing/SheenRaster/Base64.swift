extension [UInt8] {
  /// Written out because Foundation's would add to the start-up time of every program that shows a bar.
  package var base64: [UInt8] {
    let digits = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    var text = [UInt8](repeating: UInt8(ascii: "="), count: (count + 2) / 3 * 4)
    for start in stride(from: 0, to: count, by: 3) {
      let length = Swift.min(3, count - start)
      let group = (0..<length).reduce(0) { $0 | Int(self[start + $1]) &<< (16 - 8 * $1) }
      for place in 0...length { text[start / 3 * 4 + place] = digits[group &>> (18 - 6 * place) & 63] }
    }
    return text
  }
}
