/* Holds a widget to be filmed. That is laid out for the video and drawn only on demand, so the set
 * takes no room, shows nothing and needs no screen of the video's size. */
#pragma once

#include "app/viewing.h"
#include "video/picture.h"

#define LIFT_TYPE_FILM_SET (lift_film_set_get_type())
G_DECLARE_FINAL_TYPE(LiftFilmSet, lift_film_set, LIFT, FILM_SET, GtkWidget)

/* Once, in a window that is not shown yet. The subject is laid out as on a screen of 1280 × 720, or
 * the nearest of the video's shape, and drawn at a whole multiple of that. Returns the size of
 * those pictures, which is at least the video's. */
void lift_film_set_stage(LiftFilmSet *self, GtkWidget *subject, double boldness, int *width,
                         int *height);

/* The subject as it is now, in those pixels. */
GskRenderNode *lift_film_set_shoot(LiftFilmSet *self);
