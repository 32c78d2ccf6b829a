#define _GNU_SOURCE
#include <sys/ioctl.h>
#include <time.h>

#include "internal.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static const int64_t nanoseconds_per_second = 1000000000;

static int describe(int result, const struct stat *info, SheenFileStatus *status) {
  if (result != 0) return -1;
  /* In unsigned numbers, as a file may claim any year. */
  uint64_t modified = (uint64_t)info->st_mtim.tv_sec * nanoseconds_per_second + (uint64_t)info->st_mtim.tv_nsec;
  uint64_t touched = (uint64_t)info->st_ctim.tv_sec * nanoseconds_per_second + (uint64_t)info->st_ctim.tv_nsec;
  *status = (SheenFileStatus){.device = (uint64_t)info->st_dev,
                              .inode = info->st_ino,
                              .links = info->st_nlink,
                              .size = info->st_size,
                              .allocated = (int64_t)info->st_blocks * 512,
                              .modified = (int64_t)modified,
                              .touched = (int64_t)touched,
                              .mode = info->st_mode,
                              .owner = info->st_uid,
                              .group = info->st_gid};
  return 0;
}

int sheen_descriptor_status(int fd, SheenFileStatus *status) {
  struct stat info;
  return describe(fstat(fd, &info), &info, status);
}

int sheen_path_status(const char *path, bool follows_links, SheenFileStatus *status) {
  struct stat info;
  return describe(follows_links ? stat(path, &info) : lstat(path, &info), &info, status);
}

int64_t sheen_data_size(int fd) {
  int64_t size = 0;
  for (off_t start, end = 0; (start = lseek(fd, end, SEEK_DATA)) >= 0; size += end - start) {
    if ((end = lseek(fd, start, SEEK_HOLE)) <= start) return -1;
  }
  return errno == ENXIO ? size : -1;
}

int sheen_set_modified(int fd, int64_t nanoseconds) {
  struct timespec unchanged = {.tv_nsec = UTIME_OMIT};
  struct timespec modified = {nanoseconds / nanoseconds_per_second, nanoseconds % nanoseconds_per_second};
  return futimens(fd, (struct timespec[]){unchanged, modified});
}

int64_t sheen_file_time(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec * nanoseconds_per_second + now.tv_nsec;
}

int sheen_open(const char *path, int flags, uint32_t permissions) {
  return open(path, flags | O_CLOEXEC | O_NOCTTY, permissions);
}

int sheen_control(int fd, int command, int argument) { return fcntl(fd, command, argument); }

void *sheen_open_folder(const char *path) { return opendir(path); }

const char *sheen_next_entry(void *folder) {
  struct dirent *entry = readdir(folder);
  return entry ? entry->d_name : NULL;
}

void sheen_close_folder(void *folder) { closedir(folder); }

int sheen_unread_count(int fd) {
  int count;
  return ioctl(fd, FIONREAD, &count) == 0 ? count : -1;
}

int sheen_lock(int fd, SheenLockAction action, int64_t start, int64_t count) {
#ifdef F_OFD_SETLK
  const int wait = F_OFD_SETLKW, set = F_OFD_SETLK, get = F_OFD_GETLK;
#else
  const int wait = F_SETLKW, set = F_SETLK, get = F_GETLK;
#endif
  struct flock range = {
      .l_type = action == SHEEN_LOCK_DROP ? F_UNLCK : F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = count};
  if (action != SHEEN_LOCK_TEST) return fcntl(fd, action == SHEEN_LOCK_WAIT ? wait : set, &range);
  return fcntl(fd, get, &range) == 0 ? range.l_type != F_UNLCK : -1;
}

int sheen_rename_exclusive(const char *from, const char *to) {
#ifdef __APPLE__
  if (renamex_np(from, to, RENAME_EXCL) == 0) return 0;
#else
  if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return 0;
#endif
  if (errno != EINVAL && errno != ENOSYS && errno != ENOTSUP) return -1;
  /* Some file systems lack that, such as NFS. Taking the name first leaves as little to chance. */
  int placeholder = sheen_open(to, O_WRONLY | O_CREAT | O_EXCL, 0600);
  if (placeholder < 0) return -1;
  close(placeholder);
  if (rename(from, to) == 0) return 0;
  int code = errno;
  unlink(to);
  return fail_with(code);
}

#ifdef __APPLE__

int sheen_reopen_for_reading(int fd) {
  char path[1024];
  return fcntl(fd, F_GETPATH, path) == 0 ? sheen_open(path, O_RDONLY, 0) : -1;
}

int sheen_sync_data(int fd) { return fcntl(fd, F_FULLFSYNC) == 0 ? 0 : fsync(fd); }

void sheen_expect_sequential_reads(int fd) { fcntl(fd, F_RDAHEAD, 1); }

void sheen_close_from(int first) {
  for (int fd = first, limit = getdtablesize(); fd < limit; fd++) close(fd);
}

int sheen_open_pipe(int ends[2]) {
  if (pipe(ends) != 0) return -1;
  keep_from_children(ends[0]);
  keep_from_children(ends[1]);
  return 0;
}

int sheen_pipe_capacity(int fd) { return (void)fd, fail_with(ENOSYS); }

int sheen_set_pipe_capacity(int fd, int bytes) { return (void)fd, (void)bytes, fail_with(ENOSYS); }

#else

int sheen_reopen_for_reading(int fd) {
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
  return sheen_open(path, O_RDONLY, 0);
}

int sheen_sync_data(int fd) { return fdatasync(fd); }

void sheen_expect_sequential_reads(int fd) { posix_fadvise(fd, 0, 0, POSIX_FADV_SEQUENTIAL); }

void sheen_close_from(int first) { closefrom(first); }

int sheen_open_pipe(int ends[2]) { return pipe2(ends, O_CLOEXEC); }

int sheen_pipe_capacity(int fd) { return fcntl(fd, F_GETPIPE_SZ); }

int sheen_set_pipe_capacity(int fd, int bytes) { return fcntl(fd, F_SETPIPE_SZ, bytes); }

#endif
