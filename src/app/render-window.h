/* The window of a rendering. It holds the film set, and shows the latest frame and the progress.
 * Closing it only asks for the work to stop. */
#pragma once

#include "app/film-set.h"

#include <adwaita.h>

#define LIFT_TYPE_RENDER_WINDOW (lift_render_window_get_type())
G_DECLARE_FINAL_TYPE(LiftRenderWindow, lift_render_window, LIFT, RENDER_WINDOW, AdwWindow)

/* The path is that of the video. */
LiftRenderWindow *lift_render_window_new(const char *path);

LiftFilmSet *lift_render_window_get_set(LiftRenderWindow *self);

/* Call it for each frame; it heeds a few a second. The fraction is NaN if the end is not known. */
void lift_render_window_show(LiftRenderWindow *self, cairo_surface_t *picture, gint64 frame,
                             double fraction);

bool lift_render_window_is_cancelled(LiftRenderWindow *self);
