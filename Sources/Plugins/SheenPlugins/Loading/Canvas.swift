import CSheenPlugin
import SheenKit

extension SheenCanvas {
  /// The functions of the plugin header, recording into the `Recorder` at `host`.
  init(host: UnsafeMutableRawPointer) {
    self.init()
    size = MemoryLayout<SheenCanvas>.size
    self.host = host
    addPathBuilding()
    addGeometry()
    addPainting()
    addGrouping()
    addArt()
    addSums()
    fail = { canvas, message in
      Recorder.on(canvas) { _ in throw PluginFault.reported(String(plugin: message, limit: 1024)) }
    }
  }

  private mutating func addPathBuilding() {
    move_to = { canvas, x, y in Recorder.on(canvas) { $0.path.move(to: Point(x, y)) } }
    line_to = { canvas, x, y in Recorder.on(canvas) { $0.path.line(to: Point(x, y)) } }
    curve_to = { canvas, x1, y1, x2, y2, x, y in
      Recorder.on(canvas, points: 3) { $0.path.curve(Point(x1, y1), Point(x2, y2), to: Point(x, y)) }
    }
    close_path = { canvas in Recorder.on(canvas) { $0.path.close() } }
    arc = { canvas, x, y, radius, start, sweep in
      Recorder.on(canvas, points: 4 + Int((abs(sweep) * 2).clamped(to: 0...192))) {
        $0.path.arc(center: Point(x, y), radius: radius, from: start, sweep: sweep)
      }
    }
    rect = { canvas, x, y, width, height, radius in
      Recorder.on(canvas, points: radius > 0 ? 17 : 4) {
        $0.path.append(.rect(Rect(x: x, y: y, width: width, height: height), radius: radius))
      }
    }
    ellipse = { canvas, x, y, width, height in
      Recorder.on(canvas, points: 13) { $0.path.append(.ellipse(in: Rect(x: x, y: y, width: width, height: height))) }
    }
    circle = { canvas, x, y, radius in
      Recorder.on(canvas, points: 13) { $0.path.append(.circle(center: Point(x, y), radius: radius)) }
    }
    add_path = { canvas, path in Recorder.on(canvas, points: path.count) { $0.path.append(Path(path)) } }
    add_path_data = { canvas, data in
      Recorder.on(canvas) { recorder in
        let path = try Path(data: String(plugin: data, limit: Recorder.sizeLimit))
        try recorder.spend(points: path.elements.count)
        recorder.path.append(path)
      }
    }
  }

  private mutating func addGeometry() {
    take_path = { canvas in Recorder.on(canvas) { $0.takePath().c(in: $0.arena) } ?? SheenPath() }
    length = { canvas in Recorder.on(canvas) { try $0.checked($0.path).length } ?? 0 }
    bounds = { canvas in Recorder.on(canvas) { try $0.checked($0.path).bounds?.c ?? SheenRect() } ?? SheenRect() }
    trim = { canvas, from, to in Recorder.on(canvas) { $0.path = try $0.checked($0.path).trimmed(from: from, to: to) } }
    dash = { canvas, length, gap, offset in
      Recorder.on(canvas) { recorder in
        recorder.path = try recorder.checked(recorder.path).dashed(length, gap: gap, offset: offset)
        try recorder.spend(points: recorder.path.elements.count)
      }
    }
    fit = { canvas, target in Recorder.on(canvas) { $0.path = try $0.checked($0.path).fitted(in: Rect(target)) } }
    transform_path = { canvas, map in Recorder.on(canvas) { $0.path = $0.path.transformed(by: Transform(map)) } }
    morph = { canvas, target, amount in
      Recorder.on(canvas, points: target.count) {
        $0.path = try PathMorph(from: $0.checked($0.path), to: $0.checked(Path(target))).path(at: amount)
      }
    }
  }

  private mutating func addPainting() {
    set_color = { canvas, color in Recorder.on(canvas) { $0.paint = .solid(Color(color)) } }
    set_linear = { canvas, x1, y1, x2, y2, stops, count in
      Recorder.on(canvas, points: count) {
        $0.paint = .linear(
          from: Point(x1, y1), to: Point(x2, y2), stops: Array(at: stops, count: count).map(GradientStop.init))
      }
    }
    set_radial = { canvas, x, y, radius, stops, count in
      Recorder.on(canvas, points: count) {
        $0.paint = .radial(
          center: Point(x, y), radius: radius, stops: Array(at: stops, count: count).map(GradientStop.init))
      }
    }
    fill = { canvas, rule in
      Recorder.on(canvas, points: 3) { $0.content.fill($0.takePath(), $0.paint, rule: FillRule(code: rule)) }
    }
    stroke = { canvas, pen in Recorder.on(canvas, points: 4) { $0.content.stroke($0.takePath(), $0.paint, Stroke(pen)) }
    }
    shape = { canvas, given in
      Recorder.on(canvas) { recorder in
        guard let shape = given.map({ Shape($0.pointee) }) else { throw PluginFault.nullShape }
        try recorder.spend(points: shape.parts.reduce(0) { $0 + 8 + $1.path.elements.count })
        recorder.content.draw(shape, recorder.paint)
      }
    }
    text = { canvas, given, cell, color, isBold in
      let text = String(plugin: given, limit: 1 << 20)
      Recorder.on(canvas, points: 4 + text.utf8.count / 16) {
        $0.content.text(
          text, at: Point(cell.x, cell.y), cell: Size(cell.width, cell.height), color: Color(color), bold: isBold)
      }
    }
  }

  private mutating func addArt() {
    picture = { canvas, given, box, givenLook in
      Recorder.on(canvas, points: 16) { recorder in
        guard let picture = Picture(ofHost: given) else { throw PluginFault.strangePicture }
        let look = givenLook?.pointee ?? SheenPictureLook()
        recorder.content.draw(
          picture, in: Rect(box), part: look.part.width == 0 ? nil : Rect(look.part), time: look.time,
          crisp: look.is_crisp,
          tint: Color(look.tint), opacity: 1 - look.fade)
      }
    }
    pixels = { canvas, colors, width, height, box, isCrisp in
      let count = width.multipliedReportingOverflow(by: height)
      Recorder.on(canvas, points: count.overflow || width < 0 ? -1 : count.partialValue) {
        $0.content.draw(
          Picture(width: width, colors: Array(at: colors, count: count.partialValue).map(Color.init)), in: Rect(box),
          crisp: isCrisp)
      }
    }
    write = { canvas, given, x, y, font, color, alignment in
      let text = String(plugin: given, limit: 1 << 20)
      Recorder.on(canvas, points: 8 + text.utf8.count) { recorder in
        let (spacing, frame) = (recorder.letterSpacing, recorder.frame)
        recorder.content.write(
          text, at: Point(x, y), font: Font(font), color: Color(color), alignment: TextLine.Alignment(code: alignment),
          spacing: spacing, for: frame)
      }
    }
    measure = { canvas, text, font in
      Recorder.on(canvas) {
        $0.frame.measure(String(plugin: text, limit: 1 << 20), font: Font(font), spacing: $0.letterSpacing).c
      } ?? SheenRect()
    }
    set_letter_spacing = { canvas, spacing in Recorder.on(canvas) { $0.letterSpacing = spacing } }
  }

  /// These draw nothing, and so take none of the scene's room.
  private mutating func addSums() {
    ease = { canvas, curve, time in
      Recorder.on(canvas, points: 0) { _ in try Easing(parsing: String(plugin: curve, limit: 256))(time) } ?? 0
    }
    noise = { _, phase, steps, channel in BarState.noise(at: phase, steps: Int(steps), channel: Int(channel)) }
    color_at = { canvas, own, place in
      Recorder.on(canvas, points: 0) { $0.frame.gradient([Color(own)]).color(at: place).c } ?? own
    }
    track = { canvas, own in Recorder.on(canvas, points: 0) { $0.frame.track(Color(own)).c } ?? own }
    ink = { canvas, color, success in
      Recorder.on(canvas, points: 0) { $0.frame.ink(Color(color), success: Color(success)).c } ?? color
    }
  }

  private mutating func addGrouping() {
    begin_group = { canvas, map, opacity, blur in
      let group = Scene.Group(transform: Transform(map), opacity: opacity, blur: blur)
      Recorder.on(canvas, points: 4) { try $0.begin(group, isMask: false) }
    }
    clip = { canvas, rule in Recorder.on(canvas) { try $0.clip(FillRule(code: rule)) } }
    begin_mask = { canvas in Recorder.on(canvas) { try $0.begin(Scene.Group(), isMask: true) } }
    end = { canvas in Recorder.on(canvas) { try $0.end() } }
  }
}
