import SheenKit
import SheenSVG
import SheenSystem

/// Compares a frame with a picture that someone has looked at. Snapshots are SVG files: a browser shows them, a diff
/// reads them, and they do not depend on the machine's rasterizer or fonts.
public enum Snapshot {
  /// Why a check did not pass.
  public enum Failure: Error, Equatable, CustomStringConvertible {
    case differs(path: String)
    /// The file has just been written, so nobody has looked at it yet.
    case recorded(path: String)

    public var description: String {
      switch self {
      case .differs(let path): "the frame differs from \(path); if that is meant, run again with SHEEN_RECORD=1"
      case .recorded(let path): "recorded \(path); look at it, then run again without SHEEN_RECORD"
      }
    }
  }

  /// Throws unless the file at `path` holds this frame.
  ///
  /// With `SHEEN_RECORD=1` in the environment it writes the file, and then throws too: a test that only records has
  /// checked nothing.
  public static func check(_ style: some Style, _ frame: Frame, against path: String) throws {
    try check(style, frame, against: path, records: environmentValue("SHEEN_RECORD") == "1")
  }

  package static func check(_ style: some Style, _ frame: Frame, against path: String, records: Bool) throws {
    let drawn = Array(
      try style.scene(for: frame).svg(size: frame.size, background: .clear, lettering: .characters).utf8)
    if records {
      try Staging.write(drawn, to: path)
      throw Failure.recorded(path: path)
    }
    guard try Descriptor.contents(of: path) == drawn else { throw Failure.differs(path: path) }
  }
}
