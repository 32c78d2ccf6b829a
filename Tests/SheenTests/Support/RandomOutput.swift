/// What some program might write to a terminal, in pieces that end anywhere but inside a character.
struct RandomOutput {
  /// Lines that look like the meter of each tool that sheen knows.
  static let lookAlikes = [
    "[ 45%] Building a.o", "[3/7] Compiling a long name", "[4/7] Link", "37% [Working]", "1 20 3 40 5 60 7 80 9",
    " 45 2929k   45 1344k    0     0   979k      0  0:00:02  0:00:01  0:00:01  979k",
    "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current",
    "                                 Dload  Upload   Total   Spent    Left  Speed",
    "######################################                                    52.9%",
    "2113536 bytes (2.1 MB, 2.0 MiB) copied, 2 s, 954 kB/s", "  Duration: 00:00:04.00, start: 0.000000",
    "frame=   51 fps= 25 q=-0.0 size=N/A time=00:00:02.04 bitrate=N/A speed=1.01x", "Length: 3000000 (2.9M)",
    "Receiving objects:  45% (37/82), 1.20 MiB | 2.38 MiB/s",
    "      3,686,400  60%    2.04MB/s    0:00:01 (xfr#12, to-chk=8/20)",
    "x3                   46%[========>           ]   1.34M   980KB/s               ",
  ]
  private static let words = ["a", "ok", "some words", "日本語", "tab\there", "ab\u{8}c", "   ", "é", ""]
  private static let looks = ["\u{1B}[31m", "\u{1B}[1;38;5;99m", "\u{1B}[0m", "\u{1B}[39m", "\u{1B}]0;title\u{7}"]
  private static let endings = ["\n", "\n", "\n", "\r\n", "\r\n", "\r", "\r", "\r", "", "\n\r", "\r\r\n"]
  private static let rowEdits = [
    "\u{1B}[K", "\r\u{1B}[K", "\u{1B}[2K\r", "\u{1B}[1K", "\u{1B}[9G", "\u{1B}[3C", "\u{1B}[2D",
  ]

  private(set) var pieces: [String] = []
  private var random: Seeded

  /// With `namesRows` it also goes to rows by their numbers. Those hold the same text only while nothing has scrolled.
  init(seed: Int, count: Int, columns: Int, namesRows: Bool) {
    random = Seeded(seed)
    var whole = String(repeating: "first lines\n", count: 4)
    for _ in 0..<count { whole += step(columns: columns, namesRows: namesRows) }
    var rest = whole.unicodeScalars[...]
    while !rest.isEmpty {
      let piece = rest.prefix(.random(in: 1...90, using: &random))
      pieces.append(String(piece))
      rest = rest.dropFirst(piece.count)
    }
  }

  private mutating func pick(_ choices: [String]) -> String { choices.randomElement(using: &random) ?? "" }

  private mutating func line() -> String { pick([pick(Self.lookAlikes), pick(Self.words)]) + pick(Self.endings) }

  private mutating func step(columns: Int, namesRows: Bool) -> String {
    let rows = Int.random(in: 1...3, using: &random)
    switch Int.random(in: 0..<(namesRows ? 22 : 19), using: &random) {
    case 0, 1: return pick(Self.looks)
    case 2, 3: return pick(Self.rowEdits)
    case 4: return "\n" + String(repeating: ".", count: columns + pick(["", "", "."]).count)
    case 5: return "\u{1B}[\(rows)A" + line() + String(repeating: "\n", count: rows)
    case 6: return "\u{1B}[\(rows)F" + pick(["\u{1B}[J", ""]) + pick(Self.words) + "\u{1B}[\(rows)B"
    case 19: return "\u{1B}[\(Int.random(in: 1...9, using: &random));3H" + line()
    case 20: return "\u{1B}7" + line() + line() + "\u{1B}8" + line() + pick(["", "\u{1B}8"])
    case 21: return "\u{1B}7\u{1B}[999;0f\u{1B}[42m\u{1B}[30mProgress: [ 33%]\u{1B}[49m\u{1B}[39m [##..]\u{1B}8"
    default: return line()
    }
  }
}
