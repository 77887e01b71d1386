/* Tests that write files, each in an empty working folder of its own. */
#pragma once

#include <glib.h>

/* As g_test_add_func(). A subprocess of the test works in the same folder. */
#define lift_folder_add_test(path, test)                         \
  do {                                                           \
    static const GTestFunc function = test;                      \
    g_test_add_data_func(path, &function, lift_folder_run_test); \
  } while (0)

/* Takes a pointer to a GTestFunc. */
void lift_folder_run_test(gconstpointer data);

/* As g_test_run(), with a user's data folder that starts empty and is removed afterwards. GLib's
 * G_TEST_OPTION_ISOLATE_DIRS leaks its paths, which the leak sanitizer would report. */
int lift_folder_run_with_own_data(void);

int lift_folder_count_files(void);

/* Stands in for a full disk, for the rest of the process. */
void lift_folder_limit_file_size(size_t bytes);

void lift_folder_write(const char *name, const char *text);
char *lift_folder_read(const char *name);
void lift_folder_assert_holds(const char *name, const char *expected);
