extension [UInt8] {
  /// Written out because Foundation's would add to the start-up time of every program that shows a bar.
  package var base64: [UInt8] {
    let digits = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    var text: [UInt8] = []
    for start in stride(from: 0, to: count, by: 3) {
      let length = Swift.min(3, count - start)
      let group = (0..<length).reduce(0) { $0 | Int(self[start + $1]) << (16 - 8 * $1) }
      for place in 0..<4 { text.append(place <= length ? digits[group >> (18 - 6 * place) & 63] : UInt8(ascii: "=")) }
    }
    return text
  }
}
