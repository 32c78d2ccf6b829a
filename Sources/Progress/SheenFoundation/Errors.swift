import Foundation
import SheenSystem
@_exported import SheenTasks
import SheenText

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// With this module linked, every bar tells an error in Foundation's words.
extension ErrorWords: ErrorReader {
  package static func read(_ error: any Error) -> String? {
    if (error as? URLError)?.code == .cancelled || (error as? CocoaError)?.code == .userCancelled { return nil }
    // On Linux this has no words of its own.
    if (error as? URLError)?.code == .timedOut { return "the request timed out" }
    if let words = (error as? any LocalizedError)?.errorDescription { return words }
    // For any other, Foundation would say only that the operation could not be completed.
    let isFoundations = error is any CustomNSError || type(of: error) is NSError.Type
    return isFoundations ? error.localizedDescription : "\(error)"
  }
}

extension UnknownNameError: LocalizedError {
  public var errorDescription: String? { description }
}

extension SystemError: LocalizedError {
  public var errorDescription: String? { description }
}

extension LocatedError: LocalizedError {
  public var errorDescription: String? { description }
}

/// A subprocess has ended with a status other than 0, or of a signal.
public struct SubprocessError: LocalizedError, Equatable {
  /// The executable's name.
  public let name: String
  /// Its exit status, or the signal's number.
  public let status: Int32
  /// Whether a signal ended it.
  public let wasKilled: Bool

  public var errorDescription: String? {
    "\(name) \(wasKilled ? "was killed by signal" : "ended with status") \(status)"
  }
}

/// A server has answered with a status that brings no result.
public struct HTTPStatusError: LocalizedError, Equatable {
  /// Such as 404.
  public let status: Int

  static let isNoError: @Sendable (_ status: Int) -> Bool = { $0 < 400 }

  init?(_ response: URLResponse?, unless accepts: (_ status: Int) -> Bool = isNoError) {
    guard let status = (response as? HTTPURLResponse)?.statusCode, !accepts(status) else { return nil }
    self.status = status
  }

  public var errorDescription: String? {
    "the server answered \(status), \(HTTPURLResponse.localizedString(forStatusCode: status).lowercased())"
  }
}
