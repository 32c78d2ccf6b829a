-- Uses all of script API 1. It is frozen: every later release must draw the same scene from it.
return {
  api = 1,
  name = "everything",
  summary = "All of script API 1",
  options = {
    { name = "line-width", type = "number", default = 2, min = 0, max = 9 },
    { name = "count", type = "integer", default = 3 },
    { name = "bold", type = "flag", default = true },
    { name = "color", type = "color", default = "teal" },
    { name = "colors", type = "colors", default = { "red", "#00f" } },
    { name = "period", type = "duration", default = "2s" },
    { name = "cap", type = "choice", default = "round", choices = { "butt", "round" } },
    { name = "words", type = "text", default = "a\"b" },
    { name = "shape", type = "shape", default = "M0 0h10v10z" },
    { name = "art", type = "picture", default = "" },
  },
  width = 240,
  describe = function(options)
    return { height = 48, rows = 2, period = options.period, outro = 0.5, error = options.count == 7 and "seven is unlucky" or nil }
  end,
  draw = function(canvas, frame, options)
    if options.count == 8 then canvas:fail("eight cannot be drawn") end
    canvas:move_to(0, 0):line_to(10, 20 * frame.value):curve_to(20, 0, 30, 0, 40, 10):arc(50, 10, 5, 0, frame:phase(2)):close_path()
    local box, length = canvas:bounds(), canvas:length()
    canvas:trim(0.1, 0.9):stroke(frame:ink(options.color), { width = options.line_width, cap = options.cap, join = "bevel" })
    local oval = canvas:ellipse(box.width, 0, length / 10, 10):take_path()
    canvas:set_linear(0, 0, 99, 0, options.colors):rect(60, 0, 10, 10, 2):morph(oval, frame:swing(3)):fill(nil, "evenodd")
    canvas:set_radial(5, 5, 9, { { 0, "gold" }, { 0.8, sheen.rgb(0, 1, 0):opacity(0.5) } })
    canvas:add_path_data("M0 0h4v4z"):add_path(options.shape):fit(0, 20, 20, 20):transform_path({ x = options.count }):fill()
    canvas:begin_group({ x = 100, scale = 2, rotate = 0.1, opacity = 0.5, blur = 1 }):rect(0, 0, 8, 8):clip()
    canvas:begin_mask():ellipse(0, 0, 9, 9):fill("white"):end_group()
    canvas:set_color(sheen.color("hsl(30 100% 50%)"):mix("black", 0.25)):shape(options.shape):end_group()
    canvas:text(options.words .. frame.percent .. frame.outcome, 120, 0, 8, 16, "gray", options.bold)
    canvas:write("", 0, 0, { size = 9, family = "serif", weight = 700, italic = true }, "black", "center")
    canvas:picture(options.art, canvas:measure("", 9).width, 0, 9, 9, { time = frame.time, opacity = 0.5, crisp = true })
    canvas:pixels({ "red", "blue" }, 2, 200, 20, 20, 10)
    canvas:style("line", { color = options.color, thickness = 12 }, 0, 40, frame.width * (1 - frame:outro(1)), 8)
  end,
}
