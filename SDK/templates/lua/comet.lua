return {
  api = 1,
  name = "comet",
  summary = "A comet with a glowing head",
  -- Each option is a key for --set, and a field of `options` below.
  options = {
    { name = "head", type = "color", default = "#22d3ee", summary = "The comet's head" },
    { name = "tail", type = "color", default = "#7c3aed", summary = "The far end of its tail" },
    { name = "pulse", type = "duration", default = "1.6s", min = 0.1, max = 60, summary = "One throb of its glow" },
  },
  describe = function(options) return { period = 2 * options.pulse, outro = 0.25 } end,

  ---@param canvas Canvas
  ---@param frame Frame
  draw = function(canvas, frame, options)
    -- color_at, track and ink give it the options that all styles have: colors, track, success and failure.
    local head = canvas:ink(canvas:color_at(options.head, 1), "#34c759")
    local tail = canvas:ink(canvas:color_at(options.tail, 0), "#34c759")

    -- With no value, the comet flies to and fro.
    local left = frame.value and 0 or frame.width * 0.7 * frame:swing(2 * options.pulse)
    local length = frame.width * (frame.value or 0.3)

    -- Text cells cannot show thin or round things, so there the bar is a full row with square ends.
    local is_text = frame.cell_width ~= nil
    local thickness = is_text and frame.height or frame.height * 0.4
    local top, radius = (frame.height - thickness) / 2, is_text and 0 or thickness
    canvas:rect(0, top, frame.width, thickness, radius):fill(canvas:track())

    local glow = frame.outcome == "running" and 0.5 + 0.4 * frame:swing(options.pulse) or 0
    canvas:set_linear(left, 0, left + length, 0, { { 0, tail }, { 0.85, head }, { 1, head:mix("white", glow) } })
    canvas:begin_group({ opacity = is_text and 0 or glow, blur = frame.height * 0.14 })
    canvas:rect(left, top, length, thickness, radius):fill()
    canvas:end_group()
    canvas:rect(left, top, length, thickness, radius):fill()
  end,
}
