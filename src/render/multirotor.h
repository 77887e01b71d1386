/* The look of a multirotor, generated from its outline. Rough geometry has fewer triangles. */
#pragma once

#include "physics/shape.h"
#include "render/geometry.h"

/* All that does not turn: fuselage, arms, motors and legs. Metres, in the body frame. */
LiftGeometry *lift_multirotor_build_airframe(const LiftShape *shape, bool rough);

/* Two blades of radius 1 along x, made to turn counter-clockwise about z. The tips take the accent
 * colour. */
LiftGeometry *lift_multirotor_build_propeller(bool rough);

/* What the eye sees of that propeller at speed: a translucent disc, densest just behind the
 * blades. */
LiftGeometry *lift_multirotor_build_blur(bool rough);
