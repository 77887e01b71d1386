/* The look of a Mars rover, as one of the actors' models. */
#pragma once

#include "render/geometry.h"

void lift_rover_build(LiftGeometry *geometry);
