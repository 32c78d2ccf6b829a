import SheenSystem

/// The fenced blocks of one language in a Markdown file of the project.
func codeBlocks(_ language: String, in file: String) throws -> [String] {
  let text = String(decoding: try Descriptor.contents(of: "\(checkout)/\(file)"), as: UTF8.self)
  return text.split(separator: "```").filter { $0.hasPrefix(language + "\n") }.map {
    String($0.dropFirst(language.count + 1))
  }
}
