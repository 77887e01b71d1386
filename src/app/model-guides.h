/* The lines that the model viewer draws under and over a model. */
#pragma once

#include "app/pen.h"
#include "mesh/pose.h"
#include "render/turntable.h"

/* A ruled floor, with an arrow to where the nose should point. */
void lift_model_guides_draw_floor(const LiftPen *pen, const LiftTurntable *table,
                                  const LiftView *view, const LiftModel *model);

/* The model's x, y and z through a group's pivot, with that group's turn; or for -1, in a corner.
 */
void lift_model_guides_draw_axes(const LiftPen *pen, const LiftTurntable *table,
                                 const LiftView *view, const LiftPose *pose, int group);
