/* A scenario, flown at full speed and sampled for a small picture. SI units, world
 * frame. Any thread. */
#pragma once

#include "sim/scenario.h"

#include <gio/gio.h>

/* Which picture tells most about the flight. */
typedef enum {
  LIFT_PREVIEW_CLOSE_UP, /* it stays where it is */
  LIFT_PREVIEW_STROBE,   /* it goes mostly up or down, and so would hide itself in a path */
  LIFT_PREVIEW_PATH,
  LIFT_PREVIEW_PORTRAIT, /* of a vehicle that has not flown */
} LiftPreviewKind;

typedef struct {
  double time;
  LiftBody body;
  LiftVec3 wind;
  guint32 failed; /* a bit for each rotor */
} LiftPreviewSample;

typedef struct {
  LiftPreviewKind kind;
  LiftShape shape;
  LiftChoice planet;
  bool shows_forces;  /* lift and weight are what there is to watch */
  LiftVec3 low, high; /* the corners of a box around the path */

  /* At the end. */
  bool piloted; /* by the autopilot */
  double charge, charge_used;
  double throttles[LIFT_MAX_ROTORS]; /* each rotor's speed over the top speed */

  int count; /* at least 1. A strobe keeps only the liveliest stretch. */
  LiftPreviewSample samples[];
} LiftPreview;

/* Flies to the scenario's end or a crash, but for at most a minute or 60,000 steps, and over
 * terrain for ten times that. It stops where it is when cancelled; `cancellable` may be NULL. Free
 * with g_free(). */
LiftPreview *lift_preview_fly(const LiftScenario *scenario, GCancellable *cancellable);

/* Only the vehicle, in its world. Free with g_free(). */
LiftPreview *lift_preview_pose(const LiftScenario *scenario);
