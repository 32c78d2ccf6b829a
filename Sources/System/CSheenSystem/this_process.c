#define _GNU_SOURCE
#include <langinfo.h>
#include <locale.h>
#include <sys/resource.h>

#include "sheen_system.h"

#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#include <xlocale.h>
#else
#include <malloc.h>
#include <sched.h>
#endif

int sheen_errno(void) { return errno; }

void sheen_flush_standard_streams(void) {
  fflush(stdout);
  fflush(stderr);
}

bool sheen_locale_is_utf8(const char *name) {
  locale_t locale = newlocale(LC_CTYPE_MASK, name, (locale_t)0);
  if (!locale) return false;
  bool is_utf8 = strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
  freelocale(locale);
  return is_utf8;
}

void sheen_limit_memory(uint64_t bytes) { setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes}); }

void sheen_forbid_core_dump(void) { setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); }

static uint64_t smaller(uint64_t first, uint64_t second) { return first < second ? first : second; }

static uint64_t left_of(uint64_t limit, uint64_t used) { return limit > used ? limit - used : 0; }

static uint64_t left_under_limit(int resource, uint64_t used) {
  struct rlimit limit;
  return getrlimit(resource, &limit) == 0 ? left_of(limit.rlim_cur, used) : UINT64_MAX;
}

uint64_t sheen_process_limit(void) { return left_under_limit(RLIMIT_NPROC, 0); }

#ifdef __APPLE__

char **sheen_environment(void) { return *_NSGetEnviron(); }

int sheen_executable_path(char *path, size_t room) { return _NSGetExecutablePath(path, &(uint32_t){(uint32_t)room}); }

int sheen_core_count(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

uint64_t sheen_available_memory(void) {
  uint64_t machine = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
  return smaller(machine, left_under_limit(RLIMIT_DATA, 0));
}

void sheen_keep_freed_memory(void) {}

#else

char **sheen_environment(void) { return environ; }

int sheen_executable_path(char *path, size_t room) { return snprintf(path, room, "/proc/self/exe") < 0 ? -1 : 0; }

int sheen_core_count(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : (int)sysconf(_SC_NPROCESSORS_ONLN);
}

/* The number on the file's first line that fits `format`, or `otherwise`. */
static uint64_t read_figure(const char *path, const char *format, uint64_t otherwise) {
  FILE *file = fopen(path, "re");
  if (!file) return otherwise;
  char line[256];
  unsigned long long figure = otherwise;
  while (fgets(line, sizeof line, file) && sscanf(line, format, &figure) != 1) continue;
  fclose(file);
  return figure;
}

/* The least that is left under the limit of this process's control group, or of any group around it. */
static uint64_t left_in_control_groups(void) {
  char group[1024] = "", line[1024], path[1100];
  FILE *groups = fopen("/proc/self/cgroup", "re");
  while (groups && fgets(line, sizeof line, groups)) sscanf(line, "0::%1023[^\n]", group);
  if (groups) fclose(groups);

  uint64_t left = read_figure("/sys/fs/cgroup/memory/memory.limit_in_bytes", "%llu", UINT64_MAX);
  while (true) {
    snprintf(path, sizeof path, "/sys/fs/cgroup%s/memory.max", group);
    uint64_t limit = read_figure(path, "%llu", UINT64_MAX);
    snprintf(path, sizeof path, "/sys/fs/cgroup%s/memory.stat", group);
    if (limit != UINT64_MAX) left = smaller(left, left_of(limit, read_figure(path, "anon %llu", 0)));
    char *slash = strrchr(group, '/');
    if (!slash) return left;
    *slash = 0;
  }
}

uint64_t sheen_available_memory(void) {
  const uint64_t kilobyte = 1024;
  uint64_t mapped = kilobyte * read_figure("/proc/self/status", "VmSize: %llu", 0);
  uint64_t data = kilobyte * read_figure("/proc/self/status", "VmData: %llu", 0);
  uint64_t machine = kilobyte * read_figure("/proc/meminfo", "MemAvailable: %llu", UINT64_MAX / kilobyte);
  uint64_t own = smaller(left_under_limit(RLIMIT_AS, mapped), left_under_limit(RLIMIT_DATA, data));
  return smaller(own, smaller(machine, left_in_control_groups()));
}

void sheen_keep_freed_memory(void) {
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
}

#endif
