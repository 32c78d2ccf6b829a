internal import CSheenSystem

extension Descriptor {
  /// What a descriptor can be waited for. The other side's leaving ends any wait.
  package enum Event {
    case readable, writable, abandoned

    fileprivate var bits: Int16 {
      switch self {
      case .readable: Int16(POLLIN)
      case .writable: Int16(POLLOUT)
      case .abandoned: 0
      }
    }
  }

  /// Whether the event came within `timeout` seconds. Nil waits for ever. A signal ends the wait early.
  @discardableResult
  package func wait(until event: Event, timeout: Double? = nil) -> Bool {
    var request = pollfd(fd: raw, events: event.bits, revents: 0)
    return sheen_poll(&request, 1, milliseconds(timeout)) > 0
  }

  package func isNow(_ event: Event) -> Bool { wait(until: event, timeout: 0) }

  /// Waits until any of the descriptors is readable, and returns those that are. A signal ends the wait early.
  @discardableResult
  package static func readable(among descriptors: [Descriptor], timeout: Double?) -> [Descriptor] {
    var requests = descriptors.map { pollfd(fd: $0.raw, events: Event.readable.bits, revents: 0) }
    sheen_poll(&requests, Int32(requests.count), milliseconds(timeout))
    return zip(descriptors, requests).filter { $1.revents != 0 }.map(\.0)
  }
}

private func milliseconds(_ timeout: Double?) -> Int32 {
  let forEver: Int32 = -1
  return timeout.map { Int32(min(1e9, max(0, $0 * 1000).rounded(.up))) } ?? forEver
}
