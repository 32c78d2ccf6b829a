#define _GNU_SOURCE
#include <stdatomic.h>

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


static Guard guards[GUARD_COUNT];
static struct sigaction earlier[NSIG];
/* Set while our handler is installed, or may be called by one that the program put over it. */
static bool is_hooked[NSIG];
static int armed_count;
/* A forked child inherits the handlers, but the picture is not its to clean up. */
static pid_t owner;

static bool swap_state(Guard *guard, int from, int to) { return atomic_compare_exchange_strong(&guard->state, &from, to); }

/* False if the terminal is stalled, and took none of it. */
static bool send_patiently(int fd, const Message *message) {
  size_t sent = 0;
  for (int waited = 0; sent < message->count && waited < PATIENCE_MS; waited += STEP_MS) {
    struct pollfd request = {.fd = fd, .events = POLLOUT};
    if (sheen_poll(&request, 1, STEP_MS) <= 0) continue;
    ssize_t written = write(fd, message->bytes + sent, message->count - sent);
    if (written < 0 && errno != EAGAIN && errno != EINTR) return true;
    if (written > 0) sent += (size_t)written;
  }
  return sent > 0 || message->count == 0;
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
      if (!send_patiently(guard->fd, erases ? &guard->erasing : &guard->parting)) break;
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

static bool acts_as_default(const struct sigaction *action) {
  return action->sa_handler == SIG_DFL || sheen_farewell_is_handler(action);
}

static void on_signal(int number, siginfo_t *info, void *context) {
  int saved_errno = errno;
  struct sigaction action = earlier[number];
  bool is_default = acts_as_default(&action), is_crash = sheen_signal_is_crash(number);
  if (is_default && !is_crash && number != SIGTSTP) sheen_farewell(number);
  unsigned seized = seize_all(!is_default || number == SIGTSTP || is_crash);
  if (is_default) sheen_take_default_action(number);
  /* Released first, as the program's handler may never return, or may call exit. */
  if (is_default || !is_crash) release(seized);
  if (!is_default) {
    if (action.sa_flags & SA_RESETHAND) earlier[number].sa_handler = SIG_DFL;
    if (action.sa_flags & SA_SIGINFO) action.sa_sigaction(number, info, context);
    else action.sa_handler(number);
    release(seized);
  }
  errno = saved_errno;
}

static void on_exit_call(void) {
  sheen_farewell(0);
  if (armed_count > 0) seize_all(false);
}

/* Whether a program's own handler of the signal is likely to end or stop it. Timers and the like are none of ours. */
static bool is_a_parting(int number) {
  return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT || number == SIGTSTP ||
         sheen_signal_is_crash(number);
}

static void hook(int number) {
  struct sigaction current;
  if (!sheen_signal_is_fatal(number) && number != SIGTSTP) return;
  if (sigaction(number, NULL, &current) != 0 || current.sa_handler == SIG_IGN) return;
  bool is_default = acts_as_default(&current);
  if (!is_default && (is_hooked[number] || !is_a_parting(number))) return;

  int restart = is_default ? SA_RESTART : current.sa_flags & SA_RESTART;
  struct sigaction ours = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | restart};
  ours.sa_mask = current.sa_mask;
  const int held[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP, SIGTTOU};
  for (size_t index = 0; index < sizeof held / sizeof held[0]; index++) sigaddset(&ours.sa_mask, held[index]);
  earlier[number] = current;
  is_hooked[number] = true;
  sigaction(number, &ours, NULL);
}

static void unhook(int number) {
  struct sigaction current;
  if (!is_hooked[number] || sigaction(number, NULL, &current) != 0 || current.sa_sigaction != on_signal) return;
  sigaction(number, &earlier[number], NULL);
  is_hooked[number] = false;
}

int sheen_guard_arm(int fd, bool hooks_signals) {
  for (int ticket = 0; ticket < GUARD_COUNT; ticket++) {
    Guard *guard = &guards[ticket];
    if (atomic_load(&guard->state) != UNUSED) continue;
    guard->fd = fd;
    guard->parting.count = guard->erasing.count = 0;
    atomic_store(&guard->state, IDLE);
    if (owner == 0) atexit(on_exit_call);
    owner = getpid();
    armed_count++;
    for (int number = 1; hooks_signals && number < NSIG; number++) hook(number);
    return ticket;
  }
  return -1;
}

void sheen_guard_disarm(int ticket) {
  while (!swap_state(&guards[ticket], IDLE, UNUSED)) poll(NULL, 0, STEP_MS);
  if (--armed_count > 0) return;
  for (int number = 1; number < NSIG; number++) unhook(number);
}

bool sheen_guard_enter(int ticket) { return swap_state(&guards[ticket], IDLE, WRITING); }

/* What does not fit is cut from the front: the end is what shows the cursor again. */
static void store(Message *message, const char *bytes) {
  size_t count = strlen(bytes);
  message->count = count < MESSAGE_LIMIT ? count : MESSAGE_LIMIT;
  if (count > 0) memcpy(message->bytes, bytes + count - message->count, message->count);
}

void sheen_guard_leave(int ticket, const char *parting, const char *erasing) {
  store(&guards[ticket].parting, parting);
  store(&guards[ticket].erasing, erasing);
  swap_state(&guards[ticket], WRITING, IDLE);
}

void sheen_guard_surrender(char *bytes, size_t room) {
  size_t count = 0;
  for (int index = 0; index < GUARD_COUNT; index++) {
    Guard *guard = &guards[index];
    /* One that is in a write has stalled there, and its message is of the frame before. */
    if (!swap_state(guard, IDLE, SEIZED) && !swap_state(guard, WRITING, SEIZED)) continue;
    if (count + guard->erasing.count >= room) continue;
    memcpy(bytes + count, guard->erasing.bytes, guard->erasing.count);
    count += guard->erasing.count;
  }
  bytes[count] = 0;
}

unsigned sheen_guard_interruptions(int ticket) { return atomic_load(&guards[ticket].interruptions); }
