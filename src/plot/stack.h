/* Live strip charts, one above the other on a shared time axis. Lengths are device pixels. All
 * stacks belong to one thread, as PLplot does. */
#pragma once

#include "plot/strip.h"

#define LIFT_STACK_DEFAULT_TIME_SPAN 10.0 /* s */

typedef struct LiftStack LiftStack;

/* Fails if PLplot lacks its Cairo driver. */
LiftStack *lift_stack_new(const LiftStyle *style, GError **error);
void lift_stack_free(LiftStack *stack);

void lift_stack_set_style(LiftStack *stack, const LiftStyle *style);

/* Copies the charts, and borrows the history until the next call. That may grow meanwhile. */
void lift_stack_set_charts(LiftStack *stack, const LiftHistory *history, const LiftChart *charts,
                           int count);

/* How much of the latest flight is shown, in s. It is kept between a millisecond and a year. */
void lift_stack_set_time_span(LiftStack *stack, double seconds);

/* The time at the right edge, and that whose values the legends show. For NaN, which they are at
 * first, both follow the history's end. */
void lift_stack_set_end(LiftStack *stack, double time);
void lift_stack_set_readout_time(LiftStack *stack, double time);

/* Draws the charts as the history now stands, over whatever background there is. A unit of `cr`
 * should end up as a pixel. A size too small for any chart stays blank. */
void lift_stack_draw(LiftStack *stack, cairo_t *cr, int width, int height);

/* Whether the history has grown since the last drawing. */
bool lift_stack_is_behind(const LiftStack *stack);

/* Whether the last drawing showed any charts. */
bool lift_stack_is_drawn(const LiftStack *stack);

/* The time and a chart's plot as they were last drawn, which relate pixels to times and values. */
const LiftViewport *lift_stack_get_viewport(const LiftStack *stack);
const LiftStrip *lift_stack_get_strip(const LiftStack *stack, int chart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftStack, lift_stack_free)
