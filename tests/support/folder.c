#include "support/folder.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define FOLDER_VARIABLE "LIFT_TEST_FOLDER"

static void remove_tree(const char *path) {
  g_autoptr(GDir) folder =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    remove_tree(child);
  }
  g_assert_no_errno(g_remove(path));
}

void lift_folder_run_test(gconstpointer data) {
  g_autofree char *folder = NULL;
  if (!g_test_subprocess()) {
    folder = g_dir_make_tmp("liftscope-XXXXXX", NULL);
    g_assert_nonnull(folder);
    g_setenv(FOLDER_VARIABLE, folder, TRUE);
  }
  g_assert_no_errno(g_chdir(g_getenv(FOLDER_VARIABLE)));
  const GTestFunc *test = data;
  (*test)();
  if (folder)
    remove_tree(folder);
}

int lift_folder_run_with_own_data(void) {
  g_autofree char *data = g_dir_make_tmp("liftscope-XXXXXX", NULL);
  g_setenv("XDG_DATA_HOME", data, TRUE);
  g_assert_cmpstr(g_get_user_data_dir(), ==, data);
  int status = g_test_run();
  remove_tree(data);
  return status;
}

int lift_folder_count_files(void) {
  g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
  int count = 0;
  while (g_dir_read_name(folder))
    count++;
  return count;
}

void lift_folder_limit_file_size(size_t bytes) {
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes}));
}

void lift_folder_write(const char *name, const char *text) {
  FILE *file = fopen(name, "w");
  g_assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

char *lift_folder_read(const char *name) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(name, &text, NULL, NULL));
  return text;
}

void lift_folder_assert_holds(const char *name, const char *expected) {
  g_autofree char *text = lift_folder_read(name);
  g_assert_cmpstr(text, ==, expected);
}
