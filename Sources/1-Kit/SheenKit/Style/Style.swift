/// A look for progress: a pure function from a `Frame` to a `Scene`.
///
/// A style reads no clock, no file and no earlier frame. Frames are drawn in any order and on many threads at once.
public protocol Style: Sendable {
  /// What users type to pick the style. By default, the type's name in lower case.
  static var name: String { get }
  /// One line for `sheen list`.
  static var summary: String { get }
  /// The properties that users can set by name.
  static var options: [Option<Self>] { get }

  var layout: Layout { get }
  var timing: Timing { get }

  func scene(for frame: Frame) throws -> Scene
}

extension Style {
  public static var name: String { "\(Self.self)".lowercased() }
  public static var summary: String { "" }
  public static var options: [Option<Self>] { [] }
  public var layout: Layout { Layout() }
  public var timing: Timing { Timing() }

  /// Throws when a property that was set from Swift is outside its option's range.
  package func checkOptions() throws {
    for option in Self.options {
      try locatingErrors(at: "\(Self.name): \(option.name)") { try option.kind.check(option.read(self)) }
    }
  }
}

/// The room that a style wants.
public struct Layout: Hashable, Sendable {
  /// The default size of an export, in pixels.
  public var size: Size
  /// The default height in a terminal.
  public var rows: Int
  /// Whether the picture keeps the proportions of `size`. Otherwise it stretches across the line.
  public var keepsAspect: Bool
  /// Whether the value can be read off the picture.
  public var showsValue: Bool
  /// Whether text cells should show the picture in braille dots, which suit thin lines, and not in blocks.
  public var isLineArt: Bool

  public init(
    size: Size = Size(480, 24), rows: Int = 1, keepsAspect: Bool = false, showsValue: Bool = true,
    isLineArt: Bool = false
  ) {
    (self.size, self.rows, self.keepsAspect) = (size, rows, keepsAspect)
    (self.showsValue, self.isLineArt) = (showsValue, isLineArt)
  }
}

/// How a style moves, in seconds. Seamless loops and a sleeping display both rely on these being true.
public struct Timing: Hashable, Sendable {
  /// The time until the motion repeats.
  public var intro: Double
  /// The length of one repetition, or 0 when nothing moves after the intro.
  public var period: Double
  /// The length of the closing animation.
  public var outro: Double

  public init(intro: Double = 0, period: Double = 0, outro: Double = 0) {
    (self.intro, self.period, self.outro) = (intro, period, outro)
  }
}
