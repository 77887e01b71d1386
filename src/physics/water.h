/* Floating. The vehicle displaces twice its mass when it is under water. */
#pragma once

#include "physics/body.h"
#include "physics/shape.h"

#include <stdbool.h>

/* Higher above the water than so many times its reach, a body is dry. */
#define LIFT_WATER_REACHES 2

/* `body` has just taken a step as if there were no water; this adds buoyancy and damping. Returns
 * whether any of it is wet. */
bool lift_water_float(const LiftShape *shape, const LiftMass *mass, double sea_level,
                      double gravity, LiftBody *body, double step);

/* The height of the centre of mass above the water, afloat and at rest. */
double lift_water_get_freeboard(const LiftShape *shape);
