import SheenKit
import SheenSystem

/// A plugin whose code runs in workers: as many as there are threads that draw with it at once.
final class WorkerPool: PluginHost {
  private struct State {
    var idle: [Worker]
    var configurationCount: Int = 0
  }

  /// One style with its values. Once it has cost a worker it is not tried again, so a hang is waited for only once.
  private struct Configuration {
    let number: Int
    let request: WireWriter
    let pictures: [Picture]
    let fault: Monitor<PluginFault?> = .init(nil)
  }

  let manifest: [StyleManifest]
  let slips: Slips = .init()
  private let launch: Worker.Launch
  private let patience: Plugin.Patience
  private let state: Monitor<State>

  init(_ launch: Worker.Launch, _ patience: Plugin.Patience) throws {
    let first = try Worker(launch)
    manifest = try first.manifest(patience: patience.loading)
    self.launch = launch
    self.patience = patience
    state = Monitor(State(idle: [first]))
  }

  func configure(style index: Int, values: [OptionValue]) throws -> ConfiguredStyle {
    var request = WireWriter()
    request.put(Request.configure, index, values)
    let number = state.with { state in
      state.configurationCount += 1
      return state.configurationCount
    }
    let configuration = Configuration(
      number: number, request: request,
      pictures: values.compactMap { if case .picture(let picture) = $0 { picture } else { nil } })
    var description = try withWorker(for: configuration) { try apply(configuration, to: $0) }
    return try ConfiguredStyle(layout: description.get(), timing: description.get()) { [self] in
      try scene(for: $0, configuration)
    }
  }

  private func scene(for frame: Frame, _ configuration: Configuration) throws -> Scene {
    var request = WireWriter()
    request.put(Request.draw, frame)
    var reply = try withWorker(for: configuration) { worker in
      if worker.configuration != configuration.number { _ = try apply(configuration, to: worker) }
      return try exchange(request, with: worker, patience: patience.frame)
    }
    reply.pictures = configuration.pictures
    let scene: Scene = try reply.get()
    try scene.check()
    return scene
  }

  private func apply(_ configuration: Configuration, to worker: Worker) throws -> WireReader {
    defer { worker.configuration = configuration.number }
    return try exchange(configuration.request, with: worker, patience: patience.loading)
  }

  private func exchange(_ request: WireWriter, with worker: Worker, patience: Duration) throws -> WireReader {
    var reply = try worker.exchange(request, patience: patience)
    slips.add(try reply.get())
    return reply
  }

  /// A worker is used again only after a success. Otherwise it is dropped, which ends it.
  private func withWorker(for configuration: Configuration, _ body: (Worker) throws -> WireReader) throws -> WireReader
  {
    if let fault = configuration.fault.with({ $0 }) { throw fault }
    do {
      let worker = try state.with { $0.idle.popLast() } ?? newWorker()
      let reply = try body(worker)
      state.with { $0.idle.append(worker) }
      return reply
    } catch let fault as PluginFault where fault.costsWorker {
      configuration.fault.with { $0 = fault }
      throw fault
    }
  }

  private func newWorker() throws -> Worker {
    let worker = try Worker(launch)
    _ = try worker.manifest(patience: patience.loading)
    return worker
  }
}
