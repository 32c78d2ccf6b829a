/* Other processes, as /proc shows them. */
#ifdef __linux__
#define _GNU_SOURCE
#include <sys/epoll.h>
#include <sys/syscall.h>

#include "internal.h"

enum { THREAD_LIMIT = 256 };

typedef struct {
  char text[96];
} ProcPath;

static ProcPath entry_of(pid_t id, const char *name) {
  ProcPath path;
  snprintf(path.text, sizeof path.text, "/proc/%d/%s", id, name);
  return path;
}

static ProcPath descriptor_of(pid_t id, const char *folder, int fd) {
  ProcPath path;
  snprintf(path.text, sizeof path.text, "/proc/%d/%s/%d", id, folder, fd);
  return path;
}

/* Reads the start of a file, and puts a zero after it. */
static ssize_t read_text(ProcPath path, char *text, size_t room) {
  int fd = sheen_open(path.text, O_RDONLY, 0);
  if (fd < 0) return -1;
  ssize_t count = read(fd, text, room - 1);
  if (count < 0) return close_and_fail(fd);
  close(fd);
  text[count] = 0;
  return count;
}

static int read_link(ProcPath link, char *path, size_t room) {
  ssize_t count = readlink(link.text, path, room - 1);
  if (count < 0) return -1;
  path[count] = 0;
  return 0;
}

static int numbered_entries(const char *path, int *numbers, int room) {
  DIR *folder = opendir(path);
  if (!folder) return -1;
  int count = 0;
  for (const char *name; count < room && (name = sheen_next_entry(folder));) {
    if (name[0] >= '0' && name[0] <= '9') numbers[count++] = atoi(name);
  }
  closedir(folder);
  return count;
}

static bool has_signal(unsigned long long set, int signal) { return set >> (signal - 1) & 1; }

int sheen_process(pid_t id, SheenProcess *process) {
  char text[1024], state;
  if (read_text(entry_of(id, "stat"), text, sizeof text) < 0) return -1;
  /* The name may hold brackets itself. */
  const char *name = strchr(text, '('), *after_name = strrchr(text, ')');
  unsigned long long terminal, faults[2], ticks[4], started, ignored, caught;
  /* The fields are listed in proc(5). */
  const char *fields = ") %c %d %d %*s %llu %d %*s %llu %llu %*s %*s %llu %llu %llu %llu %*s %*s %*s %*s %llu "
                       "%*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %llu %llu";
  if (!name || !after_name ||
      sscanf(after_name, fields, &state, &process->parent, &process->group, &terminal, &process->foreground, &faults[0],
             &faults[1], &ticks[0], &ticks[1], &ticks[2], &ticks[3], &started, &ignored, &caught) != 14) {
    return fail_with(ESRCH);
  }
  snprintf(process->name, sizeof process->name, "%.*s", (int)(after_name - name - 1), name + 1);
  process->terminal = terminal;
  process->started = started;
  process->processor_time = (double)(ticks[0] + ticks[1] + ticks[2] + ticks[3]) / (double)sysconf(_SC_CLK_TCK);
  process->faults = (int64_t)(faults[0] + faults[1]);
  process->has_ended = state == 'Z' || state == 'X';
  process->is_busy = state == 'R' || state == 'D';
  process->is_stopped = state == 'T' || state == 't';
  process->handles_resize = has_signal(caught, SIGWINCH);
  process->handles_stop = has_signal(caught | ignored, SIGTSTP) || has_signal(caught, SIGCONT);
  return 0;
}

int sheen_process_usage(pid_t id, SheenProcessUsage *usage) {
  char transfers[128], memory[64];
  long long bytes_read, bytes_written, write_count, pages;
  if (read_text(entry_of(id, "io"), transfers, sizeof transfers) < 0) return -1;
  if (read_text(entry_of(id, "statm"), memory, sizeof memory) < 0) return -1;
  if (sscanf(transfers, "rchar: %lld wchar: %lld syscr: %*s syscw: %lld", &bytes_read, &bytes_written, &write_count) != 3) {
    return fail_with(ESRCH);
  }
  if (sscanf(memory, "%*s %lld", &pages) != 1) return fail_with(ESRCH);
  *usage = (SheenProcessUsage){bytes_read, bytes_written, pages * sysconf(_SC_PAGESIZE), write_count};
  return 0;
}

bool sheen_process_is_asleep(pid_t id) {
  char function[64];
  return read_text(entry_of(id, "wchan"), function, sizeof function) > 0 && strstr(function, "nanosleep");
}

int sheen_all_processes(pid_t *ids, int room) { return numbered_entries("/proc", ids, room); }

bool sheen_lists_children(void) { return access("/proc/thread-self/children", R_OK) == 0; }

/* Each thread has a list of its own children. */
int sheen_child_processes(pid_t parent, pid_t *ids, int room) {
  pid_t threads[THREAD_LIMIT];
  int thread_count = numbered_entries(entry_of(parent, "task").text, threads, THREAD_LIMIT), count = 0;
  for (int index = 0; index < thread_count; index++) {
    char name[48], text[16384], *rest;
    snprintf(name, sizeof name, "task/%d/children", threads[index]);
    if (read_text(entry_of(parent, name), text, sizeof text) <= 0) continue;
    for (char *word = strtok_r(text, " ", &rest); word && count < room; word = strtok_r(NULL, " ", &rest)) {
      ids[count++] = atoi(word);
    }
  }
  return count;
}

int sheen_process_descriptors(pid_t id, int *descriptors, int room) {
  return numbered_entries(entry_of(id, "fd").text, descriptors, room);
}

typedef struct {
  int *numbers;
  int count, room;
} List;

static void append(List *list, int number) {
  if (list->count < list->room) list->numbers[list->count++] = number;
}

/* Copies from another process's memory, and returns how many bytes there were. */
static size_t peek(pid_t id, unsigned long address, void *bytes, size_t count) {
  int fd = sheen_open(entry_of(id, "mem").text, O_RDONLY, 0);
  ssize_t copied = fd < 0 || address == 0 ? 0 : pread(fd, bytes, count, (off_t)address);
  if (fd >= 0) close(fd);
  return copied < 0 ? 0 : (size_t)copied;
}

static void add_selected(pid_t id, unsigned long count, unsigned long address, List *list) {
  fd_set set = {0};
  peek(id, address, &set, sizeof set);
  for (int fd = 0; fd < FD_SETSIZE && (unsigned long)fd < count; fd++) {
    if (FD_ISSET(fd, &set)) append(list, fd);
  }
}

static void add_polled(pid_t id, unsigned long address, unsigned long count, List *list) {
  struct pollfd requests[64];
  size_t copied = peek(id, address, requests, sizeof requests) / sizeof requests[0];
  for (size_t index = 0; index < copied && index < count; index++) {
    if (requests[index].events & POLLIN) append(list, requests[index].fd);
  }
}

static void add_epolled(pid_t id, int epoll, List *list) {
  char text[8192];
  if (read_text(descriptor_of(id, "fdinfo", epoll), text, sizeof text) < 0) return;
  for (const char *line = text; (line = strstr(line, "tfd:")); line++) {
    int fd;
    unsigned events;
    if (sscanf(line, "tfd: %d events: %x", &fd, &events) == 2 && events & EPOLLIN) append(list, fd);
  }
}

/* A timeout is at an address, where its whole seconds come first, or is in milliseconds. It may be left out. */
static bool lasts_at(pid_t id, unsigned long address, int least_seconds) {
  time_t seconds;
  return least_seconds == 0 || peek(id, address, &seconds, sizeof seconds) == 0 || seconds >= least_seconds;
}

static bool lasts(int milliseconds, int least_seconds) { return milliseconds < 0 || milliseconds / 1000 >= least_seconds; }

/* Newer processors lack the older of each pair of calls. */
static void add_awaited(pid_t id, long call, const unsigned long *given, int least_seconds, List *list) {
  switch (call) {
  case SYS_read: case SYS_readv: append(list, (int)given[0]); break;
#ifdef SYS_select
  case SYS_select:
#endif
  case SYS_pselect6:
    if (lasts_at(id, given[4], least_seconds)) add_selected(id, given[0], given[1], list);
    break;
#ifdef SYS_poll
  case SYS_poll:
    if (lasts((int)given[2], least_seconds)) add_polled(id, given[0], given[1], list);
    break;
#endif
  case SYS_ppoll:
    if (lasts_at(id, given[2], least_seconds)) add_polled(id, given[0], given[1], list);
    break;
#ifdef SYS_epoll_wait
  case SYS_epoll_wait:
#endif
  case SYS_epoll_pwait:
    if (lasts((int)given[3], least_seconds)) add_epolled(id, (int)given[0], list);
    break;
  }
}

int sheen_awaited_descriptors(pid_t id, int least_seconds, int *descriptors, int room) {
  pid_t threads[THREAD_LIMIT];
  int thread_count = numbered_entries(entry_of(id, "task").text, threads, THREAD_LIMIT);
  List list = {descriptors, 0, room};
  for (int index = 0; index < thread_count; index++) {
    char name[48], text[256];
    long call;
    unsigned long given[5];
    snprintf(name, sizeof name, "task/%d/syscall", threads[index]);
    bool is_told = read_text(entry_of(id, name), text, sizeof text) >= 0;
    if (!is_told && index == 0) return -1;
    if (!is_told || sscanf(text, "%ld %lx %lx %lx %lx %lx", &call, given, given + 1, given + 2, given + 3, given + 4) != 6) continue;
    add_awaited(id, call, given, least_seconds, &list);
  }
  return list.count;
}

int sheen_process_file(pid_t id, int fd, SheenOpenFile *file) {
  char text[128];
  long long offset;
  unsigned flags;
  if (read_text(descriptor_of(id, "fdinfo", fd), text, sizeof text) < 0) return -1;
  if (sscanf(text, "pos: %lld flags: %o", &offset, &flags) != 2) return fail_with(EBADF);
  *file = (SheenOpenFile){offset, (flags & O_ACCMODE) != O_WRONLY, (flags & O_ACCMODE) != O_RDONLY};
  return 0;
}

int sheen_process_file_status(pid_t id, int fd, SheenFileStatus *status) {
  return sheen_path_status(descriptor_of(id, "fd", fd).text, true, status);
}

int sheen_process_file_path(pid_t id, int fd, char *path, size_t room) {
  return read_link(descriptor_of(id, "fd", fd), path, room);
}

int sheen_process_folder(pid_t id, char *path, size_t room) { return read_link(entry_of(id, "cwd"), path, room); }

ssize_t sheen_process_arguments(pid_t id, char *bytes, size_t room) {
  return read_text(entry_of(id, "cmdline"), bytes, room);
}

#endif
