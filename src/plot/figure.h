/* Charts one above the other on white, for a paper or a slide. For the one thread that uses PLplot.
 */
#pragma once

#include "plot/control-charts.h"
#include "plot/panel.h"
#include "plot/sheet.h"

typedef struct LiftFigure LiftFigure;

/* The runs each have a name, and are no longer needed afterwards. The title may be NULL. Sizes are
 * pixels at 96 to the inch; without one it is chosen to suit the charts. Fails without PLplot. */
LiftFigure *lift_figure_new(const LiftChartList *charts, const LiftShowing *showing,
                            const char *const *names, const char *title, GError **error);
/* Of a vehicle with that name; the rest is as for lift_control_charts_new(). */
LiftFigure *lift_figure_new_of_findings(const LiftFindings *findings, const LiftFindings *ghost,
                                        double zoom, const char *name, GError **error);
/* Takes the LiftXyChart items out of the array. */
LiftFigure *lift_figure_new_of_charts(GPtrArray *charts, const char *title, GError **error);
gboolean lift_figure_set_size(LiftFigure *figure, int width, int height, GError **error);
void lift_figure_free(LiftFigure *figure);

/* It borrows the figure. As an image, one of the chosen size has twice as many pixels each way, and
 * one of a set size has just those. */
LiftSheet lift_figure_get_sheet(const LiftFigure *figure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftFigure, lift_figure_free)
