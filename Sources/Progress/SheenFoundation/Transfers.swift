import Foundation
import SheenSystem
import SheenTasks

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension ProgressBar {
  /// Downloads to a file under this bar, and ends the bar as that ends. The file is replaced only once all has come.
  ///
  /// The transfer is cancelled if the task is, or the bar ends first. A status that brings no file throws
  /// `HTTPStatusError`. Without a `configuration`, transfers share a session with the default one.
  @discardableResult
  public func download(_ request: URLRequest, to file: URL, configuration: URLSessionConfiguration? = nil)
    async throws -> URLResponse
  {
    let session = TransferSession.with(configuration)
    let staging = Staging(replaces: true)
    return try await own(tidy: staging.discard) { [bar = borrowed] in
      defer { staging.discard() }
      let output = try staging.create(file.path).file
      let response: URLResponse
      do {
        response = try await session.perform(request, under: bar, accepting: request.bringsFile) {
          try output.write([UInt8]($0))
        }
      } catch {
        output.close()
        throw error
      }
      try output.closeChecking()
      try Task.checkCancellation()
      try staging.commit()
      return response
    }
  }

  /// The same for a plain address.
  @discardableResult
  public func download(_ url: URL, to file: URL, configuration: URLSessionConfiguration? = nil) async throws
    -> URLResponse
  {
    try await download(URLRequest(url: url), to: file, configuration: configuration)
  }

  /// Makes a request under this bar, and ends the bar as that ends. It counts the bytes of the request's body if that
  /// has one, and otherwise those of the answer.
  ///
  /// The transfer is cancelled if the task is, or the bar ends first. A status of 400 or more throws `HTTPStatusError`.
  public func data(for request: URLRequest, configuration: URLSessionConfiguration? = nil) async throws -> (
    Data, URLResponse
  ) {
    let session = TransferSession.with(configuration)
    return try await own { [bar = borrowed] in
      let body = Monitor(Data())
      let response = try await session.perform(request, under: bar, accepting: HTTPStatusError.isNoError) { part in
        body.with { $0 += part }
      }
      return (body.with { $0 }, response)
    }
  }

  /// Has this bar follow a transfer that you start yourself, and end as that ends. It need not be kept.
  ///
  /// On Linux, Foundation counts only the downloads and uploads of a session that has a delegate for them. For any other
  /// the bar has no figure, unless you give it one.
  public func follow(_ task: URLSessionTask) { attach(FollowedTransfer(task: task, bar: self)) }
}

extension URLRequest {
  /// An answer with no body, or with a part that was not asked for, must not replace a file.
  fileprivate func bringsFile(_ status: Int) -> Bool {
    let (noContent, resetContent, partialContent) = (204, 205, 206)
    if status == partialContent { return value(forHTTPHeaderField: "Range") != nil }
    return status < 300 && status != noContent && status != resetContent
  }
}

private struct FollowedTransfer: TaskFeed {
  let task: URLSessionTask
  /// Kept so that it does not stop for having been dropped.
  let bar: ProgressBar

  func poll() -> [ProgressEvent] {
    let state = task.state
    guard state != .suspended else { return [] }
    let refusal = HTTPStatusError(task.response)
    let figure = task.figure(received: task.countOfBytesReceived, for: bar)
    let news: [ProgressEvent] = figure.count > 0 && refusal == nil ? [.start, .figure(figure)] : [.start]
    guard state == .completed else { return news }
    guard let error = task.error ?? refusal else {
      return news + (figure.count > 0 ? [.total(figure.count)] : []) + [.end(.complete)]
    }
    return news + [ErrorWords.words(for: error).map { .end(.failed, note: $0) } ?? .end(.cancelled)]
  }
}

extension URLSessionTask {
  /// A total that the bar was given stands until the server tells one.
  func figure(received: Int64, for bar: ProgressBar) -> ProgressFigure {
    let isUpload = countOfBytesExpectedToSend > 0 || countOfBytesSent > 0
    let expected = isUpload ? countOfBytesExpectedToSend : countOfBytesExpectedToReceive
    // The length of a compressed answer is not that of the bytes which are counted.
    let isCompressed = !isUpload && (response as? HTTPURLResponse)?.value(forHTTPHeaderField: "Content-Encoding") != nil
    return ProgressFigure(
      count: Int(clamping: isUpload ? countOfBytesSent : received),
      total: expected > 0 && !isCompressed ? Int(clamping: expected) : bar.total,
      unit: bar.unit.isBytes ? bar.unit : .bytes)
  }
}
