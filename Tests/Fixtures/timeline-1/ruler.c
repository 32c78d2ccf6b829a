/* Draws a box as wide as the value, out of 1000. For an unknown value it is 5000 wide. */
#include "../abi-1.0/sheen_plugin.h"

#define NO_OPTIONS(OPTION)
SHEEN_STYLE(ruler, "ruler", "Shows the value", NO_OPTIONS)
SHEEN_PLUGIN(&ruler)

static void ruler_describe(SheenDescription *description) {}

static void ruler_draw(SheenCanvas *canvas, const SheenFrame *frame) {
  canvas->rect(canvas, 0, 0, frame->has_value ? 1000 * frame->value + 0.001 : 5000, 1, 0);
  canvas->fill(canvas, SHEEN_NONZERO);
}
