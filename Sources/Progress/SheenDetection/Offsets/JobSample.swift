import SheenSystem

/// What could be seen of a job's processes at one moment. Detection reads nothing else, so it can be replayed.
package struct JobSample: Codable, Sendable {
  package struct Process: Codable, Sendable {
    package let id: Int32
    package let name: String
    /// Without the program's name.
    package let arguments: [SystemString]
    package let folder: SystemString
    package var usage: ProcessUsage?
    package var files: [HeldFile] = []

    package init(id: Int32, name: String, arguments: [SystemString], folder: SystemString) {
      self.id = id
      self.name = name
      self.arguments = arguments
      self.folder = folder
    }
  }

  /// In seconds.
  package let time: Double
  /// Parents first.
  package let processes: [Process]

  package init(time: Double, processes: [Process]) {
    self.time = time
    self.processes = processes
  }
}

/// A regular file or a disk that a process has open.
package struct HeldFile: Codable, Sendable {
  package let descriptor: Int32
  package let identity: FileStatus.Identity
  package let size: Int
  package let path: SystemString?
  package let state: OpenFile

  package init(descriptor: Int32, identity: FileStatus.Identity, size: Int, path: SystemString?, state: OpenFile) {
    self.descriptor = descriptor
    self.identity = identity
    self.size = size
    self.path = path
    self.state = state
  }
}

/// A regular file or a folder.
package struct DiskEntry: Codable, Sendable {
  package let identity: FileStatus.Identity
  /// Nil for a folder.
  package let size: Int?

  package init(identity: FileStatus.Identity, size: Int?) {
    self.identity = identity
    self.size = size
  }

  var isFolder: Bool { size == nil }
}

/// What detection may ask of the files that a job names.
package protocol Disk {
  /// Nil for anything else, and where there is nothing.
  func entry(at path: SystemString) -> DiskEntry?
  /// The bytes in the folder's files, but for those that `counterpart` has the same of. Nil until that is known.
  func size(ofFolder path: SystemString, lackingIn counterpart: SystemString?) -> Int?
}
