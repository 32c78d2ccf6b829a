extension Character {
  /// How many cells of a terminal the character takes. Most terminals add up its code points, as `wcwidth` gives them,
  /// so a syllable of an Indian script can take several. An emoji takes two, however it is put together.
  package var cellWidth: Int {
    if isASCII { return 1 }
    guard let first = unicodeScalars.first else { return 0 }
    let sum = unicodeScalars.reduce(0) { $0 + $1.cellWidth }
    if first.cellWidth > 0 && unicodeScalars.contains(where: \.makesEmoji) { return 2 }
    return first.properties.isEmoji ? min(2, sum) : sum
  }

  /// How many cells it is given in an image, where a font joins a syllable's letters: 0, 1 or 2.
  /// Snapshots hold the places that this gives.
  var joinedWidth: Int {
    let spacingMarks = unicodeScalars.count { $0.properties.generalCategory == .spacingMark && !$0.isWide }
    return min(2, cellWidth - spacingMarks + unicodeScalars.count(where: \.isJoiningJamo))
  }
}

extension Unicode.Scalar {
  /// Lines, blocks, braille, ticks and crosses, of which bars are made.
  private var isDrawing: Bool {
    (0x2500...0x259F).contains(value) || (0x2800...0x28FF).contains(value) || (0x2713...0x2718).contains(value)
  }

  /// Whether it is sure to be a whole character of one cell, among others like it.
  package var isPlainCell: Bool { (0x20..<0x7F).contains(value) || isDrawing }

  /// The selector that asks for an emoji's picture, and the letters of flags.
  fileprivate var makesEmoji: Bool { value == 0xFE0F || (0x1F1E6...0x1F1FF).contains(value) }

  /// The vowels and last consonants of a Korean syllable that is spelled out, which share its first letter's cells.
  fileprivate var isJoiningJamo: Bool { (0x1160...0x11FF).contains(value) || (0xD7B0...0xD7FF).contains(value) }

  fileprivate var cellWidth: Int {
    let softHyphen: UInt32 = 0xAD
    if isDrawing || value == softHyphen { return 1 }
    if isJoiningJamo { return 0 }
    switch properties.generalCategory {
    case .nonspacingMark, .enclosingMark, .format, .control, .lineSeparator, .paragraphSeparator: return 0
    default: return isWide ? 2 : 1
    }
  }

  /// Emoji that are newer than the table are known to the standard library.
  fileprivate var isWide: Bool {
    guard value >= Self.wideRanges[0].lowerBound else { return false }
    return Self.wideRanges.contains { $0.contains(value) } || properties.isEmojiPresentation
  }

  /// Wide and Fullwidth in Unicode 15's East Asian Width, joined across marks and unassigned code points.
  private static let wideRanges: [ClosedRange<UInt32>] = [
    0x1100...0x115F, 0x231A...0x231B, 0x2329...0x232A, 0x23E9...0x23EC, 0x23F0...0x23F0, 0x23F3...0x23F3,
    0x25FD...0x25FE, 0x2614...0x2615, 0x2648...0x2653, 0x267F...0x267F, 0x2693...0x2693, 0x26A1...0x26A1,
    0x26AA...0x26AB, 0x26BD...0x26BE, 0x26C4...0x26C5, 0x26CE...0x26CE, 0x26D4...0x26D4, 0x26EA...0x26EA,
    0x26F2...0x26F3, 0x26F5...0x26F5, 0x26FA...0x26FA, 0x26FD...0x26FD, 0x2705...0x2705, 0x270A...0x270B,
    0x2728...0x2728, 0x274C...0x274C, 0x274E...0x274E, 0x2753...0x2755, 0x2757...0x2757, 0x2795...0x2797,
    0x27B0...0x27B0, 0x27BF...0x27BF, 0x2B1B...0x2B1C, 0x2B50...0x2B50, 0x2B55...0x2B55, 0x2E80...0x303E,
    0x3041...0x3247, 0x3250...0x4DBF, 0x4E00...0xA4C6, 0xA960...0xA97C, 0xAC00...0xD7A3, 0xF900...0xFAD9,
    0xFE10...0xFE6B, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x16FE0...0x18D08, 0x1AFF0...0x1B2FB, 0x1F004...0x1F004,
    0x1F0CF...0x1F0CF, 0x1F18E...0x1F18E, 0x1F191...0x1F19A, 0x1F200...0x1F320, 0x1F32D...0x1F335, 0x1F337...0x1F37C,
    0x1F37E...0x1F393, 0x1F3A0...0x1F3CA, 0x1F3CF...0x1F3D3, 0x1F3E0...0x1F3F0, 0x1F3F4...0x1F3F4, 0x1F3F8...0x1F43E,
    0x1F440...0x1F440, 0x1F442...0x1F4FC, 0x1F4FF...0x1F53D, 0x1F54B...0x1F54E, 0x1F550...0x1F567, 0x1F57A...0x1F57A,
    0x1F595...0x1F596, 0x1F5A4...0x1F5A4, 0x1F5FB...0x1F64F, 0x1F680...0x1F6C5, 0x1F6CC...0x1F6CC, 0x1F6D0...0x1F6D2,
    0x1F6D5...0x1F6DF, 0x1F6EB...0x1F6EC, 0x1F6F4...0x1F6FC, 0x1F7E0...0x1F7F0, 0x1F90C...0x1F93A, 0x1F93C...0x1F945,
    0x1F947...0x1F9FF, 0x1FA70...0x1FAF8, 0x20000...0x3FFFD,
  ]
}
