import CPCRE2
import SheenText

/// A pattern that cannot be used to find progress.
package enum PatternError: InputError, Equatable {
  /// With PCRE2's own words.
  case broken(offset: Int, reason: String)
  case wrongGroupCount(Int)

  package var cause: String {
    switch self {
    case .broken(let offset, let reason): "the pattern is broken at offset \(offset): \(reason)"
    case .wrongGroupCount(let count): "the pattern has \(count) groups"
    }
  }

  package var fix: String {
    switch self {
    case .broken: #"write it like '(\d+)%'"#
    case .wrongGroupCount:
      #"give one for a percent, as in '(\d+)%', or two for a count and a total; (?:...) does not count"#
    }
  }
}

/// A compiled PCRE2 pattern. It never changes, so any number of threads may match with it.
final class RegularExpression: @unchecked Sendable {
  /// A pattern that backtracks without end gives up on the line after this many steps, and does not hold up the stream.
  private static let stepLimit: UInt32 = 200_000

  enum Finding {
    /// Where the whole match lies, and then each group. Nil stands for a group that took no part.
    case match([Range<Int>?])
    /// The bytes end in what more of them could make a match.
    case start(at: Int)
  }

  let groupCount: Int
  private let code: OpaquePointer
  private let context: OpaquePointer

  /// One for a `stream` takes any bytes, and can be used with `search`.
  init(_ pattern: String, isForStream: Bool = false) throws(PatternError) {
    var error: Int32 = 0
    var offset = 0
    let options = isForStream ? 0 : UInt32(PCRE2_UTF) | UInt32(PCRE2_MATCH_INVALID_UTF)
    guard let code = pcre2_compile_8(pattern, pattern.utf8.count, options, &error, &offset, nil) else {
      var message = [UInt8](repeating: 0, count: 256)
      let length = max(0, Int(pcre2_get_error_message_8(error, &message, message.count)))
      throw .broken(offset: offset, reason: String(decoding: message.prefix(length), as: UTF8.self))
    }
    self.code = code
    context = pcre2_match_context_create_8(nil)
    pcre2_set_match_limit_8(context, Self.stepLimit)
    pcre2_jit_compile_8(code, UInt32(isForStream ? PCRE2_JIT_PARTIAL_HARD : PCRE2_JIT_COMPLETE))
    var groups: UInt32 = 0
    pcre2_pattern_info_8(code, UInt32(PCRE2_INFO_CAPTURECOUNT), &groups)
    groupCount = Int(groups)
  }

  deinit {
    pcre2_code_free_8(code)
    pcre2_match_context_free_8(context)
  }

  /// See `Finding.match`.
  func match(in line: Bytes) -> [Range<Int>?]? {
    if case .match(let ranges) = find(in: line, options: 0) { ranges } else { nil }
  }

  /// For bytes that more may follow.
  func search(_ bytes: Bytes) -> Finding? { find(in: bytes, options: UInt32(PCRE2_PARTIAL_HARD)) }

  private func find(in bytes: Bytes, options: UInt32) -> Finding? {
    guard let start = bytes.baseAddress, let data = pcre2_match_data_create_8(UInt32(groupCount + 1), nil) else {
      return nil
    }
    defer { pcre2_match_data_free_8(data) }
    let status = pcre2_match_8(code, start.assumingMemoryBound(to: UInt8.self), bytes.count, 0, options, data, context)
    guard status > 0 || status == PCRE2_ERROR_PARTIAL, let offsets = pcre2_get_ovector_pointer_8(data) else {
      return nil
    }
    guard status > 0 else { return .start(at: offsets[0]) }
    return .match(
      (0...groupCount).map { group in
        let start = offsets[2 * group]
        let end = offsets[2 * group + 1]
        return group < status && (0...max(0, end)).contains(start) ? start..<end : nil
      })
  }
}
