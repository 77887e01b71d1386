/* A model as a vehicle or an actor wears it: where it sits, and what moves its joints. It never
 * changes once it is finished, so threads can share it. */
#pragma once

#include "mesh/pose.h"

enum {
  LIFT_MAX_READINGS = 16
};

/* Turns a joint by `gain * reading + bias` radians, within limits. */
typedef struct {
  int joint;
  bool by_rotor;
  int source; /* a rotor, whose angle is the reading; or else an index among the readings */
  double gain, bias;
  double least, most;
} LiftLever;

/* The circle that a rotor's parts sweep, in the model's coordinates. */
typedef struct {
  int rotor;
  int part; /* one of them */
  LiftVec3 center, axis;
  double radius;
} LiftSweptDisc;

typedef struct {
  LiftModel *model;

  /* A point of the model is scaled, and then moved into the frame of its wearer. */
  double scale;
  LiftMotion seat;
  double reach; /* how far it goes from that frame's origin along any axis, in metres */

  GArray *levers; /* LiftLever */
  GArray *discs;  /* LiftSweptDisc */
  LiftCut *cut;   /* once it is finished */
} LiftCostume;

/* Still without a seat or levers. It keeps a reference to the model. */
LiftCostume *lift_costume_new(LiftModel *model);

/* Works out the pieces and the discs from the levers. */
void lift_costume_finish(LiftCostume *costume);

LiftCostume *lift_costume_ref(LiftCostume *costume);
void lift_costume_unref(LiftCostume *costume);

/* A point of the model in its wearer's frame. */
static inline LiftVec3 lift_costume_place(const LiftCostume *costume, LiftVec3 point) {
  return lift_motion_apply(costume->seat, lift_vec3_scale(point, costume->scale));
}

/* One for each part, in the model's coordinates. Free them with g_free(). */
LiftMotion *lift_costume_dup_motions(const LiftCostume *costume, const double *readings,
                                     const double *rotor_angles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftCostume, lift_costume_unref)
