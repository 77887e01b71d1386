#include "video/format.h"

#include "base/error.h"
#include "video/encoder.h"

#include <glib/gi18n-lib.h>

enum {
  PROBE_SIDE = 16,
  PROBE_RATE = 30,
};

/* Files grow by the second, and are flushed, as the few bytes of a still picture would take minutes
 * to fill a buffer. A GIF's delays are whole hundredths of a second, and viewers show any frame of
 * less than two for ten. */
static const LiftVideoFormat formats[] = {
    {"mp4", ".mp4", LIFT_CODEC_H264, 120, "aac", "mp4",
     "movflags=empty_moov+default_base_moof:frag_duration=1000000:flush_packets=1", true},
    {"webm", ".webm", LIFT_CODEC_VP9, 120, "libopus", "webm",
     "cluster_time_limit=950:flush_packets=1", false},
    {"gif", ".gif", LIFT_CODEC_GIF, 50, NULL, "gif", "flush_packets=1", false},
    {"frames", ".png", LIFT_CODEC_PNG, 120, NULL, NULL, NULL, false},
    {"still", ".png", LIFT_CODEC_PNG, 0, NULL, "image2pipe", "", false},
};

const LiftVideoFormat *lift_video_format_get(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_str_equal(name, formats[i].name))
      return &formats[i];
  return NULL;
}

char *lift_video_number_path(const char *path, gint64 frame) {
  g_autoptr(GRegex) place = g_regex_new("^(.*)%(?:0?([1-9]))?d([^/]*)$",
                                        G_REGEX_RAW | G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(place, path, G_REGEX_MATCH_DEFAULT, &match))
    return NULL;
  g_auto(GStrv) parts = g_match_info_fetch_all(match);
  int digits = MAX(g_ascii_digit_value(*parts[2]), 1);
  return g_strdup_printf("%s%0*" G_GINT64_FORMAT "%s", parts[1], digits, frame, parts[3]);
}

const LiftVideoFormat *lift_video_format_find(const char *path, GError **error) {
  const char *suffix = strrchr(path, '.');
  g_autofree char *numbered = lift_video_number_path(path, 0);
  for (gsize i = 0; suffix && i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strcasecmp(suffix, formats[i].suffix) == 0 &&
        (numbered || !lift_video_format_is_numbered(&formats[i])))
      return &formats[i];

  g_autofree char *name = g_filename_display_name(path);
  lift_fail(error, LIFT_ERROR_INPUT,
            _("%s: this is no kind of video that Liftscope writes. Choose a name that ends in "
              ".mp4, .webm or .gif, or one like frames/%%05d.png."),
            name);
  return NULL;
}

gboolean lift_video_format_check(const LiftVideoFormat *format, GError **error) {
  const LiftVideoSettings small = {.rate = PROBE_RATE, .width = PROBE_SIDE, .height = PROBE_SIDE};
  g_autoptr(LiftEncoder) probe = lift_encoder_new(format->codec, &small, error);
  return probe != NULL;
}

const LiftVideoFormat *lift_video_format_or_fallback(const LiftVideoFormat *format) {
  return lift_video_format_check(format, NULL) ? format : lift_video_format_get("webm");
}
