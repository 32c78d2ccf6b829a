import SheenKit

/// The value that the picture shows, on its way to the true one.
struct Glide {
  private var from: Double = 0
  private var target: Double
  private var start: Double = -.infinity
  private var transition: Transition = .instant

  init(restingAt value: Double) { target = value }

  func value(at time: Double) -> Double {
    let duration = transition.duration.seconds
    guard time - start < duration else { return target }
    return from.mixed(with: target, by: transition.easing((time - start) / duration)).clamped()
  }

  /// Sets off from the value shown at `time`, so that the picture never jumps.
  mutating func retarget(to newTarget: Double, at time: Double, using next: Transition, isExplicit: Bool) {
    guard newTarget != target else { return }
    let isUnderWay = time - start < transition.duration.seconds
    from = value(at: time)
    target = newTarget
    start = time
    transition = next
    // A curve that starts slowly would never get going on a count that changes every frame.
    if isUnderWay && !isExplicit { transition.easing = .easeOut }
  }
}

/// A change of value that has brought its own transition.
struct Jump: Equatable {
  let transition: Transition
  let time: Double
}
