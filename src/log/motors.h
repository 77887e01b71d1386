/* An autopilot's motors as our rotors, which count clockwise from the nose or just left of it. */
#pragma once

#include "log/standard.h"
#include "physics/shape.h"

/* Motors count from 0 here, in the autopilot's order. */
typedef struct {
  int count;
  bool is_placed;                   /* the log tells where they are */
  double bearings[LIFT_MAX_ROTORS]; /* degrees clockwise from the nose */
} LiftMotors;

/* Of a frame that both PX4 and ArduPilot number alike: 4, 6 or 8 motors, in an x or a plus. */
LiftMotors lift_motors_of_usual_frame(int count, bool is_plus);

/* Gives a motor's field to its rotor, as "rotor.N." and the quantity. */
bool lift_motors_map(const LiftMotors *motors, LiftLog *log, int motor, const char *quantity,
                     const LiftStream *stream, LiftField field);

/* Notes the craft, and how its motors were matched if any were. */
void lift_motors_explain(const LiftMotors *motors, LiftLog *log);
