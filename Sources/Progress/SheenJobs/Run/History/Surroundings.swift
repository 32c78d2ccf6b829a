import SheenDetection
import SheenSystem

/// The files around a job, which tell in advance whether it has as much to do as in an earlier run.
///
/// Make it just before the job starts, while this process has its input. A look can take long, as a disk may hang.
package struct Surroundings: Sendable {
  private let command: [SystemString]
  private let folder: SystemString
  private let startedAt: Double = FileTime.now.seconds
  /// Its standard input if that is a file, its variables, its tests and the files that it looks for. They are taken once.
  private var given: [InputGroup]
  private var places: [Place] = []
  private var project: Project?
  /// Nil before the first look.
  private var inputs: Inputs?
  private var outputs: Outputs?
  private var listing: ProjectListing?

  package init(of command: [SystemString], in folder: SystemString) {
    self.command = command
    self.folder = folder
    given = [Descriptor.standardInput.status].compactMap { $0 }.filter(\.isRegular).map {
      InputGroup(word: Array("standard input".utf8), files: [ListedFile(SystemString("-"), $0)], form: .file)
    }
  }

  /// The first look finds its inputs. Later ones only list what it builds.
  package mutating func look(afterRunAt previousEnd: Double?) {
    var lister = FileLister()
    if inputs == nil { findInputs(by: &lister, afterRunAt: previousEnd) }
    listing = currentListing(by: &lister) ?? listing
  }

  package func inform(_ predictor: inout Predictor) {
    if let inputs { predictor.compare(inputs, outputs: outputs) }
    if let listing { predictor.compare(listing) }
  }

  /// Takes a last look, once the job has succeeded, and adds to the record what it was given and what it built.
  package func completing(_ record: RunRecord, afterRunAt previousEnd: Double?) -> RunRecord {
    let endedAt = max(startedAt + record.duration, FileTime.now.seconds)
    var (run, lister) = (record, FileLister())
    if listing != nil, let last = currentListing(by: &lister) {
      run.build = Build(last, endedAt: endedAt, afterRunAt: previousEnd)
    }
    run.inputs = inputs?.amounts(confirmedBy: places.compactMap { $0.group(by: &lister) } + given) ?? [:]
    // The job may have made a folder that it names.
    let named = NamedPlaces(of: command, in: folder, by: &lister)
    let lastOutputs = named.outputs(ofJobStartedAt: startedAt, afterRunAt: previousEnd, by: &lister)
    run.piles = outputs?.piles(until: lastOutputs) ?? run.piles
    run.endedAt = endedAt
    return run
  }

  private mutating func findInputs(by lister: inout FileLister, afterRunAt previousEnd: Double?) {
    let named = NamedPlaces(of: command, in: folder, by: &lister)
    let conditions = named.conditions(ofJobStartedAt: startedAt, by: &lister)
    project = Project(ofJobNaming: named, in: folder)
    let all = (project?.sources(by: &lister) ?? []) + named.places
    let sized = all.compactMap { place in place.group(by: &lister).map { (place: place, group: $0) } }
    given += named.variables + conditions + (project?.tests(by: &lister) ?? [])
    places = sized.map(\.place)
    inputs = Inputs(
      sized.map(\.group) + given, ofJobStartedAt: startedAt, afterRunAt: previousEnd,
      goesByNews: named.showsJobToGoByNews)
    outputs = named.outputs(ofJobStartedAt: startedAt, afterRunAt: previousEnd, by: &lister)
  }

  private func currentListing(by lister: inout FileLister) -> ProjectListing? {
    guard let project, project.isBuilt, let files = project.files(by: &lister) else { return nil }
    return ProjectListing(files, ofJobStartedAt: startedAt, following: listing)
  }
}
