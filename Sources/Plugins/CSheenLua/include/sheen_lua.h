/* Runs Lua for the host. Lua's errors unwind by longjmp, which must never cross a Swift frame. So whatever can raise one
 * is done here, and the host only reads the stack and pushes numbers. */
#ifndef SHEEN_LUA_H
#define SHEEN_LUA_H

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
  const char *bytes;
  size_t count;
} SheenLuaChunk;

typedef struct {
  void *context;
  /* Answers a call whose arguments are on the stack. It returns how many results it has pushed, or -1 when it
   * has a `complaint`. */
  int (*answer)(void *context, lua_State *);
  /* The message of the call that has just failed. */
  const char *(*complaint)(void *context);
  /* Takes a piece of compiled code, or the message of a run that has failed. */
  void (*take)(void *context, const char *bytes, size_t count);
} SheenLuaHost;

enum { SHEEN_LUA_PLACE_SIZE = 96 };
/* Writes where the script is, as "FILE:LINE: ", or nothing if it is not running. It raises no error. */
void sheen_lua_place(lua_State *state, char place[SHEEN_LUA_PLACE_SIZE]);

/* Compiles source text, and never takes bytecode. Gives the host the code, or else the error. */
bool sheen_lua_compile(SheenLuaChunk source, const char *name, const SheenLuaHost *host);

/* In a fresh state with only the pure libraries, calls `prelude` with the host's function, `script`, `request`, and
 * functions for a table's keys and its metatable. The first two chunks are from sheen_lua_compile, and `request` is source
 * text. On a failure it gives the host the error. */
bool sheen_lua_run(SheenLuaChunk prelude, SheenLuaChunk script, SheenLuaChunk request, const SheenLuaHost *host);

#endif
