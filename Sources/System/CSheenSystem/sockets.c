#define _GNU_SOURCE
#include <sys/un.h>

#include "internal.h"

#ifdef __APPLE__

enum { STREAM = SOCK_STREAM, NO_SIGNAL = 0 };

static int prepare(int fd) {
  if (fd >= 0) setsockopt(fd, SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
  return keep_from_children(fd);
}

static int take_caller(int listener) { return prepare(accept(listener, NULL, NULL)); }

static bool is_same_user(int fd) {
  uid_t user;
  gid_t group;
  return getpeereid(fd, &user, &group) == 0 && user == geteuid();
}

pid_t sheen_peer_process(int fd) {
  pid_t id;
  return getsockopt(fd, SOL_LOCAL, LOCAL_PEERPID, &id, &(socklen_t){sizeof id}) == 0 ? id : -1;
}

#else

enum { STREAM = SOCK_STREAM | SOCK_CLOEXEC, NO_SIGNAL = MSG_NOSIGNAL };

static int prepare(int fd) { return fd; }

static int take_caller(int listener) { return accept4(listener, NULL, NULL, SOCK_CLOEXEC); }

static struct ucred peer_of(int fd) {
  struct ucred peer = {.pid = -1, .uid = (uid_t)-1};
  getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer});
  return peer;
}

static bool is_same_user(int fd) { return peer_of(fd).uid == geteuid(); }

pid_t sheen_peer_process(int fd) { return peer_of(fd).pid; }

#endif

int sheen_socket_pair(int ends[2]) {
  if (socketpair(AF_UNIX, STREAM, 0, ends) != 0) return -1;
  prepare(ends[0]);
  prepare(ends[1]);
  return 0;
}

static int open_socket(const char *path, bool listens) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  if (strlen(path) >= sizeof address.sun_path) return fail_with(ENAMETOOLONG);
  strcpy(address.sun_path, path);
  int fd = prepare(socket(AF_UNIX, STREAM, 0));
  if (fd < 0) return -1;
  fcntl(fd, F_SETFL, O_NONBLOCK);
  const struct sockaddr *place = (const struct sockaddr *)&address;
  bool is_open = listens ? bind(fd, place, sizeof address) == 0 && listen(fd, SOMAXCONN) == 0
                         : connect(fd, place, sizeof address) == 0;
  return is_open ? fd : close_and_fail(fd);
}

int sheen_listen(const char *path) { return open_socket(path, true); }

int sheen_connect(const char *path) { return open_socket(path, false); }

int sheen_accept_same_user(int listener) {
  int caller = take_caller(listener);
  if (caller < 0 || is_same_user(caller)) return caller;
  close(caller);
  return fail_with(EACCES);
}

ssize_t sheen_send(int fd, const void *bytes, size_t count) { return send(fd, bytes, count, NO_SIGNAL | MSG_DONTWAIT); }
