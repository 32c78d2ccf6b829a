#include <ini.h>

/* Debian's inih takes its settings from variables. An indented line is no continuation of the one before. */
static inline void sheen_configure_ini(int longest_line) {
  ini_allow_multiline = false;
  ini_max_line = longest_line;
}
