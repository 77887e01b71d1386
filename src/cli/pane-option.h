/* --pane, of the window and of `render`: what shows under the 3D view and the charts. */
#pragma once

#include "analysis/inquiry.h"

typedef enum {
  LIFT_PANE_NONE,
  LIFT_PANE_FLOW,
  LIFT_PANE_ANALYSIS,
} LiftPane;
#define LIFT_PANE_CHOICES LIFT_WORDS("none", "flow", "analysis")

typedef struct {
  LiftPane pane;
  LiftInquiry inquiry; /* with the usual numbers */
} LiftPaneOption;

#define LIFT_PANE_ENTRY(text)                                                              \
  {                                                                                        \
    "pane", 0, 0, G_OPTION_ARG_FILENAME, (text),                                           \
        N_("Under the view: none, flow, poles, bode[:LOOP], step[:LOOP] or locus[:PATH]"), \
        N_("PANE")                                                                         \
  }

/* Without a text it is none. */
gboolean lift_pane_option_read(LiftPaneOption *option, const char *text, GError **error);
char *lift_pane_option_write(const LiftPaneOption *option);
