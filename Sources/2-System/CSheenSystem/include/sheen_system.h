/* What Swift cannot say: signal handlers, and calls hidden behind macros or _GNU_SOURCE. */
#ifndef SHEEN_SYSTEM_H
#define SHEEN_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* The terminal guard puts a terminal right when the process ends or stops, however that comes about. */

/* Starts guarding `fd`, and returns a ticket, or -1 when too many terminals are guarded. Calls to this and to
   sheen_guard_disarm must not overlap. Signals that the program ignores are left alone. */
int sheen_guard_arm(int fd);
void sheen_guard_disarm(int ticket);
/* Claims the terminal for one write. False while a signal handler has it. */
bool sheen_guard_enter(int ticket);
/* Ends the claim, and stores what to send from now on: `parting` if the process ends, and `erasing` if it stops,
   crashes or runs a handler of its own. */
void sheen_guard_leave(int ticket, const uint8_t *parting, size_t parting_count, const uint8_t *erasing,
                       size_t erasing_count);
/* How often a handler has sent one of those. After that, nothing that was drawn can be relied on. */
unsigned sheen_guard_interruptions(int ticket);

/* From now on `signal` writes its number to `fd`, as one byte.
   With an `fd` of -1 it does nothing at all. False, with no change, if the signal is ignored. */
bool sheen_forward_signal(int signal, int fd);
/* The last signal written that way, or 0. */
int sheen_last_forwarded_signal(void);

/* How many of the bytes equal `value`. */
size_t sheen_count_bytes(const void *bytes, size_t count, uint8_t value);

/* These return -1 and set errno on failure, with ENOSYS where the system lacks the call. */
ssize_t sheen_splice(int from, int to, size_t count);
ssize_t sheen_tee(int from, int to, size_t count);
int sheen_grow_pipe(int fd, int size);
int sheen_open_process(pid_t pid);
int sheen_open_pipe(int ends[2]);
/* A pseudo-terminal that is nobody's controlling terminal: the master, then the slave. */
int sheen_open_pty(int ends[2]);
/* The user at the other end of a local socket. */
int64_t sheen_peer_user(int fd);
/* Closes every descriptor from `first` up. */
void sheen_close_from(int first);
/* Has the allocator reuse blocks the size of a frame, where it would give each back and fault it in again. */
void sheen_keep_freed_memory(void);

#endif
