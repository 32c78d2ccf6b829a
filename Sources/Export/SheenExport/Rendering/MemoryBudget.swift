import SheenSystem

/// How much of an export can be in hand at once. A failed allocation ends a Swift program, so this is settled first.
struct MemoryBudget {
  /// Above this, more frames in hand make nothing quicker.
  private static let usefulBytesInHand: Int = 512 << 20
  /// A thread's stack and its part of the allocator, which count against a limit on address space.
  private static let bytesPerThread: Int = 160 << 20
  /// Fonts, compressors and the like.
  private static let fixedBytes: Int = 32 << 20

  /// The threads that draw and encode. With none, the caller's does.
  let threads: Int
  /// How many results may wait for their turn.
  let window: Int
  /// The bytes that are left for a file that is put together in memory. Threads leave it at least half.
  let spare: Int

  init(for source: FrameSource, format: Format, sheetPixels: Int) throws(ExportSettingError) {
    let frame = 4 * source.width * source.height
    let available = ThisProcess.availableMemory
    let working = frame * Self.framesAtWork(for: format)
    // A sheet is held as pixels, as filtered rows, and compressed.
    let shared = Self.fixedBytes + 4 * 4 * sheetPixels
    guard shared + working <= available else { throw .notEnoughMemory(needed: shared + working, available: available) }

    let resultsPerThread = 4
    let useful = max(1, Self.usefulBytesInHand / frame)
    // An animation has two queues of results: pixels, and what is encoded of them.
    let perThread = Self.bytesPerThread + working + 2 * resultsPerThread * frame
    let left = available - shared - working
    let affordable = (format == .webp || format.isVector ? left / 2 : left) / perThread
    let jobs = min(source.export.jobs, source.indices.count, useful, affordable)
    threads = jobs > 1 ? jobs : 0
    window = min(resultsPerThread * threads, useful)
    spare = left - threads * perThread
  }

  /// How many pictures of a frame's size one thread needs, at most: its surface, the backdrop that it keeps, two
  /// layers for groups, and then the format's own copies.
  private static func framesAtWork(for format: Format) -> Int {
    switch format {
    case .svg, .lottie, .element: 0
    case .rgba, .sheet: 5
    case .png, .mp4, .webm, .mov: 6
    case .gif, .apng: 8
    case .webp: 18
    }
  }
}
