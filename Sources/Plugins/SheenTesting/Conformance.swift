import SheenKit
import SheenRaster
import SheenSystem
import SheenTerminal

/// Checks that a style keeps the contract that every output relies on.
///
/// ```swift
/// #expect(Conformance(of: Tide()).problems == [])
/// ```
public struct Conformance: Sendable {
  /// What is wrong, each with what to do about it. Empty for a style that conforms.
  public private(set) var problems: [String] = []
  /// What could be better, though it breaks no rule.
  public private(set) var advice: [String] = []
  /// What the style threw, if that is one of the problems.
  package private(set) var failure: (any Error)?
  private let style: any Style

  private static let sizes: [Size] = [
    Size(1, 1), Size(2, 3), Size(3, 200), Size(16, 16), Size(4096, 1), Size(4096, 64),
  ]
  /// A colour that a style is unlikely to draw in.
  private static let backdrop: Color = .init(hex: 0x6B8F5E)
  /// A loop is drawn in so many steps, of at most so many pixels. A jump is `factor` times as large as any step but the
  /// few largest, and large enough to be seen.
  private static let loop: (steps: Int, pixels: Double, mostJumps: Int, factor: Int, leastSeen: Int) = (
    120, 12_000, 3, 3, 2000
  )
  private static let longestOutro: Double = 10
  private static let cell: Size = .init(8, 16)

  /// Draws a few thousand frames.
  public init(of style: any Style) {
    self.style = style
    do {
      try style.validate()
      // The other checks draw pictures, which a scene with a bad number cannot give.
      if let problem = geometry(at: Self.sizes) {
        problems = [problem]
        return
      }
      let hiddenValue = try values()
      let inText = try text(needsValue: style.layout.showsValue && hiddenValue == nil)
      // With a wrong period, an ending would seem to go on.
      problems = try [repetition(), period() ?? settling(), hiddenValue, inText].compactMap { $0 }
      advice = try [nil, 0.6].compactMap(jump)
      if style.timing.outro > Self.longestOutro {
        advice.append("its outro takes \(style.timing.outro.spelled()) s. Times are in seconds")
      }
    } catch {
      problems = ["\(error)"]
    }
  }

  private init(unchecked style: any Style) { self.style = style }

  /// A quick check of only whether it draws, in each state at its own size and in text.
  package static func failure(toDraw style: any Style) -> String? {
    var check = Conformance(unchecked: style)
    return check.geometry(at: [])
  }

  /// The mean seconds that a frame takes at the natural size: in the style itself, and to make pixels of its scene.
  public func timePerFrame() throws -> (drawing: Double, rasterizing: Double) {
    let rasterizer = try Rasterizer(
      width: Int(style.layout.size.width), height: Int(style.layout.size.height))
    let count = 60
    let start = monotonicTime()
    let scenes = try (0..<count).map {
      try style.scene(for: Frame(size: style.layout.size, value: Double($0) / Double(count - 1), time: Double($0) / 30))
    }
    let drawn = monotonicTime()
    for scene in scenes { _ = try rasterizer.image(of: scene) }
    return ((drawn - start) / Double(count), (monotonicTime() - drawn) / Double(count))
  }

  private func frames(size: Size, cell: Size? = nil) -> [Frame] {
    let timing = style.timing
    return [nil, 0, 0.001, 0.5, 0.999, 1].flatMap { value in
      let running = [0, timing.intro / 2, timing.intro + timing.period * 0.37, 86_400.25].map {
        Frame(size: size, value: value, time: $0, cell: cell)
      }
      let closing = [Frame.Outcome.finished, .failed].flatMap { outcome in
        [0, timing.outro / 2, timing.settled].flatMap { since in
          [false, true].map {
            Frame(
              size: size, value: value, time: 2 + since, outcome: outcome, timeSinceOutcome: since, leaves: $0,
              cell: cell)
          }
        }
      }
      return running + closing
    }
  }

  /// Its own size comes first, so that a mistake is put down to the size only where it is of that.
  private mutating func geometry(at sizes: [Size]) -> String? {
    let cells = [Size(320, 16)] + (sizes.isEmpty ? [] : [Size(8, 16), Size(96, 64)])
    let all =
      frames(size: style.layout.size) + cells.flatMap { frames(size: $0, cell: Self.cell) }
      + sizes.flatMap { frames(size: $0) }
    for (index, plain) in all.enumerated() {
      let frame = index % 3 == 1 ? Self.crowded(plain) : plain
      do { try style.scene(for: frame).check() } catch {
        failure = error
        let value = frame.value.map { "value \($0.spelled())" } ?? "an unknown value"
        let size =
          "\(frame.size.width.spelled())x\(frame.size.height.spelled())" + (frame.cell == nil ? "" : " in text")
        let isOddSize = frame.size != style.layout.size && frame.size != cells[0]
        return "\(frame.outcome) at \(size), \(value) and time \(frame.time.spelled()): \(error)"
          + (isOddSize ? ". A style must draw at any size" : "")
      }
    }
    return nil
  }

  /// With all that a frame may have beside its value.
  private static func crowded(_ plain: Frame) -> Frame {
    var frame = plain
    frame.label = "Größe 下载"
    frame.total = plain.value.map { _ in 50 }
    frame.count = Int(50 * (plain.value ?? 0.5))
    frame.isStacked = true
    frame.isOnDark = true
    frame.hasFewColors = plain.cell != nil
    return frame
  }

  private func repetition() throws -> String? {
    let frames = frames(size: style.layout.size)
    guard try frames.map(style.scene) != frames.reversed().map(style.scene).reversed() else { return nil }
    return
      "the same frame gave two different scenes. Draw from the frame alone: no clock, random number or memory of earlier frames"
  }

  private func period() throws -> String? {
    let timing = style.timing
    for value in [nil, 0.6] as [Double?] {
      for share in [0, 0.13, 0.41, 0.77] {
        let start = timing.intro + share * timing.period
        let later =
          timing.period > 0 ? [start + timing.period, start + 7 * timing.period] : [start + 0.31 + share]
        let first = try image(Frame(size: style.layout.size, value: value, time: start))
        for time in later where try differ(first, image(Frame(size: style.layout.size, value: value, time: time))) {
          return
            "the pictures at \(start.spelled()) s and \(time.spelled()) s differ, but the declared period is \(timing.period.spelled()) s. "
            + "Declare the time after which the motion repeats, and move by the frame's phase in it"
        }
      }
    }
    return nil
  }

  private func settling() throws -> String? {
    let timing = style.timing
    for outcome in [Frame.Outcome.finished, .failed] {
      var frame = Frame(
        size: style.layout.size, value: 1, time: timing.intro + timing.outro + 3, outcome: outcome,
        timeSinceOutcome: timing.settled)
      let settled = try image(frame)
      let wait = timing.period > 0 ? timing.period * (2 / timing.period).rounded(.up) : 2.3
      frame.time = frame.time + wait
      frame.timeSinceOutcome = timing.settled + wait
      if try differ(settled, image(frame)) {
        return
          "the closing animation goes on after the declared outro of \(timing.outro.spelled()) s. Declare its real length"
      }
    }
    return nil
  }

  private func values() throws -> String? {
    guard style.layout.showsValue else { return nil }
    let images = try [0, 0.5, 1].map { try image(Frame(size: style.layout.size, value: $0, time: style.timing.intro)) }
    guard !(differ(images[0], images[1]) && differ(images[1], images[2]) && differ(images[0], images[2])) else {
      return nil
    }
    return "0%, 50% and 100% do not all look different. Draw the value, and fill or stroke each path; "
      + "or for a style that shows none, declare shows_value (in Swift, showsValue) to be false"
  }

  /// As a terminal of 80 columns shows it.
  private func text(needsValue: Bool) throws -> String? {
    let window = WindowSize(columns: 80, rows: 24)
    let environment = ["TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"]
    let profile = TerminalProfile(environment: environment, window: window, color: .always, graphics: .cells)
    let player = StylePlayer(style, on: Viewer(profile, renderer: .text))
    let rows = style.layout.rows
    let columns = min(style.layout.keepsAspect ? 80 : 40, player.columns(forRows: rows, window: window))
    let pages = try [0, 0.5, 1].map {
      let frame = Frame(size: style.layout.size, value: $0, time: style.timing.intro + style.timing.period / 4)
      return try player.page(for: frame, columns: columns, rows: rows, window: window).rows
    }
    let isInvisible = pages.joined().joined().allSatisfy { $0 == .blank }
    let hidesValue = needsValue && (pages[0] == pages[1] || pages[1] == pages[2] || pages[0] == pages[2])
    guard isInvisible || hidesValue else { return nil }
    return (isInvisible ? "nothing shows" : "0%, 50% and 100% do not all look different")
      + " in \(columns)x\(rows) cells of a terminal's text. Where the frame has a cell size, draw thicker and in opaque colours, or with characters"
  }

  /// A loop in which all steps are jumps, as a spinner's are, has none that stands out.
  private func jump(at value: Double?) throws -> String? {
    let (timing, natural) = (style.timing, style.layout.size)
    guard timing.period > 0 else { return nil }
    let scale = min(1, (Self.loop.pixels / (natural.width * natural.height)).squareRoot())
    let size = Size((natural.width * scale).rounded(.up), (natural.height * scale).rounded(.up))
    let images = try (0...Self.loop.steps).map {
      try image(
        Frame(size: size, value: value, time: timing.intro + timing.period * Double($0) / Double(Self.loop.steps)))
    }
    let steps = zip(images, images.dropFirst()).map(Self.distance)
    let sorted = steps.sorted(by: >)
    let usual = sorted[Self.loop.mostJumps]
    guard usual > 0, sorted[0] > Self.loop.factor * usual, sorted[0] > Self.loop.leastSeen,
      let index = steps.firstIndex(of: sorted[0])
    else { return nil }
    let time = timing.period * Double(index + 1) / Double(Self.loop.steps)
    let place =
      index == Self.loop.steps - 1 || index == 0 ? "at its seam" : "\(time.spelled(places: 2)) s into its period"
    return
      "with \(value == nil ? "no value" : "a value"), the loop jumps \(place). Let what ends fade or shrink away, or come round again"
  }

  /// In levels of one channel, over all pixels.
  private static func distance(_ first: Image, _ second: Image) -> Int {
    guard first != second else { return 0 }
    func level(_ pixel: UInt32, _ channel: UInt32) -> Int { Int(UInt8(truncatingIfNeeded: pixel >> (8 * channel))) }
    var sum = 0
    for (one, other) in zip(first.pixels, second.pixels) where one != other {
      for channel in UInt32(0)..<3 { sum += abs(level(one, channel) - level(other, channel)) }
    }
    return sum
  }

  private func image(_ frame: Frame) throws -> Image {
    try Rasterizer(width: Int(frame.size.width), height: Int(frame.size.height), background: Self.backdrop).image(
      of: style.scene(for: frame))
  }

  /// Rounding may move an edge by a sliver, which is not a difference that anyone sees.
  private func differ(_ first: Image, _ second: Image) -> Bool {
    let sliver = 20
    return first != second && zip(first.bytes, second.bytes).contains { abs(Int($0) - Int($1)) > sliver }
  }
}
