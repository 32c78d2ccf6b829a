/* Lends one page to its pipe eight times, and refills it with the next letter as soon as the pipe is empty. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/uio.h>
#include <unistd.h>

static _Alignas(4096) char page[4096];

int main(void) {
  for (char letter = 'a'; letter <= 'h'; letter++) {
    memset(page, letter, sizeof page);
    if (vmsplice(1, &(struct iovec){page, sizeof page}, 1, 0) != sizeof page) return 1;
    for (int unread = 1; unread > 0; usleep(1000)) ioctl(1, FIONREAD, &unread);
  }
  return 0;
}
