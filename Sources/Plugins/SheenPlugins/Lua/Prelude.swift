/// The Lua that runs before a script, in each fresh state. It takes away all that could reach outside or differ from one
/// state to the next, and gives the script its objects.
let luaPrelude: String = #"""
  local host, script, request = ...
  local type, raw_next, raw_tostring, raw_format = type, next, tostring, string.format
  local raw_setmetatable, raw_seed, rawget, error = setmetatable, math.randomseed, rawget, error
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
  local ranks = { number = 1, string = 2, boolean = 3 }
  local function precedes(a, b)
    local kind, other = ranks[type(a)], ranks[type(b)]
    if not (kind and other) then error("a table whose keys are tables or functions has no order", 0) end
    if kind ~= other then return kind < other end
    if kind == ranks.boolean then return b and not a end
    return a < b
  end

  function next(map, after)
    local least
    for key in raw_next, map do
      if (after == nil or precedes(after, key)) and (least == nil or precedes(key, least)) then least = key end
    end
    if least ~= nil then return least, rawget(map, least) end
    return nil
  end

  function pairs(map)
    local meta = getmetatable(map)
    if type(meta) == "table" and meta.__pairs then return meta.__pairs(map) end
    local keys, index = {}, 0
    for key in raw_next, map do keys[#keys + 1] = key end
    sort(keys, precedes)
    return function()
      repeat index = index + 1 until keys[index] == nil or rawget(map, keys[index]) ~= nil
      if keys[index] ~= nil then return keys[index], rawget(map, keys[index]) end
    end
  end

  -- Addresses differ too.
  local function has_address(value)
    local meta = getmetatable(value)
    return value ~= nil and not ranks[type(value)] and not (type(meta) == "table" and meta.__tostring)
  end
  function tostring(value) return has_address(value) and type(value) or raw_tostring(value) end
  local tostring = tostring

  function string.format(pattern, ...)
    if pattern:gsub("%%%%", ""):find("%%[-%d]*p") then error("%p is not allowed", 0) end
    local values = table.pack(...)
    for index = 1, values.n do
      if has_address(values[index]) then values[index] = type(values[index]) end
    end
    return raw_format(pattern, table.unpack(values, 1, values.n))
  end

  function setmetatable(object, meta)
    if type(meta) == "table" and (rawget(meta, "__gc") or rawget(meta, "__mode")) then error("__gc and __mode are not allowed", 0) end
    return raw_setmetatable(object, meta)
  end

  function math.randomseed(seed, more) return raw_seed(seed or 0, more or 0) end
  raw_seed(0, 0)

  function print(...)
    local words = table.pack(...)
    for index = 1, words.n do words[index] = tostring(words[index]) end
    host("print", table.concat(words, "\t"))
  end

  local Color = {}
  Color.__index = Color
  local function rgb(red, green, blue, alpha)
    return raw_setmetatable({ red = red, green = green, blue = blue, alpha = alpha or 1 }, Color)
  end
  local function color(given) return rgb(host("color", given)) end
  function Color:opacity(factor) return rgb(self.red, self.green, self.blue, self.alpha * factor) end
  function Color:mix(other, amount)
    other = color(other)
    local function mix(name) return self[name] + (other[name] - self[name]) * amount end
    return rgb(mix("red"), mix("green"), mix("blue"), mix("alpha"))
  end
  sheen = { color = color, rgb = rgb }

  local Frame = {}
  Frame.__index = Frame
  function Frame:phase(period) return period > 0 and math.floor(self.time / period * 2 ^ 24 + 0.5) / 2 ^ 24 % 1 or 0 end
  function Frame:swing(period) return (1 - math.cos(2 * math.pi * self:phase(period))) / 2 end
  function Frame:outro(duration)
    if self.outcome == "running" then return 0 end
    return self.time_since_outcome >= duration and 1 or self.time_since_outcome / duration
  end
  function Frame:ink(given) return color(given):mix("#ff3b30", self.outcome == "failed" and self:outro(0.25) or 0) end

  local function box(x, y, width, height) return { x = x, y = y, width = width, height = height } end
  local results = { bounds = box, measure = box, length = function(length) return length end }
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
    if value.red then raw_setmetatable(value, Color) end
    for _, item in ipairs(value) do adopt(item) end
  end
  for _, value in raw_next, options or {} do adopt(value) end

  local returned = script()
  if type(returned) ~= "table" then error("it must return a style, as in: return { name = 'mine', draw = function ... end }", 0) end
  local styles = returned[1] and returned or { returned }
  if not number then
    for _, style in ipairs(styles) do
      if type(style) ~= "table" or type(style.draw) ~= "function" then error("each style needs a function called draw", 0) end
      host("declare", style)
    end
  elseif frame then
    styles[number].draw(canvas, raw_setmetatable(frame, Frame), options)
  else
    host("describe", styles[number], styles[number].describe and styles[number].describe(options))
  end
  """#
