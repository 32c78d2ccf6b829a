import SheenKit
import SheenStyles
import SheenSystem

/// One spinner in the JSON of cli-spinners. A file holds one, or a set of them by name.
struct SpinnerFile: Decodable {
  private static let sizeLimit: Int = 4 << 20
  private static let mostFrames: Int = 1024
  private static let widestFrame: Int = 128

  let frames: [String]
  /// In milliseconds.
  let interval: Double?

  /// `spinner` as it is picked by name. A style reads no file, so the option for one is added here.
  static let definition: StyleDefinition = {
    let plain = StyleDefinition(Spinner())
    return StyleDefinition(
      name: plain.name, summary: plain.summary, library: nil, parameters: parameters(adding: plain.ownOptions)
    ) {
      let name = $0[0].spelling
      let path = $0[$0.count - 1].spelling
      var values = Array($0.dropLast())
      values[0] =
        path.isEmpty
        ? try plain.parse(name, for: plain.ownOptions[0], loadShape: nil) : plain.ownOptions[0].defaultValue
      let style = try plain.make(values)
      guard !path.isEmpty, var spinner = style as? Spinner else { return style }
      let file = try locatingErrors(at: .file(path)) { try SpinnerFile(path: path, name: name) }
      spinner.sequence = file.frames
      if spinner.interval == Spinner().interval, let interval = file.interval {
        spinner.interval = (interval / 1000).clamped(to: 0.01...60)
      }
      return spinner
    }
  }()

  /// The preset comes first, and may now name any spinner of a file.
  private static func parameters(adding plain: [StyleDefinition.Parameter]) -> [StyleDefinition.Parameter] {
    var preset = StyleDefinition.Parameter(
      name: "preset", summary: plain[0].summary + ". With a file, one of its own", kind: .text,
      defaultValue: plain[0].defaultValue)
    preset.suggestions = Spinner.Preset.allCases.map(\.rawValue)
    var file = StyleDefinition.Parameter(
      name: "file", summary: "JSON in the form of cli-spinners: one spinner, or a set", kind: .text,
      defaultValue: .text(""))
    file.isPath = true
    return [preset] + plain.dropFirst() + [file]
  }
}

extension SpinnerFile {
  private init(path: String, name: String) throws {
    let bytes: [UInt8]
    do { bytes = try Descriptor.contents(of: path, limit: Self.sizeLimit + 1) } catch {
      throw UsageError("\(error)", fix: "check its name")
    }
    guard bytes.count <= Self.sizeLimit else {
      throw UsageError("it is over 4 MiB", fix: "take the spinner that you want out of it")
    }
    if let one = decode(SpinnerFile.self, json: bytes) {
      self = one
    } else if let set = decode([String: SpinnerFile].self, json: bytes), !set.isEmpty {
      let isOnlyOne = set.count == 1 && name == Spinner().preset.rawValue
      guard let match = set[name] ?? set.first(where: { isOnlyOne || $0.key.lowercased() == name.lowercased() })?.value
      else {
        throw UnknownNameError("preset", name, among: set.keys.sorted())
      }
      self = match
    } else {
      throw UsageError("it is no spinner in JSON", fix: #"write it like {"interval": 80, "frames": ["-", "+"]}"#)
    }
    guard (1...Self.mostFrames).contains(frames.count),
      frames.allSatisfy({ TextRun.columns(of: $0) <= Self.widestFrame })
    else {
      throw UsageError(
        "its frames are too many, too wide or none",
        fix: "give 1 to \(Self.mostFrames), of at most \(Self.widestFrame) cells")
    }
  }
}

extension StyleRegistry {
  /// The built-in styles, with the options that read files of their own.
  package static var readingFiles: StyleRegistry {
    .init(builtIn.definitions.map { $0.name == Spinner.name ? SpinnerFile.definition : $0 })
  }
}
