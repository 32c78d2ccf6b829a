/* All that differs between operating systems, and what Swift cannot say: signal handlers, macros and variadic calls.
   SheenSystem uses this and plain POSIX, and no other module talks to the system.

   Unless it says otherwise, a function that fails returns -1 and sets errno, to ENOSYS where the system lacks the
   means. */
#ifndef SHEEN_SYSTEM_H
#define SHEEN_SYSTEM_H

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <termios.h>
#include <unistd.h>

/* ---- This process ---- */

int sheen_errno(void);
char **sheen_environment(void);
/* Writes a path that leads to the running executable. */
int sheen_executable_path(char *path, size_t room);
/* The cores that this process may run on. */
int sheen_core_count(void);
/* How many more bytes can be allocated, by the process's limits, its container's and the machine's. */
uint64_t sheen_available_memory(void);
void sheen_limit_memory(uint64_t bytes);
void sheen_forbid_core_dump(void);
/* How many processes and threads its user may have. */
uint64_t sheen_process_limit(void);
/* Has the allocator reuse blocks the size of a frame, where it would give each back and fault it in again. */
void sheen_keep_freed_memory(void);
/* Flushes C's standard output and error. fflush(NULL) would also wait for a thread that reads standard input. */
void sheen_flush_standard_streams(void);
/* Whether the locale is installed and has UTF-8 text. */
bool sheen_locale_is_utf8(const char *name);
/* How many of the bytes equal `value`. */
size_t sheen_count_bytes(const void *bytes, size_t count, uint8_t value);

/* ---- Time and threads ---- */

/* Seconds on a clock that never goes back. */
double sheen_monotonic_time(void);
void sheen_sleep_until(double deadline);
/* What the local clock will show after that many seconds, as seconds since its last midnight before now. */
int64_t sheen_clock_time_after(double seconds);
void sheen_condition_init(pthread_cond_t *condition);
/* False once the deadline, on the monotonic clock, has passed. */
bool sheen_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, double deadline);
/* Starts a detached thread. */
bool sheen_start_thread(void *(*body)(void *), void *argument);

/* ---- Files and pipes. No descriptor that is made here is inherited by a program that this one runs. ---- */

typedef struct {
  uint64_t device, inode, links;
  /* Its length, and the room that it takes on the disk. */
  int64_t size, allocated;
  /* Nanoseconds since 1970. */
  int64_t modified, touched;
  uint32_t mode, owner, group;
} SheenFileStatus;

/* The bytes of a file that lie outside its holes. */
int64_t sheen_data_size(int fd);

int sheen_descriptor_status(int fd, SheenFileStatus *status);
int sheen_path_status(const char *path, bool follows_links, SheenFileStatus *status);
int sheen_set_modified(int fd, int64_t nanoseconds);
/* The time to give a file that is written now. */
int64_t sheen_file_time(void);
int sheen_open(const char *path, int flags, uint32_t permissions);
/* Opens the same file for reading, with an offset of its own. */
int sheen_reopen_for_reading(int fd);
/* fcntl, for the commands that take a number or nothing. */
int sheen_control(int fd, int command, int argument);
/* Renames, but fails with EEXIST where it would replace something. */
int sheen_rename_exclusive(const char *from, const char *to);
/* The name of the folder's next entry, or NULL. */
const char *sheen_next_entry(void *folder);
void *sheen_open_folder(const char *path);
void sheen_close_folder(void *folder);
/* Waits until what was written is on the device. */
int sheen_sync_data(int fd);
void sheen_expect_sequential_reads(int fd);
/* Closes every descriptor from `first` up. */
void sheen_close_from(int first);

typedef enum { SHEEN_LOCK_WAIT, SHEEN_LOCK_TRY, SHEEN_LOCK_DROP, SHEEN_LOCK_TEST } SheenLockAction;
/* Locks a range of bytes for this open file. A test gives 1 if another holds some of them, and otherwise 0. */
int sheen_lock(int fd, SheenLockAction action, int64_t start, int64_t count);

int sheen_open_pipe(int ends[2]);
int sheen_pipe_capacity(int fd);
int sheen_set_pipe_capacity(int fd, int bytes);
/* The bytes that wait in a pipe, asked at either end, or in a terminal's input. */
int sheen_unread_count(int fd);

/* One write, which sheen_interrupt_write cuts short. It then returns what was written, or fails with EINTR. */
ssize_t sheen_write_interruptibly(int fd, const void *bytes, size_t count);
/* Has no effect unless the thread is in such a write at this moment. */
void sheen_interrupt_write(pthread_t thread);

enum { SHEEN_FILE_WRITTEN = 1, SHEEN_FILE_READ = 2, SHEEN_FILE_CLOSED_BY_WRITER = 4 };
/* A descriptor that learns what any process does with some files, and is then readable. */
int sheen_open_watch(void);
/* `kinds` are the bits to learn of. Returns the file's number in the watch, counted from 0. */
int sheen_watch_file(int watch, const char *path, int kinds);
/* Sets, for each of the first `count` files, the bits for what has happened since the last call. */
void sheen_take_activity(int watch, int *kinds, int count);

/* As poll, but for terminals too on every system. A signal handler may call it. */
int sheen_poll(struct pollfd *requests, int count, int milliseconds);

/* ---- Local sockets ---- */

int sheen_socket_pair(int ends[2]);
int sheen_listen(const char *path);
/* Fails with EAGAIN where it would wait for a busy listener. The socket is non-blocking. */
int sheen_connect(const char *path);
/* The next caller. One of another user is turned away with EACCES. */
int sheen_accept_same_user(int listener);
pid_t sheen_peer_process(int fd);
/* Sends what fits without waiting, and raises no signal when the other end has gone. */
ssize_t sheen_send(int fd, const void *bytes, size_t count);

/* ---- Terminals ---- */

typedef struct {
  int columns, rows, width, height;
} SheenWindow;

int sheen_get_window(int fd, SheenWindow *window);
int sheen_set_window(int fd, SheenWindow window);
/* A pseudo-terminal that is nobody's controlling terminal: the master, then the slave. */
int sheen_open_pty(int ends[2]);
/* Writes the path of the terminal's own device, also where it was opened as /dev/tty or is a pty's master. */
int sheen_terminal_path(int fd, char *path, size_t room);
/* 1 if some process is blocked in a read of the terminal, and otherwise 0. `fd` must be non-blocking. */
int sheen_terminal_has_reader(int fd);

typedef struct {
  bool reads_lines, echoes, makes_signals, maps_return, adds_returns, can_suspend;
} SheenModeFacts;

SheenModeFacts sheen_mode_facts(const struct termios *modes);
void sheen_change_modes(struct termios *modes, SheenModeFacts facts);
bool sheen_same_modes(const struct termios *first, const struct termios *second);

/* The farewell gives a thread a moment for last words when the process calls exit(), or is about to die of a signal. */

/* The cause is sent on the socket `fd` as one byte, a signal's number or zero, and any byte in return lets the process
   go. Only signals that have no handler are hooked. Calls to this and to sheen_farewell_disarm must not overlap. */
void sheen_farewell_arm(int fd, bool hooks_signals);
void sheen_farewell_disarm(void);
/* Tells the cause, if it is the first, and waits a short time for the answer. A signal handler may call it. */
void sheen_farewell(int signal);
bool sheen_farewell_is_under_way(void);
bool sheen_farewell_is_handler(const struct sigaction *action);

/* The terminal guard puts a terminal right when the process ends or stops, however that comes about. */

/* Starts guarding `fd`, and returns a ticket, or -1 when too many terminals are guarded. Calls to this and to
   sheen_guard_disarm must not overlap. Without `hooks_signals` only exit() is guarded. Signals that the program
   ignores are left alone. */
int sheen_guard_arm(int fd, bool hooks_signals);
void sheen_guard_disarm(int ticket);
/* Claims the terminal for one write. False while a signal handler has it. */
bool sheen_guard_enter(int ticket);
/* Ends the claim, and stores what to send from now on: `parting` if the process ends, and `erasing` if it stops,
   crashes or runs a handler of its own. */
void sheen_guard_leave(int ticket, const char *parting, const char *erasing);
/* For a process that is about to end, and has another send its last bytes: writes what erases all that is drawn, ended
   by a zero. The guards then send nothing more. */
void sheen_guard_surrender(char *bytes, size_t room);
/* How often a handler has sent one of those. After that, nothing that was drawn can be relied on. */
unsigned sheen_guard_interruptions(int ticket);

/* ---- Signals ---- */

/* For the signals of a crash and SIGQUIT, but for those that are ignored. */
void sheen_drop_crash_handlers(void);
int sheen_signal_limit(void);
/* Whether the signal can be caught, and otherwise ends the process. */
bool sheen_signal_is_fatal(int signal);
/* Whether it is one that a program's own fault raises. */
bool sheen_signal_is_crash(int signal);
/* From now on `signal` writes its number to `fd`, as one byte. After a crash signal the process has two seconds to
   clean up. False, with no change, if the signal is ignored. */
bool sheen_forward_signal(int signal, int fd);
/* The last fatal signal written that way, or 0. */
int sheen_last_forwarded_signal(void);
/* Lets a call of this process that raises `signal` fail instead. Sent by another process, the signal still counts.
   False if it is ignored. */
bool sheen_turn_signal_into_error(int signal);
/* Does what the signal does by default. Returns if that is to stop, once the process is continued. */
void sheen_take_default_action(int signal);
/* From now on the signal does not count as one that would have ended the program. */
void sheen_take_signal_as_request(int signal);
/* Makes this thread deaf to every signal but those of a crash. */
void sheen_hold_signals(sigset_t *earlier);

/* ---- Children ---- */

typedef enum { SHEEN_SAME_GROUP, SHEEN_OWN_GROUP, SHEEN_OWN_SESSION } SheenSeparation;

typedef struct {
  char *const *arguments;
  char *const *environment;
  /* The child's descriptor targets[i] is our sources[i]. No source is also a target. */
  const int *sources, *targets;
  int descriptor_count;
  SheenSeparation separation;
  /* Has the child killed when the calling thread ends, where the system can. */
  bool dies_with_parent;
  /* Whether it gets no descriptor but its standard streams. */
  bool has_streams_only;
} SheenSpawn;

/* Runs a program as a shell would, with the signal mask and the ignored signals that this process was given.
   If SIGCHLD is among those, it is not ignored here until the last child is waited for: statuses would be lost. */
pid_t sheen_spawn(const SheenSpawn *plan);
/* Waits for the child. Gives its status, or minus the signal that ended it. */
int sheen_wait(pid_t child, int *ending);
/* The signal that has stopped the child, or 0 if it runs or has ended. */
int sheen_stop_signal(pid_t child);
/* A descriptor that becomes readable when the process ends. */
int sheen_open_process(pid_t process);
/* Waits until a child ends, and leaves it to be waited for. */
int sheen_await_exit(pid_t child);

/* ---- Other processes ---- */

typedef struct {
  pid_t parent, group;
  /* The controlling terminal, or 0, and the group in its foreground. */
  uint64_t terminal;
  pid_t foreground;
  /* With the id, this tells a process from a later one. */
  uint64_t started;
  /* Its processor time in seconds and its page faults, with those of the children that it has waited for. 0 on macOS. */
  double processor_time;
  int64_t faults;
  bool has_ended, is_stopped;
  /* Whether it has work to do, and so runs or waits for a core. Always false on macOS. */
  bool is_busy;
  /* Whether it has a handler for a change of the window, and whether it has seen to being stopped or continued. */
  bool handles_resize, handles_stop;
  char name[32];
} SheenProcess;

typedef struct {
  /* All that its reads have returned, from files, pipes and sockets alike. */
  int64_t bytes_read, bytes_written;
  int64_t resident_bytes;
  /* How many writes it has made, with those of the children that it has waited for. */
  int64_t write_count;
} SheenProcessUsage;

int sheen_process(pid_t id, SheenProcess *process);
int sheen_process_usage(pid_t id, SheenProcessUsage *usage);
bool sheen_process_is_asleep(pid_t id);
/* Whether sheen_child_processes works here. Linux can be built without it. */
bool sheen_lists_children(void);
/* These four fill the array as far as it goes, and return how many they wrote. */
int sheen_all_processes(pid_t *ids, int room);
int sheen_child_processes(pid_t parent, pid_t *ids, int room);
int sheen_process_descriptors(pid_t id, int *descriptors, int room);
/* Those that its threads are blocked on until there is input: in a read, a select, a poll or an epoll. Calls with
   a timeout count only if that is `least_seconds` or more. */
int sheen_awaited_descriptors(pid_t id, int least_seconds, int *descriptors, int room);

typedef struct {
  int64_t offset;
  bool is_read, is_written;
} SheenOpenFile;

int sheen_process_file(pid_t id, int fd, SheenOpenFile *file);
int sheen_process_file_status(pid_t id, int fd, SheenFileStatus *status);
int sheen_process_file_path(pid_t id, int fd, char *path, size_t room);
int sheen_process_folder(pid_t id, char *path, size_t room);
/* The arguments, each ended by a zero. Returns how many bytes they take. */
ssize_t sheen_process_arguments(pid_t id, char *bytes, size_t room);

#endif
