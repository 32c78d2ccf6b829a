import SheenDetection
import SheenSystem

/// Looks at the files around a job, as they tell in advance whether it has as much to do as in an earlier run.
///
/// Make it just before the job starts, while this process has its input. Call the rest on a thread that the job does not
/// wait for, as a disk may hang.
package struct Surroundings: Sendable {
  /// The most that a look may take, in seconds. The last one delays the end, and also keeps within a share of the run.
  private static let patience: (seconds: Double, shareOfRun: Double) = (0.25, 0.02)
  /// A script may clean up before it builds. So a project is looked at again when the job is this many times as old,
  /// and this many times as old as the last look was long.
  private static let spacing: (ofAge: Double, ofLook: Double) = (1.5, 50)

  private let command: [SystemString]
  private let folder: SystemString
  private let startedAt: Double = FileTime.now.seconds
  /// Its standard input if that is a file, and its variables. The job cannot change them.
  private var given: [Inputs.Group]
  private var places: [Place] = []
  private var project: Project?
  /// Nil before the first look.
  private var inputs: Inputs?
  /// Of the project's files at the first look.
  private var firstCounts: [ListedFile.Part: Int]?
  private var nextLook: Double = 0

  package init(of command: [SystemString], in folder: SystemString) {
    self.command = command
    self.folder = folder
    given = [Descriptor.standardInput.status].compactMap { $0 }.filter(\.isRegular).map {
      Inputs.Group(word: [], files: [ListedFile(SystemString("-"), $0)], form: .file)
    }
  }

  /// Tells the predictor what the job has before it, if a look is due at that age of the job.
  package mutating func inform(_ predictor: inout Predictor, at now: Double, while isWanted: @escaping () -> Bool) {
    guard inputs == nil || predictor.awaitsCleanBuild && now >= nextLook else { return }
    let lookedAt = monotonicTime()
    var lister = FileLister(seconds: Self.patience.seconds, while: isWanted)
    if inputs == nil {
      let named = NamedPlaces(of: command, in: folder, by: &lister)
      given.append(named.variables)
      project = Project(ofJobNaming: named, in: folder)
      places = (project?.sources(by: &lister) ?? []) + named.places
      let sized = places.compactMap { place in place.group(by: &lister).map { (place: place, group: $0) } }
      let found = Inputs(sized.map(\.group) + given, ofJobStartedAt: startedAt)
      places = sized.map(\.place)
      predictor.compare(found)
      inputs = found
    }
    if let files = project?.files(by: &lister) {
      predictor.compare(project: files, ofJobStartedAt: startedAt)
      firstCounts = firstCounts ?? files.countsByEnding
    }
    nextLook = max(now * Self.spacing.ofAge, (monotonicTime() - lookedAt) * Self.spacing.ofLook)
  }

  /// The record of a job that has just succeeded.
  package func record(from predictor: Predictor, lasting duration: Double) -> RunRecord {
    let time = startedAt...max(startedAt + duration, FileTime.now.seconds)
    var lister = FileLister(seconds: min(Self.patience.seconds, Self.patience.shareOfRun * duration))
    var run = predictor.past.record(lasting: duration)
    if let project, project.isBuilt, let firstCounts, let files = project.files(by: &lister) {
      run.build = Build(of: files, startingFrom: firstCounts, during: time, after: predictor.endOfLastBuild)
    }
    run.inputs = inputs?.sizes(confirmedBy: places.compactMap { $0.group(by: &lister) } + given) ?? [:]
    return run
  }
}
