import SheenSystem

/// What could be seen of a job's processes at one moment. Detection reads nothing else, so it can be replayed.
package struct JobSample: Codable, Sendable {
  package struct Process: Codable, Sendable {
    package let id: Int32
    package let parent: Int32
    package let name: String
    /// Without the program's name.
    package let arguments: [SystemString]
    package let folder: SystemString
    package var processorTime: Double = 0
    package var faultCount: Int = 0
    package var usage: ProcessUsage?
    package var files: [HeldFile] = []

    package init(id: Int32, parent: Int32, name: String, arguments: [SystemString], folder: SystemString) {
      self.id = id
      self.parent = parent
      self.name = name
      self.arguments = arguments
      self.folder = folder
    }
  }

  /// In seconds.
  package let time: Double
  /// Parents first.
  package let processes: [Process]
  /// Whether the job only lets a set time pass. Nil for no.
  package var isAsleep: Bool?

  package init(time: Double, processes: [Process]) {
    self.time = time
    self.processes = processes
  }

  /// A process and all below it.
  func family(of id: Int32) -> [Process] {
    var members: Set<Int32> = [id]
    return processes.filter { $0.id == id || members.contains($0.parent) && members.insert($0.id).inserted }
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
  package let modified: FileTime
  /// Whether it was reached through a symbolic link of that name. Nil for no.
  package var isLinked: Bool?

  package init(identity: FileStatus.Identity, size: Int?, modified: FileTime) {
    self.identity = identity
    self.size = size
    self.modified = modified
  }

  var isFolder: Bool { size == nil }
}

/// What detection may ask of the files that a job names.
package protocol Disk {
  /// Nil for anything else, and where there is nothing.
  func entry(at path: SystemString) -> DiskEntry?
  /// The bytes in a file or in a folder's files, but for those that `counterpart` has the same of. Nil until that is
  /// known.
  func size(of path: SystemString, skipping: Redundancy, lackingIn counterpart: SystemString?) -> Int?
  /// Of the files that `size` has counted.
  func mix(in path: SystemString) -> FileMix
  /// The lines of a small file. Empty for any other.
  func lines(in path: SystemString) -> [SystemString]
}
