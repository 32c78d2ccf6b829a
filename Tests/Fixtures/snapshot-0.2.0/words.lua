-- Text on the grid, in several scripts.
return {
  name = "words",
  summary = "Text on the grid",
  width = 320,
  height = 40,
  draw = function(canvas, frame)
    canvas:text("a<b हिन्दी | 日本 🎉 ⣿█ \u{1112}\u{1161}\u{11AB} end", 0, 0, 10, 20, "teal")
  end,
}
