import CSheenSystem
import Glibc
import SheenKit
import SheenSystem

/// The inside of a worker process: it loads one library and answers requests on descriptor 3.
package enum PluginWorker {
  /// The hidden subcommand that calls `serve`.
  package static let command: String = "_worker"

  private static let socket: Descriptor = Descriptor(3, name: "sheen")
  private static let memoryLimit: rlim_t = 2 << 30

  /// Ends this process's workers and waits for them. They would also end by themselves, just after it.
  package static func endAll() { Worker.endAll() }

  package static func serve(_ path: String) -> Never {
    // Run by hand, it would otherwise take its caller's process group down with it.
    guard socket.status?.isSocket == true, getpgrp() == getpid() else { _exit(2) }
    confine()
    var library: LoadedLibrary?
    var style: ConfiguredStyle?
    reply {
      library = try LoadedLibrary(path: path)
      $0.put(library?.manifest ?? [])
    }
    while let library, let header = receive(4),
      let body = receive(Int(header.withUnsafeBytes { $0.load(as: UInt32.self) }))
    {
      var request: WireReader = WireReader(body)
      reply { (answer: inout WireWriter) in
        if Request(rawValue: try request.tag()) == .configure {
          let configured: ConfiguredStyle = try library.configure(style: request.get(), values: request.get())
          answer.put(configured.layout, configured.timing)
          style = configured
        } else {
          answer.put(try style?.scene(for: request.get()) ?? Scene())
        }
      }
    }
    leave()
  }

  private static func confine() {
    sheen_close_from(4)
    _ = fcntl(socket.raw, F_SETFD, FD_CLOEXEC)
    for (resource, most) in [(RLIMIT_CORE, 0), (RLIMIT_DATA, memoryLimit)] {
      var limit: rlimit = rlimit(rlim_cur: most, rlim_max: most)
      setrlimit(Int32(resource.rawValue), &limit)
    }
    // The main thread may be stuck in the plugin, so another one notices that sheen has gone.
    let watched: Descriptor = Descriptor(fcntl(socket.raw, F_DUPFD_CLOEXEC, 200), name: socket.name)
    startThread {
      watched.wait(for: 0)
      leave()
    }
  }

  /// Takes along whatever the plugin started.
  private static func leave() -> Never {
    kill(0, SIGKILL)
    _exit(0)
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
    var answer: WireWriter = WireWriter()
    do {
      answer.put(ReplyStatus.success.rawValue)
      try body(&answer)
      guard answer.bytes.count <= Recorder.sizeLimit else { throw StyleError("the scene is over 16 MB") }
    } catch {
      answer = WireWriter()
      if let refusal = error as? InputError {
        answer.put(ReplyStatus.refusal.rawValue, refusal.cause, refusal.fix)
      } else {
        answer.put(ReplyStatus.failure.rawValue, "\(error)")
      }
    }
    fflush(nil)
    try? socket.send(all: answer.message)
  }
}
