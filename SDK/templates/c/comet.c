#include <sheen_plugin.h>

/* Each option becomes a parameter of the two functions below, and a key for --set. */
#define OPTIONS(OPTION)                                   \
  OPTION(COLOR, head, "#22d3ee", "The comet's head")      \
  OPTION(COLOR, tail, "#7c3aed", "The far end of its tail") \
  OPTION(DURATION, pulse, "1.6s", "One throb of its glow", .minimum = 0.1, .maximum = 60)

SHEEN_STYLE(style, "comet", "A comet with a glowing head", OPTIONS)
SHEEN_PLUGIN(&style)

static void style_describe(SheenDescription *description, SheenColor head, SheenColor tail, double pulse) {
  description->period = 2 * pulse;
  description->outro = 0.25;
}

static void style_draw(SheenCanvas *canvas, const SheenFrame *frame, SheenColor head, SheenColor tail, double pulse) {
  double width = frame->width, height = frame->height;
  /* color_at, track and ink give it the options that all styles have: colors, track, success and failure. */
  head = canvas->ink(canvas, canvas->color_at(canvas, head, 1), sheen_hex(0x34C759, 1));
  tail = canvas->ink(canvas, canvas->color_at(canvas, tail, 0), sheen_hex(0x34C759, 1));

  /* With no value, the comet flies to and fro. */
  double swing = sheen_swing(frame, 2 * pulse);
  double start = frame->has_value ? 0 : width * 0.7 * swing;
  double end = frame->has_value ? width * frame->value : start + width * 0.3;

  /* Text cells cannot show thin or round things, so there the bar is a full row with square ends. */
  bool is_text = frame->cell_width > 0;
  double thickness = is_text ? height : height * 0.4, top = (height - thickness) / 2, radius = is_text ? 0 : thickness;
  canvas->rect(canvas, 0, top, width, thickness, radius);
  canvas->set_color(canvas, canvas->track(canvas, sheen_hex(0x7C7C82, is_text ? 1 : 0.3)));
  canvas->fill(canvas, SHEEN_NONZERO);

  double glow = frame->outcome == SHEEN_RUNNING ? 0.5 + 0.4 * sheen_swing(frame, pulse) : 0;
  SheenStop stops[] = {{0, tail}, {0.85, head}, {1, sheen_mix(head, sheen_hex(0xFFFFFF, 1), glow)}};
  canvas->set_linear(canvas, start, 0, end, 0, stops, 3);
  canvas->begin_group(canvas, SHEEN_IDENTITY, is_text ? 0 : glow, height * 0.14);
  canvas->rect(canvas, start, top, end - start, thickness, radius);
  canvas->fill(canvas, SHEEN_NONZERO);
  canvas->end(canvas);
  canvas->rect(canvas, start, top, end - start, thickness, radius);
  canvas->fill(canvas, SHEEN_NONZERO);
}
