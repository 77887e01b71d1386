/* The camera of the model viewer. It goes round a model that has been brought to a size of 1 and
 * stands upright about the origin. */
#pragma once

#include "mesh/model.h"
#include "render/view.h"

typedef struct {
  /* A point of the model is scaled, and then moved. */
  double scale;
  LiftMotion seat;
  LiftBox box; /* around it then */

  double azimuth, dip; /* of the line of sight */
  double distance;
  LiftVec3 focus;
} LiftTurntable;

/* Leaves the camera as it is. */
void lift_turntable_seat(LiftTurntable *table, const LiftModel *model);

/* All of the model, from the front left and above. */
void lift_turntable_reset(LiftTurntable *table);

/* By drags in logical pixels, to the right and down. */
void lift_turntable_orbit(LiftTurntable *table, double x, double y);
void lift_turntable_pan(LiftTurntable *table, const LiftView *view, double x, double y);

/* Moves away by a factor, and keeps what is at a point of the picture there. */
void lift_turntable_zoom(LiftTurntable *table, const LiftView *view, LiftPoint point,
                         double factor);

LiftView lift_turntable_get_view(const LiftTurntable *table, double width, double height);

static inline LiftVec3 lift_turntable_place(const LiftTurntable *table, LiftVec3 point) {
  return lift_motion_apply(table->seat, lift_vec3_scale(point, table->scale));
}

/* The ray through a point of the picture, in the model's coordinates. */
void lift_turntable_get_ray(const LiftTurntable *table, const LiftView *view, LiftPoint point,
                            LiftVec3 *origin, LiftVec3 *direction);
