/// Finds progress in one line of another program's output.
package protocol LinePattern: Sendable {
  /// A quick look at a line that is no status line, escape sequences and all. Most lines get no more than this.
  func mayMatch(wholeLine: Bytes) -> Bool
  /// The line has no escape sequences, and may be unfinished. A status line starts or ends at a carriage return.
  mutating func find(in line: Bytes, isStatus: Bool) -> LineMatch?
}

package struct LineMatch {
  var change: ProgressEvent.Change?
  var message: String?
  /// Whether the line is only a meter, so that not even its last state need stay on the screen.
  var vanishes: Bool = false
}
