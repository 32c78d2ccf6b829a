internal import CSheenLua
import SheenKit
import SheenSystem

/// A compiled script. Each run has a state of its own, so none can leave anything for the next.
struct LuaProgram: Sendable {
  /// Answers a call with numbers.
  typealias Answer = (LuaCall) throws -> [Double]

  private static let sizeLimit: Int = 4 << 20
  private static let prelude: Result<[UInt8], any Error> = .init { try compile(Array(luaPrelude.utf8), name: "=sheen") }

  private let code: [UInt8]
  private let source: [UInt8]
  private let fileName: String

  init(path: String) throws {
    let bytes = try Descriptor.contents(of: path, limit: Self.sizeLimit)
    guard bytes.count <= Self.sizeLimit else { throw PluginFault.badScript(reason: "it is over 4 MiB") }
    let text = bytes.trimmingPrefix("\u{FEFF}".utf8)
    // As Lua itself does, it passes over a first line such as `#!/usr/bin/lua`.
    source = Array(text.first == UInt8(ascii: "#") ? text.drop { $0 != .lineFeed } : text)
    fileName = path.filePart
    do { code = try Self.compile(source, name: "@" + fileName) } catch {
      throw PluginFault.badScript(reason: "\(error)")
    }
  }

  /// Where a key is first set, as `LuaCall.place` has it. A table does not know its line, so this goes by the text.
  func place(ofKey key: String) -> String {
    let lines = source.split(separator: .lineFeed, omittingEmptySubsequences: false)
    let index = lines.firstIndex { $0.filter { !$0.isBlank }.firstRange(of: Array((key + "=").utf8)) != nil }
    return fileName + (index.map { ":\($0 + 1)" } ?? "") + ": "
  }

  /// `request` is what the prelude takes: nothing, to list the styles; a style's number and options, to describe it; and
  /// a frame too, to draw it.
  func run(_ request: [LuaValue], answer: @escaping Answer) throws {
    let session = Session(answer)
    let text = Array(("return " + request.map(\.literal).joined(separator: ",")).utf8)
    let arena = Arena()
    let chunks = try [Self.prelude.get(), code, text].map { Self.chunk($0, in: arena) }
    defer { withExtendedLifetime(arena) {} }
    guard sheen_lua_run(chunks[0], chunks[1], chunks[2], [session.host]) else { throw session.failure }
  }

  private static func compile(_ source: [UInt8], name: String) throws -> [UInt8] {
    let session = Session { _ in [] }
    let arena = Arena()
    guard withExtendedLifetime(arena, { sheen_lua_compile(chunk(source, in: arena), name, [session.host]) }) else {
      throw session.failure
    }
    return session.output
  }

  private static func chunk(_ bytes: [UInt8], in arena: Arena) -> SheenLuaChunk {
    SheenLuaChunk(bytes: UnsafeRawPointer(arena.copy(bytes)).assumingMemoryBound(to: CChar.self), count: bytes.count)
  }
}

/// The host's side of one run.
private final class Session {
  private(set) var output: [UInt8] = []
  private let answer: LuaProgram.Answer
  private let arena: Arena = .init()
  private var complaint: UnsafePointer<CChar>?

  init(_ answer: @escaping LuaProgram.Answer) { self.answer = answer }

  var failure: PluginFault { .reported(String(decoding: output.prefix(1024), as: UTF8.self)) }

  var host: SheenLuaHost {
    SheenLuaHost(
      context: Unmanaged.passUnretained(self).toOpaque(),
      answer: { context, state in state.map(unsafeBitCast(context, to: Session.self).answerCall) ?? 0 },
      complaint: { unsafeBitCast($0, to: Session.self).complaint },
      take: { unsafeBitCast($0, to: Session.self).output += UnsafeRawBufferPointer(start: $1, count: $2) })
  }

  private func answerCall(in state: OpaquePointer) -> Int32 {
    var name = "a call"
    do {
      name = try LuaValue(in: state, at: 1).text()
      let arguments = try stride(from: 2, through: lua_gettop(state), by: 1).map { try LuaValue(in: state, at: $0) }
      let results = try answer(LuaCall(name: name, arguments: arguments, state: state))
      for result in results { lua_pushnumber(state, result) }
      return Int32(results.count)
    } catch {
      complaint = arena.copy(
        ["declare", "describe", "fail"].contains(name) ? "\(error)" : "\(name.trimmingPrefix("sheen.")): \(error)")
      return -1
    }
  }
}
