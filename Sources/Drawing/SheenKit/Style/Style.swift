/// A look for progress: a pure function from a `Frame` to a `Scene`.
///
/// A style reads no clock, no file and no earlier frame. Frames are drawn in any order and on many threads at once.
public protocol Style: Sendable {
  /// What users type to pick the style. By default, the type's name in lower case.
  static var name: String { get }
  /// One line for `sheen list`.
  static var summary: String { get }
  /// The properties that users can set by name.
  static var options: [StyleOption<Self>] { get }

  /// The room that the style wants, and what its picture is made of. By default, one row that stretches.
  var layout: Layout { get }
  /// How the style moves. By default it does not.
  var timing: Timing { get }
  /// What to show on a terminal that has nothing but ASCII. Nil, the default, is a plain bar.
  var inASCII: (any Style)? { get }

  /// Draws one frame. A throw fails an export, and makes a live bar go on as a plain one.
  func scene(for frame: Frame) throws -> Scene
  /// Throws an `InputError` when the style cannot draw as it is set up. Outputs call it once, before the first frame.
  /// By default it checks each of the `options` against its range.
  func validate() throws
}

extension Style {
  /// Short for ``StyleOption``, in a file that imports no other `Option`, as ArgumentParser has one.
  public typealias Option = StyleOption

  public static var name: String { "\(Self.self)".lowercased() }
  public static var summary: String { "" }
  public static var options: [StyleOption<Self>] { [] }
  public var layout: Layout { Layout() }
  public var timing: Timing { Timing() }
  public var inASCII: (any Style)? { nil }

  public func validate() throws { try validateOptions() }

  package func validateOptions() throws {
    for option in Self.options {
      try locatingErrors(at: .option(option.name, ofStyle: Self.name)) { try option.kind.check(option.read(self)) }
    }
  }
}

/// A style that adds to another: a frame around it, a caption beside it, a mascot on top.
///
/// It has the other's layout and timing unless it says otherwise. Draw the other with `Scene.draw(_:for:in:)`.
public protocol StyleWrapper: Style {
  /// The style inside.
  var base: any Style { get }
}

extension StyleWrapper {
  /// The other's, but not text, as the wrapper may draw anything.
  public var layout: Layout {
    var layout = base.layout
    layout.isText = false
    return layout
  }

  public var timing: Timing { base.timing }

  public func validate() throws {
    try validateOptions()
    try base.validate()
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
  /// Whether the picture is nothing but characters. It is then shown in the terminal's own font, never as pixels, and
  /// also where there is no colour.
  public var isText: Bool

  /// The width in a terminal's text of a picture that has one of its own there. Nil goes by `size`.
  package var columns: Int?
  private var statedMiddle: Middle?

  package var middle: Middle { statedMiddle ?? (keepsAspect ? .unknown : .band) }

  package func with(middle: Middle) -> Layout {
    var layout = self
    layout.statedMiddle = middle
    return layout
  }

  /// By default it stretches across the line, and has the rows that suit its size: one for a thin bar, and up to eight.
  public init(
    size: Size = .init(480, 24), rows: Int? = nil, keepsAspect: Bool = false, showsValue: Bool = true,
    isLineArt: Bool = false, isText: Bool = false
  ) {
    self.size = size
    self.rows = rows ?? (isText ? 1 : Self.rows(for: size))
    self.keepsAspect = keepsAspect
    self.showsValue = showsValue
    self.isLineArt = isLineArt
    self.isText = isText
  }

  /// A row for each 24 pixels, but no more than keeps its proportions in 48 columns.
  package static func rows(for size: Size) -> Int {
    let rowsToKeepShape = 24 * size.height / size.width
    return Int(min(size.height / 24, rowsToKeepShape).clamped(to: 1...8))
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
    self.intro = intro
    self.period = period
    self.outro = outro
  }
}
