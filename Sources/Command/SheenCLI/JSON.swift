import SheenKit

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Writes a report to standard output.
func say(json report: some Encodable) throws { try say(encode(json: report)) }

func encode(json value: some Encodable) throws -> String {
  let encoder = JSONEncoder()
  encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
  return String(decoding: try encoder.encode(value), as: UTF8.self).harmlessJSON
}

/// Nil for anything but JSON of that form. Comments and trailing commas are allowed.
func decode<Value: Decodable>(_ type: Value.Type, json bytes: [UInt8]) -> Value? {
  let decoder = JSONDecoder()
  decoder.allowsJSON5 = true
  return try? decoder.decode(type, from: Data(bytes))
}
