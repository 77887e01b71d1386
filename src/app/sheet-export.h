/* A drawing to a file that the user names, or to the clipboard. The owner is a widget in a
 * LiftWindow, which tells of the result. Both take the sheet's data, and free it in the end. */
#pragma once

#include "plot/illustration.h"

#include <gtk/gtk.h>

/* The tag ends the name that is suggested, and may be NULL. */
void lift_sheet_export_save(void *owner, LiftSheet sheet, GDestroyNotify free_data,
                            const char *tag);
void lift_sheet_export_copy(void *owner, LiftSheet sheet, GDestroyNotify free_data);
