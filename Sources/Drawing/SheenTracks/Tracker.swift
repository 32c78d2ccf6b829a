import SheenKit

/// Turns scenes into nodes with keyframes. It follows each node from one frame to the next, so a node that comes and
/// goes costs only itself.
package struct Tracker {
  private let root: Lineup = .init()
  private var cuts: Set<Int> = []
  package private(set) var frameCount: Int = 0
  /// About how many bytes it takes to keep the frames so far, and then to write them.
  package private(set) var memoryNeeded: Int = 0

  package init() {}

  /// With `isCut`, nothing moves from the frame before to this one.
  package mutating func add(_ scene: PlainScene, isCut: Bool = false) {
    if isCut { cuts.insert(frameCount) }
    memoryNeeded += root.add(scene.parts, at: frameCount)
    frameCount += 1
  }

  /// Tells that the frames to come are much like those since the last call, so each node should take the same part again.
  package func rewind() { root.rewind(at: frameCount) }

  /// From the bottom up.
  package var nodes: [TrackedNode] { root.nodes(cuts: cuts) }
}

/// The nodes that a group has had, in an order that suits every frame.
private final class Lineup {
  private final class Member {
    let kind: NodeKind
    /// Stands for the kind, which can be slow to compare.
    let kindNumber: Int
    let content: Lineup = .init()
    let mask: Lineup = .init()
    var stays: [Stay] = []
    var likeness: SIMD8<Double> = .zero
    /// Its first since the last rewind.
    var opening: SIMD8<Double>?
    /// The member that lies right above it.
    var next: Int?

    init(_ kind: NodeKind, number: Int) {
      self.kind = kind
      kindNumber = number
    }

    var lastSeen: Int { stays.last?.frames.upperBound ?? 0 }
  }

  /// A member that has been away for this many frames is no longer looked for, so a frame's cost does not grow.
  private static let patience: Int = 600
  /// Lists with more pairs than this are matched half by half.
  private static let mostPairs: Int = 40_000
  /// What keeping and writing takes, for a pose, for each of its numbers, and for a pixel that a style has made.
  private static let bytes: (pose: Int, number: Int, pixel: Int) = (600, 40, 24)

  private var members: [Member] = []
  private var lowest: Int?
  /// Those that are still looked for, from the bottom up.
  private var recent: [Int] = []
  private var kindNumbers: [NodeKind: Int] = [:]
  private var rewoundAt: Int?

  func rewind(at frame: Int) {
    rewoundAt = frame
    for member in recent.map({ members[$0] }) {
      member.likeness = member.opening ?? member.likeness
      member.opening = nil
      member.content.rewind(at: frame)
      member.mask.rewind(at: frame)
    }
  }

  /// Returns about how many bytes that has taken.
  func add(_ parts: [Part], at frame: Int) -> Int {
    guard !parts.isEmpty else { return 0 }
    var bytes = 0
    let kinds = parts.map { part in
      if case .picture(let placed) = part.kind, case .made(let bitmap) = placed.picture.identity,
        kindNumbers[part.kind] == nil
      {
        bytes += Self.bytes.pixel * bitmap.pixels.count
      }
      let number = kindNumbers[part.kind] ?? kindNumbers.count
      kindNumbers[part.kind] = number
      return number
    }
    var places = [Int?](repeating: nil, count: parts.count)
    match(parts.indices, to: recent.indices, into: &places) { part, place in
      let member = members[recent[place]]
      guard member.kindNumber == kinds[part] else { return nil }
      let offset = member.likeness - parts[part].likeness
      let goesOn = member.lastSeen == frame && frame != rewoundAt
      return 2 + 1 / (1 + (offset * offset).sum().squareRoot() / 4) + (goesOn ? 0.1 : 0)
    }
    var (order, passed): ([Int], Int) = ([], 0)
    for (index, part) in parts.enumerated() {
      if let place = places[index] {
        order += recent[passed...place]
        passed = place + 1
      } else {
        order.append(insert(Member(part.kind, number: kinds[index]), above: order.last))
      }
      bytes += note(part, of: members[order[order.count - 1]], at: frame)
    }
    recent = (order + recent[passed...]).filter { frame - members[$0].lastSeen < Self.patience }
    return bytes
  }

  func nodes(cuts: Set<Int>) -> [TrackedNode] {
    guard let lowest else { return [] }
    return sequence(first: lowest) { self.members[$0].next }.map { members[$0] }.map {
      TrackedNode(
        $0.kind, stays: $0.stays, cuts: cuts, content: $0.content.nodes(cuts: cuts), mask: $0.mask.nodes(cuts: cuts))
    }
  }

  private func insert(_ member: Member, above other: Int?) -> Int {
    member.next = other.map { members[$0].next } ?? lowest
    if let other { members[other].next = members.count } else { lowest = members.count }
    members.append(member)
    return members.count - 1
  }

  private func note(_ part: Part, of member: Member, at frame: Int) -> Int {
    member.likeness = part.likeness
    member.opening = member.opening ?? part.likeness
    let inner = member.content.add(part.content, at: frame) + member.mask.add(part.mask, at: frame)
    if let last = member.stays.last, last.frames.upperBound == frame, last.pose == part.pose {
      member.stays[member.stays.count - 1].frames = last.frames.lowerBound..<frame + 1
      return inner
    }
    member.stays.append(Stay(frames: frame..<frame + 1, pose: part.pose))
    let count = part.pose.numbers.reduce(0) { $0 + $1.count } + 4 * part.pose.contours.reduce(0) { $0 + $1.count }
    return inner + Self.bytes.pose + Self.bytes.number * count
  }

  /// Pairs parts with places, both in order, so that the sum of their `worth` is greatest. Nil is no pair.
  private func match(
    _ parts: Range<Int>, to places: Range<Int>, into result: inout [Int?], worth: (Int, Int) -> Double?
  ) {
    guard !parts.isEmpty, !places.isEmpty else { return }
    guard parts.count * places.count <= Self.mostPairs || parts.count == 1 else {
      let (part, place) = (parts.lowerBound + parts.count / 2, places.lowerBound + places.count / 2)
      match(parts.lowerBound..<part, to: places.lowerBound..<place, into: &result, worth: worth)
      return match(part..<parts.upperBound, to: place..<places.upperBound, into: &result, worth: worth)
    }
    // The best sum for the parts and the places from each pair on.
    let width = places.count + 1
    var best = [Double](repeating: 0, count: (parts.count + 1) * width)
    for row in (0..<parts.count).reversed() {
      for column in (0..<places.count).reversed() {
        let cell = row * width + column
        let paired = worth(parts.lowerBound + row, places.lowerBound + column).map { $0 + best[cell + width + 1] }
        best[cell] = max(paired ?? 0, best[cell + 1], best[cell + width])
      }
    }
    var (row, column) = (0, 0)
    while row < parts.count && column < places.count {
      let cell = row * width + column
      if best[cell] == best[cell + 1] {
        column += 1
      } else if best[cell] == best[cell + width] {
        row += 1
      } else {
        result[parts.lowerBound + row] = places.lowerBound + column
        (row, column) = (row + 1, column + 1)
      }
    }
  }
}
