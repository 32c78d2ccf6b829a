import SheenKit
import SheenSystem

/// One run of ffmpeg or ffprobe. What it complains of is kept in memory, as the disk may be what is wrong.
final class MediaTool {
  private static let keptComplaints: Int = 2000
  private static let quotedLines: Int = 3
  /// Seconds between looks at the complaints, while the tool takes no input.
  private static let listenInterval: Double = 0.02

  let process: ChildProcess
  /// Its standard input and output. Unlike a pipe, a socket reports that the tool has gone without raising a signal.
  private let link: Descriptor
  private var complaints: LastWords

  init(_ command: [String]) throws {
    let (ours, theirs) = try Descriptor.socketPair(name: "to " + command[0])
    let errors = try Descriptor.pipe(name: command[0] + "'s messages")
    defer { for descriptor in [theirs, errors.writer] { descriptor.close() } }
    do {
      process = try ChildProcess(command, descriptors: [0: theirs, 1: theirs, 2: errors.writer], tie: .ownGroup)
    } catch {
      for descriptor in [ours, errors.reader] { descriptor.close() }
      throw ExportError.noFFmpeg(error)
    }
    link = ours
    complaints = LastWords(from: errors.reader, limit: Self.keptComplaints)
  }

  /// What the user's ffmpeg says of a part of itself, such as `encoder=libx265`. Builds differ in what they have.
  static func help(on topic: String) -> String {
    (try? MediaTool(["ffmpeg", "-hide_banner", "-h", topic]))?.output() ?? ""
  }

  deinit { for descriptor in [link, complaints.pipe] { descriptor.close() } }

  /// The last lines that it complained in, of those that `matter`, without the tags that it starts them with.
  func lastWords(that matter: (Substring) -> Bool = { _ in true }) -> String {
    let lines = complaints.text.split(whereSeparator: \.isNewline).filter(matter).map { line in
      var words = line
      while words.hasPrefix("[") { words = words.drop { $0 != "]" }.dropFirst().drop(while: \.isWhitespace) }
      return words.trimmed
    }
    var seen: Set<String> = []
    let telling = lines.filter { !$0.hasPrefix("Last message repeated") && seen.insert($0).inserted }
    return telling.suffix(Self.quotedLines).joined(separator: "; ")
  }

  func hasComplained(of subject: String) -> Bool { complaints.text.contains(subject) }

  func feed(_ bytes: [UInt8]) throws(SystemError) {
    var sent = try link.sendAvailable(bytes[...])
    while sent < bytes.count {
      if !link.wait(until: .writable, timeout: Self.listenInterval) { complaints.listen() }
      sent += try link.sendAvailable(bytes[sent...])
    }
  }

  /// Waits for all that it prints. Nil if it fails.
  func output() -> String? {
    var bytes: [UInt8] = []
    return finish { bytes += $0 } == .success ? String(decoding: bytes, as: UTF8.self) : nil
  }

  /// Ends its input, hands its output to `take`, and waits for it.
  func finish(_ take: ([UInt8]) -> Void = { _ in }) -> ChildProcess.Ending {
    link.finishSending()
    var open = [link, complaints.pipe]
    while !open.isEmpty {
      let ready = Descriptor.readable(among: open, timeout: nil)
      if ready.contains(complaints.pipe) { complaints.listen() }
      if complaints.hasEnded { open.removeAll { $0 == complaints.pipe } }
      guard ready.contains(link) else { continue }
      if let chunk = try? link.read(), !chunk.isEmpty { take(chunk) } else { open.removeAll { $0 == link } }
    }
    return process.wait()
  }
}
