import SheenKit
import SheenRaster

extension Definitions {
  /// The element that shows the picture's frame at its natural size. It is written once, however often it is drawn.
  func id(of placed: PlacedPicture) throws(StyleError) -> String {
    let picture = placed.picture
    let key = PlacedPicture(picture, frame: placed.frame, box: picture.bounds, isCrisp: placed.isCrisp)
    if let known = pictures[key] { return known }
    let id = nextID
    let size =
      " width=\"\(picture.size.width.spelled())\" height=\"\(picture.size.height.spelled())\" preserveAspectRatio=\"none\""
    if let markup = picture.source.vectorMarkup {
      _ = add("g", containing: Self.nesting(markup, size: size, prefix: id + "-"))
    } else {
      // It is encoded anew, which leaves behind whatever else the file held, such as where a photograph was taken.
      let bitmap = try picture.bitmap(for: Picture.Rendering(frame: placed.frame, box: picture.bounds, isCrisp: true))
      let png = PNGEncoder().file(
        bitmap.pixels.withUnsafeBufferPointer { Rasterizer.image(from: $0, width: bitmap.width) })
      let crispness = placed.isCrisp ? " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"" : ""
      _ = add(
        "image", "\(size)\(crispness) href=\"data:image/png;base64,\(String(decoding: png.base64, as: UTF8.self))\"",
        containing: "")
    }
    pictures[key] = id
    return id
  }

  /// cairo's document as an element of another. Its ids are renumbered, as cairo counts them through the whole process.
  private static func nesting(_ markup: String, size: String, prefix: String) -> String {
    // Text and attributes' names lie at the even places, and attributes' values at the odd.
    var pieces = markup.split(separator: "\"", omittingEmptySubsequences: false)
    guard let box = pieces.firstIndex(where: { $0.hasSuffix("viewBox=") }),
      let end = pieces[box...].firstIndex(where: { $0.contains(">") })
    else {
      return ""
    }
    let opening = "<svg xmlns:xlink=\"http://www.w3.org/1999/xlink\"\(size) viewBox=\"\(pieces[box + 1])\""
    pieces.removeFirst(end)
    var numbers: [Substring: Int] = [:]
    func renamed(_ id: Substring) -> String {
      numbers[id] = numbers[id] ?? numbers.count
      return prefix + String(numbers[id] ?? 0)
    }
    for index in stride(from: 1, to: pieces.count, by: 2) where !pieces[index].hasPrefix("data:") {
      let parts = pieces[index].split(separator: "#", omittingEmptySubsequences: false)
      let references = parts.dropFirst().map { "#" + renamed($0.prefix { $0 != ")" }) + $0.drop { $0 != ")" } }
      pieces[index] = pieces[index - 1].hasSuffix(" id=") ? renamed(pieces[index])[...] : parts[0] + references.joined()
    }
    return opening + pieces.joined(separator: "\"")
  }
}
