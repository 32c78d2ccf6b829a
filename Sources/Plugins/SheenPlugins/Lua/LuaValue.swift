internal import CSheenLua
import SheenKit

/// A value on its way between a script and the host.
enum LuaValue: Sendable {
  case none
  case flag(Bool)
  case number(Double)
  case integer(Int)
  case text(String)
  /// A table's list, and its entries whose keys are text.
  case table([LuaValue], [String: LuaValue])
  case other(type: String)

  private static let depthLimit: Int = 6
  /// The most values in one argument, however often a table holds itself.
  private static let countLimit: Int = 1 << 20

  static func record(_ fields: [String: LuaValue]) -> LuaValue { .table([], fields) }

  /// It makes no call that can raise a Lua error.
  init(in state: OpaquePointer, at index: Int32) throws(PluginFault) {
    var budget = Self.countLimit
    try self.init(in: state, at: index, depth: 0, budget: &budget)
  }

  private init(in state: OpaquePointer, at index: Int32, depth: Int, budget: inout Int) throws(PluginFault) {
    budget -= 1
    guard budget > 0 else { throw .reported("a table is too large") }
    switch lua_type(state, index) {
    case LUA_TNIL, LUA_TNONE: self = .none
    case LUA_TBOOLEAN: self = .flag(lua_toboolean(state, index) != 0)
    case LUA_TNUMBER: self = .number(lua_tonumberx(state, index, nil))
    case LUA_TSTRING: self = .text(String(plugin: lua_tolstring(state, index, nil), limit: Recorder.sizeLimit))
    case LUA_TTABLE where depth < Self.depthLimit && lua_checkstack(state, 3) != 0:
      let table = lua_absindex(state, index)
      var list: [Int: LuaValue] = [:]
      var fields: [String: LuaValue] = [:]
      lua_pushnil(state)
      while lua_next(state, table) != 0 {
        let value = try LuaValue(in: state, at: -1, depth: depth + 1, budget: &budget)
        if lua_isinteger(state, -2) != 0 { list[Int(lua_tointegerx(state, -2, nil))] = value }
        if lua_type(state, -2) == LUA_TSTRING {
          fields[String(plugin: lua_tolstring(state, -2, nil), limit: 256)] = value
        }
        lua_settop(state, -2)
      }
      self = .table((1...).lazy.map { list[$0] }.prefix { $0 != nil }.compactMap { $0 }, fields)
    case let type: self = .other(type: String(cString: lua_typename(state, type)))
    }
  }

  subscript(key: String) -> LuaValue { if case .table(_, let fields) = self { fields[key] ?? .none } else { .none } }

  /// Those that are text, in order.
  var keys: [String] { if case .table(_, let fields) = self { fields.keys.sorted() } else { [] } }

  /// Nil for Lua's nil.
  var given: LuaValue? { if case .none = self { nil } else { self } }

  var isTrue: Bool { if case .flag(let flag) = self { flag } else { given != nil } }

  func number() throws(PluginFault) -> Double {
    guard case .number(let number) = self else { throw mismatch("a number") }
    guard number.isFinite else { throw .reported("a number is \(number); look for a division by zero") }
    return number
  }

  func text() throws(PluginFault) -> String {
    switch self {
    case .text(let text): return text
    case .number(let number): return number.spelled()
    case .flag(let flag): return String(flag)
    default: throw mismatch("text")
    }
  }

  /// As a user would write it for an option.
  func spelling() throws -> String {
    if self["red"].given != nil { return try color().isCurrent ? "currentColor" : color().description }
    if case .table(let list, _) = self { return try list.map { try $0.spelling() }.joined(separator: ",") }
    return try given?.text() ?? ""
  }

  func list() throws(PluginFault) -> [LuaValue] {
    guard case .table(let list, _) = self else { throw mismatch("a table") }
    return list
  }

  func color() throws -> Color {
    if case .text(let text) = self { return try Color(parsing: text) }
    guard self["red"].given != nil else { throw mismatch("a colour") }
    return try Color(
      red: self["red"].number(), green: self["green"].number(), blue: self["blue"].number(),
      alpha: self["alpha"].given?.number() ?? 1)
  }

  /// Nil is the first case.
  func choice<Choice: CaseIterable & RawRepresentable<String> & Equatable>(_ kind: String) throws -> Choice {
    try given.map { try Spelling.choice($0.text(), kind: kind) } ?? Choice(code: 0)
  }

  func mismatch(_ wanted: String) -> PluginFault {
    let found =
      switch self {
      case .none: "nil"
      case .flag(let flag): String(flag)
      case .number, .integer: "a number"
      case .text: "text"
      case .table: "another table"
      case .other(let type): "a \(type)"
      }
    return .reported("\(wanted) is needed, not \(found)")
  }

  /// Source text that gives the value. Users' text goes as numbered bytes, so it stays text.
  var literal: String {
    switch self {
    case .none, .other: "nil"
    case .flag(let flag): String(flag)
    case .number(let number): number.isFinite ? String(number) : "0/0"
    case .integer(let number): String(number)
    case .text(let text):
      "\"" + text.utf8.map { $0 | 0x20 >= 0x61 && $0 | 0x20 <= 0x7A ? String(Unicode.Scalar($0)) : "\\\($0)" }.joined()
        + "\""
    case .table(let list, let fields):
      "{" + (list.map(\.literal) + fields.map { "[\(LuaValue.text($0).literal)]=\($1.literal)" }).joined(separator: ",")
        + "}"
    }
  }
}

extension Color {
  /// As a script is given it.
  var channels: [Double] { [red, green, blue, alpha] }
}
