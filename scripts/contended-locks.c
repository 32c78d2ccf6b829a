/* Shows the thread sanitizer a Swift Mutex that threads contend for. That is taken and handed on inside the runtime,
   which is not instrumented, so all that it guards would be reported as a race. Link with --wrap for both symbols. */
#include <stdint.h>

#define LOCK "$s15Synchronization12_MutexHandleV9_lockSlowyys6UInt32VF"
#define UNLOCK "$s15Synchronization12_MutexHandleV11_unlockSlowyyF"
#define METHOD __attribute__((swiftcall))
#define SELF __attribute__((swift_context))

void __tsan_acquire(void *lock);
void __tsan_release(void *lock);

METHOD void real_lock(uint32_t thread, SELF void *lock) __asm__("__real_" LOCK);
METHOD void real_unlock(SELF void *lock) __asm__("__real_" UNLOCK);
METHOD void noted_lock(uint32_t thread, SELF void *lock) __asm__("__wrap_" LOCK);
METHOD void noted_unlock(SELF void *lock) __asm__("__wrap_" UNLOCK);

METHOD void noted_lock(uint32_t thread, SELF void *lock) {
  real_lock(thread, lock);
  __tsan_acquire(lock);
}

METHOD void noted_unlock(SELF void *lock) {
  __tsan_release(lock);
  real_unlock(lock);
}
