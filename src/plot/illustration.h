/* Charts one above the other on white, for a paper or a slide. For the one thread that uses PLplot.
 */
#pragma once

#include "plot/control-charts.h"
#include "plot/panel.h"
#include "plot/sheet.h"

typedef struct LiftIllustration LiftIllustration;

/* The runs each have a name, and are no longer needed afterwards. The title may be NULL. Sizes are
 * pixels at 96 to the inch; without one it is chosen to suit the charts. Fails without PLplot. */
LiftIllustration *lift_illustration_new(const LiftChartList *charts, const LiftShowing *showing,
                                        const char *const *names, const char *title,
                                        GError **error);
/* Of a vehicle with that name; the rest is as for lift_control_charts_new(). */
LiftIllustration *lift_illustration_new_of_findings(const LiftFindings *findings,
                                                    const LiftFindings *ghost, double zoom,
                                                    const char *name, GError **error);
/* Takes the LiftXyChart items out of the array. */
LiftIllustration *lift_illustration_new_of_charts(GPtrArray *charts, const char *title,
                                                  GError **error);
gboolean lift_illustration_set_size(LiftIllustration *figure, int width, int height,
                                    GError **error);
void lift_illustration_free(LiftIllustration *figure);

/* It borrows the figure. As an image, one of the chosen size has twice as many pixels each way, and
 * one of a set size has just those. */
LiftSheet lift_illustration_get_sheet(const LiftIllustration *figure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftIllustration, lift_illustration_free)
