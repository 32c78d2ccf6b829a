#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sheen_system.h"

enum { GUARD_COUNT = 16, MESSAGE_LIMIT = 8192, PATIENCE_MS = 300, STEP_MS = 5 };
enum { UNUSED, IDLE, WRITING, SEIZED };

typedef struct {
  size_t count;
  uint8_t bytes[MESSAGE_LIMIT];
} Message;

typedef struct {
  atomic_int state;
  atomic_uint interruptions;
  int fd;
  Message parting, erasing;
} Guard;

static const int signals[] = {SIGINT, SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE, SIGTSTP,
                              SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE};
enum { SIGNAL_COUNT = sizeof signals / sizeof signals[0], FIRST_CRASH = 6 };

static Guard guards[GUARD_COUNT];
static struct sigaction earlier[SIGNAL_COUNT];
/* Set while our handler is installed, or may be called by one that the program put over it. */
static bool is_hooked[SIGNAL_COUNT];
static int armed_count;
/* A forked child inherits the handlers, but the picture is not its to clean up. */
static pid_t owner;

static bool swap_state(Guard *guard, int from, int to) { return atomic_compare_exchange_strong(&guard->state, &from, to); }

static void send_patiently(int fd, const Message *message) {
  size_t sent = 0;
  for (int waited = 0; sent < message->count && waited < PATIENCE_MS; waited += STEP_MS) {
    struct pollfd request = {.fd = fd, .events = POLLOUT};
    if (poll(&request, 1, STEP_MS) <= 0) continue;
    ssize_t written = write(fd, message->bytes + sent, message->count - sent);
    if (written < 0 && errno != EAGAIN && errno != EINTR) return;
    if (written > 0) sent += (size_t)written;
  }
}

/* Restores every terminal and keeps others from drawing on it. Returns a bit for each guard that it seized. */
static unsigned seize_all(bool erases) {
  unsigned seized = 0;
  for (int index = 0; index < GUARD_COUNT && getpid() == owner; index++) {
    Guard *guard = &guards[index];
    for (int waited = 0; waited <= PATIENCE_MS && atomic_load(&guard->state) != UNUSED; waited += STEP_MS) {
      if (!swap_state(guard, IDLE, SEIZED)) {
        poll(NULL, 0, STEP_MS);
        continue;
      }
      seized |= 1u << index;
      send_patiently(guard->fd, erases ? &guard->erasing : &guard->parting);
      guard->erasing.count = guard->parting.count = 0;
      atomic_fetch_add(&guard->interruptions, 1);
      break;
    }
  }
  return seized;
}

static void release(unsigned seized) {
  for (int index = 0; index < GUARD_COUNT; index++) {
    if (seized >> index & 1) swap_state(&guards[index], SEIZED, IDLE);
  }
}

static void take_default_action(int number) {
  struct sigaction plain = {.sa_handler = SIG_DFL}, ours;
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  sigaction(number, &plain, &ours);
  raise(number);
  pthread_sigmask(SIG_UNBLOCK, &only, NULL);
  sigaction(number, &ours, NULL);
}

static void on_signal(int number, siginfo_t *info, void *context) {
  int saved_errno = errno, index = 0;
  while (signals[index] != number) index++;
  struct sigaction action = earlier[index];
  bool is_default = action.sa_handler == SIG_DFL;
  unsigned seized = seize_all(!is_default || number == SIGTSTP || index >= FIRST_CRASH);
  if (is_default) take_default_action(number);
  /* Released first, as the program's handler may never return, or may call exit. */
  if (is_default || index < FIRST_CRASH) release(seized);
  if (!is_default) {
    if (action.sa_flags & SA_RESETHAND) earlier[index].sa_handler = SIG_DFL;
    if (action.sa_flags & SA_SIGINFO) action.sa_sigaction(number, info, context);
    else action.sa_handler(number);
    release(seized);
  }
  errno = saved_errno;
}

static void on_exit_call(void) {
  if (armed_count > 0) seize_all(false);
}

static void hook(int index) {
  struct sigaction current;
  sigaction(signals[index], NULL, &current);
  if (current.sa_handler == SIG_IGN || (is_hooked[index] && current.sa_handler != SIG_DFL)) return;
  int restart = current.sa_handler == SIG_DFL ? SA_RESTART : current.sa_flags & SA_RESTART;
  struct sigaction ours = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | restart};
  ours.sa_mask = current.sa_mask;
  for (int other = 0; other < FIRST_CRASH; other++) sigaddset(&ours.sa_mask, signals[other]);
  sigaddset(&ours.sa_mask, SIGTTOU);
  earlier[index] = current;
  is_hooked[index] = true;
  sigaction(signals[index], &ours, NULL);
}

static void unhook(int index) {
  struct sigaction current;
  sigaction(signals[index], NULL, &current);
  if (current.sa_sigaction != on_signal) return;
  sigaction(signals[index], &earlier[index], NULL);
  is_hooked[index] = false;
}

int sheen_guard_arm(int fd) {
  for (int ticket = 0; ticket < GUARD_COUNT; ticket++) {
    Guard *guard = &guards[ticket];
    if (atomic_load(&guard->state) != UNUSED) continue;
    guard->fd = fd;
    guard->parting.count = guard->erasing.count = 0;
    atomic_store(&guard->state, IDLE);
    if (owner == 0) atexit(on_exit_call);
    owner = getpid();
    if (armed_count++ == 0) {
      for (int index = 0; index < SIGNAL_COUNT; index++) hook(index);
    }
    return ticket;
  }
  return -1;
}

void sheen_guard_disarm(int ticket) {
  while (!swap_state(&guards[ticket], IDLE, UNUSED)) poll(NULL, 0, STEP_MS);
  if (--armed_count > 0) return;
  for (int index = 0; index < SIGNAL_COUNT; index++) unhook(index);
}

bool sheen_guard_enter(int ticket) { return swap_state(&guards[ticket], IDLE, WRITING); }

/* What does not fit is cut from the front: the end is what shows the cursor again. */
static void store(Message *message, const uint8_t *bytes, size_t count) {
  message->count = count < MESSAGE_LIMIT ? count : MESSAGE_LIMIT;
  if (count > 0) memcpy(message->bytes, bytes + count - message->count, message->count);
}

void sheen_guard_leave(int ticket, const uint8_t *parting, size_t parting_count, const uint8_t *erasing,
                       size_t erasing_count) {
  store(&guards[ticket].parting, parting, parting_count);
  store(&guards[ticket].erasing, erasing, erasing_count);
  swap_state(&guards[ticket], WRITING, IDLE);
}

unsigned sheen_guard_interruptions(int ticket) { return atomic_load(&guards[ticket].interruptions); }
