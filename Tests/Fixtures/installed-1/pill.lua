local PERIOD = 2

-- The percent, and the label if there is room for both.
local function caption(canvas, frame, color)
  local font = { size = frame.height * 0.5, weight = 600 }
  local baseline, margin = frame.height * 0.675, frame.cell_width or frame.height / 2
  local status = frame.outcome == "failed" and "failed" or frame.percent and frame.percent .. "%" or ""
  local needed = canvas:measure(frame.label .. " " .. status, font).width + 2 * margin
  if needed <= frame.width then canvas:write(frame.label, margin, baseline, font, color) end
  canvas:write(status, frame.width - margin, baseline, font, color, "right")
end

return {
  api = 1,
  name = "pill",
  summary = "A pill with the label and the percent inside it",
  options = {
    { name = "colors", type = "colors", default = "#5b5bf0,#b53fe0", summary = "The fill, from left to right" },
    { name = "track", type = "color", default = "#3a3a44", summary = "What is left" },
  },
  height = 36,
  period = PERIOD,
  outro = 0.25,
  draw = function(canvas, frame, options)
    local radius = frame.cell_width and 0 or frame.height
    local left = frame.value and 0 or frame.width * 0.7 * frame:swing(PERIOD)
    local colors = {}
    for index, color in ipairs(options.colors) do colors[index] = frame:ink(color) end

    canvas:begin_group():rect(0, 0, frame.width, frame.height, radius):clip()
    canvas:rect(0, 0, frame.width, frame.height):fill(options.track)
    canvas:set_linear(0, 0, frame.width, 0, colors)
    canvas:rect(left, 0, frame.width * (frame.value or 0.3), frame.height):fill()
    caption(canvas, frame, "white")
    canvas:end_group()
  end,
}
