import SheenKit

extension [Chapter] {
  /// As an ffmpeg metadata file, for a video that shows `length` seconds from the time `start` on.
  ///
  /// MP4 and QuickTime move the first chapter to the start, so `leadsFromStart` puts one with no title before it.
  func ffmpegMetadata(from start: Double, length: Double, leadsFromStart: Bool) -> String {
    let needsLead = leadsFromStart && first.map { $0.start > start } == true
    let all = (needsLead ? [Chapter(start: start, title: "")] : []) + self
    let edges = (all.map { $0.start - start } + [length]).map { Int(($0.clamped(to: 0...length) * 1000).rounded()) }
    let sections = all.indices.filter { edges[$0] < edges[$0 + 1] }.map { index in
      let title = all[index].title.unicodeScalars.map { "=;#\\\n".unicodeScalars.contains($0) ? "\\\($0)" : "\($0)" }
      // ffmpeg takes a line that ends in a backslash for one that goes on, even if that is escaped.
      let end = title.last == "\\\\" ? " " : ""
      return
        "[CHAPTER]\nTIMEBASE=1/1000\nSTART=\(edges[index])\nEND=\(edges[index + 1])\ntitle=\(title.joined())\(end)\n"
    }
    return ";FFMETADATA1\n" + sections.joined()
  }
}
