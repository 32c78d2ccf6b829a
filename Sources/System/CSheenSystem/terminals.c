#define _GNU_SOURCE
#include <sys/ioctl.h>

#include "internal.h"

#ifndef __APPLE__
#include <sys/sysmacros.h>
#endif

int sheen_get_window(int fd, SheenWindow *window) {
  struct winsize size;
  if (ioctl(fd, TIOCGWINSZ, &size) != 0) return -1;
  *window = (SheenWindow){size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel};
  return 0;
}

int sheen_set_window(int fd, SheenWindow window) {
  struct winsize size = {(uint16_t)window.rows, (uint16_t)window.columns, (uint16_t)window.width, (uint16_t)window.height};
  return ioctl(fd, TIOCSWINSZ, &size);
}

int sheen_open_pty(int ends[2]) {
  char name[128];
  ends[0] = sheen_open("/dev/ptmx", O_RDWR, 0);
  if (ends[0] < 0) return -1;
  bool is_ready = grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0 && ptsname_r(ends[0], name, sizeof name) == 0;
  ends[1] = is_ready ? sheen_open(name, O_RDWR, 0) : -1;
  return ends[1] >= 0 ? 0 : close_and_fail(ends[0]);
}

int sheen_terminal_path(int fd, char *path, size_t room) {
  if (ptsname_r(fd, path, room) == 0) return 0;
  int code = ttyname_r(fd, path, room);
  if (code != 0) return fail_with(code);
#ifdef TIOCGDEV
  const unsigned pty_major = 136;
  unsigned device;
  if (strcmp(path, "/dev/tty") == 0 && ioctl(fd, TIOCGDEV, &device) == 0 && major(device) == pty_major) {
    snprintf(path, room, "/dev/pts/%u", minor(device));
  }
#endif
  return 0;
}

SheenModeFacts sheen_mode_facts(const struct termios *modes) {
  return (SheenModeFacts){.reads_lines = modes->c_lflag & ICANON,
                          .echoes = modes->c_lflag & ECHO,
                          .makes_signals = modes->c_lflag & ISIG,
                          .maps_return = modes->c_iflag & ICRNL,
                          .adds_returns = (modes->c_oflag & OPOST) && (modes->c_oflag & ONLCR),
                          .can_suspend = modes->c_cc[VSUSP] != _POSIX_VDISABLE};
}

static void set_flag(tcflag_t *flags, tcflag_t flag, bool is_on) { *flags = is_on ? *flags | flag : *flags & ~flag; }

void sheen_change_modes(struct termios *modes, SheenModeFacts facts) {
  set_flag(&modes->c_lflag, ICANON, facts.reads_lines);
  set_flag(&modes->c_lflag, ECHO, facts.echoes);
  set_flag(&modes->c_lflag, ISIG, facts.makes_signals);
  set_flag(&modes->c_iflag, ICRNL, facts.maps_return);
  if (!facts.can_suspend) modes->c_cc[VSUSP] = _POSIX_VDISABLE;
}

bool sheen_same_modes(const struct termios *first, const struct termios *second) {
  return first->c_iflag == second->c_iflag && first->c_oflag == second->c_oflag && first->c_lflag == second->c_lflag &&
         memcmp(first->c_cc, second->c_cc, sizeof first->c_cc) == 0;
}

#ifdef __APPLE__

int sheen_terminal_has_reader(int fd) { return (void)fd, fail_with(ENOSYS); }

#else

/* Readers of a terminal take turns at a lock, and a read of no bytes fails only if that is held. */
int sheen_terminal_has_reader(int fd) {
  char nothing;
  /* Two threads that asked at once would take each other for a reader. In the background, asking raises SIGTTIN. */
  static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
  sigset_t mask;
  sheen_hold_signals(&mask);
  pthread_mutex_lock(&turn);
  int answer = read(fd, &nothing, 0) == 0 ? 0 : errno == EAGAIN ? 1 : -1;
  pthread_mutex_unlock(&turn);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  return answer;
}

#endif
