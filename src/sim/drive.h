/* What each kind of vehicle keeps in a flight's state. Only that kind's own file touches it. */
#pragma once

#include "control/mixer.h"
#include "control/swashplate.h"

typedef struct {
  LiftMultirotor model;
  LiftMotorLag lag;
  LiftMixer mixer;
  double yaw_response; /* the part of a change in yaw moment to ask of the rotors' drag at once */
  double yaw_drag;     /* the moment of the speeds that were last asked for */
} LiftMultirotorDrive;

typedef struct {
  LiftCoaxial model;
  LiftSwashplate swashplate;
  LiftBladePitch servo_rates;
} LiftCoaxialDrive;

typedef struct {
  double coefficient;          /* of one rotor, per unit of air density */
  double believed_coefficient; /* with the density */
} LiftBasicDrive;

typedef union {
  LiftMultirotorDrive multirotor;
  LiftCoaxialDrive coaxial;
  LiftBasicDrive basic;
} LiftDrive;
