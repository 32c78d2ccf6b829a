import CINI
import SheenKit

/// The entries of an INI file, as inih reads them.
final class INIFile {
  struct Entry {
    let section: String
    let key: String
    let value: String
    /// Counted from 1.
    let line: Int
  }

  /// In bytes: room for any option's value.
  static let longestLine: Int = 60_000

  private(set) var entries: [Entry] = []
  /// The first line that is neither a section, an entry nor a comment, or is too long.
  private(set) var firstBadLine: Int?
  private var unread: ArraySlice<[UInt8]>

  init(_ text: String) {
    unread = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { Array($0.utf8) }[...]
    // A line ending and a zero follow the line.
    sheen_configure_ini(Int32(Self.longestLine + 3))
    let context = Unmanaged.passUnretained(self).toOpaque()
    let status = ini_parse_stream(
      { buffer, _, context in INIFile.from(context).copyNextLine(to: buffer) }, context,
      { context, section, key, value in
        INIFile.from(context).add([section, key, value].map { $0.map { String(cString: $0) } ?? "" })
        return 1
      }, context)
    if status > 0 { firstBadLine = min(Int(status), firstBadLine ?? .max) }
  }

  private static func from(_ context: UnsafeMutableRawPointer?) -> INIFile { unsafeBitCast(context, to: INIFile.self) }

  private func copyNextLine(to buffer: UnsafeMutablePointer<CChar>?) -> UnsafeMutablePointer<CChar>? {
    guard var line = unread.popFirst(), let buffer else { return nil }
    if line.count > Self.longestLine || line.contains(0) {
      firstBadLine = firstBadLine ?? unread.startIndex
      line = []
    }
    UnsafeMutableRawPointer(buffer).copyMemory(from: line + [0], byteCount: line.count + 1)
    return buffer
  }

  /// Quotes around a value are no part of it, and keep the blanks at its ends.
  private func add(_ fields: [String]) {
    let value = fields[2]
    let isQuoted = value.count >= 2 && value.first == value.last && "\"'".contains(value.first ?? " ")
    entries.append(
      Entry(
        section: fields[0].trimmed, key: fields[1], value: isQuoted ? String(value.dropFirst().dropLast()) : value,
        line: unread.startIndex))
  }
}
