/* The figures that follow from a system without flying it, declared once for `info` and the window.
 */
#pragma once

#include "physics/hover.h"
#include "physics/terrain.h"
#include "sim/setup.h"

enum {
  LIFT_FIGURE_COUNT = 18
};

typedef struct {
  const char *key;         /* in JSON */
  const char *label;       /* to be translated */
  const char *short_label; /* the same, beside others of a hover */
  LiftUnit unit;
  double value; /* SI; not finite if it does not apply */
} LiftFigure;

typedef struct {
  LiftFigure items[LIFT_FIGURE_COUNT];
} LiftFigures;

/* The system, with its air fixed to that of the land or water where it starts. */
LiftSystem lift_figures_find_site(const LiftSetup *setup, const LiftTerrain *terrain);

LiftHover lift_figures_find_hover(const LiftSystem *system);

/* In the air of z = 0, and from the battery's starting charge. */
LiftFigures lift_figures_compute(const LiftSystem *system);

/* NULL if the key is none of theirs. */
const LiftFigure *lift_figures_find(const LiftFigures *figures, const char *key);

/* The value with its unit for people, or a dash. */
char *lift_figure_format(const LiftFigure *figure);
