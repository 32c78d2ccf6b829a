#if canImport(FoundationEssentials)
  internal import FoundationEssentials
#else
  internal import Foundation
#endif

/// Nil for anything but JSON of that form. Comments and trailing commas are allowed.
package func decode<Value: Decodable>(_ type: Value.Type, json bytes: [UInt8]) -> Value? {
  let decoder = JSONDecoder()
  decoder.allowsJSON5 = true
  return try? decoder.decode(type, from: Data(bytes))
}
