import SheenKit
import SheenSystem

/// The inside of a worker process: it loads one library and answers requests on descriptor 3.
package enum PluginWorker {
  /// The hidden subcommand that calls `serve`.
  package static let command: String = "_worker"

  private static let socket: Descriptor = .init(3, name: "sheen")
  private static let memoryLimit: Int = 2 << 30

  /// Ends this process's workers and waits for them. They would also end by themselves, just after it.
  package static func endAll() { Worker.endAll() }

  package static func serve(_ path: String) -> Never {
    // Run by hand, it would otherwise take its caller's process group down with it.
    guard socket.status?.isSocket == true, ThisProcess.group == ThisProcess.id else { ThisProcess.end(.exited(2)) }
    confine()
    try? socket.send(all: Greeting.message)
    var library: (any PluginHost)?
    reply { answer in
      library = try Plugin.hostInThisProcess(for: path)
      answer.put(library?.manifest ?? [])
    }
    if let library { answerRequests(with: library) }
    if socket.status?.isSocket != true {
      try? Descriptor.standardError.write("the plugin closed descriptor 3, which is its link to sheen")
      ThisProcess.end(.failure)
    }
    leave()
  }

  private static func answerRequests(with library: any PluginHost) {
    var style: ConfiguredStyle?
    while let header = receive(WireWriter.headerSize), let body = receive(WireWriter.length(inHeader: header)) {
      var request = WireReader(body)
      request.pictures = nil
      reply { answer in
        switch try request.get() as Request {
        case .configure:
          let configured = try library.configure(style: request.get(), values: request.get())
          answer.put(library.slips.all, configured.layout, configured.timing)
          style = configured
        case .draw:
          let scene = try style?.scene(for: request.get()) ?? Scene()
          answer.put(library.slips.all, scene)
        }
      }
    }
  }

  private static func confine() {
    ThisProcess.closeDescriptors(from: socket.raw + 1)
    socket.keepFromChildren()
    ThisProcess.forbidCoreDump()
    ThisProcess.limitMemory(to: memoryLimit)
    // The main thread may be stuck in the plugin, so another one notices that sheen has gone. It has a descriptor
    // that a careless plugin is unlikely to close.
    let watched = (try? socket.duplicate(from: 200)) ?? socket
    startThread {
      watched.wait(until: .abandoned)
      leave()
    }
  }

  /// Takes along whatever the plugin started.
  private static func leave() -> Never {
    ThisProcess.group.sendToGroup(.kill)
    ThisProcess.end(.success)
  }

  private static func receive(_ count: Int) -> [UInt8]? {
    var bytes: [UInt8] = []
    while bytes.count < count {
      guard let chunk = try? socket.read(upTo: count - bytes.count), !chunk.isEmpty else { return nil }
      bytes += chunk
    }
    return bytes
  }

  private static func reply(_ body: (inout WireWriter) throws -> Void) {
    var answer = WireWriter()
    do {
      answer.put(ReplyStatus.success)
      try body(&answer)
      guard answer.bytes.count <= Recorder.sizeLimit else { throw Recorder.tooLarge }
    } catch OptionError.refused(let reason) {
      answer = WireWriter()
      answer.put(ReplyStatus.refusal, reason)
    } catch {
      answer = WireWriter()
      answer.put(ReplyStatus.failure, "\(error)")
    }
    ThisProcess.flushStandardStreams()
    try? socket.send(all: answer.message)
  }
}
