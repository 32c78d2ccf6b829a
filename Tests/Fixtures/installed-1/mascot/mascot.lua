return {
  api = 1,
  name = "mascot",
  summary = "retro, with a picture that rides on it",
  options = {
    { name = "picture", type = "picture", default = "snail.gif", summary = "The rider" },
    { name = "color", type = "color", default = "#34c759", summary = "The bar" },
  },
  base = "retro",
  height = 72,
  rows = 4,
  draw = function(canvas, frame, options)
    local rider, bar = options.picture, frame.cell_height or frame.height / 3
    local height = math.max(0, frame.height - bar)
    local width = math.min(frame.width, height * rider.width / math.max(1, rider.height))
    local place = frame.value or frame:swing(2.25)
    local plays = math.ceil(4.5 / math.max(0.1, rider.duration))
    local time = frame.outcome == "running" and frame:phase(4.5) * plays * rider.duration or 0
    canvas:style("retro", { color = options.color }, 0, height, frame.width, bar)
    canvas:picture(rider, (frame.width - width) * place, 0, width, height, { time = time, crisp = rider.height < 64 })
  end,
}
