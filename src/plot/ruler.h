/* The time axis that a stack of charts shares. It is drawn two windows long and slid along, so
 * PLplot is called once for each viewport that passes. Lengths are device pixels. */
#pragma once

#include "plot/look.h"
#include "plot/viewport.h"

typedef struct LiftRuler LiftRuler;

/* Borrows the look. */
LiftRuler *lift_ruler_new(const LiftLook *look);
void lift_ruler_free(LiftRuler *ruler);

/* What the labels need below the last chart. */
int lift_ruler_get_height(const LiftRuler *ruler);

void lift_ruler_update(LiftRuler *ruler, const LiftViewport *viewport);

/* Areas are as wide as the viewport. */
void lift_ruler_draw_grid(const LiftRuler *ruler, cairo_t *cr, cairo_rectangle_int_t area);
/* Below the area. A label that would reach left of 0 or right of `limit` is left out whole. */
void lift_ruler_draw_labels(const LiftRuler *ruler, cairo_t *cr, cairo_rectangle_int_t area,
                            int limit);
