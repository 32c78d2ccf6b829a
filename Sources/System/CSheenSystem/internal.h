/* Shared by the C files, and not seen from Swift. */
#include "sheen_system.h"

static inline int fail_with(int code) {
  errno = code;
  return -1;
}

/* Closes a descriptor after a failure, whose errno it keeps. */
static inline int close_and_fail(int fd) {
  int code = errno;
  close(fd);
  return fail_with(code);
}

/* For systems that cannot make a descriptor close on exec from the start. Passes on a failure. */
static inline int keep_from_children(int fd) {
  if (fd >= 0) fcntl(fd, F_SETFD, FD_CLOEXEC);
  return fd;
}
