#include "heap.h"

#include <stdlib.h>

enum { MEMORY_LIMIT = 256 << 20 };

static void link_in(Heap *heap, Block *block) {
  if (block->previous) block->previous->next = block;
  if (block->next) block->next->previous = block;
  else heap->newest = block;
}

static void release(Heap *heap, Block *block) {
  if (block->previous) block->previous->next = block->next;
  if (block->next) block->next->previous = block->previous;
  else heap->newest = block->previous;
  free(block);
}

/* For a new block, Lua gives the type of the object in place of an old size. */
void *sheen_heap_allocate(void *context, void *bytes, size_t old_size, size_t new_size) {
  Heap *heap = context;
  Block *old = bytes ? (Block *)bytes - 1 : NULL;
  size_t others = heap->used - (old ? old_size + sizeof(Block) : 0);
  if (new_size == 0) {
    if (old) release(heap, old);
    heap->used = others;
    return NULL;
  }
  if (new_size > MEMORY_LIMIT || new_size + sizeof(Block) > MEMORY_LIMIT - others) return NULL;
  Block *block = realloc(old, new_size + sizeof(Block));
  if (!block) return NULL;
  if (!bytes) *block = (Block){.previous = heap->newest, .age = ++heap->block_count};
  if (!bytes && old_size == LUA_TTHREAD) heap->thread_count++;
  link_in(heap, block);
  heap->used = others + new_size + sizeof(Block);
  return block + 1;
}

void sheen_heap_free(Heap *heap) {
  while (heap->newest) release(heap, heap->newest);
}

uint64_t sheen_heap_age(lua_State *state, int index) {
  if (lua_isthread(state, index)) return ((Block *)lua_getextraspace(lua_tothread(state, index)) - 1)->age;
  if (lua_iscfunction(state, index)) {
    /* One with no upvalue is no object, but a place in Lua's library. */
    if (!lua_getupvalue(state, index, 1)) return (uintptr_t)lua_tocfunction(state, index) | 1ull << 63;
    lua_pop(state, 1);
  }
  return ((const Block *)lua_topointer(state, index) - 1)->age;
}
