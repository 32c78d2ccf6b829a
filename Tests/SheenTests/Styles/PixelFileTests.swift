import SheenKit
import SheenPictures
import Testing

/// Pictures are read as Pillow and browsers read them.
struct PixelFileTests {
  let sandbox = try! Sandbox()

  private func python(_ script: String) throws {
    try sandbox.write(
      "make.py", "from PIL import Image, ImageCms, ImageOps, PngImagePlugin\nimport struct, zlib\n" + script)
    try sandbox.ok("/usr/bin/python3 make.py")
  }

  private func pixels(of picture: Picture, frame: Int = 0) throws -> [UInt32] {
    try picture.bitmap(for: Picture.Rendering(frame: frame, box: picture.bounds, isCrisp: true)).pixels
  }

  private func picture(_ name: String) throws -> Picture { try Picture(file: sandbox.path(name)) }

  /// Display P3's (200, 60, 40) is sRGB's (217, 42, 23), by the matrices of CSS Color 4.
  @Test(arguments: ["profile.png", "profile.jpg", "codes.png"])
  func wideColoursAreConverted(name: String) throws {
    try python(
      """
      def tag(kind, *numbers): return kind + bytes(4) + b''.join(struct.pack('>i', round(n * 65536)) for n in numbers)
      curve = b'para' + bytes(4) + tag(b'', 2.4, 1 / 1.055, .055 / 1.055, 1 / 12.92, .04045).replace(bytes(4), b'\\0\\3\\0\\0', 1)
      tags = {b'rXYZ': tag(b'XYZ ', .5151, .2412, -.0011), b'gXYZ': tag(b'XYZ ', .292, .6922, .0419), b'bXYZ': tag(b'XYZ ', .1571, .0666, .7841),
              b'wtpt': tag(b'XYZ ', .9642, 1, .8249), b'rTRC': curve, b'gTRC': curve, b'bTRC': curve}
      table, body = struct.pack('>I', len(tags)), b''
      for name, data in tags.items():
          table += name + struct.pack('>II', 132 + 12 * len(tags) + len(body), len(data)); body += data
      head = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()[4:128]
      profile = struct.pack('>I', 128 + len(table + body)) + head + table + body
      image = Image.new('RGB', (8, 8), (200, 60, 40))
      image.save('profile.png', icc_profile=profile); image.save('profile.jpg', icc_profile=profile, quality=100); image.save('plain.png')
      plain, chunk = open('plain.png', 'rb').read(), b'cICP' + bytes([12, 13, 0, 1])
      open('codes.png', 'wb').write(plain[:33] + struct.pack('>I', 4) + chunk + struct.pack('>I', zlib.crc32(chunk)) + plain[33:])
      """)
    let pixel = try pixels(of: picture(name))[0]
    let found = [16, 8, 0].map { Int(pixel >> $0 & 0xFF) }
    #expect(zip(found, [217, 42, 23]).allSatisfy { abs($0 - $1) <= 3 }, "\(found)")

    try python(
      "Image.new('RGB', (8, 8), 'red').save('usual.png', icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes())"
    )
    for (inner, isRefused) in [(name, true), ("usual.png", false)] {
      let outcome = try drawSVG(holding: inner, as: "image/png")
      #expect(outcome.status == (isRefused ? 2 : 0) && outcome.errors.contains("not in sRGB") == isRefused)
    }
  }

  private func drawSVG(holding name: String, as type: String) throws -> Outcome {
    try sandbox.run(
      """
      echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="1"/><image width="8" height="8" href="data:\(type);base64,'$(base64 \(name))'"/></svg>' > art.svg
      sheen export logo --set picture=art.svg --value 1 --size 8x8 -f -o out.png
      """)
  }

  @Test(arguments: ["a.png", "a.jpg", "a.gif"], ["image/jpg", "image/png", "img/png", "application/octet-stream"])
  func anImageInAnSVGIsKnownByItsBytes(name: String, type: String) throws {
    try python("Image.new('RGB', (8, 8), 'red').save('\(name)')")
    #expect(try drawSVG(holding: name, as: type).status == 0)
    #expect(try sandbox.measure("load('out.png').getpixel((5, 5))[0]") > 250)
  }

  @Test(arguments: ["a.png", "a.jpg"], [1, 6])
  func anImageInAnSVGThatWouldLieOnItsSideIsRefused(name: String, turn: Int) throws {
    try python(
      "image = Image.new('L', (8, 4)); exif = image.getexif(); exif[0x112] = \(turn); image.save('\(name)', exif=exif)")
    let outcome = try drawSVG(holding: name, as: "image/png")
    #expect(outcome.status == (turn == 1 ? 0 : 2) && outcome.errors.contains("EXIF") == (turn != 1))
  }

  @Test func aPNGIsTurnedAsItsEXIFSays() throws {
    try python(
      """
      for turn in range(1, 9):
          image = Image.frombytes('L', (3, 2), bytes(range(0, 240, 40)))
          exif = image.getexif(); exif[0x112] = turn; image.save(f'{turn}.png', exif=exif)
          upright = ImageOps.exif_transpose(Image.open(f'{turn}.png'))
          Image.frombytes('L', upright.size, upright.tobytes()).save(f'upright{turn}.png')
      """)
    for turn in 1...8 {
      let (ours, theirs) = try (picture("\(turn).png"), picture("upright\(turn).png"))
      #expect(try ours.size == theirs.size && pixels(of: ours) == pixels(of: theirs), "\(turn)")
    }
  }

  @Test func aGIFsShortestDelaysAreATenthOfASecond() throws {
    try sandbox.ok("convert -size 4x4 -delay 0 xc:red -delay 1 xc:lime -delay 2 xc:blue -delay 30 xc:white a.gif")
    let gif = try picture("a.gif")
    #expect(gif.delays == [0.1, 0.1, 0.02, 0.3])
    #expect(try (0..<4).map { try pixels(of: gif, frame: $0)[0] & 0xFF_FFFF } == [0xFF_0000, 0xFF00, 0xFF, 0xFF_FFFF])
  }

  /// ffmpeg's encoder picks among all the ways to dispose of a frame and to blend one.
  @Test func anAPNGPlaysTheFramesThatItWasMadeOf() throws {
    try sandbox.ok(
      "sheen export meteor --size 60x12 --frames 12 -o %d.png; ffmpeg -v error -r 20 -i %d.png -f apng a.png")
    let animation = try picture("a.png")
    #expect(animation.delays == [Double](repeating: 0.05, count: 12))
    for frame in 0..<12 { #expect(try pixels(of: animation, frame: frame) == pixels(of: picture("\(frame).png"))) }
  }

  /// The comment holds what ends a JPEG and a GIF, as a thumbnail would.
  @Test(arguments: ["a.jpg", "a.gif", "a.png"])
  func aFileThatIsCutShortIsRefused(name: String) throws {
    try python(
      """
      Image.effect_noise((99, 99), 60).save('\(name)', exif=b'Exif\\0\\0\\xff\\xd9IEND', comment=b'\\0;')
      whole = open('\(name)', 'rb').read(); open('cut', 'wb').write(whole[:len(whole) // 2])
      """)
    #expect(try picture(name).size == Size(99, 99) && complaint { try picture("cut") }.contains("cut short"))
  }
}
