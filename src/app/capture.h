/* Takes pictures of what a window last painted: everything inside its frame, at the display's
 * scale. It works from the window's render nodes, so it needs no help from the display server and
 * does not depend on the renderer. Main thread only. */
#pragma once

#include "video/picture.h"

#include <gtk/gtk.h>

typedef struct LiftCapture LiftCapture;

typedef void (*LiftCaptureChanged)(gpointer data);

/* Calls `changed` whenever there is a new picture to be had, which may be before this returns.
 * Keeps no reference to the window. */
LiftCapture *lift_capture_new(GtkWindow *window, LiftCaptureChanged changed, gpointer data);

/* The size in pixels of the picture to be had. False if there is none, as when the window is not
 * shown. */
gboolean lift_capture_get_size(LiftCapture *capture, int *width, int *height);

/* Fills a picture of that size. Costs least when little has changed since the last call. */
void lift_capture_draw(LiftCapture *capture, LiftPicture *picture);

void lift_capture_free(LiftCapture *capture);
