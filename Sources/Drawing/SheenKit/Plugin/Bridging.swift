import CSheenPlugin

// Values as they cross the plugin boundary. Each `init` reads the C form, and each `c` makes it.

extension Point {
  package init(_ c: SheenPoint) { self.init(c.x, c.y) }
  package var c: SheenPoint { SheenPoint(x: x, y: y) }
}

extension Rect {
  package init(_ c: SheenRect) { self.init(x: c.x, y: c.y, width: c.width, height: c.height) }
  package var c: SheenRect { SheenRect(x: x, y: y, width: width, height: height) }
}

extension Transform {
  package init(_ map: SheenTransform) { self.init(a: map.a, b: map.b, c: map.c, d: map.d, e: map.e, f: map.f) }
  package var matrix: SheenTransform { SheenTransform(a: a, b: b, c: c, d: d, e: e, f: f) }
}

extension Color {
  package init(_ c: SheenColor) { self.init(red: c.red, green: c.green, blue: c.blue, alpha: c.alpha) }
  package var c: SheenColor { SheenColor(red: red, green: green, blue: blue, alpha: alpha) }
}

extension GradientStop {
  package init(_ c: SheenStop) { self.init(c.offset, Color(c.color)) }
  package var c: SheenStop { SheenStop(offset: offset, color: color.c) }
}

extension Stroke {
  package init(_ c: SheenPen) {
    self.init(
      width: c.width, cap: Cap(code: c.cap), join: Join(code: c.join),
      miterLimit: c.miter_limit == 0 ? 4 : c.miter_limit)
  }

  package var c: SheenPen { SheenPen(width: width, cap: cap.code, join: join.code, miter_limit: miterLimit) }
}

extension Path {
  package init(_ c: SheenPath) {
    self.init(
      elements: Array(at: c.segments, count: c.count).map { segment in
        switch Int(segment.verb) {
        case SHEEN_MOVE: .move(Point(segment.end))
        case SHEEN_LINE: .line(Point(segment.end))
        case SHEEN_CURVE: .curve(Point(segment.first), Point(segment.second), Point(segment.end))
        default: .close
        }
      })
  }

  package func c(in arena: Arena) -> SheenPath {
    func segment(_ verb: Int, _ first: Point = .zero, _ second: Point = .zero, to end: Point) -> SheenSegment {
      SheenSegment(verb: Int32(verb), first: first.c, second: second.c, end: end.c)
    }
    let segments = elements.map { element in
      switch element {
      case .move(let point): segment(SHEEN_MOVE, to: point)
      case .line(let point): segment(SHEEN_LINE, to: point)
      case .curve(let first, let second, let end): segment(SHEEN_CURVE, first, second, to: end)
      case .close: segment(SHEEN_CLOSE, to: .zero)
      }
    }
    return SheenPath(segments: arena.copy(segments), count: segments.count)
  }
}

extension Shape {
  package init(_ c: SheenShape) {
    let parts = Array(at: c.parts, count: c.part_count).map {
      Part(
        path: Path($0.path), fill: $0.is_filled ? FillRule(code: $0.fill_rule) : nil,
        stroke: $0.is_stroked ? Stroke($0.pen) : nil,
        transform: Transform($0.transform), opacity: $0.opacity)
    }
    self.init(viewBox: Rect(c.view_box), parts: parts)
  }

  package func c(in arena: Arena) -> SheenShape {
    let list = parts.map {
      SheenShapePart(
        path: $0.path.c(in: arena), is_filled: $0.fill != nil, is_stroked: $0.stroke != nil,
        fill_rule: $0.fill?.code ?? 0,
        pen: $0.stroke?.c ?? SheenPen(), transform: $0.transform.matrix, opacity: $0.opacity)
    }
    return SheenShape(view_box: viewBox.c, parts: arena.copy(list), part_count: list.count)
  }
}

extension [Color] {
  init(_ c: SheenColorList) { self = [SheenColor](at: c.colors, count: c.count).map(Color.init) }
  func c(in arena: Arena) -> SheenColorList { SheenColorList(colors: arena.copy(map(\.c)), count: count) }
}

extension Theme {
  init(_ c: SheenTheme) {
    self.init(
      colors: [Color](c.colors), track: [Color](c.track).first, success: [Color](c.success).first,
      failure: [Color](c.failure).first)
    keepsColors = c.keeps_colors
  }

  func c(in arena: Arena) -> SheenTheme {
    SheenTheme(
      colors: self[.colors].c(in: arena), track: self[.track].c(in: arena), success: self[.success].c(in: arena),
      failure: self[.failure].c(in: arena), keeps_colors: keepsColors)
  }
}

extension Frame {
  /// From a host of any age.
  init(_ given: UnsafePointer<SheenFrame>) {
    var c = SheenFrame()
    withUnsafeMutableBytes(of: &c) {
      $0.copyMemory(from: UnsafeRawBufferPointer(start: given, count: min($0.count, given.pointee.size)))
    }
    self.init(
      size: Size(c.width, c.height), value: c.has_value ? c.value : nil, time: c.time,
      outcome: Outcome(code: c.outcome),
      timeSinceOutcome: c.time_since_outcome, leaves: c.leaves,
      cell: c.cell_width > 0 ? Size(c.cell_width, c.cell_height) : nil)
    guard let text = c.label else { return }
    label = String(cString: text)
    count = c.count >= 0 ? Int(c.count) : nil
    total = c.total >= 0 ? Int(c.total) : nil
    statedPercent = c.percent >= 0 ? Int(c.percent) : nil
    isStacked = c.is_stacked
    theme = Theme(c.theme)
    hasFewColors = c.has_few_colors
    isOnDark = c.is_on_dark
  }

  package func c(in arena: Arena) -> SheenFrame {
    SheenFrame(
      size: MemoryLayout<SheenFrame>.size, width: size.width, height: size.height, value: value ?? 0, time: time,
      time_since_outcome: timeSinceOutcome, cell_width: cell?.width ?? 0, cell_height: cell?.height ?? 0,
      outcome: outcome.code,
      has_value: value != nil, leaves: leaves, label: arena.copy(label), count: Int64(count ?? -1),
      total: Int64(total ?? -1),
      percent: Int32(clamping: percent ?? -1), is_stacked: isStacked, theme: theme.c(in: arena),
      has_few_colors: hasFewColors, is_on_dark: isOnDark)
  }
}

extension SheenDescription {
  package var layout: Layout {
    get {
      Layout(
        size: Size(width, height), rows: rows == 0 ? nil : Int(rows), keepsAspect: keeps_aspect,
        showsValue: shows_value,
        isLineArt: is_line_art, isText: is_text)
    }
    set {
      width = newValue.size.width
      height = newValue.size.height
      rows = Int32(clamping: newValue.rows)
      keeps_aspect = newValue.keepsAspect
      shows_value = newValue.showsValue
      is_line_art = newValue.isLineArt
      is_text = newValue.isText
    }
  }

  package var timing: Timing {
    get { Timing(intro: intro, period: period, outro: outro) }
    set {
      intro = newValue.intro
      period = newValue.period
      outro = newValue.outro
    }
  }
}

extension OptionValue {
  init(_ c: SheenValue, kind: OptionKind) {
    switch kind {
    case .number, .duration: self = .number(c.number)
    case .integer: self = .integer(Int(c.integer))
    case .flag: self = .flag(c.flag)
    case .color: self = .colors([Color(c.color)])
    case .colors: self = .colors([Color](c.colors))
    case .choice(let names): self = .text(names[Int(c.choice)])
    case .text: self = .text(String(cString: c.text))
    case .shape: self = .shape(Shape(c.shape.pointee))
    case .picture: self = .picture(Picture(c.picture))
    }
  }

  package func c(as kind: OptionKind, in arena: Arena) -> SheenValue {
    switch (self, kind) {
    case (.number(let number), _): SheenValue(number: number)
    case (.integer(let number), _): SheenValue(integer: Int64(number))
    case (.flag(let flag), _): SheenValue(flag: flag)
    case (.colors(let list), .color): SheenValue(color: list[0].c)
    case (.colors(let list), _): SheenValue(colors: list.c(in: arena))
    case (.text(let name), .choice(let names)): SheenValue(choice: Int32(names.firstIndex(of: name) ?? 0))
    case (.text(let text), _): SheenValue(text: arena.copy(text))
    case (.picture(let picture), _): SheenValue(picture: arena.copy([picture.c(in: arena)]))
    case (.shape(let shape), _): SheenValue(shape: arena.copy([shape.c(in: arena)]))
    }
  }
}

extension OptionKind {
  /// The type's number in the plugin header, and the limits that go with it.
  package var declaration: (type: Int, minimum: Double, maximum: Double, choices: String) {
    switch self {
    case .number(let range): (SHEEN_NUMBER, range.lowerBound, range.upperBound, "")
    case .integer(let range): (SHEEN_INTEGER, Double(range.lowerBound), Double(range.upperBound), "")
    case .duration(let range): (SHEEN_DURATION, range.lowerBound, range.upperBound, "")
    case .choice(let names): (SHEEN_CHOICE, 0, 0, names.joined(separator: ","))
    case .flag: (SHEEN_FLAG, 0, 0, "")
    case .color: (SHEEN_COLOR, 0, 0, "")
    case .colors: (SHEEN_COLORS, 0, 0, "")
    case .text: (SHEEN_TEXT, 0, 0, "")
    case .shape: (SHEEN_SHAPE, 0, 0, "")
    case .picture: (SHEEN_PICTURE, 0, 0, "")
    }
  }

  /// Nil for a type that this release does not know. Limits that are both 0 stand for none.
  package init?(type: Int, limits: ClosedRange<Double>, choices: String) {
    let range = limits == 0...0 ? -1e9...1e9 : limits
    func whole(_ bound: Double) -> Int { Int(bound.clamped(to: -9e18...9e18)) }
    switch type {
    case SHEEN_NUMBER: self = .number(range)
    case SHEEN_INTEGER: self = .integer(whole(range.lowerBound)...whole(range.upperBound))
    case SHEEN_DURATION: self = .duration(max(0, range.lowerBound)...max(0, range.upperBound))
    case SHEEN_CHOICE: self = .choice(choices.split(separator: ",").map(\.trimmed.harmless))
    case SHEEN_FLAG: self = .flag
    case SHEEN_COLOR: self = .color
    case SHEEN_COLORS: self = .colors
    case SHEEN_TEXT: self = .text
    case SHEEN_SHAPE: self = .shape
    case SHEEN_PICTURE: self = .picture
    default: return nil
    }
  }
}
