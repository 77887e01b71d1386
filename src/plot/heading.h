/* A chart's title and its legend, which doubles as the readout of their values.
 *
 * The legend stands beside the title if it fits and in rows below if not. When those would be too
 * many it drops the values, and then the last keys. Lengths are device pixels. */
#pragma once

#include "plot/chart.h"
#include "plot/look.h"
#include "series/history.h"

typedef struct LiftHeading LiftHeading;

/* Borrows all three. */
LiftHeading *lift_heading_new(const LiftChart *chart, const LiftHistory *history,
                              const LiftLook *look);
void lift_heading_free(LiftHeading *heading);

/* Has it head another chart, if that would look the same. Returns whether it does. */
bool lift_heading_adopt(LiftHeading *heading, const LiftChart *chart, const LiftHistory *history);

/* Reads the values at a time. Returns whether one has outgrown its room, which calls for arranging.
 */
bool lift_heading_update(LiftHeading *heading, double time);

/* Returns the height taken, which is one row at least. */
int lift_heading_arrange(LiftHeading *heading, int width, int most_height);

void lift_heading_draw(LiftHeading *heading, cairo_t *cr, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftHeading, lift_heading_free)
