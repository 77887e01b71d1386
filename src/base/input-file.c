#include "base/input-file.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *lift_input_file_find(const char *name, const char *folder) {
  char *path = g_path_is_absolute(name) || strcmp(folder, ".") == 0
                   ? g_strdup(name)
                   : g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS) ? path : g_strdelimit(path, "\\", '/');
}

char *lift_input_file_resolve(const char *path) {
  char *real_path = realpath(path, NULL);
  return real_path ? real_path : g_canonicalize_filename(path, NULL);
}

gboolean lift_input_file_fail(GError **error) {
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("cannot read: %s. Check the name and its permissions."), g_strerror(errno));
}

int lift_input_file_open(const char *path, size_t *size, GError **error) {
  int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
  struct stat status;
  if (file < 0 || fstat(file, &status) != 0) {
    lift_input_file_fail(error);
  } else if (!S_ISREG(status.st_mode)) {
    lift_fail(error, LIFT_ERROR_INPUT, _("this is a folder, a pipe or a device. Name a file."));
  } else {
    *size = (size_t)status.st_size;
    return file;
  }
  if (file >= 0)
    close(file);
  return -1;
}

FILE *lift_input_file_open_stream(const char *path, size_t *size, GError **error) {
  int file = lift_input_file_open(path, size, error);
  FILE *stream = file < 0 ? NULL : fdopen(file, "rb");
  if (file >= 0 && !stream) {
    lift_input_file_fail(error);
    close(file);
  }
  return stream;
}

GBytes *lift_input_file_read(int file, size_t size, GError **error) {
  g_autofree char *bytes = g_malloc(size + 1);
  size_t filled = 0;
  for (ssize_t count = 1; filled < size && count != 0; filled += MAX(count, 0)) {
    count = read(file, bytes + filled, size - filled);
    if (count < 0 && errno != EINTR) {
      lift_input_file_fail(error);
      return NULL;
    }
  }
  return g_bytes_new_take(g_steal_pointer(&bytes), filled);
}

gboolean lift_input_file_is_same(const char *a, const char *b) {
  g_autofree char *first = a ? lift_input_file_resolve(a) : NULL;
  g_autofree char *second = b ? lift_input_file_resolve(b) : NULL;
  return first && second && g_str_equal(first, second);
}

gboolean lift_input_file_protect(const char *input, const char *output, GError **error) {
  struct stat in;
  struct stat out;
  return !input || stat(input, &in) != 0 || stat(output, &out) != 0 || in.st_dev != out.st_dev ||
         in.st_ino != out.st_ino ||
         lift_fail(error, LIFT_ERROR_INPUT,
                   _("%s: this output is also an input. Choose another name."), output);
}

bool lift_input_file_ends_in(const char *path, const char *extension) {
  const char *dot = strrchr(path, '.');
  return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

bool lift_input_file_is_yaml(const char *path) {
  return lift_input_file_ends_in(path, ".yaml") || lift_input_file_ends_in(path, ".yml");
}
