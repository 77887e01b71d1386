/* Where a phase wants the vehicle to be, and what it wants it to look at. */
#pragma once

#include "sim/plan.h"

/* A phase that is being flown. */
typedef struct {
  LiftState *state;
  const LiftPhase *phase;
  const LiftActorList *actors;
  LiftSituation situation;
} LiftGuide;

static inline double lift_level_distance(LiftVec3 a, LiftVec3 b) {
  return lift_vec3_length(lift_vec3_horizontal(lift_vec3_sub(a, b)));
}

/* Where the setpoint would come to rest if it braked now. */
LiftVec3 lift_station_find_stop(const LiftGuide *guide);

/* Settles all that the phase leaves to where the vehicle is. Its place is settled only once. */
void lift_station_settle(const LiftGuide *guide);

/* Where the vehicle belongs now, and how that moves. */
LiftTarget lift_station_find(const LiftGuide *guide);

/* Moves a circling station on. */
void lift_station_go_round(const LiftGuide *guide, double seconds);

/* What nose and camera point at. Its position is NaN if there is nothing. */
LiftTarget lift_station_find_focus(const LiftGuide *guide);
