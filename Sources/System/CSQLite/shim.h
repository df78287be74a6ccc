#include <sqlite3.h>
#include <stddef.h>

// SQLITE_TRANSIENT is a cast of -1 to a function pointer, which Swift does not import.
static inline int keepfit_bind_text(sqlite3_stmt *statement, int index, const char *text, int size) {
  return sqlite3_bind_text(statement, index, text, size, SQLITE_TRANSIENT);
}

// sqlite3_config is variadic, which Swift cannot call.
static inline int keepfit_configure(int pooled_pages) {
  // Counting memory takes one lock, shared by all connections, for every allocation.
  return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) |
         sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, pooled_pages);
}
