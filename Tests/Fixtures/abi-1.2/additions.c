/* Uses all that ABI 1.2 added. It is frozen, with the header beside it. */
#include "sheen_plugin.h"

#define OPTIONS(OPTION)
SHEEN_STYLE(additions, "additions", "All that is new in 1.2", OPTIONS)
SHEEN_PLUGIN(&additions)

static void additions_describe(SheenDescription *description) {
  description->width = 200;
  description->height = 60;
}

static void additions_draw(SheenCanvas *canvas, const SheenFrame *frame) {
  if (!SHEEN_HAS(canvas, ink) || !SHEEN_HAS(frame, is_on_dark)) return canvas->fail(canvas, "the host is too old");
  SheenColor blue = sheen_hex(0x0000FF, 1), green = sheen_hex(0x00FF00, 1);
  canvas->circle(canvas, 0, 0, 10);
  canvas->transform_path(canvas, sheen_scale(2, 1, 20, 10));
  canvas->set_color(canvas, canvas->ink(canvas, canvas->color_at(canvas, blue, 1), green));
  canvas->fill(canvas, SHEEN_NONZERO);

  canvas->move_to(canvas, 0, 30);
  canvas->line_to(canvas, 200, 30);
  canvas->dash(canvas, 10, 5, 3);
  canvas->set_color(canvas, canvas->track(canvas, blue));
  canvas->stroke(canvas, (SheenPen){.width = 4});

  canvas->rect(canvas, 0, 40, 100 * canvas->ease(canvas, "ease-in", 0.5), 20 * canvas->noise(canvas, 1.3, 4, 7), 0);
  canvas->fill(canvas, SHEEN_NONZERO);
  canvas->set_letter_spacing(canvas, 6);
  canvas->write(canvas, "AVA", 200, 20, (SheenFont){.size = 20}, blue, SHEEN_RIGHT);
}
