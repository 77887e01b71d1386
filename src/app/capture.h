/* Takes pictures of what a window, or one of its panes, last painted, at the display's scale. It
 * works from render nodes, so it needs no help from the display server. Menus, tooltips and dialogs
 * are surfaces of their own, which it lays on top. Main thread only. */
#pragma once

#include "video/picture.h"

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct LiftCapture LiftCapture;

/* Pixels to a logical one for an area of this size: the display's, as far as that stays within 4K.
 * GTK rounds a fractional scale up, and few players and processors could keep up with the result.
 */
int lift_capture_choose_scale(GtkWidget *area, int width, int height);

/* The area is a window, or a widget in one. Keeps no reference to it. */
LiftCapture *lift_capture_new(GtkWidget *area, bool shows_pointer);

/* Looks at the area. If there is a picture other than the last one drawn, returns true with its
 * size in pixels. There is none while the area is hidden, or until a repaint that was due has been
 * made. */
bool lift_capture_look(LiftCapture *capture, int *width, int *height);

/* Fills a picture of that size. Costs least when little has changed since the last call. */
void lift_capture_draw(LiftCapture *capture, LiftPicture *picture);

void lift_capture_free(LiftCapture *capture);
