#include "video/ffmpeg.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static gpointer set_quiet(G_GNUC_UNUSED gpointer data) {
  av_log_set_level(AV_LOG_QUIET);
  return NULL;
}

void lift_ffmpeg_silence(void) {
  /* Only once, as the thread of another video may be reading the level. */
  static GOnce once = G_ONCE_INIT;
  g_once(&once, set_quiet, NULL);
}

gboolean lift_ffmpeg_check(int status, GError **error) {
  return status >= 0 || lift_fail(error, LIFT_ERROR_FAILED,
                                  _("FFmpeg could not make the video: %s."), av_err2str(status));
}

gpointer lift_ffmpeg_allocated(gpointer memory) {
  if (!memory)
    g_error("FFmpeg ran out of memory");
  return memory;
}

AVFrame *lift_ffmpeg_new_frame(int width, int height, enum AVPixelFormat format) {
  AVFrame *frame = lift_ffmpeg_allocated(av_frame_alloc());
  frame->width = width;
  frame->height = height;
  frame->format = format;
  return lift_ffmpeg_allocated(av_frame_get_buffer(frame, 0) >= 0 ? frame : NULL);
}
