/* Charts one above the other on white, for a paper or a slide. For the one thread that uses PLplot.
 */
#pragma once

#include "plot/panel.h"

typedef struct LiftFigure LiftFigure;

/* The runs each have a name, and are no longer needed afterwards. The title may be NULL. Sizes are
 * pixels at 96 to the inch; without one it is chosen to suit the charts. Fails without PLplot. */
LiftFigure *lift_figure_new(const LiftChartList *charts, const LiftShowing *showing,
                            const char *const *names, const char *title, GError **error);
gboolean lift_figure_set_size(LiftFigure *figure, int width, int height, GError **error);
void lift_figure_free(LiftFigure *figure);

/* Fails unless a path ends in .svg, .pdf or .png. */
gboolean lift_figure_check_name(const char *path, GError **error);

/* A PNG of the chosen size has twice as many pixels each way; one of a set size has just those. */
gboolean lift_figure_save(const LiftFigure *figure, const char *path, GError **error);

/* As such a PNG. */
cairo_surface_t *lift_figure_render(const LiftFigure *figure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftFigure, lift_figure_free)
