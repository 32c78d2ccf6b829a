#define _GNU_SOURCE
#include <time.h>

#include "sheen_system.h"

static struct timespec as_timespec(double seconds) {
  const double longest = 1e15;
  double bounded = seconds > longest ? longest : seconds > 0 ? seconds : 0;
  time_t whole = (time_t)bounded;
  return (struct timespec){.tv_sec = whole, .tv_nsec = (long)((bounded - (double)whole) * 1e9)};
}

double sheen_monotonic_time(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void sheen_sleep_until(double deadline) {
  for (double left; (left = deadline - sheen_monotonic_time()) > 0;) {
    struct timespec length = as_timespec(left);
    nanosleep(&length, NULL);
  }
}

int64_t sheen_clock_time_after(double seconds) {
  const int64_t day = 86400;
  time_t now = time(NULL), then = now + (time_t)seconds;
  struct tm today, later;
  localtime_r(&now, &today);
  localtime_r(&then, &later);
  return then + later.tm_gmtoff - (now + today.tm_gmtoff) / day * day;
}

void sheen_condition_init(pthread_cond_t *condition) {
  pthread_condattr_t attributes;
  pthread_condattr_init(&attributes);
#ifndef __APPLE__
  pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
#endif
  pthread_cond_init(condition, &attributes);
  pthread_condattr_destroy(&attributes);
}

bool sheen_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, double deadline) {
#ifdef __APPLE__
  struct timespec length = as_timespec(deadline - sheen_monotonic_time());
  return pthread_cond_timedwait_relative_np(condition, mutex, &length) == 0;
#else
  struct timespec time = as_timespec(deadline);
  return pthread_cond_timedwait(condition, mutex, &time) == 0;
#endif
}

bool sheen_start_thread(void *(*body)(void *), void *argument) {
  /* Systems differ widely in their default, and scenes are drawn by recursion. */
  const size_t stack_size = 8 << 20;
  pthread_t thread;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_setstacksize(&attributes, stack_size);
  int status = pthread_create(&thread, &attributes, body, argument);
  pthread_attr_destroy(&attributes);
  return status == 0;
}
