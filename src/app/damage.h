/* Where two trees of render nodes may differ. GTK reuses the nodes of widgets that have not
 * changed, so most of a tree is settled by comparing pointers. Its own comparison is private. */
#pragma once

#include <gtk/gtk.h>

cairo_region_t *lift_damage_find(GskRenderNode *before, GskRenderNode *after);
