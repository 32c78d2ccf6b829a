internal import CSheenSystem

/// What only files and block devices can do.
extension Descriptor {
  /// Where the next read or write happens. Nil for a stream.
  package var offset: Int? { seek(0, from: SEEK_CUR) }

  /// Where the next write lands, which is the end if the file was opened for appending.
  package var writeOffset: Int? { isAppending ? status?.size : offset }

  package var isAppending: Bool { sheen_control(raw, F_GETFL, 0) & O_APPEND != 0 }

  /// The size, also of a block device, whose status gives none.
  package var length: Int? {
    guard let offset else { return nil }
    defer { move(to: offset) }
    return seek(0, from: SEEK_END)
  }

  package func move(to offset: Int) { _ = seek(offset, from: SEEK_SET) }

  /// Leaves the offset as it is. Returns 0 at the end, and after an error.
  package func read(into buffer: UnsafeMutableRawBufferPointer, at position: Int) -> Int {
    max(0, pread(raw, buffer.baseAddress, buffer.count, off_t(position)))
  }

  /// Leaves the offset as it is.
  package func read(upTo limit: Int, at position: Int) -> [UInt8] {
    Array(unsafeUninitializedCapacity: limit) { buffer, count in
      count = read(into: UnsafeMutableRawBufferPointer(buffer), at: position)
    }
  }

  /// Leaves the offset as it is.
  package func write(_ bytes: [UInt8], at position: Int) throws(SystemError) {
    try attempt(.write, name) { pwrite(raw, bytes, bytes.count, off_t(position)) }
  }

  package func truncate(to size: Int) throws(SystemError) { try attempt(.write, name) { ftruncate(raw, off_t(size)) } }

  /// Waits until what was written is on the device. A stream has nothing to wait for.
  package func sync() throws(SystemError) {
    do { try attempt(.write, name) { sheen_sync_data(raw) } } catch  where [EINVAL, ENOTSUP].contains(error.code) {}
  }

  /// The same file with an offset of its own, so that reading it disturbs no writer.
  package func reopenedForReading() throws(SystemError) -> Descriptor {
    Descriptor(try attempt(.read, name) { sheen_reopen_for_reading(raw) }, name: name)
  }

  package func expectSequentialReads() { sheen_expect_sequential_reads(raw) }

  package func setModificationTime(_ time: FileTime) { sheen_set_modified(raw, time.nanoseconds) }

  private func seek(_ distance: Int, from origin: Int32) -> Int? {
    let position = lseek(raw, off_t(distance), origin)
    return position < 0 ? nil : Int(position)
  }
}
