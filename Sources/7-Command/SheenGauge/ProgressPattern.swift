import CPCRE2
import SheenKit

/// A regular expression that finds progress in another program's line: one group is a percent, two a count and total.
package final class ProgressPattern: @unchecked Sendable {
  /// A leading `[ 45%]` or `[3/10]`, as CMake, Ninja and SwiftPM write.
  package static func buildTools() throws -> ProgressPattern {
    try ProgressPattern(#"^\s*\[\s*(?|(\d+)%|(\d+)\s*/\s*(\d+))\]"#)
  }

  /// Never changed after `init`, so any number of threads may match with it.
  private let code: OpaquePointer
  private let context: OpaquePointer

  package init(_ pattern: String) throws(InputError) {
    var (error, offset, groups): (Int32, Int, UInt32) = (0, 0, 0)
    let options: UInt32 = UInt32(PCRE2_UTF) | UInt32(PCRE2_MATCH_INVALID_UTF)
    guard let code = pcre2_compile_8(pattern, pattern.utf8.count, options, &error, &offset, nil) else {
      var message: [UInt8] = Array(repeating: 0, count: 256)
      let length: Int32 = pcre2_get_error_message_8(error, &message, message.count)
      throw InputError(
        "the pattern is broken at offset \(offset): \(String(decoding: message.prefix(max(0, Int(length))), as: UTF8.self))",
        fix: #"write it like '(\d+)%'"#)
    }
    (self.code, context) = (code, pcre2_match_context_create_8(nil))
    // A pattern that backtracks without end gives up on the line, and does not hold up the stream.
    pcre2_set_match_limit_8(context, 200_000)
    pcre2_jit_compile_8(code, UInt32(PCRE2_JIT_COMPLETE))
    pcre2_pattern_info_8(code, UInt32(PCRE2_INFO_CAPTURECOUNT), &groups)
    guard (1...2).contains(groups) else {
      throw InputError(
        "the pattern has \(groups) groups",
        fix: #"give one for a percent, as in '(\d+)%', or two for a count and a total; (?:...) does not count"#)
    }
  }

  deinit {
    pcre2_code_free_8(code)
    pcre2_match_context_free_8(context)
  }

  /// The progress in a line, and where its match ends.
  func find(in line: Bytes) -> (change: ProgressLine.Change, end: Int)? {
    guard let start = line.baseAddress, let data = pcre2_match_data_create_8(3, nil) else { return nil }
    defer { pcre2_match_data_free_8(data) }
    let count: Int32 = pcre2_match_8(code, start.assumingMemoryBound(to: UInt8.self), line.count, 0, 0, data, context)
    guard count >= 2, let offsets = pcre2_get_ovector_pointer_8(data) else { return nil }
    let groups: [Bytes] = (1..<Int(count)).filter { offsets[2 * $0] >= 0 }.map {
      line.part(offsets[2 * $0]..<offsets[2 * $0 + 1]).trimmed
    }
    if groups.count == 1 {
      return groups[0].part(0..<groups[0].count - (groups[0].last == UInt8(ascii: "%") ? 1 : 0)).decimal.map {
        (.percent($0), offsets[1])
      }
    }
    if let done = groups[0].integer, let total = groups[1].integer {
      return (.fraction(count: done, total: total), offsets[1])
    }
    let numbers: [Double] = groups.compactMap { (group: Bytes) in
      group.filter { $0 != UInt8(ascii: ",") }.withUnsafeBytes { $0.decimal }
    }
    guard numbers.count == 2, numbers[1] > 0 else { return nil }
    return (.percent(100 * numbers[0] / numbers[1]), offsets[1])
  }
}
