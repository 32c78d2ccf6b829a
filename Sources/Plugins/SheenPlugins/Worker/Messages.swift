import CSheenPlugin
import SheenKit

/// A worker's first message. An app may run an installed sheen of another release as its worker, so nothing more is
/// read unless the versions agree. Its form never changes.
enum Greeting {
  static let version: Int = 3
  /// No reply starts with this, so a worker from before there were greetings is known by its lack.
  private static let mark: UInt8 = 0xFF

  static var message: [UInt8] {
    var wire = WireWriter()
    wire.put(mark, version)
    return wire.message
  }

  static func check(_ wire: inout WireReader) throws(PluginFault) {
    let found = try wire.tag() == mark ? try wire.get() as Int : nil
    guard found == version else { throw .wrongWorkerVersion(found: found, needed: version) }
  }
}

/// What sheen asks of a worker. Unasked, a worker follows its greeting with its library's manifest.
enum Request: UInt8, WireTag {
  /// With a style's index and its values. The reply is the script's slips so far, a layout and a timing.
  case configure
  /// With a frame, for the style that was configured last. The reply is the slips, and a scene.
  case draw
}

/// The first byte of a reply. The last two are followed by a message.
enum ReplyStatus: UInt8, WireTag { case success, failure, refusal }

extension WireWriter {
  /// The size of the length that leads a message.
  static let headerSize: Int = 4

  static func length(inHeader bytes: [UInt8]) -> Int {
    Int(bytes.withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) })
  }

  /// With its length in front.
  var message: [UInt8] { withUnsafeBytes(of: UInt32(bytes.count), Array.init) + bytes }
}

extension StyleManifest: Wired {
  func write(to wire: inout WireWriter) { wire.put(name, summary, options) }
  init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(name: wire.get(), summary: wire.get(), options: wire.get())
  }
}

extension OptionManifest: Wired {
  func write(to wire: inout WireWriter) { wire.put(name, summary, defaultValue, choices, type, minimum, maximum) }

  init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(
      name: wire.get(), summary: wire.get(), defaultValue: wire.get(), choices: wire.get(), type: wire.get(),
      minimum: wire.get(), maximum: wire.get())
  }
}

extension Layout: Wired {
  package func write(to wire: inout WireWriter) { wire.put(size, rows, keepsAspect, showsValue, isLineArt, isText) }

  package init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(
      size: wire.get(), rows: wire.get() as Int, keepsAspect: wire.get(), showsValue: wire.get(), isLineArt: wire.get(),
      isText: wire.get())
  }
}

extension Timing: Wired {
  package func write(to wire: inout WireWriter) { wire.put(intro, period, outro) }
  package init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(intro: wire.get(), period: wire.get(), outro: wire.get())
  }
}

extension Frame: Wired {
  package func write(to wire: inout WireWriter) {
    wire.put(size, value, time, UInt8(outcome.code), timeSinceOutcome, leaves, cell)
    wire.put(isStacked, label, count, total, statedPercent)
    wire.put(hasFewColors, isOnDark, theme)
  }

  package init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(
      size: wire.get(), value: wire.get(), time: wire.get(), outcome: Outcome(code: wire.tag()),
      timeSinceOutcome: wire.get(), leaves: wire.get(), cell: wire.get())
    isStacked = try wire.get()
    label = try wire.get()
    count = try wire.get()
    total = try wire.get()
    statedPercent = try wire.get()
    hasFewColors = try wire.get()
    isOnDark = try wire.get()
    theme = try wire.get()
  }
}

extension Theme: Wired {
  package func write(to wire: inout WireWriter) { wire.put(colors, track, success, failure, keepsColors) }

  package init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(colors: wire.get(), track: wire.get(), success: wire.get(), failure: wire.get())
    keepsColors = try wire.get()
  }
}

extension OptionValue: Wired {
  private enum Tag: UInt8, WireTag { case number, integer, flag, colors, text, shape, picture }

  package func write(to wire: inout WireWriter) {
    switch self {
    case .number(let number): wire.put(Tag.number, number)
    case .integer(let number): wire.put(Tag.integer, number)
    case .flag(let flag): wire.put(Tag.flag, flag)
    case .colors(let colors): wire.put(Tag.colors, colors)
    case .text(let text): wire.put(Tag.text, text)
    case .shape(let shape): wire.put(Tag.shape, shape.viewBox, shape.parts)
    case .picture(let picture): wire.put(Tag.picture, picture)
    }
  }

  package init(from wire: inout WireReader) throws(PluginFault) {
    switch try wire.get() as Tag {
    case .number: self = try .number(wire.get())
    case .integer: self = try .integer(wire.get())
    case .flag: self = try .flag(wire.get())
    case .colors: self = try .colors(wire.get())
    case .text: self = try .text(wire.get())
    case .picture: self = try .picture(wire.get())
    case .shape: self = try .shape(Shape(viewBox: wire.get(), parts: wire.get()))
    }
  }
}

extension Shape.Part: Wired {
  package func write(to wire: inout WireWriter) { wire.put(path, fill, stroke, transform, opacity) }

  package init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(path: wire.get(), fill: wire.get(), stroke: wire.get(), transform: wire.get(), opacity: wire.get())
  }
}
