/* The equations of a multirotor's motion, which multirotor.h describes. Most of a flight's time is
 * spent in them, so on x86-64 they are compiled a second time, for AVX2. That has no fused
 * multiply-add, and so gives the same bits. */
#pragma once

#include "physics/multirotor.h"

typedef struct {
  LiftLoads (*find_loads)(const LiftMultirotor *model, const LiftSurroundings *around,
                          const LiftBody *body, const double *speeds, double *thrusts);
  LiftBody (*derive)(const LiftMultirotor *model, const LiftSurroundings *around,
                     const LiftBody *body, const double *speeds, const double *accelerations);
  void (*step)(const LiftMultirotor *model, const LiftSurroundings *around, const LiftMotorLag *lag,
               const double *commands, LiftBody *body, double *speeds);
} LiftMultirotorMotion;

extern const LiftMultirotorMotion lift_multirotor_motion, lift_multirotor_motion_avx2;

/* The faster of those that this processor runs. */
const LiftMultirotorMotion *lift_multirotor_get_motion(void);
