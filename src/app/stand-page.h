/* The part of the propeller dialog that opens a thrust-stand table, fits it, and shows what was
 * taken from it.
 *
 * Signals:
 *   "changed"  There is another fit, or none.
 */
#pragma once

#include "analysis/stand.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_STAND_PAGE (lift_stand_page_get_type())
G_DECLARE_FINAL_TYPE(LiftStandPage, lift_stand_page, LIFT, STAND_PAGE, GtkBox)

/* Reads the file on another thread, in place of any that is being read. */
void lift_stand_page_open(LiftStandPage *self, const char *path);

/* NULL if there is none. It lasts until the next change. */
const LiftStandFit *lift_stand_page_get_fit(LiftStandPage *self);
