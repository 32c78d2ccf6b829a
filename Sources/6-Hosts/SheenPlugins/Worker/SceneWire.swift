import CSheenPlugin
import SheenKit

extension Scene: Wired {
  package func write(to wire: inout WireWriter) { wire.put(nodes) }

  package init(from wire: inout WireReader) throws(StyleError) {
    guard wire.depth <= Scene.depthLimit else { throw WireReader.garbled }
    wire.depth += 1
    self.init()
    nodes = try wire.get()
    wire.depth -= 1
  }
}

extension Scene.Node: Wired {
  package func write(to wire: inout WireWriter) {
    switch self {
    case .fill(let path, let paint, let rule): wire.put(UInt8(0), path, paint, rule)
    case .stroke(let path, let paint, let pen): wire.put(UInt8(1), path, paint, pen)
    case .text(let run): wire.put(UInt8(2), run.text, run.origin, run.cell, run.color, run.isBold)
    case .group(let group):
      wire.put(
        UInt8(3), group.transform, group.clip, group.clipRule, group.mask, group.opacity, group.blur, group.content)
    }
  }

  package init(from wire: inout WireReader) throws(StyleError) {
    switch try wire.tag() {
    case 0: self = try .fill(wire.get(), wire.get(), wire.get())
    case 1: self = try .stroke(wire.get(), wire.get(), wire.get())
    case 2:
      self = try .text(TextRun(wire.get(), origin: wire.get(), cell: wire.get(), color: wire.get(), isBold: wire.get()))
    case 3:
      var group: Scene.Group = Scene.Group()
      (group.transform, group.clip, group.clipRule, group.mask) = try (wire.get(), wire.get(), wire.get(), wire.get())
      (group.opacity, group.blur, group.content) = try (wire.get(), wire.get(), wire.get())
      self = .group(group)
    default: throw WireReader.garbled
    }
  }
}

extension Path: Wired {
  package func write(to wire: inout WireWriter) { wire.put(elements) }
  package init(from wire: inout WireReader) throws(StyleError) { self.init(elements: try wire.get()) }
}

extension Path.Element: Wired {
  package func write(to wire: inout WireWriter) {
    switch self {
    case .move(let point): wire.put(UInt8(0), point)
    case .line(let point): wire.put(UInt8(1), point)
    case .curve(let first, let second, let end): wire.put(UInt8(2), first, second, end)
    case .close: wire.put(UInt8(3))
    }
  }

  package init(from wire: inout WireReader) throws(StyleError) {
    switch try wire.tag() {
    case 0: self = try .move(wire.get())
    case 1: self = try .line(wire.get())
    case 2: self = try .curve(wire.get(), wire.get(), wire.get())
    case 3: self = .close
    default: throw WireReader.garbled
    }
  }
}

extension Paint: Wired {
  package func write(to wire: inout WireWriter) {
    switch self {
    case .solid(let color): wire.put(UInt8(0), color)
    case .linear(let from, let to, let stops): wire.put(UInt8(1), from, to, stops)
    case .radial(let center, let radius, let stops): wire.put(UInt8(2), center, radius, stops)
    }
  }

  package init(from wire: inout WireReader) throws(StyleError) {
    switch try wire.tag() {
    case 0: self = try .solid(wire.get())
    case 1: self = try .linear(from: wire.get(), to: wire.get(), stops: wire.get())
    case 2: self = try .radial(center: wire.get(), radius: wire.get(), stops: wire.get())
    default: throw WireReader.garbled
    }
  }
}

extension FillRule: Wired {
  package func write(to wire: inout WireWriter) { wire.put(self == .evenOdd) }
  package init(from wire: inout WireReader) throws(StyleError) { self = try wire.get() ? .evenOdd : .nonZero }
}

extension Point: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(StyleError) { self.init(try wire.raw() as SheenPoint) }
}

extension Size: Wired {
  package func write(to wire: inout WireWriter) { wire.put(width, height) }
  package init(from wire: inout WireReader) throws(StyleError) { try self.init(wire.get(), wire.get()) }
}

extension Color: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(StyleError) { self.init(try wire.raw() as SheenColor) }
}

extension GradientStop: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(StyleError) { self.init(try wire.raw() as SheenStop) }
}

extension Stroke: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(c) }
  package init(from wire: inout WireReader) throws(StyleError) { self.init(try wire.raw() as SheenPen) }
}

extension Transform: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(matrix) }
  package init(from wire: inout WireReader) throws(StyleError) { self.init(try wire.raw() as SheenTransform) }
}
