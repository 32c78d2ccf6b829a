import SheenProgress
import SheenSystem

/// Prints the seconds that it takes to make and finish this many child tasks under a live bar.
func reportChildren(_ count: Int) {
  let parent = ProgressBar(total: count)
  let start = monotonicTime()
  for _ in 0..<count { parent.child(total: 1, label: "part").finish() }
  print(monotonicTime() - start)
  parent.finish()
}
