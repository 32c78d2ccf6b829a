import SheenSystem
import SheenText

/// Where `sheen pipe` is told to write.
package enum PipeOutput: Equatable, Sendable {
  case standard, nowhere
  case file(String)

  /// Throws if writing here would destroy one of the inputs.
  package func check(against inputs: [SystemString]) throws {
    if self == .standard { try Descriptor.standardOutput.checkWritable() }
    guard case .file(let path) = self, let target = FileStatus(path: path), target.isRegular || target.isBlockDevice,
      InputFiles.name(of: target) != nil
        || inputs.contains(where: { InputSize.status(of: $0)?.identity == target.identity })
    else { return }
    throw UsageError("'\(path)' is also an input", fix: "write to another file")
  }

  /// This empties a file, so call it only once there is something to put there.
  func open() throws(SystemError) -> Descriptor {
    switch self {
    case .standard: return .standardOutput
    case .nowhere: return try .nowhere()
    case .file(let path):
      if let stream = try Descriptor.openingInPlace(path) { return stream }
      let file = try Descriptor(opening: path, [.write, .create])
      try file.truncate(to: 0)
      return file
    }
  }
}
