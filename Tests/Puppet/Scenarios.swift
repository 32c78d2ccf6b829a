import SheenProgress
import SheenSystem

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Eight threads add to each of 1,000 bars, print, and change labels, while all are drawn. Returns the sum of the counts.
func countInACrowd(on display: ProgressDisplay) -> Int {
  let bars = (0..<1000).map { ProgressBar(total: 1000, style: .classic, label: "bar \($0)", display: display) }
  let running = Monitor(8)
  for thread in 0..<8 {
    startThread {
      for round in 0..<100 {
        for bar in bars { bar.advance() }
        bars[thread * 100 + round].label = "renamed"
        if round % 25 == 0 { bars[0].print("thread \(thread)") }
        usleep(3000)
      }
      running.update { $0 -= 1 }
    }
  }
  running.wait { $0 == 0 }
  defer { for bar in bars { bar.remove() } }
  return bars.map(\.count).reduce(0, +)
}

enum Mishap: Error { case diskFull }

/// With no word to the display: by `print`, to standard error, and from a child process.
func printInEveryWay(_ word: String) {
  print(word, "printed")
  try? Descriptor.standardError.write("\(word) warned\n")
  _ = try? ChildProcess(["echo", word, "echoed"]).wait()
}

/// From a task group. The seventh fails.
func finishChildren(_ count: Int, of parent: ProgressBar?) async {
  await withDiscardingTaskGroup { group in
    for index in 1...count {
      group.addTask {
        await parent?.child(label: "part \(index)").end(index == 7 ? .failed : .complete, index == 7 ? "no luck" : "")
      }
    }
  }
}

func installHandler() {
  signal(SIGINT) { _ in
    write(1, "handled\n", 8)
    _exit(9)
  }
}

struct Broken: Style {
  func validate() throws { throw Mishap.diskFull }

  func scene(for frame: Frame) -> Scene { Scene() }
}
