import SheenKit
import SheenSystem

/// A plugin cannot be loaded, or one of its styles has failed.
public struct PluginError: Error, Equatable, CustomStringConvertible {
  /// What the plugin was asked to do.
  public enum Stage: Equatable, Sendable {
    case loading
    case settingUp(style: String)
    case drawing(style: String)
  }

  /// The library's, from the root.
  public let path: String
  /// When it went wrong.
  public let stage: Stage
  /// What went wrong.
  public let fault: PluginFault

  public var description: String {
    let lead =
      switch stage {
      case .loading: fault.costsWorker ? "failed to load: " : ""
      case .settingUp(let style): "could not set up '\(style)': "
      case .drawing(let style): "could not draw '\(style)': "
      }
    return "plugin \(path) \(lead)\(fault)".harmless
  }
}

/// What is wrong with a plugin.
public enum PluginFault: Error, Equatable, CustomStringConvertible {
  /// What is wrong with how a plugin declares an option.
  public enum OptionFault: Equatable, Sendable {
    case badName
    case reversedLimits
    case unknownType(Int)
    case badDefault(reason: String)
  }

  case missing
  case notALibrary
  /// With the system's own words.
  case unloadable(reason: String)
  /// With the file and the line, where Lua knows them.
  case badScript(reason: String)
  case noEntry
  case emptyEntry
  /// Both are major versions.
  case wrongABI(needed: Int, offered: Int)
  case wrongStyleCount(limit: Int)
  case nullStyle
  case duplicateStyle
  case badStyleName(String)
  case noDrawFunction(style: String)
  case tooManyOptions(style: String, limit: Int)
  case badOption(String, ofStyle: String, OptionFault)
  case uncallable
  case badLayout
  case badTiming

  case sceneTooLarge(megabytes: Int)
  case unendedGroup
  case strayEnd
  /// The canvas call that needs an open group.
  case outsideGroup(call: String)
  case clippedTwice
  case nullShape
  case strangePicture
  case badScene(StyleError)
  /// What the plugin, or the worker that runs it, said went wrong.
  case reported(String)

  case noWorker(SystemError)
  /// The worker is another release of sheen, whose messages differ. Nil is one from before they had a version.
  case wrongWorkerVersion(found: Int?, needed: Int)
  /// The worker's status or signal, in words.
  case workerEnded(String)
  case timedOut(seconds: Double)
  case garbledReply

  init(_ error: any Error) {
    self = error as? PluginFault ?? (error as? StyleError).map(PluginFault.badScene) ?? .reported("\(error)")
  }

  /// Whether the worker is gone, as opposed to having answered with an error.
  package var costsWorker: Bool {
    switch self {
    case .workerEnded, .timedOut, .garbledReply: true
    default: false
    }
  }

  public var description: String {
    switch self {
    case .missing: "does not exist; check the path"
    case .notALibrary:
      "is not a shared library or a .lua file; name the script, or make a library with 'sheen plugin build'"
    case .unloadable(let reason): "cannot be loaded (\(reason)); rebuild it for this machine with 'sheen plugin build'"
    case .badScript(let reason): "cannot be loaded: \(reason)"
    case .noEntry: "has no sheen_plugin entry, so it is not a sheen plugin; export one as 'sheen plugin new' shows"
    case .emptyEntry: "returned nothing from its sheen_plugin entry"
    case .wrongABI(let needed, let offered):
      "needs plugin ABI \(needed), but this sheen has ABI \(offered); "
        + (needed > offered ? "upgrade sheen" : "rebuild it against this sheen's header")
    case .wrongStyleCount(let limit): "must list from 1 to \(limit) styles"
    case .nullStyle: "lists a null pointer as a style"
    case .duplicateStyle: "has two styles of one name; rename one"
    case .badStyleName(let name): "names a style '\(name)'; use 1 to 64 letters, digits, hyphens and underscores"
    case .noDrawFunction(let style): "gives the style '\(style)' no draw function"
    case .tooManyOptions(let style, let limit): "gives the style '\(style)' more than \(limit) options"
    case .badOption(let name, let style, let fault):
      "declares the option '\(name)' of '\(style)' wrongly: \(fault.words)"
    case .uncallable: "has options that libffi cannot call a function with"
    case .badLayout: "its size must be from 1 to 16384 pixels a side, and from 1 to 64 rows"
    case .badTiming: "its intro, period and outro must be from 0 to a million seconds"
    case .sceneTooLarge(let megabytes): "the scene is over \(megabytes) MB"
    case .unendedGroup: "a group or mask was begun and never ended"
    case .strayEnd: "end was called with no group or mask open"
    case .outsideGroup(let call): "\(call) was called outside a group; call begin_group first"
    case .clippedTwice: "a group was clipped twice; nest another group"
    case .nullShape: "the shape is a null pointer"
    case .strangePicture: "the picture is no option's value"
    case .badScene(let error): error.description
    case .reported(let text): text
    case .noWorker(let error): "needs a worker, but sheen \(error)"
    case .wrongWorkerVersion(let found, let needed):
      "needs a worker that speaks version \(needed), but the sheen that was run speaks "
        + "\(found.map { "version \($0)" } ?? "an older one"); use the same release of sheen for both"
    case .workerEnded(let how): "it \(how)"
    case .timedOut(let seconds): "it gave no answer in \(seconds.spelled()) s; look for an endless loop"
    case .garbledReply: "it sent a garbled reply"
    }
  }
}

extension PluginFault.OptionFault {
  fileprivate var words: String {
    switch self {
    case .badName: "its name is used twice, or is not letters, digits and hyphens"
    case .reversedLimits: "its minimum is above its maximum"
    case .unknownType(let type): "its type, \(type), is not one that this sheen knows"
    case .badDefault(let reason): reason
    }
  }
}
