/* The memory of one Lua state. It is bounded, can be freed whole at any moment, and knows the order in which its objects
 * were made, which unlike their addresses is the same in every run. */
#ifndef SHEEN_LUA_HEAP_H
#define SHEEN_LUA_HEAP_H

#include <lua.h>
#include <stdint.h>

typedef struct Block {
  struct Block *previous, *next;
  uint64_t age, padding;
} Block;

/* All zeros is an empty one. */
typedef struct {
  Block *newest;
  size_t used;
  uint64_t block_count, thread_count;
} Heap;

/* A lua_Alloc whose context is a Heap. */
void *sheen_heap_allocate(void *heap, void *block, size_t old_size, size_t new_size);
/* In place of lua_close, which would run a script's code. */
void sheen_heap_free(Heap *heap);
/* Orders the table, function or coroutine at `index` among its like. */
uint64_t sheen_heap_age(lua_State *state, int index);

/* keys(table, after, only_first) lists a table's keys in ascending order: numbers, text, booleans, and then objects from
 * the oldest on. With `after`, it has only those that follow that. */
int sheen_lua_keys(lua_State *state);

#endif
