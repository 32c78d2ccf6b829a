/// The Lua that runs before a script, in each fresh state. It takes away all that could reach outside or differ from one
/// state to the next, and gives the script its objects.
let luaPrelude: String = #"""
  local host, script, request, keys, real_metatable = ...
  local type, raw_next, raw_tostring, raw_format = type, next, tostring, string.format
  local raw_setmetatable, raw_seed, rawget, raw_equal, error = setmetatable, math.randomseed, rawget, rawequal, error
  local pack, unpack, find, gsub = table.pack, table.unpack, string.find, string.gsub
  dofile, loadfile, load, collectgarbage, warn, string.dump = nil

  -- Lua's own sort picks its pivots by the clock. This one is stable.
  local function sort(list, before)
    before = before or function(a, b) return a < b end
    if #list < 2 then return end
    local left, right = table.move(list, 1, #list // 2, 1, {}), table.move(list, #list // 2 + 1, #list, 1, {})
    sort(left, before)
    sort(right, before)
    local l, r = 1, 1
    for index = 1, #left + #right do
      if l > #left or r <= #right and before(right[r], left[l]) then
        list[index], r = right[r], r + 1
      else
        list[index], l = left[l], l + 1
      end
    end
  end
  table.sort = sort

  -- The order of a table's keys differs between states, so they are given in ascending order.
  local walks = raw_setmetatable({}, { __mode = "k" })
  local function step(map, walk)
    repeat walk.at = walk.at + 1 until walk[walk.at] == nil or rawget(map, walk[walk.at]) ~= nil
    if walk[walk.at] ~= nil then return walk[walk.at], rawget(map, walk[walk.at]) end
    return nil
  end
  local function new_walk(...)
    local walk = keys(...)
    walk.at = 0
    return walk
  end

  function next(map, after)
    if after == nil then
      local walk = new_walk(map, nil, true)
      walks[map] = nil
      return step(map, walk)
    end
    local walk = walks[map]
    if not walk or not raw_equal(walk[walk.at], after) then
      walk = new_walk(map, after)
      walks[map] = walk
    end
    return step(map, walk)
  end

  local function metamethod(value, name)
    local meta = real_metatable(value)
    return meta and rawget(meta, name)
  end

  function pairs(map)
    if metamethod(map, "__pairs") then return metamethod(map, "__pairs")(map) end
    local walk = new_walk(map)
    return function() return step(map, walk) end
  end

  -- Addresses differ too.
  local objects = { table = true, ["function"] = true, thread = true }
  local function has_address(value) return objects[type(value)] and not metamethod(value, "__tostring") end
  function tostring(value) return has_address(value) and type(value) or raw_tostring(value) end
  local tostring = tostring

  function string.format(pattern, ...)
    if find(gsub(pattern, "%%%%", ""), "%%[-%d]*p") then error("%p is not allowed", 0) end
    local values = pack(...)
    for index = 1, values.n do
      if has_address(values[index]) then values[index] = type(values[index]) end
    end
    return raw_format(pattern, unpack(values, 1, values.n))
  end

  function setmetatable(object, meta)
    if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode")) then
      error("__gc and __mode are not allowed", 0)
    end
    return raw_setmetatable(object, meta)
  end

  function math.randomseed(seed, more) return raw_seed(seed or 0, more or 0) end
  raw_seed(0, 0)

  function print(...)
    local words = table.pack(...)
    for index = 1, words.n do words[index] = tostring(words[index]) end
    host("sheen.print", table.concat(words, "\t"))
  end

  local Color = {}
  local colors = { __index = Color, __metatable = "color" }
  local function rgb(red, green, blue, alpha)
    return raw_setmetatable({ red = red, green = green, blue = blue, alpha = alpha or 1 }, colors)
  end
  local function color(given) return rgb(host("sheen.color", given)) end
  function Color:opacity(factor) return rgb(self.red, self.green, self.blue, self.alpha * factor) end
  function Color:mix(other, amount)
    other = color(other)
    local function mix(name) return self[name] + (other[name] - self[name]) * amount end
    return rgb(mix("red"), mix("green"), mix("blue"), mix("alpha"))
  end
  sheen = { color = color }
  function sheen.rgb(...)
    local made = rgb(...)
    for _, channel in raw_next, made do
      if type(channel) == "number" and channel > 8 then host("sheen.slip", "rgb: its channels go from 0 to 1, not to 255") end
    end
    return made
  end

  local Frame = {}
  function Frame:phase(period) return period > 0 and math.floor(self.time / period * 2 ^ 24 + 0.5) / 2 ^ 24 % 1 or 0 end
  function Frame:swing(period) return (1 - math.cos(2 * math.pi * self:phase(period))) / 2 end
  function Frame:outro(duration)
    if self.outcome == "running" then return 0 end
    return self.time_since_outcome >= duration and 1 or self.time_since_outcome / duration
  end
  function Frame:ink(given, success) return rgb(host("ink", given, success)) end
  for name, method in raw_next, Frame do
    Frame[name] = function(receiver, argument, more)
      if type(receiver) ~= "table" or argument == nil then
        error("call it with a colon and an argument, as in frame:" .. name .. "(...)", 0)
      end
      return method(receiver, argument, more)
    end
  end

  -- A name that is not there is nil as ever, but the host is told.
  local function watch(object, kind, methods)
    return raw_setmetatable(object, { __index = function(_, key)
      if methods[key] == nil and type(key) == "string" then host("sheen.missing", kind, key) end
      return methods[key]
    end })
  end

  local function box(x, y, width, height) return { x = x, y = y, width = width, height = height } end
  local function same(number) return number end
  local results = { bounds = box, measure = box, length = same, ease = same, noise = same, color_at = rgb, track = rgb, ink = rgb }
  function results.take_path(number) return { path = number } end
  local canvas = raw_setmetatable({}, {
    __index = function(canvas, name)
      canvas[name] = function(receiver, ...)
        if receiver ~= canvas then error("call it with a colon, as in canvas:" .. name .. "(...)", 0) end
        if results[name] then return results[name](host(name, ...)) end
        host(name, ...)
        return canvas
      end
      return canvas[name]
    end,
  })

  local number, options, frame = request()
  local function adopt(value)
    if type(value) ~= "table" then return end
    if value.red then raw_setmetatable(value, colors) end
    for _, item in ipairs(value) do adopt(item) end
  end
  for _, value in raw_next, options or {} do adopt(value) end
  if options then watch(options, "option", {}) end

  local returned = script()
  if type(returned) ~= "table" then error("it must return a style, as in: return { name = 'mine', draw = function ... end }", 0) end
  local styles = returned[1] and returned or { returned }
  if not number then
    for _, style in ipairs(styles) do
      if type(style) ~= "table" or type(style.draw) ~= "function" then error("each style needs a function called draw", 0) end
      host("declare", style)
    end
  elseif frame then
    styles[number].draw(canvas, watch(frame, "field", Frame), options)
  else
    host("describe", styles[number], styles[number].describe and styles[number].describe(options))
  end
  """#
