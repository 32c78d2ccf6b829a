import CSheenPlugin
import SheenKit

/// What sheen asks of a worker. Unasked, a worker first replies with its library's manifest.
enum Request: UInt8 {
  /// With a style's index and its values. The reply is a layout and a timing.
  case configure
  /// With a frame, for the style that was configured last. The reply is a scene.
  case draw
}

/// The first byte of a reply. The last two are followed by a message.
enum ReplyStatus: UInt8 { case success, failure, refusal }

extension WireWriter {
  /// With its length in front.
  var message: [UInt8] { withUnsafeBytes(of: UInt32(bytes.count), Array.init) + bytes }
}

extension StyleManifest: Wired {
  func write(to wire: inout WireWriter) { wire.put(name, summary, options) }
  init(from wire: inout WireReader) throws(StyleError) {
    try self.init(name: wire.get(), summary: wire.get(), options: wire.get())
  }
}

extension OptionManifest: Wired {
  func write(to wire: inout WireWriter) { wire.put(name, summary, defaultValue, choices, type, minimum, maximum) }

  init(from wire: inout WireReader) throws(StyleError) {
    try self.init(
      name: wire.get(), summary: wire.get(), defaultValue: wire.get(), choices: wire.get(), type: wire.get(),
      minimum: wire.get(), maximum: wire.get())
  }
}

extension Layout: Wired {
  package func write(to wire: inout WireWriter) { wire.put(size, rows, keepsAspect, showsValue, isLineArt) }

  package init(from wire: inout WireReader) throws(StyleError) {
    try self.init(
      size: wire.get(), rows: wire.get(), keepsAspect: wire.get(), showsValue: wire.get(), isLineArt: wire.get())
  }
}

extension Timing: Wired {
  package func write(to wire: inout WireWriter) { wire.put(intro, period, outro) }
  package init(from wire: inout WireReader) throws(StyleError) {
    try self.init(intro: wire.get(), period: wire.get(), outro: wire.get())
  }
}

extension Frame: Wired {
  package func write(to wire: inout WireWriter) {
    wire.put(size, value, time, UInt8(outcome.code), timeSinceOutcome, leaves, cell)
  }

  package init(from wire: inout WireReader) throws(StyleError) {
    try self.init(
      size: wire.get(), value: wire.get(), time: wire.get(), outcome: Outcome(code: wire.tag()),
      timeSinceOutcome: wire.get(), leaves: wire.get(), cell: wire.get())
  }
}

extension OptionValue: Wired {
  package func write(to wire: inout WireWriter) {
    switch self {
    case .number(let number): wire.put(UInt8(0), number)
    case .integer(let number): wire.put(UInt8(1), number)
    case .flag(let flag): wire.put(UInt8(2), flag)
    case .colors(let colors): wire.put(UInt8(3), colors)
    case .text(let text): wire.put(UInt8(4), text)
    case .shape(let shape):
      wire.tag(5)
      wire.raw(shape.viewBox.c)
      wire.put(shape.parts)
    }
  }

  package init(from wire: inout WireReader) throws(StyleError) {
    switch try wire.tag() {
    case 0: self = try .number(wire.get())
    case 1: self = try .integer(wire.get())
    case 2: self = try .flag(wire.get())
    case 3: self = try .colors(wire.get())
    case 4: self = try .text(wire.get())
    case 5: self = try .shape(Shape(viewBox: Rect(wire.raw() as SheenRect), parts: wire.get()))
    default: throw WireReader.garbled
    }
  }
}

extension Shape.Part: Wired {
  package func write(to wire: inout WireWriter) { wire.put(path, fill, stroke, transform, opacity) }

  package init(from wire: inout WireReader) throws(StyleError) {
    try self.init(path: wire.get(), fill: wire.get(), stroke: wire.get(), transform: wire.get(), opacity: wire.get())
  }
}
