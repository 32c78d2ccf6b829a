/* Other processes, as libproc and sysctl show them. */
#ifdef __APPLE__
#include <libproc.h>
#include <sys/sysctl.h>

#include "internal.h"

int sheen_process(pid_t id, SheenProcess *process) {
  struct kinfo_proc info;
  size_t size = sizeof info;
  if (sysctl((int[]){CTL_KERN, KERN_PROC, KERN_PROC_PID, id}, 4, &info, &size, NULL, 0) != 0) return -1;
  if (size == 0) return fail_with(ESRCH);
  sigset_t caught = info.kp_proc.p_sigcatch, seen_to = caught | info.kp_proc.p_sigignore;
  *process = (SheenProcess){
      .parent = info.kp_eproc.e_ppid,
      .group = info.kp_eproc.e_pgid,
      .terminal = info.kp_eproc.e_tdev == (dev_t)-1 ? 0 : (uint64_t)info.kp_eproc.e_tdev,
      .foreground = info.kp_eproc.e_tpgid,
      .started = (uint64_t)info.kp_proc.p_starttime.tv_sec,
      .has_ended = info.kp_proc.p_stat == SZOMB,
      .is_stopped = info.kp_proc.p_stat == SSTOP,
      .handles_resize = sigismember(&caught, SIGWINCH),
      .handles_stop = sigismember(&seen_to, SIGTSTP) || sigismember(&caught, SIGCONT),
  };
  snprintf(process->name, sizeof process->name, "%s", info.kp_proc.p_comm);
  return 0;
}

/* Only reads that reach a disk are counted here, which is of no use. */
int sheen_process_usage(pid_t id, SheenProcessUsage *usage) { return (void)id, (void)usage, fail_with(ENOSYS); }

static int list(uint32_t kind, uint32_t value, pid_t *ids, int room) {
  int size = proc_listpids(kind, value, ids, room * (int)sizeof *ids);
  return size < 0 ? -1 : size / (int)sizeof *ids;
}

int sheen_all_processes(pid_t *ids, int room) { return list(PROC_ALL_PIDS, 0, ids, room); }

bool sheen_lists_children(void) { return true; }

int sheen_child_processes(pid_t parent, pid_t *ids, int room) { return list(PROC_PPID_ONLY, (uint32_t)parent, ids, room); }

int sheen_process_descriptors(pid_t id, int *descriptors, int room) {
  struct proc_fdinfo *entries = calloc((size_t)room, sizeof *entries);
  if (!entries) return -1;
  int count = proc_pidinfo(id, PROC_PIDLISTFDS, 0, entries, room * (int)sizeof *entries) / (int)sizeof *entries;
  for (int index = 0; index < count; index++) descriptors[index] = entries[index].proc_fd;
  free(entries);
  return count > 0 ? count : -1;
}

bool sheen_process_is_asleep(pid_t id) { return (void)id, false; }

int sheen_awaited_descriptors(pid_t id, int least_seconds, int *descriptors, int room) {
  return (void)id, (void)least_seconds, (void)descriptors, (void)room, fail_with(ENOSYS);
}

static bool describe(pid_t id, int fd, struct vnode_fdinfowithpath *info) {
  return proc_pidfdinfo(id, fd, PROC_PIDFDVNODEPATHINFO, info, sizeof *info) == sizeof *info;
}

int sheen_process_file(pid_t id, int fd, SheenOpenFile *file) {
  struct vnode_fdinfowithpath info;
  if (!describe(id, fd, &info)) return -1;
  *file = (SheenOpenFile){info.pfi.fi_offset, info.pfi.fi_openflags & FREAD, info.pfi.fi_openflags & FWRITE};
  return 0;
}

int sheen_process_file_status(pid_t id, int fd, SheenFileStatus *status) {
  struct vnode_fdinfowithpath info;
  return describe(id, fd, &info) ? sheen_path_status(info.pvip.vip_path, true, status) : -1;
}

int sheen_process_file_path(pid_t id, int fd, char *path, size_t room) {
  struct vnode_fdinfowithpath info;
  if (!describe(id, fd, &info)) return -1;
  snprintf(path, room, "%s", info.pvip.vip_path);
  return 0;
}

int sheen_process_folder(pid_t id, char *path, size_t room) {
  struct proc_vnodepathinfo info;
  if (proc_pidinfo(id, PROC_PIDVNODEPATHINFO, 0, &info, sizeof info) != sizeof info) return -1;
  snprintf(path, room, "%s", info.pvi_cdir.vip_path);
  return 0;
}

/* The system gives their number, the executable's path, padding, the arguments and then the environment. */
ssize_t sheen_process_arguments(pid_t id, char *bytes, size_t room) {
  int count, most;
  size_t size = sizeof most;
  if (sysctl((int[]){CTL_KERN, KERN_ARGMAX}, 2, &most, &size, NULL, 0) != 0) return -1;
  /* It refuses a larger buffer. */
  size = room < (size_t)most ? room : (size_t)most;
  if (sysctl((int[]){CTL_KERN, KERN_PROCARGS2, id}, 3, bytes, &size, NULL, 0) != 0) return -1;
  if (size < sizeof count) return fail_with(EINVAL);
  memcpy(&count, bytes, sizeof count);
  size_t start = sizeof count + strnlen(bytes + sizeof count, size - sizeof count);
  while (start < size && bytes[start] == 0) start++;
  size_t end = start;
  while (end < size && count > 0) count -= bytes[end++] == 0;
  memmove(bytes, bytes + start, end - start);
  return (ssize_t)(end - start);
}

#endif
