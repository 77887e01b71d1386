/* One event of a script, as a file describes it. */
#pragma once

#include "control/flip.h"
#include "control/gear.h"
#include "sim/camera-mode.h"
#include "sim/command.h"

/* clang-format off */
#define LIFT_STICK_AXIS .unit = LIFT_PERCENT, .unset = "none", .min = -100, .max = 100, .step = 1
#define LIFT_SCRIPT_STICK_PARAMS(X)                                                                \
  X(double, roll, N_("Roll"), N_("Right is positive."), LIFT_STICK_AXIS)                           \
  X(double, pitch, N_("Pitch"), N_("Back is positive, and raises the nose."), LIFT_STICK_AXIS)     \
  X(double, yaw, N_("Yaw"), N_("Nose right is positive."), LIFT_STICK_AXIS)                        \
  X(double, throttle, N_("Throttle"), N_("Up is positive; 0 holds the height or speed."), LIFT_STICK_AXIS)

#define LIFT_SCRIPT_EVENT_PARAMS(X)                                                                \
  X(double, at, N_("Time"), N_("The event acts from the first step at or after this time."),       \
    .unit = LIFT_SECOND, .max = LIFT_MAX_DURATION, .step = 0.05, .flags = LIFT_REQUIRED)           \
  X(LiftDirective, set, N_("Set"),                                                                 \
    N_("Paths of parameters that can change in flight, with their new values."))                   \
  X(bool, retune, N_("Retune"), N_("Tells the controller of the vehicle and air as they are now."),\
    .example = "on")                                                                               \
  X(double, fail_rotor, N_("Fail rotor"), N_("Cuts this motor for good."),                         \
    .unset = "none", .min = 1, .max = LIFT_MAX_ROTORS, .example = "1", .flags = LIFT_WHOLE)        \
  X(LiftVec3, go_to, N_("Go to"),                                                                  \
    N_("A place to fly to: east, north and up. At ground level, it lands there."),                 \
    .key = "goto", .unit = LIFT_METRE, .unset = "none", .min = -1e6, .max = 1e6, .step = 0.05,     \
    .example = "[5, 0, 3]", .parts = LIFT_WORLD_PARTS)                                             \
  X(double, yaw, N_("Heading"), N_("A heading to turn to, the short way; 0 is east, 90 north."),   \
    .unit = LIFT_DEGREE, .unset = "none", .min = -1e6, .max = 1e6, .step = 1, .example = "90")     \
  X(LiftVec3, velocity, N_("Velocity"),                                                            \
    N_("At which the place of a goto moves on, until the next order."),                            \
    .unit = LIFT_METRE_PER_SECOND, .unset = "none", .min = -1000, .max = 1000, .step = 0.02,       \
    .example = "[1, 0, 0]", .parts = LIFT_WORLD_PARTS)                                             \
  X(bool, follower, N_("Follower"), N_("Off makes this event's goto and yaw a raw step."),         \
    .fallback = true, .example = "off")                                                            \
  X(LiftVec3, attitude, N_("Attitude"), N_("Holds this roll, pitch and yaw, and the height."),     \
    .unit = LIFT_DEGREE, .unset = "none", .min = -720, .max = 720, .step = 0.2,                    \
    .parts = LIFT_EULER_PARTS, .example = "[10, 0, 0]")                                            \
  X(LiftVec3, rates, N_("Body rates"), N_("Holds these rates, with the outer loops off."),         \
    .unit = LIFT_DEGREE_PER_SECOND, .unset = "none", .min = -1e5, .max = 1e5, .step = 1,           \
    .parts = LIFT_WORDS("p", "q", "r"), .example = "[0, 0, 90]")                                   \
  X(LiftVec3, moment, N_("Moment"), N_("Gives this to the mixer, with all loops off."),            \
    .unit = LIFT_NEWTON_METRE, .unset = "none", .min = -1e9, .max = 1e9, .step = 0.001,            \
    .parts = LIFT_WORDS("x", "y", "z"), .example = "[0, 0, 0]")                                    \
  X(double, thrust, N_("Thrust"),                                                                  \
    N_("Beside an attitude, in place of holding the height; beside rates or a moment, in place "   \
       "of the weight."),                                                                          \
    .unit = LIFT_NEWTON, .unset = "none", .min = -1e9, .max = 1e9, .step = 0.02, .example = "10")  \
  X(bool, hold, N_("Hold"), N_("The autopilot takes over where the vehicle is."), .example = "on") \
  X(LiftChoice, flip, N_("Flip"), N_("Turns right over, then goes on with the last order."),       \
    .choices = LIFT_FLIP_CHOICES, .unset = "none", .example = "back")                              \
  X(bool, land, N_("Land"), N_("Comes down below its target and stops the motors there."),         \
    .example = "on")                                                                               \
  X(LiftChoice, mode, N_("Stick mode"), N_("Whether the stick sets velocities, angles or rates."), \
    .choices = LIFT_STICK_MODE_CHOICES, .unset = "none", .example = "angle")                       \
  X(LiftScriptStick, stick, N_("Stick"), N_("Moves these axes of the stick; the others stay."),    \
    .section = &script_stick_section, .example = "{roll: 50}", .flags = LIFT_OPTIONAL)             \
  X(LiftNumbers, rotor_speeds, N_("Rotor speeds"),                                                 \
    N_("One for each rotor, one for all, or the word hover. The controller lets go."),             \
    .unit = LIFT_RPM, .unset = "hover", .max = LIFT_MAX_RPM, .least_count = 1,                     \
    .most_count = LIFT_MAX_ROTORS, .example = "hover")                                             \
  X(LiftNumbers, collective, N_("Collective"),                                                     \
    N_("The blade pitch of both rotors, or of the upper and the lower. The controller lets go."),  \
    .unit = LIFT_DEGREE, .unset = "none", .min = -45, .max = 45, .step = 0.05, .least_count = 1,   \
    .most_count = 2, .example = "9")                                                               \
  X(LiftNumbers, cyclic, N_("Cyclic"),                                                             \
    N_("The blade pitch that rolls it right and pitches it nose down. The controller lets go."),   \
    .unit = LIFT_DEGREE, .unset = "none", .min = -45, .max = 45, .step = 0.02, .least_count = 2,   \
    .most_count = 2, .parts = LIFT_WORDS(N_("roll"), N_("pitch")), .example = "[0, 0]")            \
  X(double, blade_angle, N_("Blade angle"), N_("Tilts the lift of a coaxial-basic vehicle."),      \
    .unit = LIFT_DEGREE, .unset = "none", .min = -LIFT_MAX_BLADE_ANGLE,                            \
    .max = LIFT_MAX_BLADE_ANGLE, .step = 0.1, .example = "5")                                      \
  X(double, direction, N_("Direction"), N_("Towards which that is; 0 is east, 90 north."),         \
    .unit = LIFT_DEGREE, .unset = "none", .min = -1e6, .max = 1e6, .step = 1, .example = "90")     \
  X(bool, stop, N_("Stop"), N_("Cuts all motors until the next order. The run goes on."),          \
    .example = "on")                                                                               \
  X(bool, by_hand, N_("By hand"),                                                                  \
    N_("Gives these orders as a user would, which suspends those of other events and of phases."), \
    .example = "on")                                                                               \
  X(bool, resume, N_("Resume"), N_("Hands the controls back to the other events and the phases."), \
    .example = "on")                                                                               \
  X(LiftChoice, gear, N_("Gear"), N_("Folds or lowers a 3D model's landing gear."),                \
    .choices = LIFT_GEAR_CHOICES, .unset = "none", .example = "up")                                \
  X(LiftText, caption, N_("Caption"), N_("Text over the 3D view; an empty one clears it."),        \
    .example = "")                                                                                 \
  X(LiftChoice, camera, N_("Camera"), N_("The view in the window."),                               \
    .choices = LIFT_CAMERA_CHOICES, .unset = "none", .example = "observer")
/* clang-format on */

typedef struct {
  LIFT_SCRIPT_STICK_PARAMS(LIFT_AS_FIELD)
} LiftScriptStick;

typedef struct {
  LIFT_SCRIPT_EVENT_PARAMS(LIFT_AS_FIELD)
} LiftScriptEvent;

extern const LiftSection lift_script_event_section;

/* Whether this vehicle takes an event's key. */
bool lift_script_event_suits(const LiftVehicle *vehicle, const char *key);
