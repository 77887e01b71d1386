/* Tests that write files, each in an empty working folder of its own. */
#pragma once

#include <glib.h>

/* As g_test_add_func(). A subprocess of the test works in the same folder. */
void lift_folder_add_test(const char *path, GTestFunc test);

int lift_folder_count_files(void);
