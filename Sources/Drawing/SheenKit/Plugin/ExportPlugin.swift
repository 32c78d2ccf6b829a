import CSheenPlugin
import Synchronization

/// Makes styles into a plugin. Each value's properties are its options' defaults.
///
/// ```swift
/// @_cdecl("sheen_plugin")
/// public func entry() -> UnsafeRawPointer { exportPlugin(Tide(), Comet()) }
/// ```
public func exportPlugin(_ styles: any Style...) -> UnsafeRawPointer {
  // A library is never closed, so nothing here is ever freed.
  let arena = Unmanaged.passRetained(Arena()).takeUnretainedValue()
  let list: [UnsafePointer<SheenStyle>?] = styles.map {
    UnsafePointer(arena.copy([ExportedStyle(StyleDefinition($0)).c(in: arena)]))
  }
  let plugin = SheenPlugin(
    abi_major: UInt32(SHEEN_ABI_MAJOR), abi_minor: UInt32(SHEEN_ABI_MINOR), size: MemoryLayout<SheenPlugin>.size,
    styles: arena.copy(list), style_count: list.count)
  return UnsafeRawPointer(arena.copy([plugin]))
}

private final class ExportedStyle: Sendable {
  private typealias Describe =
    @convention(c) (UnsafeMutablePointer<SheenDescription>, UnsafePointer<SheenValue>, UnsafeRawPointer) -> Void
  private typealias Draw =
    @convention(c) (
      UnsafeMutablePointer<SheenCanvas>, UnsafePointer<SheenFrame>, UnsafePointer<SheenValue>, UnsafeRawPointer
    ) -> Void

  private let definition: StyleDefinition
  /// Kept, because a definition works them out anew each time, and every frame needs them.
  private let parameters: [StyleDefinition.Parameter]
  /// Defaults cross the boundary as text, which rounds them. These are what they come back as.
  private let roundedDefaults: [OptionValue?]
  private let last: Mutex<(values: [OptionValue], style: any Style)?> = .init(nil)

  init(_ definition: StyleDefinition) {
    self.definition = definition
    parameters = definition.ownOptions
    roundedDefaults = parameters.map { try? $0.kind.parse($0.defaultValue.spelling) }
  }

  func c(in arena: Arena) -> SheenStyle {
    let options = parameters.map { parameter in
      let (type, minimum, maximum, choices) = parameter.kind.declaration
      return SheenOption(
        size: MemoryLayout<SheenOption>.stride, type: Int32(type), name: arena.copy(parameter.name),
        default_value: arena.copy(parameter.defaultValue.spelling), summary: arena.copy(parameter.summary),
        minimum: minimum,
        maximum: maximum, choices: arena.copy(choices))
    }
    let describe: Describe = { description, values, context in
      guard let style = try? ExportedStyle.style(values, context) else { return }
      description.pointee.layout = style.layout
      description.pointee.timing = style.timing
    }
    let draw: Draw = { canvas, frame, values, context in
      do {
        let output = CanvasOutput(canvas: canvas)
        var moment = Frame(frame)
        moment.ruler = output.ruler
        output.draw(try ExportedStyle.style(values, context).scene(for: moment))
      } catch {
        canvas.pointee.fail(canvas, "\(error)")
      }
    }
    return SheenStyle(
      size: MemoryLayout<SheenStyle>.size, name: arena.copy(definition.name), summary: arena.copy(definition.summary),
      options: arena.copy(options), option_count: options.count,
      describe: unsafeBitCast(describe, to: SheenFunction.self),
      draw: unsafeBitCast(draw, to: SheenFunction.self), array_context: Unmanaged.passRetained(self).toOpaque())
  }

  private static func style(_ given: UnsafePointer<SheenValue>, _ context: UnsafeRawPointer) throws -> any Style {
    let exported: ExportedStyle = Unmanaged.fromOpaque(context).takeUnretainedValue()
    let values = exported.parameters.enumerated().map {
      let value = OptionValue(given[$0], kind: $1.kind)
      return value == exported.roundedDefaults[$0] ? $1.defaultValue : value
    }
    if let last = exported.last.withLock({ $0 }), last.values == values { return last.style }
    let style = try exported.definition.make(values)
    exported.last.withLock { $0 = (values, style) }
    return style
  }
}
