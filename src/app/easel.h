/* Turns render nodes into pictures, whatever GTK's renderer is. It keeps the last one, and draws
 * only what has changed since. It starts zeroed. Main thread only. */
#pragma once

#include "video/picture.h"

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
  GskRenderNode *drawn;
  cairo_surface_t *surface;
} LiftEasel;

/* Nodes are in pixels. */
bool lift_easel_differs(const LiftEasel *easel, GskRenderNode *node, int width, int height);
void lift_easel_draw(LiftEasel *easel, GskRenderNode *node, LiftPicture *picture);

void lift_easel_clear(LiftEasel *easel);
