/* Paints the top view of a multirotor. */
#pragma once

#include "app/top-plan.h"

/* The plan was made for the shape. `selected` and `hovered` are rotors, or -1. */
void lift_top_drawing_paint(const LiftPen *pen, const LiftShape *shape, const LiftTopPlan *plan,
                            int selected, int hovered);
