#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "sheen_system.h"

static atomic_int destinations[NSIG];
static atomic_int last_signal;

static void forward(int number) {
  int saved_errno = errno, fd = atomic_load(&destinations[number]);
  uint8_t report = (uint8_t)number;
  if (fd >= 0) {
    atomic_store(&last_signal, number);
    ssize_t written = write(fd, &report, 1);
    (void)written;
  }
  errno = saved_errno;
}

bool sheen_forward_signal(int signal, int fd) {
  struct sigaction current, ours = {.sa_handler = forward, .sa_flags = SA_RESTART};
  if (sigaction(signal, NULL, &current) != 0 || current.sa_handler == SIG_IGN) return false;
  atomic_store(&destinations[signal], fd);
  return sigaction(signal, &ours, NULL) == 0;
}

int sheen_last_forwarded_signal(void) { return atomic_load(&last_signal); }
