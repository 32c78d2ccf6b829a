import SheenKit

/// Frames in a row in which a node is there and does not change.
struct Stay: Sendable {
  var frames: Range<Int>
  var pose: Pose
}

/// One node through all the frames.
package struct TrackedNode: Sendable {
  /// How far a track may stray: in the canvas's pixels, and in a channel from 0 to 1.
  private static let tolerance: (pixels: Double, channel: Double) = (0.12, 1.5 / 255)

  package let kind: NodeKind
  package let content: [TrackedNode]
  package let mask: [TrackedNode]
  /// For a path.
  package private(set) var form: PathForm?
  /// The most that it is ever enlarged by.
  package private(set) var greatestScale: Double = 1
  private var stays: [Stay]
  /// For each stay, whether the next begins with a step.
  private var steps: [Bool] = []
  /// How far it ever reaches from its origin, in its own units.
  private var reach: Double = 1
  /// The greatest length of its gradient while two of the stops meet in an edge.
  private var edgeRun: Double = 0

  init(_ kind: NodeKind, stays: [Stay], cuts: Set<Int>, content: [TrackedNode], mask: [TrackedNode]) {
    self.kind = kind
    self.stays = stays
    self.content = content
    self.mask = mask
    if case .shape(.path(let closed), _, _) = kind { makeNumbersOfPaths(closed: closed) }
    unwindRotation()
    makeMotionOfShifts()
    measure()
    findSteps(cuts: cuts)
  }

  /// 1 while it is there, and 0 while it is not, over so many frames.
  package func visibility(frameCount: Int) -> Track {
    var keys = stays[0].frames.lowerBound > 0 ? [Track.Key(frame: 0, values: [0], holds: true)] : []
    for (stay, next) in zip(stays, stays.dropFirst().map(\.frames.lowerBound) + [frameCount]) {
      keys.append(Track.Key(frame: Double(stay.frames.lowerBound), values: [1], holds: true))
      if stay.frames.upperBound < next {
        keys.append(Track.Key(frame: Double(stay.frames.upperBound), values: [0], holds: true))
      }
    }
    return Track(fitting: keys, tolerance: 0.1)
  }

  /// It has no numbers where the node lacks that property.
  package subscript(property: Property) -> Track {
    let samples = zip(stays, steps).lazy.flatMap { stay, isStep in
      let last = Track.Key(frame: Double(stay.frames.upperBound - 1), values: stay.pose[property], holds: isStep)
      return stay.frames.count == 1
        ? [last] : [Track.Key(frame: Double(stay.frames.lowerBound), values: last.values), last]
    }
    return Track(fitting: samples, tolerance: tolerance(of: property), carriesOn: carriesOn(property))
  }

  /// For each frame, its exact numbers, or nil while it is away.
  package func samples(of property: Property, frameCount: Int) -> [[Double]?] {
    var samples = [[Double]?](repeating: nil, count: frameCount)
    for stay in stays {
      for frame in stay.frames { samples[frame] = stay.pose[property] }
    }
    return samples
  }

  /// In the property's own units.
  package func tolerance(of property: Property) -> Double {
    let (pixels, channel) = Self.tolerance
    switch property {
    case .geometry: return pixels / greatestScale
    // A gradient's ends can hardly be seen.
    case .gradient: return 2 * pixels / greatestScale
    case .position: return pixels
    case .rotation, .skew: return pixels / (reach * greatestScale) * 180 / .pi
    case .scale: return pixels / reach
    case .colors: return min(channel, 2 * pixels / (edgeRun * greatestScale))
    case .amount: return kind == .group(.fade) ? channel : pixels / 2 / greatestScale
    }
  }

  /// The decimals that its numbers need.
  package func places(of property: Property) -> Int {
    Int((-log(tolerance(of: property)) / log(10)).rounded(.up).clamped(to: 0...9))
  }

  /// A size or a colour that went on past its last frame could leave its range.
  private func carriesOn(_ property: Property) -> Bool {
    property == .position || property == .rotation || property == .geometry && form != nil
  }

  private mutating func makeNumbersOfPaths(closed: [Bool]) {
    var form = PathForm(closed: closed)
    for stay in stays { form.makeRoom(for: stay.pose.contours) }
    for index in stays.indices {
      stays[index].pose[.geometry] = form.numbers(of: stays[index].pose.contours)
      stays[index].pose.contours = []
    }
    self.form = form
  }

  /// So that it does not spin back as it passes half a turn.
  private mutating func unwindRotation() {
    for index in stays.indices.dropFirst() {
      guard let last = stays[index - 1].pose[.rotation].first, let own = stays[index].pose[.rotation].first else {
        return
      }
      if abs(own - last) > 180 { stays[index].pose[.rotation] = [own - 360 * ((own - last) / 360).rounded()] }
    }
  }

  /// A path of one colour that only ever shifts is written once, and moved.
  private mutating func makeMotionOfShifts() {
    let first = stays[0].pose
    guard case .shape(.path, .solid, _) = kind, stays.count > 1 else { return }
    func shift(_ pose: Pose) -> [Double] { (0..<2).map { pose[.geometry][$0] - first[.geometry][$0] } }
    let onlyShifts = stays.allSatisfy { stay in
      let (numbers, shift) = (stay.pose[.geometry], shift(stay.pose))
      return stay.pose[.rotation] == [0] && stay.pose[.skew] == [0]
        && numbers.indices.allSatisfy { abs(numbers[$0] - first[.geometry][$0] - shift[$0 % 2]) < 1e-6 }
    }
    guard onlyShifts else { return }
    for (index, stay) in stays.enumerated() {
      let shift = shift(stay.pose)
      stays[index].pose[.position] = (0..<2).map { stay.pose[.position][$0] + shift[$0] * stay.pose[.scale][$0] }
      stays[index].pose[.geometry] = first[.geometry]
    }
  }

  private mutating func measure() {
    func greatest(_ property: Property) -> Double {
      stays.reduce(0) { $1.pose[property].reduce($0) { max($0, abs($1)) } }
    }
    greatestScale = stays[0].pose[.scale].isEmpty ? 1 : greatest(.scale)
    switch kind {
    case .picture(let placed): reach = Point(placed.box.width, placed.box.height).length
    case .shape(.glyph(let path), _, _): reach = path.roughBounds.width + path.roughBounds.height
    case .shape, .group: reach = 2 * greatest(.geometry) + greatest(.amount)
    }
    reach = max(reach, 1e-3)
    guard case .shape(_, let ink, _) = kind, ink != .solid else { return }
    func isEdge(from first: Double, to second: Double) -> Bool { first > 0 && second < 1 && second - first < 0.005 }
    for pose in stays.map(\.pose) {
      let (ends, offsets) = (pose[.gradient], ink.channels.map { pose[.colors][$0.lowerBound - 1] })
      guard zip(offsets, offsets.dropFirst()).contains(where: isEdge) else { continue }
      edgeRun = max(edgeRun, ends.count > 3 ? Point(ends[2] - ends[0], ends[3] - ends[1]).length : ends[2])
    }
  }

  /// All properties step together, or between two frames a node could be what it never is.
  private mutating func findSteps(cuts: Set<Int>) {
    let gaps = zip(stays, stays.dropFirst()).map {
      $0.frames.upperBound < $1.frames.lowerBound || cuts.contains($1.frames.lowerBound)
    }
    steps = gaps + [false]
    for property in Property.allCases where !stays[0].pose[property].isEmpty {
      let unit = tolerance(of: property)
      let changes = gaps.indices.map {
        gaps[$0] ? 0 : Track.distance(stays[$0].pose[property], stays[$0 + 1].pose[property]) / unit
      }
      for index in changes.indices {
        let before = index > 0 && stays[index].frames.count == 1 ? changes[index - 1] : 0
        let after = index + 1 < changes.count && stays[index + 1].frames.count == 1 ? changes[index + 1] : 0
        if Track.isJump(changes[index], between: before, after) { steps[index] = true }
      }
    }
  }
}
