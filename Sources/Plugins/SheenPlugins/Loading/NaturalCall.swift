import CFFI
import CSheenPlugin
import SheenKit

/// Calls a C function whose parameters are some pointers and then a style's options, each in its natural type.
final class NaturalCall: @unchecked Sendable {
  private typealias ForeignType = UnsafeMutablePointer<ffi_type>

  private let arena: Arena = .init()
  private let function: SheenFunction
  /// Never changed after `init`, so any number of threads may call through it.
  private let interface: UnsafeMutablePointer<ffi_cif>

  init(_ function: SheenFunction, pointerCount: Int, options: [OptionKind]) throws(PluginFault) {
    let arena = arena
    // libffi's own instances are mutable globals, which Swift 6 refuses to touch.
    func scalar(_ code: Int32, size: Int) -> ForeignType {
      arena.copy([ffi_type(size: size, alignment: UInt16(size), type: UInt16(code), elements: nil)])
    }
    func structure(_ members: [ForeignType?]) -> ForeignType {
      arena.copy([ffi_type(size: 0, alignment: 0, type: UInt16(FFI_TYPE_STRUCT), elements: arena.copy(members + [nil]))]
      )
    }
    let pointer = scalar(FFI_TYPE_POINTER, size: MemoryLayout<Int>.size)
    let double = scalar(FFI_TYPE_DOUBLE, size: 8)
    let types =
      [ForeignType?](repeating: pointer, count: pointerCount)
      + options.map { kind in
        switch kind {
        case .number, .duration: double
        case .integer: scalar(FFI_TYPE_SINT64, size: 8)
        case .flag: scalar(FFI_TYPE_UINT8, size: 1)
        case .choice: scalar(FFI_TYPE_SINT32, size: 4)
        case .color: structure([double, double, double, double])
        case .colors: structure([pointer, pointer])
        case .text, .shape, .picture: pointer
        }
      }
    self.function = function
    interface = arena.copy([ffi_cif()])
    let nothing = scalar(FFI_TYPE_VOID, size: 1)
    let status = ffi_prep_cif(interface, FFI_DEFAULT_ABI, UInt32(types.count), nothing, arena.copy(types))
    guard status == FFI_OK else { throw .uncallable }
  }

  /// Every member of a `SheenValue` starts at its first byte, so its address serves whatever the type.
  func call(_ pointers: [UnsafeRawPointer?], _ values: UnsafeMutableBufferPointer<SheenValue>) {
    var pointers = pointers
    pointers.withUnsafeMutableBufferPointer { leading in
      var addresses =
        leading.indices.map { UnsafeMutableRawPointer(leading.baseAddress?.advanced(by: $0)) }
        + values.indices.map { UnsafeMutableRawPointer(values.baseAddress?.advanced(by: $0)) }
      ffi_call(interface, function, nil, &addresses)
    }
  }
}
