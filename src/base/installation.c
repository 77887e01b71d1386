#include "base/installation.h"

#include "config.h"

#include <glib.h>

/* Counting from the executable keeps an installation working after it is moved. */
char *lift_installation_find(const char *relative_path) {
  g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = self ? g_path_get_dirname(self) : g_strdup(LIFT_BIN_DIR);
  return g_canonicalize_filename(relative_path, folder);
}
