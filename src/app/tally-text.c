#include "app/tally-text.h"

#include <glib/gi18n-lib.h>

char *lift_tally_format_time(double seconds) {
  int whole = (int)seconds;
  return whole < 3600 ? g_strdup_printf("%d:%02d", whole / 60, whole % 60)
                      : g_strdup_printf("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

char *lift_tally_describe(LiftTally tally) {
  g_autofree char *time = lift_tally_format_time(tally.seconds + 0.5);
  g_autofree char *size = g_format_size(tally.byte_count);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s · %s · %s", time, size,
                  tally.has_sound ? _("with sound") : _("no sound"));
  if (tally.repeat_count > 0)
    g_string_append_c(text, '\n');
  if (tally.late_count > 0)
    g_string_append_printf(
        text,
        g_dngettext(GETTEXT_PACKAGE, "%ld of %ld frames repeats, %ld as the machine was busy",
                    "%ld of %ld frames repeat, %ld as the machine was busy", tally.repeat_count),
        (long)tally.repeat_count, (long)tally.frame_count, (long)tally.late_count);
  else if (tally.repeat_count > 0)
    g_string_append_printf(
        text,
        g_dngettext(GETTEXT_PACKAGE, "%ld of %ld frames repeats, where nothing moved",
                    "%ld of %ld frames repeat, where nothing moved", tally.repeat_count),
        (long)tally.repeat_count, (long)tally.frame_count);
  return g_string_free(text, FALSE);
}
