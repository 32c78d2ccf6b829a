#include <lua5.4/lauxlib.h>
#include <lua5.4/lualib.h>
#include <stdlib.h>
#include <string.h>

#include "sheen_lua.h"

enum { MEMORY_LIMIT = 256 << 20, STEP_LIMIT = 50 * 1000 * 1000, RESULT_LIMIT = 8 };

typedef struct {
  SheenLuaChunk prelude, script, request;
  const SheenLuaHost *host;
} Run;

static void *allocate(void *used_bytes, void *block, size_t old_size, size_t new_size) {
  size_t *used = used_bytes, others = *used - (block ? old_size : 0);
  if (new_size > MEMORY_LIMIT - others) return NULL;
  void *moved = new_size > 0 ? realloc(block, new_size) : (free(block), NULL);
  if (moved || new_size == 0) *used = others + new_size;
  return moved;
}

static void give_error(lua_State *state, const SheenLuaHost *host) {
  const char *text = lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "an error with no message";
  host->take(host->context, text, strlen(text));
}

static int give_code(lua_State *state, const void *bytes, size_t count, void *given) {
  const SheenLuaHost *host = given;
  (void)state;
  host->take(host->context, bytes, count);
  return 0;
}

bool sheen_lua_compile(SheenLuaChunk source, const char *name, const SheenLuaHost *host) {
  size_t used = 0;
  lua_State *state = lua_newstate(allocate, &used);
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

/* Leads a message with the script's file and line, unless it has them. */
static int locate_error(lua_State *state) {
  const char *text = lua_isstring(state, 1) ? lua_tostring(state, 1) : "an error with no message";
  const char *unknown_place = "?:-1: ";
  if (strncmp(text, unknown_place, strlen(unknown_place)) == 0) text += strlen(unknown_place);
  lua_Debug level;
  for (int depth = 0; lua_getstack(state, depth, &level); depth++) {
    lua_getinfo(state, "Sl", &level);
    if (level.source[0] != '@') continue;
    if (strncmp(text, level.short_src, strlen(level.short_src)) == 0) break;
    lua_pushfstring(state, "%s:%d: %s", level.short_src, level.currentline, text);
    return 1;
  }
  lua_pushstring(state, text);
  return 1;
}

static void stop_running(lua_State *state, lua_Debug *event) {
  (void)event;
  lua_pushliteral(state, "it runs for too long; look for an endless loop");
  lua_error(state);
}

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
  lua_call(state, 3, 0);
  return 0;
}

bool sheen_lua_run(SheenLuaChunk prelude, SheenLuaChunk script, SheenLuaChunk request, const SheenLuaHost *host) {
  Run run = {prelude, script, request, host};
  size_t used = 0;
  lua_State *state = lua_newstate(allocate, &used);
  if (!state) return false;
  lua_sethook(state, stop_running, LUA_MASKCOUNT, STEP_LIMIT);
  lua_pushcfunction(state, locate_error);
  lua_pushcfunction(state, start);
  lua_pushlightuserdata(state, &run);
  int status = lua_pcall(state, 1, 0, 1);
  const char *too_greedy = "it needs over 256 MB of memory; look for a table or a string that never stops growing";
  if (status == LUA_ERRMEM) host->take(host->context, too_greedy, strlen(too_greedy));
  else if (status != LUA_OK) give_error(state, host);
  lua_close(state);
  return status == LUA_OK;
}
