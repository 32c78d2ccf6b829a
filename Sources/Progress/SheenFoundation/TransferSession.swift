import Foundation
import SheenTasks
import Synchronization

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// A session whose transfers report to bars.
///
/// It cannot be the caller's. On Linux a task counts its bytes only for its session's delegate, and a download that is
/// given a delegate of its own writes every byte twice.
final class TransferSession: Sendable {
  private static let shared: TransferSession = .init(.default)

  private let session: URLSession
  private let delegate: Delegate = .init()

  private init(_ configuration: URLSessionConfiguration) {
    session = URLSession(configuration: configuration, delegate: delegate, delegateQueue: nil)
  }

  deinit { session.finishTasksAndInvalidate() }

  static func with(_ configuration: URLSessionConfiguration?) -> TransferSession {
    configuration.map(TransferSession.init) ?? shared
  }

  /// `take` is given the answer's body, part by part, and not after this has returned.
  func perform(
    _ request: URLRequest, under bar: ProgressBar, accepting accepts: @escaping @Sendable (_ status: Int) -> Bool,
    take: @escaping @Sendable (Data) throws -> Void
  ) async throws -> URLResponse {
    let task = session.dataTask(with: request)
    let (endings, sender) = AsyncStream<(any Error)?>.makeStream()
    delegate.transfers.withLock {
      $0[task.taskIdentifier] = Transfer(bar: bar, accepts: accepts, take: take, ending: sender)
    }
    task.resume()
    var iterator = endings.makeAsyncIterator()
    guard let error = await iterator.next() else {
      delegate.transfers.withLock { $0[task.taskIdentifier] = nil }
      task.cancel()
      throw CancellationError()
    }
    if let error = error ?? HTTPStatusError(task.response, unless: accepts) { throw error }
    guard let response = task.response else { throw URLError(.badServerResponse) }
    // A total that the bar was given may have been out of date.
    if bar.total != nil { bar.total = bar.snapshot.count }
    return response
  }
}

private struct Transfer {
  let bar: ProgressBar
  let accepts: @Sendable (_ status: Int) -> Bool
  let take: @Sendable (Data) throws -> Void
  let ending: AsyncStream<(any Error)?>.Continuation
  var received: Int64 = 0
}

private final class Delegate: NSObject, URLSessionDataDelegate {
  /// By their tasks' identifiers.
  let transfers: Mutex<[Int: Transfer]> = .init([:])

  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    note(data, of: dataTask)
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, didSendBodyData: Int64, totalBytesSent: Int64,
    totalBytesExpectedToSend: Int64
  ) {
    note(Data(), of: task)
  }

  func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
    end(task, with: error)
  }

  /// On Linux, a transfer that has no credentials to offer would never end.
  func urlSession(
    _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
    completionHandler: @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
  ) {
    guard challenge.proposedCredential == nil, let refusal = HTTPStatusError(challenge.failureResponse) else {
      return completionHandler(.performDefaultHandling, nil)
    }
    end(task, with: refusal)
    completionHandler(.cancelAuthenticationChallenge, nil)
  }

  private func note(_ data: Data, of task: URLSessionTask) {
    let response = task.response
    do {
      let transfer = try transfers.withLock { transfers -> Transfer? in
        guard var transfer = transfers[task.taskIdentifier],
          HTTPStatusError(response, unless: transfer.accepts) == nil
        else { return nil }
        try transfer.take(data)
        transfer.received += Int64(data.count)
        transfers[task.taskIdentifier] = transfer
        return transfer
      }
      if let transfer { transfer.bar.send([.figure(task.figure(received: transfer.received, for: transfer.bar))]) }
    } catch {
      end(task, with: error)
      task.cancel()
    }
  }

  private func end(_ task: URLSessionTask, with error: (any Error)?) {
    transfers.withLock { $0.removeValue(forKey: task.taskIdentifier) }?.ending.yield(error)
  }
}
