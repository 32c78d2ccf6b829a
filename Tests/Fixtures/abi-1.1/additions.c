/* Uses all that ABI 1.1 added. It is frozen, with the header beside it. */
#include <stdio.h>

#include "sheen_plugin.h"

#define OPTIONS(OPTION) OPTION(PICTURE, art, "", "Drawn on the left")
SHEEN_STYLE(additions, "additions", "All that is new in 1.1", OPTIONS)
SHEEN_PLUGIN(&additions)

static void additions_describe(SheenDescription *description, const SheenPicture *art) {
  description->width = 300;
  description->height = 40;
  description->period = art->duration;
}

static void additions_draw(SheenCanvas *canvas, const SheenFrame *frame, const SheenPicture *art) {
  if (!SHEEN_HAS(canvas, measure) || !SHEEN_HAS(frame, is_stacked)) return canvas->fail(canvas, "the host is too old");
  canvas->picture(canvas, art, (SheenRect){0, 0, 20, 20}, NULL);
  SheenPictureLook look = {.part = {art->width / 2, 0, art->width / 2, art->height}, .time = frame->time, .is_crisp = true};
  canvas->picture(canvas, art, (SheenRect){20, 0, 20, 20}, &look);
  look = (SheenPictureLook){.tint = sheen_hex(0xFF00FF, 1), .fade = 0.5};
  canvas->picture(canvas, art, (SheenRect){0, 20, 20, 20}, &look);

  SheenColor checks[] = {sheen_hex(0xFF0000, 1), sheen_hex(0x0000FF, 1), sheen_hex(0xFF0000, 1)};
  canvas->pixels(canvas, checks, 3, 1, (SheenRect){20, 20, 20, 20}, true);

  char words[200];
  snprintf(words, sizeof words, "%s %d%% %lld/%lld", frame->label, frame->percent, (long long)frame->count, (long long)frame->total);
  SheenFont font = {"DejaVu Sans", 20, 700, false};
  SheenRect room = canvas->measure(canvas, words, font);
  canvas->write(canvas, words, frame->width, 22, font, sheen_hex(0x808080, 1), SHEEN_RIGHT);
  canvas->rect(canvas, frame->width - room.width, 36, room.width, 4, 0);
  canvas->fill(canvas, SHEEN_NONZERO);
}
