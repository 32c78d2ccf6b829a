#include <lauxlib.h>
#include <lualib.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "heap.h"
#include "sheen_lua.h"

/* Steps are counted so many at a time. */
enum { STEP_LIMIT = 50 * 1000 * 1000, STEPS_AT_ONCE = 1000, RESULT_LIMIT = 8 };

typedef struct {
  /* First, so that a state's allocator leads to its run. */
  Heap heap;
  SheenLuaChunk prelude, script, request;
  const SheenLuaHost *host;
  uint64_t tick_count;
  jmp_buf exit;
} Run;

static void give_text(const SheenLuaHost *host, const char *text) { host->take(host->context, text, strlen(text)); }

static void give_error(lua_State *state, const SheenLuaHost *host) {
  give_text(host, lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "an error with no message");
}

static int give_code(lua_State *state, const void *bytes, size_t count, void *given) {
  const SheenLuaHost *host = given;
  (void)state;
  host->take(host->context, bytes, count);
  return 0;
}

bool sheen_lua_compile(SheenLuaChunk source, const char *name, const SheenLuaHost *host) {
  Heap heap = {0};
  lua_State *state = lua_newstate(sheen_heap_allocate, &heap);
  if (!state) return false;
  bool is_compiled = luaL_loadbufferx(state, source.bytes, source.count, name, "t") == LUA_OK;
  /* Only a script, which is named by its file, keeps its line numbers. */
  if (is_compiled) lua_dump(state, give_code, (void *)host, name[0] != '@');
  else give_error(state, host);
  lua_close(state);
  return is_compiled;
}

static int call_host(lua_State *state) {
  const SheenLuaHost *host = lua_touserdata(state, lua_upvalueindex(1));
  luaL_checkstack(state, RESULT_LIMIT, NULL);
  int count = host->answer(host->context, state);
  if (count >= 0) return count;
  lua_pushstring(state, host->complaint(host->context));
  return lua_error(state);
}

void sheen_lua_place(lua_State *state, char place[SHEEN_LUA_PLACE_SIZE]) {
  lua_Debug level;
  place[0] = 0;
  for (int depth = 0; !place[0] && lua_getstack(state, depth, &level); depth++) {
    lua_getinfo(state, "Sl", &level);
    if (level.source[0] == '@') snprintf(place, SHEEN_LUA_PLACE_SIZE, "%s:%d: ", level.short_src, level.currentline);
  }
}

/* Leads a message with the script's file and line, unless it has them. */
static int locate_error(lua_State *state) {
  const char *text = lua_isstring(state, 1) ? lua_tostring(state, 1) : "an error with no message";
  const char *unknown_place = "?:-1: ";
  if (strncmp(text, unknown_place, strlen(unknown_place)) == 0) text += strlen(unknown_place);
  char place[SHEEN_LUA_PLACE_SIZE];
  sheen_lua_place(state, place);
  lua_pushfstring(state, "%s%s", strncmp(text, place, strcspn(place, ":") + 1) == 0 ? "" : place, text);
  return 1;
}

/* A script could catch an error, so this leaves Lua altogether. Each coroutine has a count of its own, and so is charged
 * in part for a tick that it may never reach. */
static void count_steps(lua_State *state, lua_Debug *event) {
  void *context;
  (void)event;
  lua_getallocf(state, &context);
  Run *run = context;
  if (++run->tick_count + run->heap.thread_count / 10 < STEP_LIMIT / STEPS_AT_ONCE) return;
  char place[SHEEN_LUA_PLACE_SIZE];
  sheen_lua_place(state, place);
  give_text(run->host, place);
  give_text(run->host, "it runs for too long; look for an endless loop");
  longjmp(run->exit, 1);
}

/* As getmetatable, but __metatable cannot hide or fake it. */
static int real_metatable(lua_State *state) { return lua_getmetatable(state, 1); }

static void load(lua_State *state, SheenLuaChunk chunk, const char *mode) {
  if (luaL_loadbufferx(state, chunk.bytes, chunk.count, "=sheen", mode) != LUA_OK) lua_error(state);
}

static int start(lua_State *state) {
  const Run *run = lua_touserdata(state, 1);
  const luaL_Reg libraries[] = {{"_G", luaopen_base},      {"coroutine", luaopen_coroutine}, {"math", luaopen_math},
                                {"string", luaopen_string}, {"table", luaopen_table},         {"utf8", luaopen_utf8}};
  for (size_t index = 0; index < sizeof libraries / sizeof *libraries; index++) {
    luaL_requiref(state, libraries[index].name, libraries[index].func, true);
    lua_pop(state, 1);
  }
  load(state, run->prelude, "b");
  lua_pushlightuserdata(state, (void *)run->host);
  lua_pushcclosure(state, call_host, 1);
  load(state, run->script, "b");
  load(state, run->request, "t");
  lua_pushcfunction(state, sheen_lua_keys);
  lua_pushcfunction(state, real_metatable);
  lua_call(state, 5, 0);
  return 0;
}

static bool finish(Run *run) {
  if (setjmp(run->exit)) return false;
  lua_State *state = lua_newstate(sheen_heap_allocate, run);
  if (!state) return false;
  lua_sethook(state, count_steps, LUA_MASKCOUNT, STEPS_AT_ONCE);
  lua_pushcfunction(state, locate_error);
  lua_pushcfunction(state, start);
  lua_pushlightuserdata(state, run);
  int status = lua_pcall(state, 1, 0, 1);
  const char *too_greedy = "it needs over 256 MB of memory; look for a table or a string that never stops growing";
  if (status == LUA_ERRMEM) give_text(run->host, too_greedy);
  else if (status != LUA_OK) give_error(state, run->host);
  return status == LUA_OK;
}

bool sheen_lua_run(SheenLuaChunk prelude, SheenLuaChunk script, SheenLuaChunk request, const SheenLuaHost *host) {
  Run run = {.prelude = prelude, .script = script, .request = request, .host = host};
  bool is_done = finish(&run);
  sheen_heap_free(&run.heap);
  return is_done;
}
