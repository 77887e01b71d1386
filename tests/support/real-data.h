/* Real files that others published. They are not ours to distribute, so they are looked for beside
 * the repository, in ../shared/data. */
#pragma once

#include <glib.h>

/* The file's path, or NULL after marking the test as skipped. */
static inline char *lift_real_data_find(const char *name) {
  char *path = g_test_build_filename(G_TEST_DIST, "..", "..", "shared", "data", name, NULL);
  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return path;
  g_test_skip_printf("%s is absent", path);
  g_free(path);
  return NULL;
}
