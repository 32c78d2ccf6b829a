#define _GNU_SOURCE
#include <stdatomic.h>

#include "sheen_system.h"

/* Zero, which is never a destination, stands for none. */
static atomic_int destinations[NSIG];
static atomic_bool is_error[NSIG];
static atomic_bool is_request[NSIG];
static atomic_int last_signal;

int sheen_signal_limit(void) { return NSIG; }

bool sheen_signal_is_crash(int signal) {
  return signal == SIGILL || signal == SIGTRAP || signal == SIGABRT || signal == SIGSEGV || signal == SIGBUS ||
         signal == SIGFPE;
}

bool sheen_signal_is_fatal(int signal) {
  switch (signal) {
  case SIGKILL: case SIGSTOP: case SIGTSTP: case SIGTTIN: case SIGTTOU: case SIGCONT: case SIGCHLD: case SIGURG:
  case SIGWINCH:
#ifdef __APPLE__
  case SIGINFO: case SIGIO:
#endif
    return false;
  default:
#ifdef SIGRTMIN
    /* The C library keeps those between for itself. */
    return signal <= SIGSYS || signal >= SIGRTMIN;
#else
    return true;
#endif
  }
}

void sheen_drop_crash_handlers(void) {
  for (int signal = 1; signal <= SIGSYS; signal++) {
    struct sigaction current;
    if (!sheen_signal_is_crash(signal) && signal != SIGQUIT) continue;
    if (sigaction(signal, NULL, &current) != 0 || current.sa_handler == SIG_IGN) continue;
    sigaction(signal, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
  }
}

void sheen_take_default_action(int signal) {
  struct sigaction plain = {.sa_handler = SIG_DFL}, earlier;
  sigset_t only, mask;
  sigemptyset(&only);
  sigaddset(&only, signal);
  sigaction(signal, &plain, &earlier);
  raise(signal);
  pthread_sigmask(SIG_UNBLOCK, &only, &mask);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  sigaction(signal, &earlier, NULL);
}

void sheen_hold_signals(sigset_t *earlier) {
  sigset_t held;
  sigfillset(&held);
  for (int signal = 1; signal <= SIGSYS; signal++) {
    if (sheen_signal_is_crash(signal)) sigdelset(&held, signal);
  }
  pthread_sigmask(SIG_BLOCK, &held, earlier);
}

static void forward(int signal, siginfo_t *info, void *context) {
  (void)context;
  const int clean_up_ms = 2000;
  bool is_own = info->si_pid == getpid() || info->si_pid == 0;
  if (atomic_load(&is_error[signal]) && is_own) return;

  int saved_errno = errno, fd = atomic_load(&destinations[signal]);
  if (sheen_signal_is_fatal(signal) && !atomic_load(&is_request[signal])) atomic_store(&last_signal, signal);
  bool is_told = fd != 0 && write(fd, &(uint8_t){(uint8_t)signal}, 1) == 1;
  if (is_told && sheen_signal_is_crash(signal)) poll(NULL, 0, clean_up_ms);
  if (fd == 0 || sheen_signal_is_crash(signal)) sheen_take_default_action(signal);
  errno = saved_errno;
}

static bool catch_signal(int signal) {
  struct sigaction current, ours = {.sa_sigaction = forward, .sa_flags = SA_RESTART | SA_SIGINFO};
  if (sigaction(signal, NULL, &current) != 0 || current.sa_handler == SIG_IGN) return false;
  return sigaction(signal, &ours, NULL) == 0;
}

bool sheen_forward_signal(int signal, int fd) {
  atomic_store(&destinations[signal], fd);
  return catch_signal(signal);
}

bool sheen_turn_signal_into_error(int signal) {
  atomic_store(&is_error[signal], true);
  return catch_signal(signal);
}

void sheen_take_signal_as_request(int signal) { atomic_store(&is_request[signal], true); }

int sheen_last_forwarded_signal(void) { return atomic_load(&last_signal); }

/* Nothing else uses this signal, and by default it does nothing. */
enum { INTERRUPTION = SIGURG };

ssize_t sheen_write_interruptibly(int fd, const void *bytes, size_t count) {
  sigset_t only, mask;
  sigemptyset(&only);
  sigaddset(&only, INTERRUPTION);
  pthread_sigmask(SIG_UNBLOCK, &only, &mask);
  ssize_t written = write(fd, bytes, count);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  return written;
}

static void do_nothing(int signal) { (void)signal; }

void sheen_interrupt_write(pthread_t thread) {
  sigaction(INTERRUPTION, &(struct sigaction){.sa_handler = do_nothing}, NULL);
  pthread_kill(thread, INTERRUPTION);
}
