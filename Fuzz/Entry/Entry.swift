import SheenFuzzTargets
import SheenSystem

private let target: FuzzTarget? = environmentValue("SHEEN_FUZZ").flatMap(FuzzTarget.init)

/// What libFuzzer calls. `SHEEN_FUZZ` names the target.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  guard let target else { fatalError("set SHEEN_FUZZ to one of \(FuzzTarget.allCases)") }
  target.run(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}

@_silgen_name("LLVMFuzzerRunDriver")
private func runLibFuzzer(
  _ count: UnsafeMutableRawPointer, _ words: UnsafeMutableRawPointer,
  _ test: @convention(c) (UnsafePointer<UInt8>, Int) -> Int32
) -> Int32

/// SwiftPM insists on a main, so this one hands over to libFuzzer's.
@main
enum Entry {
  static func main() {
    var count = CommandLine.argc
    var words = UnsafeMutableRawPointer(CommandLine.unsafeArgv)
    _ = runLibFuzzer(&count, &words, fuzz)
  }
}
