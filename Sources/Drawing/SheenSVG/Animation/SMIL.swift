import SheenKit
import SheenTracks

/// Writes tracks as the elements that animate an attribute.
struct SMIL {
  let frameCount: Int
  let seconds: Double
  /// 0 is for ever.
  let plays: Int

  /// Nothing for a track whose text never changes. `target` is the element's name, and the attributes that say what it
  /// animates.
  func animation(_ target: String, of track: Track, text: ([Double]) -> String) -> String {
    let values = track.keys.map { text($0.values) }
    guard values.contains(where: { $0 != values[0] }) else { return "" }
    return element(target, track, values: values)
  }

  /// The same, but always there.
  func element(_ target: String, _ track: Track, values: [String]) -> String {
    let keys = track.keys
    let onlySteps = keys.indices.dropLast().allSatisfy { keys[$0].holds || values[$0] == values[$0 + 1] }
    var moments: [(frame: Double, value: String)] = keys[0].frame > 0 && !onlySteps ? [(0, values[0])] : []
    for index in keys.indices where !onlySteps || index == 0 || values[index] != values[index - 1] {
      let frame = onlySteps && index == 0 ? 0 : keys[index].frame
      // Two values at one time are a step.
      if !onlySteps && index > 0 && keys[index - 1].holds {
        if frame - keys[index - 1].frame < 0.5 {
          moments[moments.count - 1].frame = frame
        } else {
          moments.append((frame, values[index - 1]))
        }
      }
      moments.append((frame, values[index]))
    }
    if !onlySteps, let last = moments.last, last.frame < Double(frameCount) {
      moments.append((Double(frameCount), last.value))
    }
    let isEven = !onlySteps && moments.enumerated().allSatisfy { $1.frame == Double($0) }
    let times = isEven ? "" : " keyTimes=\"\(moments.map { time(of: $0.frame) }.joined(separator: ";"))\""
    let repeats = plays == 0 ? "\"indefinite\"" : "\"\(plays)\" fill=\"freeze\""
    return "<\(target)\(onlySteps ? " calcMode=\"discrete\"" : "") dur=\"\(seconds.spelled())s\" repeatCount=\(repeats)"
      + "\(times) values=\"\(moments.map(\.value).joined(separator: ";"))\"/>"
  }

  /// Rounded down, so that a frame's step has been taken by its time.
  private func time(of frame: Double) -> String {
    let places = String(frameCount).count + 1
    let scale = pow(10, Double(places))
    return ((frame / Double(frameCount) * scale + 1e-6).rounded(.down) / scale).brief(places: places)
  }
}

extension Double {
  /// With no 0 before its point.
  func brief(places: Int) -> String {
    let text = spelled(places: places)
    return text.hasPrefix("0.") ? String(text.dropFirst()) : text
  }
}
