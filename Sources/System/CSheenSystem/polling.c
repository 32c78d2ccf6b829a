#include "internal.h"

#ifdef __APPLE__
#include <sys/select.h>

/* Devices such as /dev/tty are invalid to poll here, but select takes them. It cannot tell that a peer has left, so it is
   used only where poll has refused. */
int sheen_poll(struct pollfd *requests, int count, int milliseconds) {
  int result = poll(requests, (nfds_t)count, milliseconds), highest = -1;
  bool is_refused = false;
  fd_set readable, writable;
  FD_ZERO(&readable);
  FD_ZERO(&writable);
  for (struct pollfd *request = requests; request < requests + count; request++) {
    if (request->fd < 0 || request->fd >= FD_SETSIZE) return result;
    is_refused |= (request->revents & POLLNVAL) != 0;
    if (request->events & POLLIN) FD_SET(request->fd, &readable);
    if (request->events & POLLOUT) FD_SET(request->fd, &writable);
    if (request->fd > highest) highest = request->fd;
  }
  if (!is_refused) return result;
  struct timeval patience = {milliseconds / 1000, milliseconds % 1000 * 1000};
  int selected = select(highest + 1, &readable, &writable, NULL, milliseconds < 0 ? NULL : &patience);
  if (selected < 0 && errno == EBADF) return result;
  for (struct pollfd *request = requests; request < requests + count; request++) {
    int events = (FD_ISSET(request->fd, &readable) ? POLLIN : 0) | (FD_ISSET(request->fd, &writable) ? POLLOUT : 0);
    request->revents = selected > 0 ? (short)events : 0;
  }
  return selected;
}

#else

int sheen_poll(struct pollfd *requests, int count, int milliseconds) { return poll(requests, (nfds_t)count, milliseconds); }

#endif
