#include <string.h>

#include "sheen_system.h"

typedef uint8_t Lanes __attribute__((vector_size(16)));

size_t sheen_count_bytes(const void *bytes, size_t count, uint8_t value) {
  const uint8_t *next = bytes, *end = next + count;
  size_t total = 0;
  while (end - next >= 64) {
    /* Each lane counts in one byte, so it is emptied before it can overflow. */
    Lanes sums = {0};
    for (int round = 0; round < 63 && end - next >= 64; round++, next += 64) {
      Lanes block[4];
      memcpy(block, next, sizeof block);
      sums -= (Lanes)((block[0] == value) + (block[1] == value) + (block[2] == value) + (block[3] == value));
    }
    for (int lane = 0; lane < 16; lane++) total += sums[lane];
  }
  while (next < end) total += *next++ == value;
  return total;
}
