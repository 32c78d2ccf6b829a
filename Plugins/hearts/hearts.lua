local HEART = "M12 21C5 15 2 12 2 8a5 5 0 0 1 10-1a5 5 0 0 1 10 1c0 4-3 7-10 13z"
local PERIOD = 1.2

-- How full heart `index` is, from 0 to 1. With no value, one full heart wanders along the row.
local function fullness(frame, index, count)
  if frame.value then return math.max(0, math.min(1, frame.value * count - index)) end
  if frame.outcome ~= "running" then return 1 end
  return math.max(0, 1 - math.abs(frame:swing(2 * PERIOD) * (count - 1) - index))
end

return {
  api = 1,
  name = "hearts",
  summary = "A row of hearts, as in a game; the newest beats",
  options = {
    { name = "color", type = "color", default = "#ff4f8b", summary = "A full heart" },
    { name = "count", type = "integer", default = 10, min = 1, max = 50, summary = "How many" },
  },
  describe = function(options)
    return { width = 32 * options.count, height = 32, keeps_aspect = true, period = 2 * PERIOD, outro = 0.25 }
  end,
  draw = function(canvas, frame, options)
    local ink = options.color:mix("#7c7c82", frame.outcome == "failed" and frame:outro(0.25) or 0)
    local pitch = frame.width / options.count
    for index = 0, options.count - 1 do
      local full = fullness(frame, index, options.count)
      if frame.cell_width then
        local glyph, color = full >= 0.5 and "♥" or "♡", full > 0 and ink or "#7c7c82"
        canvas:text(glyph, index * pitch, 0, frame.cell_width, frame.cell_height, color)
      else
        local beats = full > 0 and full < 1 and frame.outcome == "running"
        local side = math.min(pitch, frame.height) * (0.8 + (beats and 0.15 * frame:swing(PERIOD / 2) or 0))
        local left, top = (index + 0.5) * pitch - side / 2, (frame.height - side) / 2
        local heart = canvas:add_path_data(HEART):fit(left, top, side, side):take_path()
        canvas:add_path(heart):fill(canvas:track())
        canvas:begin_group():rect(left, top, side * full, side):clip()
        canvas:set_linear(0, top, 0, top + side, { ink:mix("white", 0.3), ink }):add_path(heart):fill()
        canvas:end_group()
      end
    end
  end,
}
