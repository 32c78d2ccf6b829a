#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Writes a report to standard output.
func say(json report: some Encodable) throws {
  let encoder = JSONEncoder()
  encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
  try say(String(decoding: try encoder.encode(report), as: UTF8.self))
}

/// Nil for anything but JSON of that form. Comments and trailing commas are allowed.
func decode<Value: Decodable>(_ type: Value.Type, json bytes: [UInt8]) -> Value? {
  let decoder = JSONDecoder()
  decoder.allowsJSON5 = true
  return try? decoder.decode(type, from: Data(bytes))
}
