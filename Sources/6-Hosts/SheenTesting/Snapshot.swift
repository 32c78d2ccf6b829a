import SheenKit
import SheenSVG
import SheenSystem

/// Compares a frame with a picture that someone has looked at. Snapshots are SVG files: a browser shows them, a diff
/// reads them, and they do not depend on the machine's rasterizer or fonts.
public enum Snapshot {
  /// Throws unless the file at `path` holds this frame. With `SHEEN_RECORD=1` in the environment it writes the file.
  public static func check(_ style: some Style, _ frame: Frame, against path: String) throws {
    let drawn: [UInt8] = Array(try style.scene(for: frame).svg(size: frame.size).utf8)
    guard processEnvironment["SHEEN_RECORD"] != "1" else { return try Staging.write(drawn, to: path) }
    guard try Descriptor.contents(of: path) == drawn else {
      throw StyleError(
        "the frame differs from \(path); if that is meant, run again with SHEEN_RECORD=1 and look at the file")
    }
  }
}
