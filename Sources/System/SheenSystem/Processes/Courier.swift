/// A process that delivers output after sheen has gone: what a stalled reader has not taken, and whatever the job has
/// left running in the background goes on to write. It keeps no folder busy, and gets none of the terminal's signals.
package enum Courier {
  /// Where output waits on disk. `/tmp` is often memory.
  package static func spoolPath() -> String {
    "\(environmentValue("TMPDIR") ?? "/var/tmp")/sheen-output-\(ThisProcess.id)-\(UInt32.random(in: 0 ... .max))"
  }

  /// Delivers the parcels, and then all that `source` gives.
  package static func send(_ parcels: [Parcel], then source: Descriptor?, to destination: Descriptor) throws {
    guard !parcels.isEmpty || source != nil else { return }
    let nowhere = try Descriptor.nowhere()
    _ = try ChildProcess(
      ["/bin/sh", "-c", "cd / && /bin/cat <&3 && exec /bin/cat 3<&-"],
      descriptors: [0: source ?? nowhere, 1: destination, 2: nowhere, 3: parcels.isEmpty ? nowhere : spool(parcels)],
      tie: .ownSession)
  }

  /// Writes the parcels here and now, however long that takes.
  package static func write(_ parcels: [Parcel], to destination: Descriptor) throws {
    for parcel in parcels {
      var rest: Parcel? = parcel
      while let bytes = rest?.firstBytes, !bytes.isEmpty {
        try bytes.withUnsafeBytes { try destination.write($0) }
        rest = rest?.dropFirst(bytes.count)
      }
    }
  }

  private static func spool(_ parcels: [Parcel]) throws -> Descriptor {
    let path = spoolPath()
    let file = try Descriptor(opening: path, [.readAndWrite, .mustBeNew], permissions: 0o600)
    try removeFile(path)
    try write(parcels, to: file)
    file.move(to: 0)
    return file
  }
}
