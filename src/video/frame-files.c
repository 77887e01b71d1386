/* Numbered files grow in a folder beside their places, and move there together at the end, so that
 * a failure while writing never leaves the frames of two videos mixed. */
#include "base/error.h"
#include "video/sink.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

typedef struct {
  LiftSink sink;
  char *path, *partial_path; /* both with the number's place */
  char *partial_folder;
  char *new_folder; /* around that; NULL if it was there before */
  gint64 count;
} Frames;

static gboolean fail_to_write(const char *path, GError **error) {
  int code = errno;
  g_autofree char *name = g_filename_display_name(path);
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("%s: cannot write: %s. Check the free space, or choose another place."), name,
                   g_strerror(code));
}

static gboolean begin(LiftSink *sink G_GNUC_UNUSED, const AVCodecContext *pictures G_GNUC_UNUSED,
                      const AVCodecContext *sound G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  return TRUE;
}

static gboolean write_frame(LiftSink *sink, AVPacket *packet, GError **error) {
  Frames *self = (Frames *)sink;
  g_autofree char *path = lift_video_number_path(self->partial_path, self->count);
  FILE *file = fopen(path, "wbe");
  gboolean ok = file && fwrite(packet->data, packet->size, 1, file) == 1;
  ok = (file && fclose(file) == 0 && ok) || fail_to_write(path, error);
  if (!ok)
    g_unlink(path);
  self->count += ok;
  av_packet_unref(packet);
  return ok;
}

static gboolean commit(LiftSink *sink, GError **error) {
  Frames *self = (Frames *)sink;
  for (gint64 frame = 0; frame < self->count; frame++) {
    g_autofree char *from = lift_video_number_path(self->partial_path, frame);
    g_autofree char *to = lift_video_number_path(self->path, frame);
    if (g_rename(from, to) != 0)
      return fail_to_write(to, error);
  }
  return TRUE;
}

static void abandon(LiftSink *sink, GError **error) {
  Frames *self = (Frames *)sink;
  if (self->count == 0)
    return;
  g_autofree char *message = (*error)->message;
  g_autofree char *name = g_filename_display_name(self->partial_folder);
  (*error)->message = g_strdup_printf(_("%s What was written so far is in %s."), message, name);
}

static void free_frames(LiftSink *sink) {
  Frames *self = (Frames *)sink;
  if (g_rmdir(self->partial_folder) == 0 && self->new_folder) /* each only if it is empty */
    g_rmdir(self->new_folder);
  g_free(self->new_folder);
  g_free(self->partial_folder);
  g_free(self->partial_path);
  g_free(self->path);
  g_free(self);
}

/* One that exists may be all that is left of an earlier video. */
static char *make_partial_folder(const char *within) {
  for (int attempt = 1;; attempt++) {
    g_autofree char *path = attempt == 1 ? g_strdup_printf("%s/frames.partial", within)
                                         : g_strdup_printf("%s/frames-%d.partial", within, attempt);
    if (g_mkdir(path, 0777) == 0)
      return g_steal_pointer(&path);
    if (errno != EEXIST)
      return NULL;
  }
}

LiftSink *lift_frame_files_new(const char *path, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  bool is_new = !g_file_test(folder, G_FILE_TEST_EXISTS);
  char *partial = g_mkdir_with_parents(folder, 0777) == 0 ? make_partial_folder(folder) : NULL;
  if (!partial) {
    fail_to_write(folder, error);
    return NULL;
  }
  Frames *self = g_new(Frames, 1);
  *self = (Frames){.sink = {begin, write_frame, commit, abandon, free_frames},
                   .path = g_strdup(path),
                   .partial_path = g_build_filename(partial, name, NULL),
                   .partial_folder = partial,
                   .new_folder = is_new ? g_strdup(folder) : NULL};
  return &self->sink;
}
