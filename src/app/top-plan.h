/* Where the parts of a multirotor's top view go: nose up, +y to the left, and the centre of mass in
 * the middle. Lengths are logical pixels unless they say otherwise. */
#pragma once

#include "app/pen.h"
#include "physics/shape.h"

/* How metres become pixels. */
typedef struct {
  double width, height;
  double em;
  double scale; /* pixels to a metre */
} LiftTopFrame;

/* Rotors above one another share their disc: each has a sector, clockwise from the highest. */
typedef struct {
  LiftPoint hub;
  LiftPoint badge; /* on the hub, unless it had to make room */
  double bearing;  /* of the middle of its sector */
  double sector;   /* the angle; a full turn for a rotor on its own */
  bool cramped;    /* its spin arrow goes around the badge, for lack of room in the disc */
} LiftTopRotor;

typedef struct {
  LiftTopFrame frame;
  LiftPoint centre;
  double disc_radius, badge_radius;
  double clearance; /* the radius of a badge with an arrow around it */
  int rotor_count;
  LiftTopRotor rotors[LIFT_MAX_ROTORS];
} LiftTopPlan;

/* The largest scale at which all of the vehicle shows, clear of the labels. */
LiftTopFrame lift_top_frame_fit(const LiftShape *shape, double width, double height, double em);

/* A tidy length in metres that is a few pixels long. */
double lift_top_frame_get_step(const LiftTopFrame *frame);

/* The nearest multiple of the step, as it would be typed. */
double lift_top_frame_snap(const LiftTopFrame *frame, double metres);

LiftTopPlan lift_top_plan_make(const LiftShape *shape, const LiftTopFrame *frame);

/* The rotor that a pointer at this place means, or -1. */
int lift_top_plan_pick(const LiftTopPlan *plan, LiftPoint place);
