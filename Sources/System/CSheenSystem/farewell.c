#define _GNU_SOURCE
#include <stdatomic.h>

#include "sheen_system.h"

enum { PATIENCE_MS = 400, WAIT_FOR_DEATH_MS = 1000, NOT_LEAVING = -1 };

static const int partings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static atomic_int line = -1;
/* The signal that the process is ending of, or zero for exit(). */
static atomic_int cause = NOT_LEAVING;
static atomic_bool is_armed;
/* A forked child inherits the handlers, but the bars are not its to end. */
static pid_t owner;

void sheen_farewell(int signal) {
  /* The first process of a container does not die of a signal that it has no handler for. */
  if (!atomic_load(&is_armed) || getpid() != owner || (signal != 0 && owner == 1)) return;
  int earlier = NOT_LEAVING;
  if (atomic_compare_exchange_strong(&cause, &earlier, signal)) sheen_send(line, &(uint8_t){(uint8_t)signal}, 1);
  struct pollfd answer = {.fd = line, .events = POLLIN};
  poll(&answer, 1, PATIENCE_MS);
  /* A thread that saw the bars end must not turn the signal into an exit status. */
  if (signal == 0 && earlier > 0) poll(NULL, 0, WAIT_FOR_DEATH_MS);
}

static void on_signal(int number) {
  int saved_errno = errno;
  struct sigaction current;
  /* A handler that the program has put over this one may call it, and expects to go on. */
  if (sigaction(number, NULL, &current) == 0 && current.sa_handler == on_signal) {
    sheen_farewell(number);
    sheen_take_default_action(number);
  }
  errno = saved_errno;
}

static void on_exit_call(void) { sheen_farewell(0); }

bool sheen_farewell_is_under_way(void) { return atomic_load(&cause) != NOT_LEAVING; }

bool sheen_farewell_is_handler(const struct sigaction *action) { return action->sa_handler == on_signal; }

static void replace_handlers(void (*from)(int), void (*to)(int)) {
  for (size_t index = 0; index < sizeof partings / sizeof partings[0]; index++) {
    struct sigaction current, next = {.sa_handler = to, .sa_flags = SA_RESTART};
    if (sigaction(partings[index], NULL, &current) == 0 && current.sa_handler == from) sigaction(partings[index], &next, NULL);
  }
}

void sheen_farewell_arm(int fd, bool hooks_signals) {
  if (owner == 0) atexit(on_exit_call);
  owner = getpid();
  line = fd;
  is_armed = true;
  if (hooks_signals) replace_handlers(SIG_DFL, on_signal);
}

void sheen_farewell_disarm(void) {
  /* Once the process is on its way out, other threads must still be held at exit(). */
  if (sheen_farewell_is_under_way()) return;
  is_armed = false;
  replace_handlers(on_signal, SIG_DFL);
}
