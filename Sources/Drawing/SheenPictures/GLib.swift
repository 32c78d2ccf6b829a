import SheenFonts
import SheenKit

/// What librsvg and gdk-pixbuf have in common.
struct GLib: Sendable {
  typealias Pointer = LateLibrary.Pointer
  typealias ErrorSlot = UnsafeMutablePointer<Pointer?>?

  let release: @convention(c) (Pointer) -> Void
  private let freeError: @convention(c) (Pointer) -> Void

  init(of library: LateLibrary) throws(StyleError) {
    release = try library.function("g_object_unref")
    freeError = try library.function("g_error_free")
  }

  /// The message of the `GError` that `body` leaves, if it does.
  func complaint(from body: (ErrorSlot) -> Void) -> String? {
    var slot: Pointer?
    body(&slot)
    guard let error = slot else { return nil }
    defer { freeError(error) }
    return String(String(cString: error.field(.errorMessage, as: UnsafePointer<CChar>.self)).trimmed.prefix(300))
  }
}
