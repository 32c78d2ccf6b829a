#define _GNU_SOURCE
#include <fcntl.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "sheen_system.h"

ssize_t sheen_splice(int from, int to, size_t count) { return splice(from, NULL, to, NULL, count, SPLICE_F_MOVE); }

ssize_t sheen_tee(int from, int to, size_t count) { return tee(from, to, count, 0); }

int sheen_grow_pipe(int fd, int size) { return fcntl(fd, F_GETPIPE_SZ) >= size ? 0 : fcntl(fd, F_SETPIPE_SZ, size); }

int sheen_open_process(pid_t pid) { return (int)syscall(SYS_pidfd_open, pid, 0); }

int sheen_open_pipe(int ends[2]) { return pipe2(ends, O_CLOEXEC); }

int sheen_open_pty(int ends[2]) {
  char name[64];
  int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  if ((ends[0] = posix_openpt(flags)) < 0) return -1;
  bool is_ready = grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0 && ptsname_r(ends[0], name, sizeof name) == 0;
  if (is_ready && (ends[1] = open(name, flags)) >= 0) return 0;
  close(ends[0]);
  return -1;
}

int64_t sheen_peer_user(int fd) {
  struct ucred peer;
  socklen_t size = sizeof peer;
  return getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 ? (int64_t)peer.uid : -1;
}

void sheen_close_from(int first) { closefrom(first); }

void sheen_keep_freed_memory(void) {
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
}
