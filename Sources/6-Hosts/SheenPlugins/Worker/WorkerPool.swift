import SheenKit
import SheenSystem

/// A plugin whose code runs in workers: as many as there are threads that draw with it at once.
final class WorkerPool: PluginHost {
  private struct State {
    var idle: [Worker]
    var configurationCount: Int = 0
  }

  /// One style with its values. Once it has cost a worker it is not tried again, so a hang is waited for only once.
  private final class Configuration: Sendable {
    let number: Int
    let request: WireWriter
    let failure: Monitor<WorkerFailure?> = Monitor(nil)

    init(number: Int, request: WireWriter) { (self.number, self.request) = (number, request) }
  }

  let manifest: [StyleManifest]
  private let launch: Worker.Launch
  private let state: Monitor<State>

  init(_ launch: Worker.Launch) throws {
    let first: Worker = try Worker(launch)
    do {
      var reply: WireReader = try first.exchange(nil, patience: Worker.loadPatience)
      manifest = try reply.get()
    } catch let failure as WorkerFailure {
      throw StyleError("failed to load: \(failure)")
    }
    (self.launch, state) = (launch, Monitor(State(idle: [first])))
  }

  func configure(style index: Int, values: [OptionValue]) throws -> ConfiguredStyle {
    var request: WireWriter = WireWriter()
    request.put(Request.configure.rawValue, index, values)
    let number: Int = state.with { (state: inout State) -> Int in
      state.configurationCount += 1
      return state.configurationCount
    }
    let configuration: Configuration = Configuration(number: number, request: request)
    var description: WireReader = try withWorker(for: configuration) { try Self.apply(configuration, to: $0) }
    return try ConfiguredStyle(layout: description.get(), timing: description.get()) { [self] (frame: Frame) -> Scene in
      var reply: WireReader = try withWorker(for: configuration) { (worker: Worker) -> WireReader in
        if worker.configuration != number { _ = try Self.apply(configuration, to: worker) }
        var request: WireWriter = WireWriter()
        request.put(Request.draw.rawValue, frame)
        return try worker.exchange(request, patience: Worker.framePatience)
      }
      let scene: Scene = try reply.get()
      try scene.check()
      return scene
    }
  }

  private static func apply(_ configuration: Configuration, to worker: Worker) throws -> WireReader {
    defer { worker.configuration = configuration.number }
    return try worker.exchange(configuration.request, patience: Worker.loadPatience)
  }

  /// A worker is used again only after a success.
  private func withWorker(for configuration: Configuration, _ body: (Worker) throws -> WireReader) throws -> WireReader
  {
    if let failure = configuration.failure.with({ $0 }) { throw failure }
    do {
      let idle: Worker? = state.with { $0.idle.popLast() }
      let worker: Worker = try idle ?? Worker(launch)
      if idle == nil { _ = try worker.exchange(nil, patience: Worker.loadPatience) }
      let reply: WireReader = try body(worker)
      state.with { $0.idle.append(worker) }
      return reply
    } catch let failure as WorkerFailure {
      configuration.failure.with { $0 = failure }
      throw failure
    }
  }
}
