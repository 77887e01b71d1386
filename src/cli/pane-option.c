#include "cli/pane-option.h"

#include "base/error.h"
#include "cli/options.h"

/* The panes before the analysis, and then its plots. */
static const char *const *const words =
    LIFT_WORDS("none", "flow", "poles", "bode", "step", "locus");

gboolean lift_pane_option_read(LiftPaneOption *option, const char *text, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text ? text : words[0], -1);
  char *detail = strchr(valid, ':');
  int index = 0;
  if (detail)
    *detail++ = '\0';
  if (!lift_options_read_word("--pane", valid, words, &index, error))
    return FALSE;
  *option = (LiftPaneOption){MIN(index, LIFT_PANE_ANALYSIS), LIFT_USUAL_INQUIRY};
  LiftInquiry *inquiry = &option->inquiry;
  inquiry->plot = MAX(index - LIFT_PANE_ANALYSIS, 0);
  if (!detail)
    return TRUE;
  if (inquiry->plot == LIFT_PLOT_POLES)
    return lift_fail(error, LIFT_ERROR_USAGE, _("--pane: “%s” takes nothing more. Drop the colon."),
                     valid);
  if (inquiry->plot != LIFT_PLOT_LOCUS)
    return lift_options_read_word("--pane", detail, LIFT_LOOP_CHOICES, &inquiry->loop, error);
  lift_name_set(&inquiry->path, detail);
  return TRUE;
}

char *lift_pane_option_write(const LiftPaneOption *option) {
  const LiftInquiry *inquiry = &option->inquiry;
  if (option->pane != LIFT_PANE_ANALYSIS)
    return g_strdup(words[option->pane]);
  const char *detail = inquiry->plot == LIFT_PLOT_LOCUS ? inquiry->path.text
                       : inquiry->plot != LIFT_PLOT_POLES && inquiry->loop >= 0
                           ? LIFT_LOOP_CHOICES[inquiry->loop]
                           : "";
  return g_strconcat(LIFT_PLOT_CHOICES[inquiry->plot], *detail ? ":" : "", detail, NULL);
}
