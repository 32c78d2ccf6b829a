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
    try start("/bin/cat <&3 && exec /bin/cat 3<&-", parcels, then: source, to: destination)
  }

  /// Delivers each line in one write, so that others who write lines to the same pipe cut into none.
  package static func send(lines: ArraySlice<UInt8>, to destination: Descriptor) throws {
    try start(
      "PATH=/usr/bin:/bin LC_ALL=C exec grep --line-buffered '' <&3", [.bytes(lines)], then: nil, to: destination)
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

  /// The script has the parcels as descriptor 3. It keeps none of the shell's other pipes open.
  private static func start(_ script: String, _ parcels: [Parcel], then source: Descriptor?, to destination: Descriptor)
    throws
  {
    let nowhere = try Descriptor.nowhere()
    _ = try ChildProcess(
      ["/bin/sh", "-c", "exec 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-; cd / && " + script],
      descriptors: [
        0: source ?? nowhere, 1: destination.blockingTwin() ?? destination, 2: nowhere,
        3: parcels.isEmpty ? nowhere : spool(parcels),
      ],
      tie: .ownSession)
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
