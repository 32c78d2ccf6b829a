/* A plugin that misbehaves as $FAULT says: while it loads if $WHEN is "load", and otherwise once past 20%. */
#include <sheen_plugin.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NO_OPTIONS(OPTION)
SHEEN_STYLE(unruly, "unruly", "Misbehaves", NO_OPTIONS)
SHEEN_PLUGIN(&unruly)

static bool is(const char *variable, const char *value) { return getenv(variable) && !strcmp(getenv(variable), value); }

static void misbehave(SheenCanvas *canvas) {
  char buffer[4096];
  if (is("FAULT", "segfault")) *(volatile int *)0 = 0;
  if (is("FAULT", "exit")) exit(0);
  if (is("FAULT", "assert")) fputs("out of \033[2Jpaint\n", stderr), abort();
  if (is("FAULT", "killed")) raise(SIGKILL);
  if (is("FAULT", "close")) close(3);
  for (int line = 0; is("FAULT", "chatter") && line < 2000; line++) fprintf(stderr, "%99d\n", line);
  if (is("FAULT", "fork") && fork() != 0) abort();
  while (is("FAULT", "loop") || is("FAULT", "fork")) usleep(1000);
  if (is("FAULT", "print")) puts("noise"), fputs("noise\n", stderr), fflush(NULL);
  while (is("FAULT", "read") && read(0, buffer, sizeof buffer) > 0) continue;
  if (is("FAULT", "scribble")) (void)!write(3, "\5\0\0\0\0\377\377\377\377", 9);
  if (is("FAULT", "nan")) canvas->line_to(canvas, NAN, 1);
  if (is("FAULT", "unbalanced")) canvas->end(canvas);
  for (double x = 0; is("FAULT", "endless"); x++) canvas->line_to(canvas, x, 1);
}

__attribute__((constructor)) static void on_load(void) {
  if (is("WHEN", "load")) misbehave(NULL);
}

static void unruly_describe(SheenDescription *description) {}

static void unruly_draw(SheenCanvas *canvas, const SheenFrame *frame) {
  if (frame->value > 0.2) misbehave(canvas);
  canvas->rect(canvas, 0, 0, frame->width * frame->value, frame->height, 0);
  canvas->fill(canvas, SHEEN_NONZERO);
}
