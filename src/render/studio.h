/* Draws one posed model on nothing, for the model viewer. A studio belongs to the OpenGL context in
 * which it was made, and needs that to be current. */
#pragma once

#include "base/palette.h"
#include "mesh/pose.h"
#include "render/view.h"

typedef struct LiftStudio LiftStudio;

/* A point of the model is scaled, and then moved into the world of the view, where z is up. */
typedef struct {
  const LiftPose *pose;
  double scale;
  LiftMotion seat;
  const bool *marks; /* one for each part: whether it is highlighted */
  LiftColor highlight;
  bool hurried; /* more pictures follow at once */
} LiftSitting;

/* Fails if the context is too old or refuses a shader. */
LiftStudio *lift_studio_new(GError **error);
void lift_studio_free(LiftStudio *studio);

/* Into premultiplied 0xAARRGGBB pixels, `scale` times the view's size, the top row first. */
void lift_studio_draw(LiftStudio *studio, const LiftSitting *sitting, const LiftView *view,
                      int scale, guint32 *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftStudio, lift_studio_free)
