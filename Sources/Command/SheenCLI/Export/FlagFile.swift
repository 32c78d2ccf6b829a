import SheenKit
import SheenSystem

extension Flag {
  /// Reads the file at `path`, which was given to this flag. An error in its contents is led by the path.
  func readFile<Value>(at path: String, limit: Int, _ parse: ([UInt8]) throws -> Value) throws -> Value {
    let bytes: [UInt8]
    do { bytes = try Descriptor.contents(of: path, limit: limit) } catch {
      throw UsageError("\(error)", fix: "check the path given to --\(name)")
    }
    return try locatingErrors(at: .file(path)) { try parse(bytes) }
  }
}
