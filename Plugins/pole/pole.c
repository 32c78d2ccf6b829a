#include <sheen_plugin.h>

#define POLE_OPTIONS(OPTION)                                                                  \
  OPTION(COLORS, colors, "#e5303a,#f5f5f7,#1f62d6,#f5f5f7", "The stripes, in order")          \
  OPTION(COLOR, track, "#8e8e934d", "The part that is left; in text cells it is made opaque") \
  OPTION(NUMBER, stripe, "0.7", "A stripe's width, in bar heights", .minimum = 0.2, .maximum = 10) \
  OPTION(DURATION, turn, "1.6s", "Time for the pole to turn once", .minimum = 0.1, .maximum = 60)

SHEEN_STYLE(pole, "pole", "A barber's pole that turns as it grows", POLE_OPTIONS)
SHEEN_PLUGIN(&pole)

static const double OUTRO = 0.25;

static void pole_describe(SheenDescription *description, SheenColorList colors, SheenColor track, double stripe,
                          double turn) {
  description->period = turn;
  description->outro = OUTRO;
}

/* Light from above, which makes flat stripes read as a cylinder. */
static void shade(SheenCanvas *canvas, double width, double height) {
  SheenStop stops[] = {{0, sheen_hex(0, 0.18)},        {0.12, sheen_hex(0xFFFFFF, 0.1)}, {0.28, sheen_hex(0xFFFFFF, 0.55)},
                       {0.5, sheen_hex(0xFFFFFF, 0)}, {0.51, sheen_hex(0, 0)},           {1, sheen_hex(0, 0.42)}};
  canvas->set_linear(canvas, 0, 0, 0, height, stops, 6);
  canvas->rect(canvas, 0, 0, width, height, 0);
  canvas->fill(canvas, SHEEN_NONZERO);
}

static void pole_draw(SheenCanvas *canvas, const SheenFrame *frame, SheenColorList colors, SheenColor track,
                      double stripe, double turn) {
  bool is_text = frame->cell_width > 0;
  double height = frame->height, radius = is_text ? 0 : height / 2;
  double filled = frame->width * (frame->has_value ? frame->value : 1);
  double failure = frame->outcome == SHEEN_FAILED ? sheen_outro(frame, OUTRO) : 0;
  if (is_text) track.alpha = 1;
  canvas->rect(canvas, 0, 0, frame->width, height, radius);
  canvas->set_color(canvas, sheen_mix(track, sheen_hex(0xFF3B30, track.alpha), 0.3 * failure));
  canvas->fill(canvas, SHEEN_NONZERO);

  canvas->begin_group(canvas, SHEEN_IDENTITY, frame->has_value || is_text ? 1 : 0.6, 0);
  canvas->rect(canvas, 0, 0, frame->width, height, radius);
  canvas->clip(canvas, SHEEN_NONZERO);
  canvas->begin_group(canvas, SHEEN_IDENTITY, 1, 0);
  canvas->rect(canvas, -height, 0, filled + height, height, radius);
  canvas->clip(canvas, SHEEN_NONZERO);
  double width = fmax(stripe * height, is_text ? 2 * frame->cell_width : 2), lap = width * (double)colors.count;
  double x = lap * sheen_phase(frame, turn) - lap * (1 + ceil(height / lap));
  /* Each stripe reaches under the next, so that no seam shows between them. */
  for (size_t index = 0; x < filled; index++, x += width) {
    SheenColor color = colors.colors[index % colors.count];
    canvas->set_color(canvas, sheen_mix(color, sheen_hex(index % 2 ? 0x7A1712 : 0xFF3B30, 1), failure));
    canvas->move_to(canvas, x, height);
    canvas->line_to(canvas, x + height, 0);
    canvas->line_to(canvas, x + height + width + 1, 0);
    canvas->line_to(canvas, x + width + 1, height);
    canvas->fill(canvas, SHEEN_NONZERO);
  }
  if (!is_text) shade(canvas, filled, height);
  canvas->end(canvas);
  canvas->end(canvas);
}
