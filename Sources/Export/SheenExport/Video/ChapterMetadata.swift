import SheenKit

extension [Chapter] {
  /// As an ffmpeg metadata file, for a video of `length` seconds.
  ///
  /// MP4 and QuickTime stretch chapters over the gaps before and after them, so `fillsGaps` puts ones with no title there.
  func ffmpegMetadata(length: Double, fillsGaps: Bool) -> String {
    let lead = first?.start ?? 0 > 0 ? [Chapter(start: 0, title: "")] : []
    let all = fillsGaps ? lead + fillingGaps(length: length) : endingOnlyAtGaps(length: length)
    func milliseconds(_ time: Double) -> Int { Int((time.clamped(to: 0...length) * 1000).rounded()) }
    let sections = zip(all, all.dropFirst().map(\.start) + [length]).compactMap { chapter, next -> String? in
      let (start, end) = (milliseconds(chapter.start), milliseconds(chapter.end ?? next))
      let title = chapter.title.unicodeScalars.map { "=;#\\\n".unicodeScalars.contains($0) ? "\\\($0)" : "\($0)" }
      // ffmpeg takes a line that ends in a backslash for one that goes on, even if that is escaped.
      let stop = title.last == "\\\\" ? " " : ""
      return start < end
        ? "[CHAPTER]\nTIMEBASE=1/1000\nSTART=\(start)\nEND=\(end)\ntitle=\(title.joined())\(stop)\n" : nil
    }
    return ";FFMETADATA1\n" + sections.joined()
  }
}
