#define _GNU_SOURCE
#include <sys/wait.h>

#include "internal.h"

#ifdef __APPLE__
#include <crt_externs.h>
#include <sys/event.h>
#else
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

static sigset_t first_mask;

__attribute__((constructor)) static void note_first_mask(void) { sigprocmask(SIG_BLOCK, NULL, &first_mask); }

static pthread_mutex_t children_lock = PTHREAD_MUTEX_INITIALIZER;
static int child_count;
static bool was_ignoring_children;

/* Returns whether the program itself ignores SIGCHLD. */
static bool count_children(int change) {
  int saved_errno = errno;
  pthread_mutex_lock(&children_lock);
  struct sigaction current;
  if (change > 0 && sigaction(SIGCHLD, NULL, &current) == 0 && current.sa_handler == SIG_IGN) {
    was_ignoring_children = true;
    signal(SIGCHLD, SIG_DFL);
  }
  child_count += change;
  bool is_ignoring = was_ignoring_children;
  if (child_count == 0 && is_ignoring) {
    was_ignoring_children = false;
    signal(SIGCHLD, SIG_IGN);
  }
  pthread_mutex_unlock(&children_lock);
  errno = saved_errno;
  return is_ignoring;
}

static void do_nothing(int signal) { (void)signal; }

/* Returns the number that `report` has afterwards. */
static int close_all_but_streams(int report) {
  int kept = STDERR_FILENO + 1;
  dup2(report, kept);
  fcntl(kept, F_SETFD, FD_CLOEXEC);
  sheen_close_from(kept + 1);
  return kept;
}

/* Runs in the child, which may share the parent's memory. A failure's errno is written to `report`. */
__attribute__((noreturn, noinline)) static void become(const SheenSpawn *plan, bool ignores_children, int report) {
  for (int number = 1; number < NSIG; number++) {
    struct sigaction current;
    if (sigaction(number, NULL, &current) != 0 || current.sa_handler == SIG_IGN) continue;
    if (current.sa_handler != SIG_DFL) signal(number, SIG_DFL);
  }
  if (ignores_children) signal(SIGCHLD, SIG_IGN);
  /* A child that stopped before its exec would keep the parent waiting in vfork, where that cannot stop in turn. */
  if (signal(SIGTSTP, do_nothing) == SIG_IGN) signal(SIGTSTP, SIG_IGN);
  if (plan->separation == SHEEN_OWN_GROUP) setpgid(0, 0);
  if (plan->separation == SHEEN_OWN_SESSION) setsid();
  for (int index = 0; index < plan->descriptor_count; index++) {
    if (plan->targets[index] == report) report = fcntl(report, F_DUPFD_CLOEXEC, 10);
    dup2(plan->sources[index], plan->targets[index]);
  }
  if (plan->has_streams_only) report = close_all_but_streams(report);
  sigprocmask(SIG_SETMASK, &first_mask, NULL);
#ifdef __APPLE__
  *_NSGetEnviron() = (char **)plan->environment;
  execvp(plan->arguments[0], plan->arguments);
#else
  if (plan->dies_with_parent) prctl(PR_SET_PDEATHSIG, SIGKILL);
  execvpe(plan->arguments[0], plan->arguments, plan->environment);
#endif
  int code = errno;
  _exit(write(report, &code, sizeof code) < 0 ? 126 : 127);
}

static pid_t start(const SheenSpawn *plan, bool ignores_children, int report) {
#ifdef __APPLE__
  pid_t child = fork();
#else
  pid_t child = vfork();
#endif
  if (child == 0) become(plan, ignores_children, report);
  return child;
}

pid_t sheen_spawn(const SheenSpawn *plan) {
  int report[2];
  if (sheen_open_pipe(report) != 0) return -1;
  /* None of this process's handlers may run in the child. */
  sigset_t all, mask;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &mask);
  pid_t child = start(plan, count_children(1), report[1]);
  int code = child < 0 ? errno : 0, ending;
  close(report[1]);
  if (child < 0) count_children(-1);
  if (child > 0 && read(report[0], &code, sizeof code) > 0) sheen_wait(child, &ending);
  close(report[0]);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  return code == 0 ? child : fail_with(code);
}

int sheen_wait(pid_t child, int *ending) {
  int status;
  pid_t result;
  while ((result = waitpid(child, &status, 0)) < 0 && errno == EINTR) continue;
  count_children(-1);
  if (result < 0) return -1;
  *ending = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
  return 0;
}

int sheen_stop_signal(pid_t child) {
  siginfo_t info = {0};
  bool is_stopped = waitid(P_PID, (id_t)child, &info, WSTOPPED | WNOHANG | WNOWAIT) == 0 && info.si_pid == child;
  return is_stopped ? info.si_status : 0;
}

int sheen_await_exit(pid_t child) {
  siginfo_t info;
  return waitid(P_PID, (id_t)child, &info, WEXITED | WNOWAIT);
}

int sheen_open_process(pid_t process) {
#ifdef __APPLE__
  int queue = keep_from_children(kqueue());
  struct kevent exit = {.ident = (uintptr_t)process, .filter = EVFILT_PROC, .flags = EV_ADD, .fflags = NOTE_EXIT};
  return queue < 0 || kevent(queue, &exit, 1, NULL, 0, NULL) == 0 ? queue : close_and_fail(queue);
#else
  return (int)syscall(SYS_pidfd_open, process, 0);
#endif
}
