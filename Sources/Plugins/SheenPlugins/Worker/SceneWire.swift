import CSheenPlugin
import SheenKit

extension Scene: Wired {
  package func write(to wire: inout WireWriter) { wire.put(nodes) }

  package init(from wire: inout WireReader) throws(PluginFault) {
    guard wire.depth <= Scene.depthLimit else { throw .garbledReply }
    wire.depth += 1
    self.init(nodes: try wire.get())
    wire.depth -= 1
  }
}

extension Scene.Node: Wired {
  private enum Tag: UInt8, WireTag { case fill, stroke, text, group, line, picture }

  package func write(to wire: inout WireWriter) {
    switch self {
    case .fill(let path, let paint, let rule): wire.put(Tag.fill, path, paint, rule)
    case .stroke(let path, let paint, let pen): wire.put(Tag.stroke, path, paint, pen)
    case .text(let run): wire.put(Tag.text, run.text, run.origin, run.cell, run.color, run.isBold)
    case .line(let line): wire.put(Tag.line, line.text, line.anchor, line.font, line.color, UInt8(line.alignment.code))
    case .picture(let placed): wire.put(Tag.picture, placed)
    case .group(let group):
      wire.put(
        Tag.group, group.transform, group.clip, group.clipRule, group.mask, group.opacity, group.blur, group.content)
    }
  }

  package init(from wire: inout WireReader) throws(PluginFault) {
    switch try wire.get() as Tag {
    case .fill: self = try .fill(wire.get(), wire.get(), wire.get())
    case .stroke: self = try .stroke(wire.get(), wire.get(), wire.get())
    case .text:
      self = try .text(TextRun(wire.get(), origin: wire.get(), cell: wire.get(), color: wire.get(), isBold: wire.get()))
    case .line:
      self = try .line(
        TextLine(
          wire.get(), anchor: wire.get(), font: wire.get(), color: wire.get(),
          alignment: TextLine.Alignment(code: wire.tag())))
    case .picture: self = try .picture(wire.get())
    case .group:
      self = try .group(
        Scene.Group(
          transform: wire.get(), clip: wire.get(), clipRule: wire.get(), mask: wire.get(), opacity: wire.get(),
          blur: wire.get(), content: wire.get()))
    }
  }
}

extension Path: Wired {
  package func write(to wire: inout WireWriter) { wire.put(elements) }
  package init(from wire: inout WireReader) throws(PluginFault) { self.init(elements: try wire.get()) }
}

extension Path.Element: Wired {
  private enum Tag: UInt8, WireTag { case move, line, curve, close }

  package func write(to wire: inout WireWriter) {
    switch self {
    case .move(let point): wire.put(Tag.move, point)
    case .line(let point): wire.put(Tag.line, point)
    case .curve(let first, let second, let end): wire.put(Tag.curve, first, second, end)
    case .close: wire.put(Tag.close)
    }
  }

  package init(from wire: inout WireReader) throws(PluginFault) {
    switch try wire.get() as Tag {
    case .move: self = try .move(wire.get())
    case .line: self = try .line(wire.get())
    case .curve: self = try .curve(wire.get(), wire.get(), wire.get())
    case .close: self = .close
    }
  }
}

extension Paint: Wired {
  private enum Tag: UInt8, WireTag { case solid, linear, radial }

  package func write(to wire: inout WireWriter) {
    switch self {
    case .solid(let color): wire.put(Tag.solid, color)
    case .linear(let from, let to, let stops): wire.put(Tag.linear, from, to, stops)
    case .radial(let center, let radius, let stops): wire.put(Tag.radial, center, radius, stops)
    }
  }

  package init(from wire: inout WireReader) throws(PluginFault) {
    switch try wire.get() as Tag {
    case .solid: self = try .solid(wire.get())
    case .linear: self = try .linear(from: wire.get(), to: wire.get(), stops: wire.get())
    case .radial: self = try .radial(center: wire.get(), radius: wire.get(), stops: wire.get())
    }
  }
}

extension Rect: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(PluginFault) { self.init(try wire.raw() as SheenRect) }
}

extension FillRule: Wired {
  package func write(to wire: inout WireWriter) { wire.put(self == .evenOdd) }
  package init(from wire: inout WireReader) throws(PluginFault) { self = try wire.get() ? .evenOdd : .nonZero }
}

extension Point: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(PluginFault) { self.init(try wire.raw() as SheenPoint) }
}

extension Size: Wired {
  package func write(to wire: inout WireWriter) { wire.put(width, height) }
  package init(from wire: inout WireReader) throws(PluginFault) { try self.init(wire.get(), wire.get()) }
}

extension Color: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(PluginFault) { self.init(try wire.raw() as SheenColor) }
}

extension GradientStop: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(PluginFault) { self.init(try wire.raw() as SheenStop) }
}

extension Stroke: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(PluginFault) { self.init(try wire.raw() as SheenPen) }
}

extension Transform: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(matrix) }
  package init(from wire: inout WireReader) throws(PluginFault) { self.init(try wire.raw() as SheenTransform) }
}
