import SheenRaster
import SheenTerminal

/// A frame is shown once, so it is packed for speed.
private let compressionLevel: Int32 = 1

/// kitty's graphics protocol. Sending an id again replaces its image, so the terminal's memory does not grow.
struct KittyEncoder: ImageEncoder {
  private static let chunkSize: Int = 4096

  let movesCursor: Bool = false
  private let png: PNGEncoder = .init(level: compressionLevel)

  func draw(_ picture: Overlay) -> [UInt8] {
    let payload = png.file(picture.image).base64
    let placement = "a=T,f=100,i=\(picture.id),p=1,c=\(picture.columns),r=\(picture.rows),C=1,"
    var output: [UInt8] = []
    for start in stride(from: 0, to: payload.count, by: Self.chunkSize) {
      let hasMore = start + Self.chunkSize < payload.count
      // q=2 turns off the replies, which would land at the prompt.
      output += "\u{1B}_G\(start == 0 ? placement : "")q=2,m=\(hasMore ? 1 : 0);".utf8
      output += payload[start...].prefix(Self.chunkSize)
      output += "\u{1B}\\".utf8
    }
    return output
  }

  func traces(of old: Overlay, under new: Overlay) -> [Range<Int>] { [] }

  func remove(_ picture: Overlay) -> String? { "\u{1B}_Ga=d,d=I,i=\(picture.id),q=2\u{1B}\\" }
}

/// iTerm2's inline images, which take the place of the cells that they cover.
struct ITermEncoder: ImageEncoder {
  let movesCursor: Bool = true
  private let png: PNGEncoder = .init(level: compressionLevel)

  func draw(_ picture: Overlay) -> [UInt8] {
    let file = png.file(picture.image)
    let keys = "inline=1;size=\(file.count);width=\(picture.columns);height=\(picture.rows);preserveAspectRatio=0"
    return Array("\u{1B}]1337;File=\(keys):".utf8) + file.base64 + "\u{07}".utf8
  }

  /// Some terminals stack these images, and the old one would show through the new one's clear parts.
  func traces(of old: Overlay, under new: Overlay) -> [Range<Int>] { [0..<new.columns] }

  func remove(_ picture: Overlay) -> String? { nil }
}
