/* Frozen, with the header beside it: every later sheen must load this and draw the same scene. Never edit either.
 * It takes every type of option and calls every canvas function. */
#include "sheen_plugin.h"

#define OPTIONS(OPTION)                                              \
  OPTION(NUMBER, line_width, "2.5", "A number", .maximum = 9)        \
  OPTION(INTEGER, count, "3", "An integer", .minimum = 1, .maximum = 9) \
  OPTION(FLAG, bold, "true", "A flag")                               \
  OPTION(COLOR, color, "teal", "A colour")                           \
  OPTION(COLORS, colors, "red,gold,blue", "Colours")                 \
  OPTION(DURATION, period, "2s", "A duration")                       \
  OPTION(CHOICE, cap, "round", "A choice", .choices = "butt,round")  \
  OPTION(TEXT, text, "ok", "A text")                                 \
  OPTION(SHAPE, shape, "M150 4l12 16h-24z", "A shape")
#define NO_OPTIONS(OPTION)

SHEEN_STYLE(everything, "everything", "All of the ABI", OPTIONS)
SHEEN_STYLE(second, "retro", "A second style, under a built-in's name", NO_OPTIONS)
SHEEN_PLUGIN(&everything, &second)

static void everything_describe(SheenDescription *description, double line_width, int64_t count, bool bold,
                                SheenColor color, SheenColorList colors, double period, int32_t cap, const char *text,
                                const SheenShape *shape) {
  description->width = 240;
  description->period = period;
  description->outro = 0.5;
  if (count == 7) description->error = "seven is unlucky";
}

static void everything_draw(SheenCanvas *c, const SheenFrame *frame, double line_width, int64_t count, bool bold,
                            SheenColor color, SheenColorList colors, double period, int32_t cap, const char *text,
                            const SheenShape *shape) {
  SheenStop stops[] = {{0, colors.colors[0]}, {1, colors.colors[colors.count - 1]}};
  if (count == 8) c->fail(c, "eight cannot be drawn");
  c->set_color(c, color);
  c->move_to(c, 2, 20);
  c->line_to(c, 10, 4);
  c->curve_to(c, 20, 4, 20, 20, 30, 20);
  c->arc(c, 40, 12, 8, 3, 3);
  c->trim(c, 0, frame->value);
  c->stroke(c, (SheenPen){line_width, cap, SHEEN_JOIN_BEVEL, 0});

  c->ellipse(c, 0, 0, 10, 10);
  c->fit(c, (SheenRect){54, 2, 20, 20});
  SheenRect box = c->bounds(c);
  double length = c->length(c);
  SheenPath circle = c->take_path(c);
  c->set_radial(c, box.x + 10, box.y + 10, round(length / 6), stops, 2);
  c->add_path(c, circle);
  c->fill(c, SHEEN_NONZERO);
  c->add_path_data(c, "M54 2h20v20h-20z");
  c->morph(c, circle, 1);
  c->close_path(c);
  c->transform_path(c, (SheenTransform){1, 0, 0, 1, 22, 0});
  c->set_linear(c, 76, 0, 96, 0, stops, 2);
  c->fill(c, SHEEN_EVENODD);

  c->begin_group(c, (SheenTransform){1, 0, 0, 1, 100, 0}, 0.5 + sheen_phase(frame, period) / 2, 1);
  c->rect(c, 0, 0, 30, 24, 6);
  c->clip(c, SHEEN_NONZERO);
  c->begin_mask(c);
  c->rect(c, 0, 0, 30, 6.0 * (double)count, 0);
  c->fill(c, SHEEN_NONZERO);
  c->end(c);
  c->rect(c, 2, 2, 40, 20, 0);
  c->fill(c, SHEEN_NONZERO);
  c->end(c);
  c->shape(c, shape);
  c->text(c, text, (SheenRect){170, 0, 12, 24}, color, bold);
}

static void second_describe(SheenDescription *description) { description->shows_value = false; }

static void second_draw(SheenCanvas *canvas, const SheenFrame *frame) {}
