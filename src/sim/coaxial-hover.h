/* What it takes a coaxial helicopter to hover, and how long its pack lasts. */
#pragma once

#include "physics/hover.h"
#include "sim/setup.h"

/* More thrust or moment than any blades give. */
#define LIFT_UTMOST 1e12

LiftHover lift_coaxial_find_hover(const LiftSystem *system);
