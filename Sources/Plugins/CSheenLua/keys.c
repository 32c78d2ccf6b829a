#include <lauxlib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "heap.h"

enum { NUMBER, TEXT, BOOLEAN, OBJECT };
/* The places of the arguments, and of what is pushed. */
enum { TABLE = 1, AFTER, ONLY_FIRST, FOUND };

typedef struct {
  int rank;
  long double number;
  const char *text;
  size_t length;
  /* Its place in the list of those that were found. */
  lua_Integer slot;
} Key;

static Key key_at(lua_State *state, int index) {
  Key key = {.rank = NUMBER};
  switch (lua_type(state, index)) {
  case LUA_TNUMBER:
    if (lua_isinteger(state, index)) key.number = lua_tointeger(state, index);
    else key.number = lua_tonumber(state, index);
    return key;
  case LUA_TSTRING:
    key.rank = TEXT;
    key.text = lua_tolstring(state, index, &key.length);
    return key;
  case LUA_TBOOLEAN: return (Key){.rank = BOOLEAN, .number = lua_toboolean(state, index)};
  default: return (Key){.rank = OBJECT, .number = sheen_heap_age(state, index)};
  }
}

static int compare(const void *left, const void *right) {
  const Key *first = left, *second = right;
  if (first->rank != second->rank) return first->rank - second->rank;
  if (first->rank != TEXT) return (first->number > second->number) - (first->number < second->number);
  int order = memcmp(first->text, second->text, first->length < second->length ? first->length : second->length);
  return order ? order : (first->length > second->length) - (first->length < second->length);
}

/* Pushes a list of them in no order, and returns its length. */
static size_t find_keys(lua_State *state) {
  bool has_floor = !lua_isnil(state, AFTER), only_first = lua_toboolean(state, ONLY_FIRST);
  Key floor = has_floor ? key_at(state, AFTER) : (Key){0}, least = {0};
  size_t count = 0;
  lua_newtable(state);
  for (lua_pushnil(state); lua_next(state, TABLE);) {
    lua_pop(state, 1);
    Key key = key_at(state, -1);
    if ((has_floor && compare(&key, &floor) <= 0) || (only_first && count > 0 && compare(&key, &least) > 0)) continue;
    least = key;
    count = only_first ? 1 : count + 1;
    lua_pushvalue(state, -1);
    lua_rawseti(state, FOUND, (lua_Integer)count);
  }
  return count;
}

int sheen_lua_keys(lua_State *state) {
  if (!lua_istable(state, TABLE)) return luaL_error(state, "a table is needed, not %s", luaL_typename(state, TABLE));
  lua_settop(state, ONLY_FIRST);
  size_t count = find_keys(state);
  /* Lua aligns its own memory for less than a long double needs. */
  uintptr_t room = (uintptr_t)lua_newuserdatauv(state, (count + 1) * sizeof(Key), 0);
  Key *keys = (Key *)(room + _Alignof(Key) - room % _Alignof(Key));
  for (size_t index = 0; index < count; index++) {
    lua_rawgeti(state, FOUND, (lua_Integer)index + 1);
    keys[index] = key_at(state, -1);
    keys[index].slot = (lua_Integer)index + 1;
    lua_pop(state, 1);
  }
  qsort(keys, count, sizeof(Key), compare);
  lua_createtable(state, (int)count, 0);
  for (size_t index = 0; index < count; index++) {
    lua_rawgeti(state, FOUND, keys[index].slot);
    lua_rawseti(state, -2, (lua_Integer)index + 1);
  }
  return 1;
}
