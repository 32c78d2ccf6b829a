import SheenGauge

/// The walks of a job's processes. Each process is considered once it has been seen twice.
struct ArgumentWalks {
  private let makeDisk: () -> any Disk
  private var walks: [ArgumentWalk] = []
  /// By process, its name and how often it has been seen.
  private var sightings: [Int32: (name: String, count: Int)] = [:]

  init(makeDisk: @escaping () -> any Disk) { self.makeDisk = makeDisk }

  mutating func estimates(from sample: JobSample) -> [Estimate] {
    sightings = Dictionary(
      sample.processes.map {
        ($0.id, ($0.name, sightings[$0.id]?.name == $0.name ? (sightings[$0.id]?.count ?? 0) + 1 : 1))
      }
    ) { $1 }
    walks.removeAll { sightings[$0.process]?.count ?? 0 < 2 }
    let covered = Set(walks.flatMap { sample.family(of: $0.process) }.map(\.id))
    for process in sample.processes where sightings[process.id]?.count == 2 && !covered.contains(process.id) {
      guard let walk = ArgumentWalk(process, on: makeDisk()) else { continue }
      walks.append(walk)
      break
    }
    return walks.indices.compactMap { walks[$0].estimate(from: sample.family(of: walks[$0].process)) }
  }
}
