#include "app/video-folder.h"

#include "base/output.h"

#include <glib/gstdio.h>
#include <sys/statvfs.h>

const char *lift_video_folder_get(void) {
  g_autofree char *usual = g_build_filename(g_get_home_dir(), "Videos", NULL);
  const char *named = g_get_user_special_dir(G_USER_DIRECTORY_VIDEOS);
  const char *folder = named ? named : g_intern_string(usual);
  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : g_get_home_dir();
}

/* A partial file takes a name too: its recording may still be going. */
static bool is_taken(const char *stem, const char *suffix) {
  g_autofree char *path = g_strconcat(stem, suffix, NULL);
  g_autofree char *partial_path = g_strconcat(stem, ".partial", suffix, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(partial_path, G_FILE_TEST_EXISTS);
}

char *lift_video_folder_name_file(const LiftVideoFormat *format) {
  const char *folder = lift_video_folder_get();
  bool is_folder = lift_video_format_is_numbered(format);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *name = g_date_time_format(now, "Liftscope %Y-%m-%d %H-%M-%S");

  for (int attempt = 1;; attempt++) {
    g_autofree char *stem = attempt == 1 ? g_build_filename(folder, name, NULL)
                                         : g_strdup_printf("%s/%s (%d)", folder, name, attempt);
    if (!is_taken(stem, is_folder ? "" : format->suffix))
      return g_strconcat(stem, is_folder ? "/%05d" : "", format->suffix, NULL);
  }
}

static char *rescue(const char *folder, const char *name) {
  g_auto(GStrv) parts = g_regex_split_simple(
      "^(Liftscope [-\\d]{10} [-\\d]{8}(?: \\(\\d+\\))?)\\.partial(\\.mp4|\\.webm|\\.gif)$", name,
      G_REGEX_RAW, G_REGEX_MATCH_DEFAULT);
  if (g_strv_length(parts) < 3)
    return NULL;
  g_autofree char *partial = g_build_filename(folder, name, NULL);
  g_autofree char *path = g_strconcat(folder, "/", parts[1], parts[2], NULL);
  GStatBuf status;
  return g_stat(partial, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
                 !g_file_test(path, G_FILE_TEST_EXISTS) && lift_output_is_abandoned(partial) &&
                 g_rename(partial, path) == 0
             ? g_steal_pointer(&path)
             : NULL;
}

char *lift_video_folder_rescue(void) {
  const char *folder = lift_video_folder_get();
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  char *latest = NULL;
  for (const char *name; files && (name = g_dir_read_name(files));) {
    g_autofree char *path = strstr(name, ".partial.") ? rescue(folder, name) : NULL;
    if (g_strcmp0(path, latest) > 0) {
      g_free(latest);
      latest = g_steal_pointer(&path);
    }
  }
  return latest;
}

char *lift_video_path_get_result(const char *path) {
  const LiftVideoFormat *format = lift_video_format_find(path, NULL);
  return format && lift_video_format_is_numbered(format) ? g_path_get_dirname(path)
                                                         : g_strdup(path);
}

gint64 lift_video_path_measure_room(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  struct statvfs disk;
  return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 ? (gint64)(disk.f_bavail * disk.f_frsize)
                                                          : G_MAXINT64;
}
