/// Names such as `/dev/stdout` and `/dev/fd/3`.
///
/// Linux makes them links to the file behind the stream. To open one afresh would lose the stream's offset and its
/// appending, and to empty or replace that file would lose what the stream holds already.
extension Descriptor {
  /// The descriptor of this process that a path stands for. It is not the caller's to close.
  package init?(namedBy path: String) {
    let ownFolder = "/dev/fd".resolvedPath
    func number(_ name: String) -> Int32? {
      Int32(name.filePart).flatMap { name.absolutePath.folderPart.resolvedPath == ownFolder ? $0 : nil }
    }
    guard let raw = path.linkChain.lazy.compactMap(number).first else { return nil }
    self.init(raw, name: path)
  }

  /// Opens a stream's name, a FIFO or a device for writing, as it stands. Nil for a regular file's own name, and
  /// where there is no file.
  package static func openingInPlace(_ path: String) throws(SystemError) -> Descriptor? {
    if let stream = Descriptor(namedBy: path) {
      try stream.checkWritable()
      return try stream.duplicate(from: 3)
    }
    return FileStatus(path: path)?.isRegular == false ? try Descriptor(opening: path, .write) : nil
  }
}
