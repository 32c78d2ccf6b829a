import SheenProgress
import SheenSystem
import SheenTesting

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

// An app that does with the library whatever the lines on descriptor 3 say, on a clock that they move too.

let clock = ManualClock()
var options = ProgressDisplay.Options()
if CommandLine.arguments.contains("--manual-clock") { options.clock = clock.read }
if CommandLine.arguments.contains("--no-hooks") { options.handlesSignals = false }
if CommandLine.arguments.contains("--hears-warnings") { options.onWarning = { print("heard:", $0) } }
let display = ProgressDisplay(options)
var bars: [String: ProgressBar] = [:]
let script = fdopen(3, "r")
let slowly = Transition(duration: .seconds(10), easing: .linear)

@MainActor func nextLine() -> [String]? {
  var buffer = [CChar](repeating: 0, count: 4096)
  guard let script, let line = fgets(&buffer, 4096, script) else { return nil }
  return String(cString: line).dropLast().split(separator: " ").map(String.init)
}

while let words = nextLine() {
  let (bar, rest) = (words.count > 1 ? bars[words[1]] : nil, words.dropFirst(2).joined(separator: " "))
  switch words[0] {
  case "new":
    let style = words.count > 3 ? words[3] : "classic"
    bars[words[1]] = try ProgressBar(total: Int(words[2]), style: style, label: words[1], display: display)
  case "child":
    bars[words[2]] = bar?.child(total: Int(words[3]), label: words[2], weight: Double(words[4]) ?? 1)
  case "message": bar?.message = rest
  case "plain": printInEveryWay(words[1])
  case "many": await finishChildren(Int(rest) ?? 0, of: bar)
  case "add": bar?.advance(by: Int(rest) ?? 1)
  case "set": bar?.set(Int(rest) ?? 0)
  case "glide": bar?.set(Int(rest) ?? 0, transition: slowly)
  case "expect":
    bars[words[1]] = ProgressBar(
      style: .classic, options: BarOptions(expectedDuration: .seconds(Int(rest) ?? 0)), display: display)
  case "custom":
    let left = Column(width: 10) { "\(($0.total ?? 0) - $0.count) to go" }
    let template = try Template("{count} {bar} {percent} {left}", columns: ["left": left])
    bars[words[1]] = ProgressBar(
      total: Int(rest), style: .classic, options: BarOptions(template: template), display: display)
  case "total": bar?.total = Int(rest)
  case "label": bar?.label = rest.replacing("\\n", with: "\n")
  case "print": bar?.print(rest)
  case "warn": bar?.print(rest, to: .error)
  case "finish": bar?.finish(rest)
  case "fail": bar?.fail(rest)
  case "remove": bar?.remove()
  case "drop": bars[words[1]] = nil
  case "tick": clock.advance(by: Double(words[1]) ?? 0)
  case "touch": close(creat(words[1], 0o644))
  case "animate":
    // No line is read while this waits, so a signal moves the clock.
    try Signals.watch([.user1]) { [clock] _ in clock.advance(by: 11) }
    await bar?.animate(to: Int(rest) ?? 0, transition: slowly)
    bar?.print("arrived")
  case "prompt":
    bar?.suspend {
      print("Name? ", terminator: "")
      fflush(nil)
      print("Hello, \(readLine() ?? "")")
    }
  case "interrupted":
    // Another thread prints while the question stands.
    bar?.suspend {
      print("Name? ", terminator: "")
      fflush(nil)
      let isPrinted = Monitor(false)
      startThread {
        bar?.print("from elsewhere")
        isPrinted.update { $0 = true }
      }
      isPrinted.wait { $0 }
      close(creat("printed", 0o644))
      bar?.print("Hello, \(readLine() ?? "")")
    }
  case "broken":
    ProgressBar(total: 1, style: Broken(), display: display).finish()
  case "throw":
    _ = try? withProgressBar(total: 4, style: .classic, label: "scoped", display: display) { bar in
      bar.advance()
      throw Mishap.diskFull
    }
  case "loop":
    // Only forEach can see that its body threw.
    // swift-format-ignore: ReplaceForEachWithForLoop
    try? (1...4).withProgress(style: .classic, label: "looped", display: display).forEach {
      if $0 == 3 { throw Mishap.diskFull }
    }
  case "cancel":
    let task = Task {
      await withProgressBar(total: 4, style: .classic, label: "cancelled", display: display) { _ in
        try? await Task.sleep(for: .seconds(60))
      }
    }
    task.cancel()
    await task.value
  case "walk":
    for number in (1...10).withProgress(style: .classic, label: "walked", display: display)
    where number == Int(words[1]) { break }
  case "stream":
    let numbers = AsyncStream<Int> { stream in
      for number in 1...5 { stream.yield(number) }
      stream.finish()
    }
    for await _ in numbers.withProgress(total: 5, style: .classic, label: "streamed", display: display) {}
  case "crowd": print("counted", countInACrowd(on: display))
  case "listen": startThread { _ = readLine() }
  case "handle": installHandler()
  case "ignore": signal(SIGINT, SIG_IGN)
  case "exit": exit(7)
  default: fatalError("asked to trap")
  }
}
bars = [:]
