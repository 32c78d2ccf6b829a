import SheenProgress
import SheenSystem
import SheenTerminal
import SheenText

/// Holds back the output that a command meant for the terminal, in a file, until the command fails or asks something.
/// Nothing is shown twice.
struct HeldOutput {
  /// How much more is shown as it comes, after a question.
  private enum Opening { case none, restOfLine, whileKeysAreRead }

  /// The most bytes that are kept for each line of the tail, and for those that tell of a question.
  private static let bytesPerLine: Int = 1024
  private static let questionLines: Int = 4
  private static let footerInterval: Double = 0.1

  let path: String = Courier.spoolPath()
  private let outbox: Outbox
  /// The bar to show the last lines under.
  private let bar: ProgressBar?
  private let tailHeight: Int
  /// Nil once all is passed on as it comes.
  private var spool: Descriptor?
  /// The part of the spool that has not been shown.
  private var hidden: Range<Int> = 0..<0
  /// The last of that.
  private(set) var recent: [UInt8] = []
  private var screen: OutputWatcher = .init()
  private var opening: Opening = .none
  private var footerAt: Double = 0

  /// The file has a name until the end, so that even SIGKILL does not lose it.
  init(before outbox: Outbox, tail height: Int, under bar: ProgressBar) {
    self.outbox = outbox
    self.bar = height > 0 ? bar : nil
    tailHeight = height
    spool = try? Descriptor(opening: path, [.readAndWrite, .mustBeNew], permissions: 0o600)
  }

  var isLineOpen: Bool { screen.isLineOpen }

  /// `readsKeys` tells whether the job has the keyboard key by key.
  mutating func take(_ bytes: [UInt8], readsKeys: @autoclosure () -> Bool) {
    guard !bytes.isEmpty else { return }
    let heldScreen = screen.holdsScreen
    _ = bytes.withUnsafeBytes { screen.watch($0, in: WindowSize(of: outbox.destination)) }
    if opening == .whileKeysAreRead && !readsKeys() { opening = .restOfLine }
    guard spool != nil, opening != .whileKeysAreRead, !heldScreen, !screen.holdsScreen else {
      showHidden()
      return outbox.add(.bytes(bytes[...]))
    }
    guard opening == .restOfLine else { return hide(bytes[...]) }
    let feed = bytes.firstIndex(of: .lineFeed)
    let end = feed.map { $0 + 1 } ?? bytes.count
    if feed != nil { opening = .none }
    outbox.add(.bytes(bytes[..<end]))
    hide(bytes[end...])
  }

  /// Shows all that was held, and then what belongs to the question. One that `isAskedAlready` stands on the screen,
  /// where sheen cannot read it, so the user is pointed back to it.
  mutating func openForQuestion(readsKeys: Bool, isAskedAlready: Bool) {
    let interrupts = isAskedAlready && !hidden.isEmpty
    if interrupts { outbox.add(.bytes([.lineFeed])) }
    showHidden()
    if interrupts { outbox.add(.bytes(ArraySlice(message("answer the question above: ").utf8))) }
    opening = readsKeys ? .whileKeysAreRead : screen.isLineOpen ? .restOfLine : .none
  }

  mutating func showHidden() {
    guard let spool, !hidden.isEmpty else { return }
    outbox.add(.file(spool, hidden))
    hidden = hidden.upperBound..<hidden.upperBound
    recent = []
    bar?.footer = []
  }

  /// Call it often.
  mutating func updateTail() {
    guard let bar, monotonicTime() - footerAt >= Self.footerInterval else { return }
    footerAt = monotonicTime()
    let lines = recent.split(separator: .lineFeed).compactMap { line in
      line.split(separator: .carriageReturn).reversed().lazy
        .map { String(decoding: $0.map { $0.isBlank ? .space : $0 }, as: UTF8.self) }.first { !$0.unstyled.isEmpty }
    }
    bar.footer = lines.suffix(tailHeight)
  }

  func discard() { try? removeFile(path) }

  private mutating func hide(_ bytes: ArraySlice<UInt8>) {
    do { try bytes.withUnsafeBytes { try spool?.write($0) } } catch {
      // With nowhere to keep it, it is all shown.
      showHidden()
      spool = nil
      return outbox.add(.bytes(bytes))
    }
    hidden = hidden.lowerBound..<hidden.upperBound + bytes.count
    let limit = max(tailHeight, Self.questionLines) * Self.bytesPerLine
    recent += bytes.dropFirst(max(0, bytes.count - limit)) as ArraySlice
    recent.removeFirst(max(0, recent.count - limit))
  }
}
