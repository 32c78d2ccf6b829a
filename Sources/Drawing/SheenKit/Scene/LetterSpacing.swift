extension Frame {
  /// The room that a line takes with `spacing` between its letters.
  public func measure(_ text: String, font: Font, spacing: Double) -> Rect {
    var room = measure(text, font: font)
    guard let last = letters(of: text, font: font, spacing: spacing)?.last else { return room }
    room.width = last.x + measure(last.text, font: font).width
    return room
  }

  /// Each letter with its distance from the line's start. Nil where the line stays whole: on a terminal's grid, and in
  /// a script that joins or runs from the right.
  fileprivate func letters(of text: String, font: Font, spacing: Double) -> [(text: String, x: Double)]? {
    guard spacing != 0, cell == nil, !text.unicodeScalars.contains(where: { TextRun.joins($0.value) }) else {
      return nil
    }
    let letters = TextLine.fit(text).map(String.init)
    var x = 0.0
    return zip(letters, letters.dropFirst() + [""]).map { letter, next in
      // Measured as a pair, so that its kerning stays.
      defer { x += measure(letter + next, font: font).width - measure(next, font: font).width + spacing }
      return (letter, x)
    }
  }
}

extension Scene {
  /// Writes a line with `spacing` between its letters, which `frame` measures. Text cells, and scripts that join their
  /// letters, get none.
  public mutating func write(
    _ text: String, at anchor: Point, font: Font, color: Color, alignment: TextLine.Alignment = .left, spacing: Double,
    for frame: Frame
  ) {
    guard let letters = frame.letters(of: text, font: font, spacing: spacing) else {
      return write(text, at: anchor, font: font, color: color, alignment: alignment)
    }
    let left = anchor.x - alignment.share * frame.measure(text, font: font, spacing: spacing).width
    for letter in letters where letter.text != " " {
      write(letter.text, at: Point(left + letter.x, anchor.y), font: font, color: color)
    }
  }
}
