import SheenKit

/// An SMPTE timecode: `HH:MM:SS:FF`, or `HH:MM:SS;FF` for the drop-frame kind.
struct Timecode {
  let frame: Int
  let dropsFrames: Bool
  private let text: String
  private let minutes: Int
  private let seconds: Int

  init?(_ text: String) {
    let fields = text.utf8.split(omittingEmptySubsequences: false) {
      $0 == UInt8(ascii: ":") || $0 == UInt8(ascii: ";")
    }
    guard fields.count == 4, fields.allSatisfy({ (1...3).contains($0.count) && $0.allSatisfy(\.isDigit) }) else {
      return nil
    }
    let numbers = fields.compactMap { Int(Substring($0)) }
    guard numbers[1] < 60, numbers[2] < 60, fields[3].count >= 2 else { return nil }
    self.text = text
    minutes = 60 * numbers[0] + numbers[1]
    seconds = numbers[2]
    frame = numbers[3]
    dropsFrames = text.contains(";")
  }

  /// The time of the frame that it names. A timecode counts frames at the nearest whole rate.
  func time(at rate: FrameRate) throws(TimelineError) -> Double {
    let nominal = Int(rate.perSecond.rounded())
    guard frame < nominal else { throw .frameOutOfRange(timecode: text, framesPerSecond: nominal) }
    var index = (60 * minutes + seconds) * nominal + frame
    // At 29.97 and its multiples, two numbers in 30 are skipped at the start of nine minutes in ten.
    if dropsFrames && nominal.isMultiple(of: 30) && rate.perSecond < Double(nominal) {
      index -= nominal / 15 * (minutes - minutes / 10)
    }
    return rate.time(of: index)
  }
}
