#define _GNU_SOURCE
#include "internal.h"

#ifdef __APPLE__

int sheen_open_watch(void) { return fail_with(ENOSYS); }

int sheen_watch_file(int watch, const char *path, int kinds) { return (void)watch, (void)path, (void)kinds, fail_with(ENOSYS); }

void sheen_take_activity(int watch, int *kinds, int count) { (void)watch, (void)kinds, (void)count; }

#else

#include <sys/inotify.h>

/* For each of the bits of a kind, from the lowest. */
static const uint32_t masks[] = {IN_MODIFY, IN_ACCESS, IN_CLOSE_WRITE};
enum { KIND_COUNT = sizeof masks / sizeof masks[0] };

int sheen_open_watch(void) { return inotify_init1(IN_NONBLOCK | IN_CLOEXEC); }

int sheen_watch_file(int watch, const char *path, int kinds) {
  uint32_t mask = IN_MASK_ADD;
  for (int bit = 0; bit < KIND_COUNT; bit++) mask |= kinds >> bit & 1 ? masks[bit] : 0;
  int number = inotify_add_watch(watch, path, mask);
  return number < 0 ? -1 : number - 1;
}

void sheen_take_activity(int watch, int *kinds, int count) {
  /* Events of a watched file carry no name, so all have one size. */
  _Alignas(struct inotify_event) char events[64 * sizeof(struct inotify_event)];
  ssize_t size;
  do {
    size = read(watch, events, sizeof events);
    for (ssize_t start = 0; start < size; start += (ssize_t)sizeof(struct inotify_event)) {
      const struct inotify_event *event = (const struct inotify_event *)(events + start);
      if (event->mask & IN_Q_OVERFLOW) kinds[0] |= SHEEN_FILE_WRITTEN;
      if (event->wd < 1 || event->wd > count) continue;
      for (int bit = 0; bit < KIND_COUNT; bit++) kinds[event->wd - 1] |= event->mask & masks[bit] ? 1 << bit : 0;
    }
  } while (size == (ssize_t)sizeof events);
}

#endif
