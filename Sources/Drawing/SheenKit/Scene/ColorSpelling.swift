extension Color {
  /// Reads a CSS name, `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa` (the `#` is optional), `rgb()`, `hsl()` or `transparent`.
  public init(parsing text: String) throws(UnknownNameError) {
    let spelling = text.trimmed.lowercased()
    let digits = Self.named[spelling[...]] ?? spelling.dropFirst(spelling.hasPrefix("#") ? 1 : 0)
    guard
      let color = Self.fromHex(digits) ?? Self.fromFunction(spelling) ?? Self.fromHSL(spelling)
        ?? (spelling == "currentcolor" ? .current : nil)
    else {
      throw UnknownNameError(
        "colour", text, among: spelling.allSatisfy(\.isLetter) ? Self.named.keys.sorted().map(String.init) : [],
        otherwise: "use a CSS name such as teal, #rrggbb, #rrggbbaa or rgb(0 122 255)")
    }
    self = color
  }

  /// Reads colours separated by commas. Those inside `rgb()` do not separate.
  static func list(parsing text: String) throws -> [Color] {
    var depth = 0
    let items = text.split(omittingEmptySubsequences: false) { character in
      depth += character == "(" ? 1 : character == ")" ? -1 : 0
      return character == "," && depth == 0
    }
    return try items.map { try Color(parsing: String($0)) }
  }

  private static func fromHex(_ digits: Substring) -> Color? {
    guard [3, 4, 6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit) else { return nil }
    let long = digits.count < 6 ? String(digits.flatMap { [$0, $0] }) : String(digits)
    guard let rgba = UInt32((long + "ff").prefix(8), radix: 16) else { return nil }
    return Color(hex: rgba >> 8, alpha: Double(rgba & 0xFF) / 255)
  }

  private static func fromFunction(_ text: String) -> Color? {
    guard text.hasPrefix("rgb(") || text.hasPrefix("rgba("), text.hasSuffix(")") else { return nil }
    let fields = text.drop { $0 != "(" }.dropFirst().dropLast().split { ", /".contains($0) }
    var channels: [Double] = []
    for field in fields {
      guard let (number, unit) = Spelling.quantity(field), unit == "" || unit == "%" else { return nil }
      channels.append(number / (unit == "%" ? 100 : channels.count < 3 ? 255 : 1))
    }
    guard (3...4).contains(channels.count), channels.allSatisfy((0...1).contains) else { return nil }
    return Color(red: channels[0], green: channels[1], blue: channels[2], alpha: (channels + [1])[3])
  }

  private static func fromHSL(_ text: String) -> Color? {
    guard text.hasPrefix("hsl(") || text.hasPrefix("hsla("), text.hasSuffix(")") else { return nil }
    let words = text.drop { $0 != "(" }.dropFirst().dropLast().split { ", /".contains($0) }
    let fields = words.compactMap { Spelling.quantity($0) }
    let degreesPerUnit = ["": 1, "deg": 1, "turn": 360, "grad": 0.9, "rad": 180 / Double.pi]
    guard fields.count == words.count, (3...4).contains(fields.count), let factor = degreesPerUnit[fields[0].unit],
      fields.dropFirst().allSatisfy({ $0.unit == "" || $0.unit == "%" })
    else { return nil }
    let saturation = fields[1].number / 100
    let lightness = fields[2].number / 100
    let alpha = fields.count == 4 ? fields[3].number / (fields[3].unit == "%" ? 100 : 1) : 1
    let twelfths = fields[0].number * factor / 30
    guard twelfths.isFinite, [saturation, lightness, alpha].allSatisfy((0...1).contains) else { return nil }
    func channel(_ offset: Double) -> Double {
      let place = offset + twelfths - 12 * ((offset + twelfths) / 12).rounded(.down)
      return lightness - saturation * min(lightness, 1 - lightness) * min(place - 3, 9 - place).clamped(to: -1...1)
    }
    return Color(red: channel(0), green: channel(8), blue: channel(4), alpha: alpha)
  }

  private static let named: [Substring: Substring] = Dictionary(
    uniqueKeysWithValues: cssColors.split(whereSeparator: \.isWhitespace).map { entry in
      (entry.prefix { $0 != "=" }, entry.drop { $0 != "=" }.dropFirst())
    })

  private static let cssColors: String = """
    aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc bisque=ffe4c4
    black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a burlywood=deb887 cadetblue=5f9ea0
    chartreuse=7fff00 chocolate=d2691e coral=ff7f50 cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff
    darkblue=00008b darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400 darkgrey=a9a9a9
    darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00 darkorchid=9932cc darkred=8b0000
    darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b darkslategray=2f4f4f darkslategrey=2f4f4f
    darkturquoise=00ced1 darkviolet=9400d3 deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969
    dodgerblue=1e90ff firebrick=b22222 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc
    ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f grey=808080
    honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0 khaki=f0e68c lavender=e6e6fa
    lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff
    lightgoldenrodyellow=fafad2 lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1
    lightsalmon=ffa07a lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899 lightslategrey=778899
    lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6 magenta=ff00ff maroon=800000
    mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3 mediumpurple=9370db mediumseagreen=3cb371
    mediumslateblue=7b68ee mediumspringgreen=00fa9a mediumturquoise=48d1cc mediumvioletred=c71585
    midnightblue=191970 mintcream=f5fffa mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080
    oldlace=fdf5e6 olive=808000 olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6 palegoldenrod=eee8aa
    palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093 papayawhip=ffefd5 peachpuff=ffdab9 peru=cd853f
    pink=ffc0cb plum=dda0dd powderblue=b0e0e6 purple=800080 rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f
    royalblue=4169e1 saddlebrown=8b4513 salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee
    sienna=a0522d silver=c0c0c0 skyblue=87ceeb slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa
    springgreen=00ff7f steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347 turquoise=40e0d0
    violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00 yellowgreen=9acd32
    transparent=00000000
    """
}
