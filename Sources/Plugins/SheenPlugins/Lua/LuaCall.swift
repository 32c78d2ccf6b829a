internal import CSheenLua
import SheenKit
import SheenSystem

/// One call from a script to the host. It is good only until it has been answered.
final class LuaCall {
  let name: String
  /// The argument that was asked for last, which an error is then about.
  private(set) var lastRead: Int?
  private let arguments: [LuaValue]
  private let state: OpaquePointer

  init(name: String, arguments: [LuaValue], state: OpaquePointer) {
    self.name = name
    self.arguments = arguments
    self.state = state
  }

  var count: Int { arguments.count }

  subscript(index: Int) -> LuaValue {
    lastRead = index
    return index < arguments.count ? arguments[index] : .none
  }

  /// As in `comet.lua:12: `.
  var place: String {
    var text = [CChar](repeating: 0, count: Int(SHEEN_LUA_PLACE_SIZE))
    sheen_lua_place(state, &text)
    return String(plugin: text, limit: text.count)
  }
}

/// The mistakes that do not stop a script, such as a key that is misspelt. Each is one sentence, with its line.
final class Slips: Sendable {
  private static let limit: Int = 20

  private let found: Monitor<[String]> = .init([])

  var all: [String] { found.with { $0 } }

  func add(_ slips: [String]) {
    found.with { found in
      for slip in slips where found.count < Self.limit && !found.contains(slip) { found.append(slip) }
    }
  }

  /// Notes the keys of a table that are none of those `known`.
  func check(_ table: LuaValue, against known: [String], place: (_ key: String) -> String) {
    add(table.keys.filter { !known.contains($0) }.map { place($0) + "\(UnknownNameError("key", $0, among: known))" })
  }
}
