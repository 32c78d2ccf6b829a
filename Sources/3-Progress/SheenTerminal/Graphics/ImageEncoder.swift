import SheenRaster

/// One of the protocols that put real pixels in a terminal.
protocol ImageEncoder {
  /// Whether drawing moves the cursor, perhaps past the image. That takes a spare row below, or the screen scrolls.
  var movesCursor: Bool { get }

  /// Draws at the cursor, over the last picture that had the same id.
  func draw(_ picture: Picture) -> [UInt8]

  /// The columns, counted within the picture, that must be erased before `new` is drawn over `old`.
  func traces(of old: Picture, under new: Picture) -> [Range<Int>]

  /// The command that removes a picture. Nil when that is done by writing spaces over it.
  func remove(_ picture: Picture) -> String?
}

extension ImageEncoder {
  var movesCursor: Bool { true }
  func traces(of old: Picture, under new: Picture) -> [Range<Int>] { [] }
  func remove(_ picture: Picture) -> String? { nil }
}

extension TerminalProfile {
  func makeImageEncoder() -> (any ImageEncoder)? {
    switch graphics.value {
    case .kitty: KittyEncoder()
    case .iterm: ITermEncoder()
    case .sixel: SixelEncoder(colorLimit: sixelColors, background: background.value)
    case .auto, .cells: nil
    }
  }
}

/// kitty's graphics protocol. Sending an id again replaces its image, so the terminal's memory does not grow.
private struct KittyEncoder: ImageEncoder {
  private let png: PNGEncoder = PNGEncoder(level: 3)
  let movesCursor: Bool = false

  func draw(_ picture: Picture) -> [UInt8] {
    let payload: [UInt8] = base64(png.file(picture.image))
    return stride(from: 0, to: payload.count, by: 4096).flatMap { (start: Int) -> [UInt8] in
      // q=2 turns off the replies, which would land at the prompt.
      let keys: String = start == 0 ? "a=T,f=100,i=\(picture.id),p=1,c=\(picture.columns),r=\(picture.rows),C=1," : ""
      return Array("\u{1B}_G\(keys)q=2,m=\(start + 4096 < payload.count ? 1 : 0);".utf8)
        + payload[start...].prefix(4096) + [0x1B, 0x5C]
    }
  }

  func remove(_ picture: Picture) -> String? { "\u{1B}_Ga=d,d=I,i=\(picture.id),q=2\u{1B}\\" }
}

/// iTerm2's inline images, which take the place of the cells that they cover.
private struct ITermEncoder: ImageEncoder {
  private let png: PNGEncoder = PNGEncoder(level: 3)

  func draw(_ picture: Picture) -> [UInt8] {
    let file: [UInt8] = png.file(picture.image)
    let keys: String =
      "inline=1;size=\(file.count);width=\(picture.columns);height=\(picture.rows);preserveAspectRatio=0"
    return Array("\u{1B}]1337;File=\(keys):".utf8) + base64(file) + [0x07]
  }

  /// Some terminals stack these images, and the old one would show through the new one's clear parts.
  func traces(of old: Picture, under new: Picture) -> [Range<Int>] { [0..<new.columns] }
}

/// Written out because Foundation's would add to the start-up time of every program that shows a bar.
private func base64(_ bytes: [UInt8]) -> [UInt8] {
  let digits: [UInt8] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
  var text: [UInt8] = []
  for start in stride(from: 0, to: bytes.count, by: 3) {
    let count: Int = min(3, bytes.count - start)
    let group: Int = (0..<count).reduce(0) { $0 | Int(bytes[start + $1]) << (16 - 8 * $1) }
    for place in 0..<4 { text.append(place <= count ? digits[group >> (18 - 6 * place) & 63] : UInt8(ascii: "=")) }
  }
  return text
}
