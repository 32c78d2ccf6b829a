import SheenSystem

/// The folder that make or `cmake --build` works in, which tells what its percents are worth.
struct CMakeFolder {
  static let tools: Set<String> = Build.makes.union(["cmake"])
  private static let mostTargets: Int = 200

  private let path: SystemString
  private let disk: any Disk

  init(of command: [SystemString], in folder: SystemString, on disk: any Disk) {
    let named = ["-C", "--build"].flatMap { command.values(of: SystemString($0)) }
    path = named.reduce(folder) { $0.appending($1) }
    self.disk = disk
  }

  var isCMakes: Bool { disk.entry(at: path.appending(SystemString("cmake_install.cmake"))) != nil }

  /// Whether its Makefiles have made objects before. Their percents are of all objects, so those of a rebuild end short.
  var hasObjects: Bool {
    let targets = disk.lines(in: path.appending(SystemString("CMakeFiles/TargetDirectories.txt")))
    return targets.prefix(Self.mostTargets).contains { target in
      let outputs = disk.lines(in: target.appending(SystemString("cmake_clean.cmake")))
      guard let first = outputs.lazy.map(\.text.trimmed).first(where: { $0.hasSuffix(".o\"") }) else { return false }
      // They are in quotes, and start from the folder that holds the target's `CMakeFiles`.
      return disk.entry(at: target.appending(SystemString("../../" + first.dropFirst().dropLast()))) != nil
    }
  }
}
