import SheenKit

/// A terminal as styles are shown on it: what it can do, and what draws for it.
package struct Viewer: Sendable {
  package var profile: TerminalProfile
  let renderer: Renderer

  package init(_ profile: TerminalProfile, renderer: Renderer) {
    self.profile = profile
    self.renderer = renderer
    if !renderer.hasPixels { self.profile.graphics = Finding(.cells, "the program draws only text") }
  }

  /// Whether the style can be shown as it is. Any picture needs colour, and as text it needs more than ASCII.
  package func canShow(_ style: any Style) -> Bool {
    if style.layout.isText { return profile.unicode.value }
    return profile.colors.value != .none && (profile.unicode.value || profile.graphics.value != .cells)
  }

  /// Nil for text.
  func engine(for style: any Style) -> (any PixelEngine)? {
    // Characters look best in the terminal's own font.
    profile.graphics.value == .cells || style.layout.isText ? nil : renderer.engine
  }

  package func makeEncoder() -> (any ImageEncoder)? { renderer.engine?.makeEncoder(for: profile) }
}
