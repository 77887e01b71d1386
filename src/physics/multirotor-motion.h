/* The motion of multirotors, which multirotor.h describes. Most of a flight's time is spent in it,
 * so it is compiled for one flight and for four abreast, and on x86-64 again for AVX2. That has no
 * fused multiply-add, and so all give the same bits. */
#pragma once

#include "physics/multirotor.h"

typedef struct {
  /* Moves one flight, or LIFT_ABREAST. */
  void (*step)(const LiftMultirotorFlight *flights);
  /* Only that of one flight has these. The second takes the commands for accelerations. */
  LiftLoads (*find_loads)(const LiftMultirotorFlight *flight, double *thrusts);
  LiftBody (*derive)(const LiftMultirotorFlight *flight);
} LiftMultirotorMotion;

extern const LiftMultirotorMotion lift_motion_of_1, lift_motion_of_1_avx2;
extern const LiftMultirotorMotion lift_motion_of_4, lift_motion_of_4_avx2;

/* The faster of those that this processor runs, for 1 or LIFT_ABREAST flights. */
const LiftMultirotorMotion *lift_multirotor_get_motion(int count);
