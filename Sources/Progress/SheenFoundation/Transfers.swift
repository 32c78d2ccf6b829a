import Foundation
import SheenTasks

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension ProgressBar {
  /// Downloads to a file under this bar, and ends the bar as that ends. The file is replaced only once all has come.
  ///
  /// Cancelling the task or the bar cancels the transfer. A status of 400 or more throws `HTTPStatusError`.
  @discardableResult
  public func download(_ request: URLRequest, to file: URL, session: URLSession = .shared) async throws -> URLResponse {
    try await transfer { finish in
      session.downloadTask(with: request) { temporary, response, error in
        finish(
          Result {
            let response = try Self.checked(response, error)
            guard let temporary else { throw URLError(.cannotCreateFile) }
            try Self.move(temporary, over: file)
            return response
          })
      }
    }
  }

  /// The same for a plain address.
  @discardableResult
  public func download(_ url: URL, to file: URL, session: URLSession = .shared) async throws -> URLResponse {
    try await download(URLRequest(url: url), to: file, session: session)
  }

  /// Makes a request under this bar, and ends the bar as that ends. It counts the bytes of the request's body if that
  /// has one, and otherwise those of the answer.
  ///
  /// Cancelling the task or the bar cancels the transfer. A status of 400 or more throws `HTTPStatusError`.
  public func data(for request: URLRequest, session: URLSession = .shared) async throws -> (Data, URLResponse) {
    try await transfer { finish in
      session.dataTask(with: request) { data, response, error in
        finish(Result { (data ?? Data(), try Self.checked(response, error)) })
      }
    }
  }

  /// Has this bar follow a transfer that you start yourself, and end as that ends. It need not be kept.
  public func follow(_ task: URLSessionTask) { attach(TransferFeed(task: task, bar: self, isOwn: false)) }

  private func transfer<Answer: Sendable>(
    _ makeTask: (_ finish: @escaping @Sendable (Result<Answer, any Error>) -> Void) -> URLSessionTask
  ) async throws -> Answer {
    try await track { bar in
      try Task.checkCancellation()
      let (results, sender) = AsyncStream<Result<Answer, any Error>>.makeStream()
      let task = makeTask { sender.yield($0) }
      guard bar.attach(TransferFeed(task: task, bar: bar, isOwn: true)) else { throw CancellationError() }
      task.resume()
      for await result in results { return try result.get() }
      task.cancel()
      throw CancellationError()
    }
  }

  private static func checked(_ response: URLResponse?, _ error: (any Error)?) throws -> URLResponse {
    if let error = error ?? HTTPStatusError(response) { throw error }
    guard let response else { throw URLError(.badServerResponse) }
    return response
  }

  /// It is first brought to the same folder, as only a move within one disk is all or nothing.
  private static func move(_ temporary: URL, over file: URL) throws {
    let beside = file.deletingLastPathComponent().appendingPathComponent(".download-\(UUID())")
    defer { try? FileManager.default.removeItem(at: beside) }
    try FileManager.default.moveItem(at: temporary, to: beside)
    guard rename(beside.path, file.path) == 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
  }
}

private struct TransferFeed: TaskFeed {
  let task: URLSessionTask
  /// Kept so that it does not stop for having been dropped.
  let bar: ProgressBar
  /// Whether the bar started the transfer. Its caller then ends the bar, and the bar's cancellation ends the transfer.
  let isOwn: Bool

  func poll() -> [ProgressEvent] {
    let state = task.state
    guard state != .suspended else { return [] }
    let refusal = HTTPStatusError(task.response)
    let news = [.start] + (refusal == nil ? figure.map { [ProgressEvent.figure($0)] } ?? [] : [])
    guard state == .completed && !isOwn else { return news }
    guard let error = task.error ?? refusal else { return news + [.end(.complete)] }
    return news + [ErrorWords.words(for: error).map { .end(.failed, note: $0) } ?? .end(.cancelled)]
  }

  func close(as ending: ProgressSnapshot.Ending) {
    if isOwn && ending == .cancelled { task.cancel() }
  }

  /// A total that the bar was given stands until the server tells one.
  private var figure: ProgressFigure? {
    let isUpload = task.countOfBytesExpectedToSend > 0 || task.countOfBytesSent > 0
    let count = isUpload ? task.countOfBytesSent : task.countOfBytesReceived
    let expected = isUpload ? task.countOfBytesExpectedToSend : task.countOfBytesExpectedToReceive
    // The length of a compressed answer is not that of the bytes which are counted.
    let isCompressed =
      !isUpload && (task.response as? HTTPURLResponse)?.value(forHTTPHeaderField: "Content-Encoding") != nil
    let total = expected > 0 && !isCompressed ? Int(clamping: expected) : bar.total
    return ProgressFigure(count: Int(clamping: count), total: total, unit: bar.unit.isBytes ? bar.unit : .bytes)
  }
}
