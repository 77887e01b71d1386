/* Follows the pointer over all of the program's surfaces, and draws it with a mark for its clicks.
 * Main thread only. */
#pragma once

#include <gtk/gtk.h>

typedef struct LiftPointer LiftPointer;

/* It starts where the pointer is over this surface, which may be NULL. */
LiftPointer *lift_pointer_new(GdkSurface *surface);
void lift_pointer_free(LiftPointer *pointer);

/* Takes a place on a surface into a picture. False if that surface is not in it. */
typedef gboolean (*LiftPlaceFunc)(GdkSurface *surface, graphene_point_t *place, void *data);

/* As it looks now. While that stays the same, so do the nodes inside this one. */
GskRenderNode *lift_pointer_draw(LiftPointer *pointer, LiftPlaceFunc locate, void *data);
