import Synchronization

/// Tells what this process writes to a file from what a command writes there, though the two share one offset.
package enum OwnWrites {
  private struct SharedFile {
    let reader: Descriptor
    var places: [Range<Int>] = []
  }

  private static let files: Mutex<[FileStatus.Identity: SharedFile]> = .init([:])
  /// Most programs share none, and their writes then cost no more.
  private static let hasFiles: Atomic<Bool> = .init(false)

  /// From now on, writes to the regular file that `reader` reads are noted. It must stay open.
  package static func beginNoting(in reader: Descriptor) {
    guard let identity = reader.status?.identity else { return }
    files.withLock { $0[identity] = SharedFile(reader: reader) }
    hasFiles.store(true, ordering: .relaxed)
  }

  /// Where this process has written since the last call, in order, and what `look` saw at the same moment.
  package static func take<Seen: Sendable>(from reader: Descriptor, with look: () -> Seen) -> (Seen, [Range<Int>]) {
    guard let identity = reader.status?.identity else { return (look(), []) }
    return files.withLock { files in
      defer { files[identity]?.places = [] }
      return (look(), files[identity]?.places ?? [])
    }
  }

  static func noting(_ bytes: UnsafeRawBufferPointer, to stream: Descriptor, write: () throws(SystemError) -> Void)
    throws(SystemError)
  {
    guard hasFiles.load(ordering: .relaxed), let identity = stream.status?.identity,
      let reader = files.withLock({ $0[identity]?.reader })
    else { return try write() }
    let copy = Array(bytes)
    try files.withLock { files throws(SystemError) in
      let before = stream.writeOffset ?? 0
      try write()
      // The command may have written just before, or just after.
      let written = reader.read(upTo: max(0, (stream.offset ?? 0) - before), at: before)
      guard let place = written.firstRange(of: copy) else { return }
      files[identity]?.places.append(before + place.lowerBound..<before + place.upperBound)
    }
  }
}
